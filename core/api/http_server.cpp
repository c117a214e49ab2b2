#include "core/api/http_server.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/workspace/log_file.h"

#ifdef _WIN32
// The library's CMake package asks for this, which MinGW's headers cannot compile. We look no name up.
#undef CPPHTTPLIB_USE_NON_BLOCKING_GETADDRINFO
#endif
#include <httplib.h>

#include <shared_mutex>

namespace gb::api {
namespace {

using namespace std::chrono_literals;

/// cpp-httplib matches a path with std::regex, which recurses for each character.
constexpr std::size_t longestPath = 256;
/// A client that is cut off while it sends may never read its refusal, so this much is read and dropped first.
constexpr std::size_t mostDroppedBytes = 8 * HttpServer::mostBodyBytes;

/// The library's own pool has eight threads, which as many slow requests would take from the kill switch.
class ThreadForEach final : public httplib::TaskQueue {
public:
    /// Later versions of the library want a bool.
    using Queued = decltype(std::declval<httplib::TaskQueue&>().enqueue({}));

    Queued enqueue(std::function<void()> connection) override {
        std::erase_if(running_, [](const auto& each) { return each.wait_for(0s) == std::future_status::ready; });
        try {
            running_.push_back(std::async(std::launch::async, connection));
        } catch (const std::system_error&) {
            connection();
        }
        return static_cast<Queued>(true);
    }
    void shutdown() override { running_.clear(); }

private:
    std::list<std::future<void>> running_;
};

Request headOf(const httplib::Request& raw) {
    Request request{raw.method, raw.path, {raw.params.begin(), raw.params.end()}};
    for (const auto& [name, value] : raw.headers) {
        request.headers.emplace(lowered(name), value);
    }
    return request;
}

bool framesBody(const httplib::Request& raw) {
    return raw.has_header("Transfer-Encoding") || raw.has_header("Content-Length");
}

/// With neither header there is no body, but the library would wait for one until its time ran out.
bool announcesBody(const httplib::Request& raw) {
    const bool takesOne =
        raw.method == "POST" || raw.method == "PUT" || raw.method == "PATCH" || raw.method == "DELETE";
    return takesOne && framesBody(raw);
}

/// Successful reads are left out, since clients poll. So are queries, headers and bodies, which may hold secrets.
void logExchange(const httplib::Request& raw, int status) {
    if (raw.method != "GET" || status >= 400) {
        workspace::logLine(fmt::format("API {} for {} {}", status, raw.method, raw.path));
    }
}

void writeResponse(const httplib::Request& raw, const Response& response, httplib::Response& out) {
    logExchange(raw, response.status);
    // The library would cut the JSON to a range, or spend seconds on Brotli, and has no setting against either.
    auto& asked = const_cast<httplib::Request&>(raw);
    asked.ranges.clear();
    asked.headers.erase("Accept-Encoding");
    // After the reply, its later versions would hold the connection open for a body that was never announced.
    if (!framesBody(asked)) {
        asked.headers.emplace("Content-Length", "0");
    }

    out.status = response.status;
    out.set_content(response.json.ends_with('\n') ? response.json : response.json + '\n', "application/json");
    out.set_header("Cache-Control", "no-store");
    out.set_header("X-Content-Type-Options", "nosniff");
    for (const auto& [name, value] : response.headers) {
        out.set_header(name, value);
    }
}

/// The library's own limit sees only Content-Length, so chunked and compressed bodies would pass it.
Checked<std::string> readCounted(const httplib::ContentReader& reader, bool keep) {
    std::string body;
    std::size_t decoded = 0;
    const bool whole = reader([&](const char* bytes, std::size_t count) {
        decoded += count;
        if (keep && decoded <= HttpServer::mostBodyBytes) {
            body.append(bytes, count);
        }
        return decoded <= mostDroppedBytes;
    });
    if (decoded > HttpServer::mostBodyBytes) {
        return refuse(faults::tooLarge, Text::tr("The body is larger than {0} MB.", HttpServer::mostBodyBytes >> 20U),
                      Text::tr("Send less. Price data is named by its path."));
    }
    if (!whole) {
        return refuse(faults::badRequest, Text::tr("The body is cut short, or is not encoded as its headers say."),
                      Text::tr("Send it again."));
    }
    return body;
}

} // namespace

/// The listening thread shares it, and may outlive the server by as long as a slow client takes.
struct HttpServer::Listener {
    httplib::Server server;
    socket_t socket = INVALID_SOCKET;
    int port = 0;
    Handlers handlers;
    std::atomic<bool> stopping = false;
    std::shared_mutex handling;

