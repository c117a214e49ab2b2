#pragma once

#include "core/api/server.h"
#include "tests/support/folder.h"
#include "tests/support/test.h"

#include <QTcpSocket>

#include <nlohmann/json.hpp>

#include <atomic>

namespace gb::test {

using Json = nlohmann::json;

struct Reply {
    int status = 0; ///< 0 if none came.
    std::string head;
    std::string body;
    Json json;

    [[nodiscard]] const Json& operator[](const char* key) const { return json.at(key); }
    /// `404 not_found`, or only the status of what is no refusal.
    [[nodiscard]] QString verdict() const;
    [[nodiscard]] std::string message() const { return json.at("error").at("message"); }
};

/// One connection to a server that the test has started.
class Call {
public:
    Call(int port, const std::string& bytes);

    void send(const std::string& bytes);
    Reply reply();

private:
    QTcpSocket socket_;
};

/// Each exchange is held against the OpenAPI document, and one that differs fails the test.
struct Client {
    int port = 0;
    std::string token = "made-up-token";

    /// Without the blank line that ends it.
    [[nodiscard]] std::string head(const std::string& line) const;
    /// `line` is as `GET /api/playbooks`. A null body is not sent.
    Reply ask(const std::string& line, const Json& body = {}) const;
    Reply askWithText(const std::string& line, const std::string& body) const;
    /// Gives its path.
    std::string add(const std::string& playbook) const;
};

/// A server on a free port.
class Served : public Client {
public:
    /// Without a folder, it has a workspace of its own.
    explicit Served(const std::string& given = {});

    Folder scratch;
    std::string folder;
    std::atomic<int> changes = 0;
    std::unique_ptr<api::Server> server;
};

/// Keeps the keys and the keychain of whoever runs the tests out of them.
void forgetSecrets();

// In contract.cpp.

const Json& openApi();
/// How an exchange differs from the document; empty if it does not.
std::string breachOf(const std::string& line, const std::string& body, const Reply& reply);

} // namespace gb::test

#define COMPARE_JSON(actual, ...)                                                                                      \
    QCOMPARE(QString::fromStdString(gb::test::Json(actual).dump()),                                                    \
             QString::fromStdString(gb::test::Json(__VA_ARGS__).dump()))
#define VERIFY_STATUS(reply, expected) QVERIFY2((reply).status == (expected), (reply).body.c_str())
