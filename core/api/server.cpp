#include "core/api/server.h"

#include "core/api/context.h"
#include "core/api/http_server.h"
#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/workspace/log_file.h"

#include <QCryptographicHash>
#include <QRandomGenerator>

namespace gb::api {
namespace {

Response describeApi(Context& /*context*/, const Request& /*request*/) {
    return {
#include "openapi.inc"
    };
}

const std::vector<Route>& allRoutes() {
    static const std::vector<Route> routes = [] {
        std::vector<Route> all{{"GET", "/api/openapi.json", describeApi}};
        for (const auto& part : {playbookRoutes(), backtestRoutes(), accountRoutes()}) {
            all.insert(all.end(), part.begin(), part.end());
        }
        return all;
    }();
    return routes;
}

/// The numbers in the place of the pattern's braces; nothing if the path is another.
std::optional<std::vector<std::int64_t>> matchPath(std::string_view pattern, std::string_view path) {
    std::vector<std::int64_t> numbers;
    for (std::size_t open = pattern.find('{'); open != std::string_view::npos; open = pattern.find('{')) {
        if (!path.starts_with(pattern.substr(0, open))) {
            return std::nullopt;
        }
        path.remove_prefix(open);
        const std::string_view digits = path.substr(0, path.find('/'));
        const auto number = wholeNumber(digits);
        if (!number) {
            return std::nullopt;
        }
        numbers.push_back(*number);
        path.remove_prefix(digits.size());
        pattern.remove_prefix(pattern.find('}') + 1);
    }
    return pattern == path ? std::optional(numbers) : std::nullopt;
}

std::optional<Response> checkQuery(const Route& route, const Request& request) {
    for (const auto& [name, value] : request.query) {
        if (std::ranges::count(route.query, name) == 0) {
            return refusal(faults::badRequest, Text::tr("{0} means nothing in this query.", inQuotes(name)),
                           route.query.empty() ? Text::tr("This route takes none.") : suggestion(name, route.query));
        }
        if (request.query.count(name) > 1) {
            return refusal(faults::badRequest, Text::tr("The query has {0} twice.", inQuotes(name)),
                           Text::tr("Give it once."));
        }
    }
    return std::nullopt;
}

Response dispatch(Context& context, Request request) {
    std::vector<std::string> allowed;
    for (const Route& route : allRoutes()) {
        auto numbers = matchPath(route.path, request.path);
        if (numbers && route.method == request.method) {
            request.numbers = std::move(*numbers);
            const auto mistake = checkQuery(route, request);
            return mistake ? *mistake : route.answer(context, request);
        }
        if (numbers) {
            allowed.emplace_back(route.method);
        }
    }
    if (allowed.empty()) {
        return refusal(faults::notFound, Text::tr("There is nothing at {0}.", inQuotes(request.path)),
                       Text::tr("GET /api/openapi.json lists the routes. An id is a number."));
    }
    Response response = refusal(faults::wrongMethod, Text::tr("This path does not take {0}.", request.method),
                                Text::tr("Use one of: {0}.", joined(allowed)));
    response.headers["Allow"] = joined(allowed);
    return response;
}

/// Empty unless there is exactly one.
std::string soleHeader(const Request& request, const std::string& name) {
    return request.headers.count(name) == 1 ? request.headers.find(name)->second : std::string();
}

/// Digests are compared, so that the time taken tells nothing of the token.
bool isSameToken(std::string_view given, std::string_view token) {
    const auto digest = [](std::string_view text) {
        return QCryptographicHash::hash(QByteArrayView(text), QCryptographicHash::Sha256);
    };
    return digest(given) == digest(token);
}

std::optional<Response> admit(const Request& request, int port, const std::string& token) {
    // A web page can point a name of its own at loopback. Any port passes, since a tunnel may have another.
    const std::string host = lowered(soleHeader(request, "host"));
    const std::size_t colon = host.find(':');
    const std::string name = host.substr(0, colon);
    if ((name != "127.0.0.1" && name != "localhost") ||
        (colon != std::string::npos && !wholeNumber(host.substr(colon + 1)))) {
        return refusal(faults::foreign, Text::tr("The Host header is not this computer's."),
                       Text::tr("Address the server as 127.0.0.1 or localhost."));
    }
    if (request.headers.contains("origin") &&
        lowered(soleHeader(request, "origin")) != fmt::format("http://{}:{}", name, port)) {
        return refusal(faults::foreign, Text::tr("Requests from web pages are refused."),
                       Text::tr("Send it from a program, with no Origin header."));
    }
    constexpr std::string_view scheme = "bearer ";
    const std::string given = soleHeader(request, "authorization");
    if (!lowered(given).starts_with(scheme) ||
        !isSameToken(trimmed(std::string_view(given).substr(scheme.size())), token)) {
        Response response = refusal(faults::unauthorized, Text::tr("The token is missing or wrong."),
                                    Text::tr("Send it in a header, as Authorization: Bearer TOKEN."));
        response.headers["WWW-Authenticate"] = "Bearer";
        return response;
    }
    return std::nullopt;
}

class RunningServer final : public Server {
public:
    explicit RunningServer(ServerOptions options) : context_(std::move(options)) {}
    RunningServer(const RunningServer&) = delete;
    RunningServer& operator=(const RunningServer&) = delete;
    ~RunningServer() override { context_.stopping = true; }

    Result<void> listen() {
        return HttpServer::start(
                   context_.options.port,
                   {[this](const Request& request, int port) { return admit(request, port, context_.options.token); },
                    [this](Request request) { return dispatch(context_, std::move(request)); }})
            .map([this](std::unique_ptr<HttpServer> started) {
                http_ = std::move(started);
                workspace::logLine("API at " + address());
            });
    }
    [[nodiscard]] int port() const override { return http_->port(); }

private:
    Context context_;
    std::unique_ptr<HttpServer> http_;
};

} // namespace

Result<std::unique_ptr<Server>> Server::start(ServerOptions options) {
    // The library takes a percent sign in a header for an escape.
    const auto fitsHeader = [](char each) { return each > ' ' && each <= '~' && each != '%'; };
    if (options.token.empty() || !std::ranges::all_of(options.token, fitsHeader)) {
        return fail(Text::tr("The API's token is empty, or has a space, a % or a character that is not ASCII."),
                    Text::tr("Set GLASSBOX_API_TOKEN to letters and digits, or unset it to have one made."));
    }
    if (options.port < 0 || options.port > 65'535) {
        return fail(Text::tr("There is no port {0}.", options.port), Text::tr("Use one from 1024 to 65535."));
    }
    workspace::keepOutOfLog(options.token);
    options.changed = options.changed ? options.changed : [] {};
    auto server = std::make_unique<RunningServer>(std::move(options));
    return server->listen().map([&] { return std::unique_ptr<Server>(std::move(server)); });
}

std::string tokenFromEnvironment() {
    return qEnvironmentVariable("GLASSBOX_API_TOKEN").trimmed().toStdString();
}

std::string newToken() {
    QRandomGenerator& random = *QRandomGenerator::system();
    return fmt::format("{:016x}{:016x}{:016x}", random.generate64(), random.generate64(), random.generate64());
}

std::vector<std::string> routeList() {
    std::vector<std::string> lines;
    for (const Route& route : allRoutes()) {
        lines.push_back(fmt::format("{} {}{}{}", route.method, route.path, route.query.empty() ? "" : "?",
                                    joined(route.query, "&")));
    }
    return lines;
}

} // namespace gb::api
