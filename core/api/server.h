#pragma once

#include "core/base/problem.h"

#include <functional>
#include <memory>

namespace gb::api {

inline constexpr int usualPort = 8765;

struct ServerOptions {
    std::string folder;   ///< The workspace's.
    int port = usualPort; ///< 0 takes any that is free.
    std::string token;
    /// Called, on a request's thread, when a playbook is to be armed and this program runs no live session.
    std::function<Result<void>()> startPaper;
    /// Called, on a request's thread, when the library, a chat or the journal has changed.
    std::function<void()> changed;
};

/// The REST API of one workspace, on 127.0.0.1. It answers on threads of its own, but needs the main thread's event
/// loop to reach the keychain.
class Server {
public:
    static Result<std::unique_ptr<Server>> start(ServerOptions options);
    /// Cancels its backtests and its calls to a model, and waits for them.
    virtual ~Server() = default;

    [[nodiscard]] virtual int port() const = 0;
    [[nodiscard]] std::string address() const { return "http://127.0.0.1:" + std::to_string(port()); }
};

/// GLASSBOX_API_TOKEN, which is empty if it is not set.
std::string tokenFromEnvironment();
std::string newToken();

/// Each as `GET /api/journal?limit&offset`, with the names that its query may have.
std::vector<std::string> routeList();

} // namespace gb::api
