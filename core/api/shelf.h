#pragma once

#include "core/api/context.h"
#include "core/live/status.h"
#include "core/workspace/stored/library.h"

/// The library's playbooks as the API sees them: each with where it is armed.
namespace gb::api {

/// An account, or paper, with what is armed on it.
struct Venue {
    enum class Kind : std::uint8_t { Paper, Demo, Real };

    Kind kind = Kind::Real;
    bool here = false; ///< This program runs it. Of any other, only what it last stored is known.
    bool synthetic = false;
    std::vector<live::InstanceStatus> instances;
};

/// An account that has not been heard from counts as real.
Venue::Kind kindOf(const live::Status& status);

struct Shelved {
    workspace::LibraryEntry entry;
    std::string source;
    /// Each has only this entry's instances, and at least one.
    std::vector<Venue> venues;
    /// These two go by the playbook's own id, which other entries may have too.
    bool idIsOnRealAccount = false;
    bool idIsArmedHere = false;

    [[nodiscard]] bool isEnabled() const;
    /// Null unless this program runs it.
    [[nodiscard]] const Venue* here() const;
    /// The name under which it is armed, which tells it from other entries with its id.
    [[nodiscard]] std::string armedName() const;
};

bool isArmedOn(const Venue& venue);

/// In the order of their keys, and without their sources.
Checked<std::vector<Shelved>> readShelf(const Context& context);
Checked<Shelved> findShelved(const Context& context, workspace::LibraryKey key);

std::string summaryJson(const Shelved& playbook);
/// The summary, with `config`.
std::string playbookJson(const Shelved& playbook);
std::string stateJson(const Shelved& playbook);

} // namespace gb::api