    template <typename Call>
    std::optional<Response> unlessStopping(Call call) {
        const std::shared_lock lock(handling);
        return stopping ? std::optional(stoppingRefusal()) : call();
    }

    Response respond(const httplib::Request& raw, const httplib::ContentReader* reader) {
        Request request = headOf(raw);
        const auto refused = unlessStopping([&] { return handlers.admit(request, port); });
        auto body = reader != nullptr ? readCounted(*reader, !refused) : Checked<std::string>();
        if (refused || !body) {
            return refused ? *refused : body.error();
        }
        if (raw.is_multipart_form_data()) {
            return refusal(faults::notJson, Text::tr("The body is a form."), Text::tr("Send JSON."));
        }
        request.body = std::move(*body);
        return *unlessStopping([&] { return handlers.answer(std::move(request)); });
    }

    void route() {
        using Routed = httplib::Server::HandlerResponse;
        server.set_pre_routing_handler([this](const httplib::Request& raw, httplib::Response& out) {
            if (announcesBody(raw) && !raw.is_multipart_form_data() && raw.path.size() <= longestPath) {
                return Routed::Unhandled;
            }
            writeResponse(raw, respond(raw, nullptr), out);
            return Routed::Handled;
        });
        const httplib::Server::HandlerWithContentReader withBody =
            [this](const httplib::Request& raw, httplib::Response& out, const httplib::ContentReader& reader) {
                writeResponse(raw, respond(raw, &reader), out);
            };
        // A dot would not match a line break, and the library reads an unmatched request's body without a limit.
        const std::string anyPath = R"([\s\S]*)";
        server.Post(anyPath, withBody).Put(anyPath, withBody).Patch(anyPath, withBody).Delete(anyPath, withBody);

        server.set_error_handler(httplib::Server::Handler([](const httplib::Request& raw, httplib::Response& out) {
            if (out.body.empty()) {
                writeResponse(raw,
                              refusal({out.status, faults::badRequest.code}, Text::tr("This is not a valid request."),
                                      Text::tr("Check its first line and its headers.")),
                              out);
            }
        }));
        server.set_exception_handler([](const httplib::Request& raw, httplib::Response& out, const auto& /*thrown*/) {
            writeResponse(raw,
                          refusal(faults::failed, Text::tr("The request could not be finished."),
                                  Text::tr("Memory may have run out. If not, please report it.")),
                          out);
        });
    }

    bool bind(int wanted) {
        server.new_task_queue = [] { return new ThreadForEach; };
        // What is left of a refused body must not be read as the next request.
        server.set_keep_alive_max_count(1);
        // In place of the library's SO_REUSEPORT, with which two servers would share a port and its requests.
        server.set_socket_options([this](socket_t made) {
            socket = made;
#ifdef _WIN32
            constexpr int option = SO_EXCLUSIVEADDRUSE;
#else
            constexpr int option = SO_REUSEADDR;
#endif
            const int on = 1;
            setsockopt(made, SOL_SOCKET, option, reinterpret_cast<const char*>(&on), sizeof on);
        });
        const std::string loopback = "127.0.0.1";
        port = wanted == 0 ? server.bind_to_any_port(loopback) : server.bind_to_port(loopback, wanted) ? wanted : -1;
        // With the library's backlog of five, the sixth of a burst of connections would wait for a second.
        return port > 0 && listen(socket, SOMAXCONN) == 0;
    }
};

Result<std::unique_ptr<HttpServer>> HttpServer::start(int port, Handlers handlers) {
    auto made = std::make_unique<HttpServer>();
    Listener& listener = *made->listener_;
    listener.handlers = std::move(handlers);
    listener.route();
    if (!listener.bind(port)) {
        return fail(Text::tr("Port {0} of 127.0.0.1 is in use, or is not allowed.", port),
                    Text::tr("Choose another, or stop the program that has it."));
    }
    std::packaged_task<void()> serve([shared = made->listener_] { shared->server.listen_after_bind(); });
    made->ended_ = serve.get_future();
    made->thread_ = std::thread(std::move(serve));
    // Until it runs, the library takes no notice of being stopped.
    while (!listener.server.is_running() && made->ended_.wait_for(1ms) != std::future_status::ready) {
    }
    return made;
}

HttpServer::HttpServer() : listener_(std::make_shared<Listener>()) {}

HttpServer::~HttpServer() {
    if (!thread_.joinable()) {
        return;
    }
    listener_->stopping = true;
    listener_->server.stop();
    {
        const std::scoped_lock handlersAreDone(listener_->handling);
    }
    if (ended_.wait_for(500ms) == std::future_status::ready) {
        thread_.join();
    } else {
        thread_.detach();
    }
}

int HttpServer::port() const {
    return listener_->port;
}

} // namespace gb::api
