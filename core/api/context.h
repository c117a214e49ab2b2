#pragma once

#include "core/api/backtests.h"
#include "core/api/server.h"

#include <semaphore>

class QObject;

namespace gb::api {

/// What the routes of one server share.
struct Context {
    static constexpr int mostModelCalls = 4;

    explicit Context(ServerOptions given) : options(std::move(given)), backtests(options) {}

    [[nodiscard]] const std::string& folder() const { return options.folder; }
    /// False if the time ran out first, or the server is stopping.
    bool waitUntil(std::chrono::seconds patience, const std::function<bool()>& isSo) const;

    using SecretQuestion = std::function<void(QObject* receiver, std::function<void(std::string)> answer)>;
    /// Only the main thread may ask the keychain. Empty if that has nothing, or stays locked.
    [[nodiscard]] std::string secret(std::chrono::seconds patience, SecretQuestion ask) const;

    ServerOptions options;
    std::atomic<bool> stopping = false;
    /// Held while a playbook is changed, armed or deleted, so that what was checked still holds.
    std::mutex changing;
    std::counting_semaphore<mostModelCalls> modelCalls{mostModelCalls};
    Backtests backtests;
};

struct Route {
    std::string_view method;
    std::string_view path; ///< Braces stand for a number.
    Response (*answer)(Context&, const Request&) = nullptr;
    std::vector<std::string> query;
};

std::vector<Route> playbookRoutes();
std::vector<Route> backtestRoutes();
/// The journal and the kill switch.
std::vector<Route> accountRoutes();

} // namespace gb::api
