#pragma once

#include "core/document/finding.h"
#include "core/rulebook/rulebook.h"

#include <functional>

namespace gb::rulebook {

/// The codes of a rulebook's own findings, all warnings. Scripts rely on them.
namespace codes {
inline constexpr std::string_view neverGo = "never-go";
inline constexpr std::string_view idleModel = "idle-model";
inline constexpr std::string_view samePriority = "same-priority";
inline constexpr std::string_view highRisk = "high-risk";
} // namespace codes

using ZoneLookup = std::function<Result<ZoneClock>(std::string_view name)>;

struct Loaded {
    std::shared_ptr<const document::Document> document;
    std::vector<document::Finding> findings;  ///< Errors and warnings, in the order of the text.
    std::shared_ptr<const Rulebook> rulebook; ///< Null if there is an error.
    /// With the default for each value that is wrong, for editors: never run it. Null if the text is not YAML.
    std::shared_ptr<const Rulebook> asRead;
};

/// Reads and lints a rulebook's YAML. `file` is only for messages.
Loaded load(std::string yaml, const std::string& file, const ZoneLookup& findZone);

/// What lists call it: the first line of its description, which may be empty.
std::string titleOf(const Rules& rules);

} // namespace gb::rulebook
