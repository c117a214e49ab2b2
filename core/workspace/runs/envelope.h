#pragma once

#include "core/base/problem.h"
#include "core/workspace/runs/run_notes.h"

namespace gb::workspace {

/// A run file as it lies on disk: a line that names the format and its version, these fields, and a SHA-256 of all
/// that.
struct RunEnvelope {
    static constexpr int formatVersion = 4;

    std::string engineVersion;
    UtcSeconds completedAt = 0;
    double loadSeconds = 0;
    double engineSeconds = 0;
    std::string playbookName;
    std::string playbookSource;
    std::vector<std::string> dataNames; ///< One for each traded symbol.
    std::string settings;
    std::string dataHash; ///< Both hashes are of the unpacked bytes.
    std::string eventsHash;
    std::string packedData;
    std::string packedEvents;
    std::string packedOutcome;
    RunNotes notes;
    /// The oldest that can hold it. From format 2, the data may end with a recording of live trading.
    int format = 1;
    /// From format 3, for a run under a rulebook. If that trades alone, there is no playbook.
    std::string rulesName;
    std::string rules;
    std::string lossLimits; ///< Format 4 is for a run that was judged against some.

    [[nodiscard]] std::string identity() const { return dataHash + eventsHash; }
    /// Also tells apart runs whose playbook text, rules or settings differ.
    [[nodiscard]] std::string fingerprint() const;
};

Result<RunEnvelope> readEnvelope(const std::string& path);
std::string bytesOf(const RunEnvelope& envelope);

tl::unexpected<Problem> damagedRun(const std::string& path);

/// SHA-256, in hex.
std::string hashOf(std::string_view bytes);
std::string packed(std::string_view bytes);
/// Empty if it cannot be unpacked.
std::string unpacked(std::string_view bytes);

} // namespace gb::workspace
