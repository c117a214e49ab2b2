#pragma once

#include "core/api/exchange.h"

#include <functional>
#include <future>
#include <memory>

namespace gb::api {

/// HTTP on 127.0.0.1, and all that knows of cpp-httplib. Each connection has a thread of its own, so that no number of
/// slow ones delays another.
class HttpServer {
public:
    static constexpr std::size_t mostBodyBytes = std::size_t{4} * 1024 * 1024;

    /// Both are called on any thread, and never after the server is destroyed.
    struct Handlers {
        /// Sees a request before its body is read, which is not kept if this refuses.
        std::function<std::optional<Response>(const Request&, int port)> admit;
        std::function<Response(Request)> answer;
    };

    /// Port 0 takes any that is free.
    static Result<std::unique_ptr<HttpServer>> start(int port, Handlers handlers);

    HttpServer();
    HttpServer(const HttpServer&) = delete;
    HttpServer& operator=(const HttpServer&) = delete;
    /// Waits for the handlers that are running, but not for a client that is slow.
    ~HttpServer();

    [[nodiscard]] int port() const;

private:
    struct Listener;

    std::shared_ptr<Listener> listener_;
    std::future<void> ended_;
    std::thread thread_;
};

} // namespace gb::api
