#include "tests/support/ai/mock_provider.h"

#include "tests/support/ai/protocols.h"

#include <QTcpServer>
#include <QTcpSocket>

#include <future>

namespace gb::test {
namespace {

constexpr int mockPollMilliseconds = 10;

bool stillServing(const QTcpSocket& socket, const std::stop_token& stop) {
    return socket.state() == QAbstractSocket::ConnectedState && !stop.stop_requested();
}

std::optional<MockRequest> readMockRequest(QTcpSocket& socket, const std::stop_token& stop) {
    for (QByteArray bytes; stillServing(socket, stop);) {
        socket.waitForReadyRead(mockPollMilliseconds);
        bytes += socket.readAll();
        const qsizetype headEnd = bytes.indexOf("\r\n\r\n");
        if (headEnd < 0) {
            continue;
        }
        const QByteArrayList lines = bytes.left(headEnd).split('\n');
        const QByteArrayList first = lines.front().split(' ');
        MockRequest request{first.value(0).toStdString(), first.value(1).toStdString()};
        for (const QByteArray& line : lines.mid(1)) {
            const qsizetype colon = line.indexOf(':');
            request.headers[line.left(colon).toLower().toStdString()] = line.mid(colon + 1).trimmed().toStdString();
        }
        request.body = bytes.mid(headEnd + 4).toStdString();
        if (std::ssize(request.body) >= QByteArray::fromStdString(request.headers["content-length"]).toLongLong()) {
            return request;
        }
    }
    return std::nullopt;
}

} // namespace

MockProvider::MockProvider(ai::Provider provider) : provider_(provider) {
    if (provider == ai::Provider::Anthropic) {
        models_ = {{"claude-haiku-5", 8'000}, {"claude-opus-5-5", 128'000}, {"claude-sonnet-5-5", 64'000}};
    } else {
        models_ = {ai::Model{"local-model"}};
    }
    std::promise<int> port;
    auto listening = port.get_future();
    thread_ = std::jthread([this, port = std::move(port)](const std::stop_token& stop) mutable {
        QTcpServer server;
        server.listen(QHostAddress::LocalHost);
        port.set_value(server.serverPort());
        while (!stop.stop_requested()) {
            if (server.waitForNewConnection(mockPollMilliseconds) || server.hasPendingConnections()) {
                serve(*std::unique_ptr<QTcpSocket>(server.nextPendingConnection()), stop);
            }
        }
    });
    port_ = listening.get();
}

MockProvider::~MockProvider() {
    thread_.request_stop();
    thread_.join();
    if (exported_) {
        qunsetenv("GLASSBOX_AI_PROVIDER");
        qunsetenv("GLASSBOX_AI_URL");
        qunsetenv(access().settings.keyVariable().c_str());
    }
}

void MockProvider::answer(MockAnswer next) {
    const std::scoped_lock lock(mutex_);
    answers_.push_back(std::move(next));
}

void MockProvider::listModels(std::vector<ai::Model> models) {
    const std::scoped_lock lock(mutex_);
    models_ = std::move(models);
}

std::string MockProvider::url() const {
    return "http://127.0.0.1:" + std::to_string(port_) + (provider_ == ai::Provider::OpenAi ? "/v1" : "");
}

workspace::AiAccess MockProvider::access() const {
    return {{provider_, url()}, key, {.firstWait = std::chrono::milliseconds(1)}};
}

void MockProvider::exportToEnvironment() {
    exported_ = true;
    qputenv("GLASSBOX_AI_PROVIDER", provider_ == ai::Provider::OpenAi ? "openai" : "anthropic");
    qputenv("GLASSBOX_AI_URL", url().c_str());
    qputenv(access().settings.keyVariable().c_str(), key);
}

std::vector<MockRequest> MockProvider::requests() const {
    const std::scoped_lock lock(mutex_);
    return requests_;
}

std::vector<std::string> MockProvider::prompts() const {
    std::vector<std::string> bodies;
    for (const MockRequest& request : requests()) {
        if (request.method == "POST") {
            bodies.push_back(request.body);
        }
    }
    return bodies;
}

std::string MockProvider::violations() const {
    const std::scoped_lock lock(mutex_);
    return violations_;
}

MockAnswer MockProvider::answerTo(const MockRequest& request) {
    const std::scoped_lock lock(mutex_);
    requests_.push_back(request);
    if (auto objection = protocols::objection(provider_, request, models_)) {
        violations_ += objection->text + '\n';
        return std::move(*objection);
    }
    if (request.method == "GET") {
        return models_.empty() ? MockAnswer{.text = "Not found", .status = 404}
                               : MockAnswer{.headers = {{"content-type", "application/json"}},
                                            .rawBody = protocols::modelList(provider_, request.target, models_)};
    }
    if (refusesMaxTokens_ && request.body.find("\"max_tokens\":") != std::string::npos) {
        return {.text = "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.", .status = 400};
    }
    if (answers_.empty()) {
        return {.text = "The mock has no answer queued", .status = 400};
    }
    MockAnswer next = std::move(answers_.front());
    answers_.pop_front();
    return next;
}

void MockProvider::serve(QTcpSocket& socket, const std::stop_token& stop) {
    const auto request = readMockRequest(socket, stop);
    if (!request) {
        return;
    }
    MockAnswer answer = answerTo(*request);
    if (answer.status == 0) {
        return;
    }
    const bool streams = answer.status == 200;
    const std::string body = answer.rawBody ? *answer.rawBody
                             : streams      ? protocols::eventsFor(provider_, *request, answer)
                                            : protocols::errorBody(provider_, answer.text);
    answer.headers.emplace("content-type", streams ? "text/event-stream" : "application/json");
    std::string head = "HTTP/1.1 " + std::to_string(answer.status) + " Mock\r\nconnection: close\r\n";
    for (const auto& [name, value] : answer.headers) {
        head.append(name).append(": ").append(value).append("\r\n");
    }
    const auto write = [&](const QByteArray& bytes) {
        socket.write(bytes);
        while (stillServing(socket, stop) && socket.bytesToWrite() > 0) {
            socket.waitForBytesWritten(mockPollMilliseconds);
        }
    };
    socket.setSocketOption(QAbstractSocket::LowDelayOption, 1);
    write(QByteArray::fromStdString(head + "transfer-encoding: chunked\r\n\r\n"));
    const std::size_t step = answer.bytesPerWrite > 0 ? answer.bytesPerWrite : body.size();
    for (std::size_t at = 0; at < body.size() && stillServing(socket, stop); at += step) {
        const QByteArray piece = QByteArray::fromStdString(body.substr(at, step));
        write(QByteArray::number(piece.size(), 16) + "\r\n" + piece + "\r\n");
    }
    while (answer.end == MockAnswer::End::Silent && stillServing(socket, stop)) {
        socket.waitForDisconnected(mockPollMilliseconds);
    }
    if (answer.end != MockAnswer::End::Broken && stillServing(socket, stop)) {
        write("0\r\n\r\n");
    }
}

} // namespace gb::test
