#include "tests/core/api/served.h"

namespace gb::test {
namespace {
constexpr int socketPatience = 120'000;
} // namespace

QString Reply::verdict() const {
    const std::string code = json.contains("error") ? " " + json["error"].value("code", "") : "";
    return QString::number(status) + QString::fromStdString(code);
}

Call::Call(int port, const std::string& bytes) {
    socket_.connectToHost(QHostAddress::LocalHost, static_cast<quint16>(port));
    socket_.waitForConnected(socketPatience);
    send(bytes);
}

void Call::send(const std::string& bytes) {
    if (socket_.state() == QAbstractSocket::ConnectedState) {
        socket_.write(QByteArray::fromStdString(bytes));
    }
    while (socket_.bytesToWrite() > 0 && socket_.waitForBytesWritten(socketPatience)) {
    }
}

Reply Call::reply() {
    while (socket_.state() == QAbstractSocket::ConnectedState && socket_.waitForReadyRead(socketPatience)) {
    }
    const std::string all = socket_.isOpen() ? socket_.readAll().toStdString() : "";
    const std::size_t gap = all.find("\r\n\r\n");
    if (gap == std::string::npos) {
        return {};
    }
    const std::string body = all.substr(gap + 4);
    return {std::stoi(all.substr(all.find(' '))), all.substr(0, gap), body, Json::parse(body, nullptr, false)};
}

std::string Client::head(const std::string& line) const {
    return line + " HTTP/1.1\r\nHost: 127.0.0.1:" + std::to_string(port) + "\r\nAuthorization: Bearer " + token +
           "\r\n";
}

Reply Client::ask(const std::string& line, const Json& body) const {
    return askWithText(line, body.is_null() ? "" : body.dump());
}

Reply Client::askWithText(const std::string& line, const std::string& body) const {
    const std::string length = body.empty() ? "" : "Content-Length: " + std::to_string(body.size()) + "\r\n";
    Reply reply = Call(port, head(line) + length + "\r\n" + body).reply();
    if (const std::string breach = breachOf(line, body, reply); !breach.empty()) {
        QTest::qFail((line + ": " + breach + "\n" + reply.body.substr(0, 1'500)).c_str(), __FILE__, __LINE__);
    }
    return reply;
}

std::string Client::add(const std::string& playbook) const {
    const Reply added = askWithText("POST /api/playbooks", R"({"config": )" + playbook + "}");
    if (added.status != 201) {
        throw std::runtime_error(added.body);
    }
    return "/api/playbooks/" + added["id"].dump();
}

Served::Served(const std::string& given) : folder(given.empty() ? scratch.path("workspace") : given) {
    server =
        api::Server::start({.folder = folder, .port = 0, .token = token, .changed = [this] { ++changes; }}).value();
    port = server->port();
}

void forgetSecrets() {
    qputenv("GLASSBOX_KEYCHAIN", "memory");
    for (const char* name : {"GLASSBOX_API_TOKEN", "GLASSBOX_MT5_TOKEN", "GLASSBOX_AI_PROVIDER", "GLASSBOX_AI_URL",
                             "GLASSBOX_AI_MODEL", "ANTHROPIC_API_KEY", "OPENAI_API_KEY"}) {
        qunsetenv(name);
    }
}

} // namespace gb::test
