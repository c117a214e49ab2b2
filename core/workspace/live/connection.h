#pragma once

#include "core/workspace/live/session.h"

#include <map>

class QObject;

/// How a workspace reaches its terminal. `folder` is the workspace's, in UTF-8.
namespace gb::workspace {

struct TerminalConnection {
    std::string dataFolder; ///< The terminal's, which holds `MQL5`.
    int commandPort = 5555;
    int eventPort = 5556;
    std::string zone;                               ///< The server's clock; empty for the one that was last used.
    std::map<std::string, std::string> symbolNames; ///< From the name in playbooks to the broker's.

    bool operator==(const TerminalConnection&) const = default;
};

/// The defaults, if none has been saved.
Result<TerminalConnection> readConnection(const std::string& folder);
/// Changes the saved one. A file that cannot be read is left as it is.
Result<void> editConnection(const std::string& folder, const std::function<void(TerminalConnection&)>& edit);

std::string newToken();
/// Whether the Expert Advisor would take it.
Result<void> checkToken(const std::string& token);

// The rest is for the main thread, as the keychain is. `done` comes later, unless `receiver` has gone.

/// The one given in this run, else GLASSBOX_MT5_TOKEN, else the keychain's. Empty if there is none.
void askToken(const std::string& folder, QObject* receiver, std::function<void(std::string)> done);
/// It holds for this run even if the keychain cannot take it, which is then the problem.
void keepToken(const std::string& folder, const std::string& token, QObject* receiver,
               std::function<void(Result<void>)> done);
/// `askToken`, for a program that has no event loop running.
std::string awaitToken(const std::string& folder);
/// For a session on the terminal.
void askTerminalOptions(const std::string& folder, QObject* receiver, std::function<void(Result<LiveOptions>)> done);

} // namespace gb::workspace
