#pragma once

#include "core/base/problem.h"

#include <chrono>
#include <functional>
#include <optional>

/// The kill switch is a file in the workspace, so that any program can throw it, whether or not an engine is running
/// or its database can be written. `folder` is the workspace's, in UTF-8.
namespace gb::workspace {

bool isKillSwitchOn(const std::string& folder);
Result<void> setKillSwitch(const std::string& folder, bool on);

/// What is still open.
struct KillReport {
    enum class Engine : std::uint8_t { NotRunning, Silent, Unlinked, Linked };

    Engine engine = Engine::NotRunning;
    std::vector<std::string> held; ///< The symbol of each position and order.
    bool onPaper = false;          ///< The engine that answered.
    /// What an earlier engine left at the broker, out of a paper one's reach.
    std::vector<std::string> leftAtBroker;
    bool startedEngine = false; ///< `kill` ran one of its own, which has ended with it.
};

/// Throws the switch, and waits up to `patience` for everything to be closed. If no engine runs and something is held,
/// it runs one for that long, on the ports that last worked, provided that `findToken` gives a token.
Result<KillReport> kill(const std::string& folder, std::chrono::milliseconds patience,
                        const std::function<std::string()>& findToken = {});

// For the running engine.

/// The file whose lock admits one engine to a workspace.
std::string liveLockPath(const std::string& folder);
/// Answers a `kill` that is waiting, if there is one.
void answerKill(const std::string& folder, const KillReport& report);

} // namespace gb::workspace
