#include "core/api/http_server.h"
#include "core/base/strings.h"
#include "tests/app/shell.h"
#include "tests/core/api/served.h"
#include "tests/support/mishaps.h"

#include <fmt/core.h>
#include <rapidcheck.h>

#include <list>

using namespace gb;
using namespace gb::test;

namespace {

constexpr std::size_t bodyLimit = api::HttpServer::mostBodyBytes;

/// A body for the kill switch that is only refused once it has been read.
std::string paddedReset(std::size_t size) {
    std::string body = "{\"on\": false}";
    body.resize(size, ' ');
    return body;
}

std::string inChunks(const std::string& body) {
    std::string chunks;
    for (std::size_t at = 0; at < body.size(); at += 60'000) {
        const std::string part = body.substr(at, 60'000);
        chunks += fmt::format("{:x}\r\n{}\r\n", part.size(), part);
    }
    return "Transfer-Encoding: chunked\r\n\r\n" + chunks + "0\r\n\r\n";
}

std::string withLength(const std::string& body) {
    return fmt::format("Content-Length: {}\r\n\r\n{}", body.size(), body);
}

std::string deflated(const std::string& body) {
    // Qt puts the size before zlib's own stream.
    return "Content-Encoding: deflate\r\n" +
           withLength(qCompress(QByteArray::fromStdString(body)).mid(4).toStdString());
}

/// `glassbox-cli serve` on a free port.
struct ServeProcess {
    explicit ServeProcess(const Shell& shell) {
        process.start(QCoreApplication::applicationDirPath() + "/../../bin/glassbox-cli",
                      {"serve", "--port", "0", "--workspace", QString::fromStdString(shell.path("workspace"))});
        while (said.count('\n') < 3 && process.waitForReadyRead(60'000)) {
            said += process.readAllStandardOutput();
        }
        client.port = said.section('\n', 0, 0).section(':', -1).toInt();
    }

    QProcess process;
    QString said;
    Client client;
};

} // namespace

/// Who is let in, what is refused before any route, and the command.
class HttpTest : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetSecrets(); }

    void theDocumentListsExactlyTheRoutes() {
        const Served served;
        const Reply document = served.ask("GET /api/openapi.json");
        QVERIFY(document.json == openApi());
        std::vector<std::string> described;
        for (const auto& [path, operations] : document["paths"].items()) {
            for (const auto& [method, operation] : operations.items()) {
                std::vector<std::string> query;
                for (const Json& parameter : operation.value("parameters", Json::array())) {
                    if (parameter["in"] == "query") {
                        query.push_back(parameter["name"]);
                    }
                }
                described.push_back(uppered(method) + " " + path + (query.empty() ? "" : "?" + joined(query, "&")));
            }
        }
        std::vector<std::string> routes = api::routeList();
        std::ranges::sort(routes);
        std::ranges::sort(described);
        COMPARE_JSON(described, routes);

        const std::string manual = readFile(sourcePath("docs/api.md"));
        for (const Json& code : document.json["components"]["schemas"]["Error"]["properties"]["code"]["enum"]) {
            VERIFY_CONTAINS(manual, "`" + code.get<std::string>() + "`");
        }
    }

    void aReplyThatDiffersFromTheDocumentIsNoticed() {
        const auto breach = [](int status, const Json& json) {
            return breachOf("DELETE /api/playbooks/1", "", {.status = status, .json = json});
        };
        QCOMPARE(breach(200, {{"id", 1}, {"deleted", true}}), "");
        VERIFY_CONTAINS(breach(200, {{"id", 1}}), "deleted");
        VERIFY_CONTAINS(breach(200, {{"id", 1}, {"deleted", true}, {"more", 1}}), "more");
        VERIFY_CONTAINS(breach(201, {{"id", 1}, {"deleted", true}}), "201");
        VERIFY_CONTAINS(breach(404, {{"error", "text"}}), "error");
    }

    void everyRouteNeedsTheToken() {
        const Served served;
        for (const std::string& route : api::routeList()) {
            const std::string line = QString::fromStdString(route)
                                         .section('?', 0, 0)
                                         .replace("{id}", "1")
                                         .replace("{tick}", "1")
                                         .toStdString();
            const Reply without = Call(served.port, line + " HTTP/1.1\r\nHost: localhost\r\n\r\n").reply();
            QCOMPARE(without.verdict(), "401 unauthorized");
            VERIFY_CONTAINS(without.head, "WWW-Authenticate: Bearer");
            for (const std::string& wrong : {std::string(), served.token + "x", served.token.substr(1)}) {
                QCOMPARE((Client{served.port, wrong}.ask(line).verdict()), "401 unauthorized");
            }
        }
        QVERIFY(!QFile::exists(QString::fromStdString(served.folder)));
        QVERIFY(!api::Server::start({.folder = served.folder, .port = 0, .token = ""}));
        QVERIFY(!api::Server::start({.folder = served.folder, .port = 0, .token = "two words"}));
        QVERIFY(api::newToken() != api::newToken());
    }

    void foreignHostsAndOriginsAreRefused() {
        const Served served;
        const auto verdictWith = [&](const std::string& headers) {
            return Call(served.port, "GET /api/playbooks HTTP/1.1\r\nauthorization: bearer " + served.token + "\r\n" +
                                         headers + "\r\n")
                .reply()
                .verdict();
        };
        const std::string own = "localhost:" + std::to_string(served.port);
        QCOMPARE(verdictWith("Host: " + own + "\r\n"), "200");
        QCOMPARE(verdictWith("Host: " + own + "\r\nOrigin: http://" + own + "\r\n"), "200");
        for (const char* headers :
             {"", "Host: example.test\r\n", "Host: localhost.example.test\r\n", "Host: localhost:1@example.test\r\n",
              "Host: localhost\r\nHost: example.test\r\n", "Host: localhost\r\nOrigin: https://example.test\r\n",
              "Host: localhost\r\nOrigin: null\r\n", "Host: localhost\r\nOrigin: http://localhost:1\r\n"}) {
            QCOMPARE(verdictWith(headers), "403 foreign_request");
        }
    }

    void aBodyIsMeasuredOnceDecoded() {
        const Served served;
        for (const auto encode : {withLength, inChunks, deflated}) {
            const auto verdictOn = [&](std::size_t size) {
                return Call(served.port, served.head("POST /api/kill-switch") + encode(paddedReset(size)))
                    .reply()
                    .verdict();
            };
            QCOMPARE(verdictOn(bodyLimit), "403 no_reset");
            QCOMPARE(verdictOn(bodyLimit + 1), "413 too_large");
        }
        QCOMPARE(Call(served.port, served.head("POST /api/nothing") + inChunks(paddedReset(bodyLimit + 1)))
                     .reply()
                     .verdict(),
                 "413 too_large");
    }

    void aBadRequestGetsAJsonError() {
        const Served served;
        const std::vector<std::array<std::string, 4>> cases{
            {"GET /api/nothing", "", "404 not_found", "openapi.json"},
            {"GET /api/playbooks/one", "", "404 not_found", "number"},
            {"GET /api/playbooks/99999999999999999999", "", "404 not_found", "number"},
            {"GET /api/playbooks/7", "", "404 not_found", "no playbook 7"},
            {"GET /api/%FF%22", "", "404 not_found", "nothing at"},
            {"PUT /" + std::string(4'000, 'a'), "{}", "404 not_found", "nothing at"},
            {"PATCH /api/playbooks/1", "{}", "405 method_not_allowed", "GET, PUT, DELETE"},
            {"GET /api/journal?limt=1", "", "400 bad_request", "limit"},
            {"GET /api/journal?limit=-1", "", "400 bad_request", "whole number"},
            {"GET /api/journal?limit=1&limit=2", "", "400 bad_request", "twice"},
            {"GET /api/journal?source=papr", "", "400 bad_request", "paper"},
            {"POST /api/playbooks", "", "400 bad_request", "description, config"},
            {"POST /api/playbooks", "{\n\"config\": ", "400 bad_request", "body:2"},
            {"POST /api/playbooks", "[]", "400 bad_request", "object"},
            {"POST /api/playbooks", "{\"description\": \"\xFF\"}", "400 bad_request", "body:1"},
            {"POST /api/playbooks", std::string(100'000, '['), "400 bad_request", "body:1"},
            {"POST /api/playbooks", "{\"config\": 3}", "400 bad_request", "config"},
            {"POST /api/playbooks", "{\"description\": \" \"}", "400 bad_request", "empty"},
            {"POST /api/kill-switch", "{\"onn\": true}", "400 bad_request", "onn"},
            {"NONSENSE", "", "400 bad_request", "not a valid request"},
        };
        for (const auto& [line, body, verdict, part] : cases) {
            const Reply reply = served.askWithText(line, body);
            QVERIFY2(reply.verdict().toStdString() == verdict, (line + " " + reply.body).c_str());
            VERIFY_CONTAINS(reply.message(), part);
        }
        const auto posted = [&](const std::string& rest) {
            return Call(served.port, served.head("POST /api/kill-switch") + rest).reply().verdict();
        };
        QCOMPARE(posted("Content-Type: multipart/form-data; boundary=b\r\n" + withLength("--b--")), "415 not_json");
        QCOMPARE(posted("Content-Encoding: gzip\r\n" + withLength("not compressed")), "400 bad_request");
        QCOMPARE(posted("Transfer-Encoding: chunked\r\n\r\nxyz\r\n"), "400 bad_request");
        QVERIFY(!QFile::exists(QString::fromStdString(served.folder)));
    }

    void anyBodyIsAnsweredWithJson() {
        const Served served;
        const std::string playbook = served.add(Shell().read("ok.json"));
        const auto key = rc::gen::element<std::string>("config", "name", "version", "enabled", "messages", "demo", "x");
        const auto value =
            rc::gen::element<std::string>("null", "true", "-1", "1e999", "\"\"", "[]", "[1]", "[{}]", "{}", "");
        QVERIFY(rc::check([&] {
            const std::string line =
                *rc::gen::element<std::string>("POST /api/playbooks", "PUT " + playbook, "PUT " + playbook + "/toggle",
                                               "POST " + playbook + "/refine", "POST /api/backtests");
            const std::string body = fmt::format("{{\"{}\": {}, \"{}\": {}}}", *key, *value, *key, *value);
            const Reply reply = Call(served.port, served.head(line) + withLength(body)).reply();
            RC_ASSERT(reply.status >= 200 && reply.status < 500);
            RC_ASSERT(reply.json.is_object());
        }));
    }

    void theHeadersOfOrdinaryClientsChangeNothing() {
        const Served served;
        const std::string body = "\xEF\xBB\xBF{\"config\": " + Shell().read("ok.json") + std::string(20'000, ' ') + "}";
        const Reply reply = Call(served.port, served.head("POST /api/playbooks") +
                                                  "Content-Type: application/x-www-form-urlencoded\r\n"
                                                  "Accept-Encoding: br, gzip\r\nRange: bytes=0-3\r\n" +
                                                  withLength(body))
                                .reply();
        VERIFY_STATUS(reply, 201);
        COMPARE_JSON(reply["config_id"], "test");
    }

    void slowRequestsDoNotHoldUpTheKillSwitch() {
        const Served served;
        std::list<Call> slow;
        for (int count = 0; count < 40; ++count) {
            slow.emplace_back(served.port, served.head("POST /api/playbooks") + "Content-Length: 2\r\n\r\n{");
        }
        // It has neither a body nor a length.
        QCOMPARE(served.ask("POST /api/kill-switch").verdict(), "200");
        // Had the switch waited for a thread, the first would have been dropped for its silence by now.
        slow.front().send("}");
        const Reply finished = slow.front().reply();
        VERIFY_CONTAINS(finished.message(), "exactly one of");
    }

    void aPortHasOneServer() {
        Served served;
        const api::ServerOptions same{.folder = served.folder, .port = served.port, .token = served.token};
        const auto second = api::Server::start(same);
        QVERIFY(!second);
        VERIFY_CONTAINS(second.error().cause, "in use");

        QCOMPARE(served.ask("GET /api/playbooks").verdict(), "200");
        const Call silent(served.port, "GET /api");
        served.server.reset();
        const auto next = api::Server::start(same);
        VERIFY_OK(next);
        QCOMPARE(served.ask("GET /api/playbooks").verdict(), "200");
    }

    void theCommandShowsItsTokenAndArmsOnTheDemoMarket() {
        const Shell shell;
        ServeProcess serve(shell);
        QVERIFY2(serve.said.startsWith("Serving the REST API at http://127.0.0.1:"), qPrintable(serve.said));
        QCOMPARE(serve.client.ask("GET /api/playbooks").verdict(), "401 unauthorized");
        serve.client.token = serve.said.section('\n', 1, 1).section(' ', -1).toStdString();
        const std::string playbook = serve.client.add(shell.run("examples trend-pullback").out);
        const Reply armed = serve.client.ask("PUT " + playbook + "/toggle");
        VERIFY_STATUS(armed, 200);
        COMPARE_JSON(armed["instances"][0]["account"], "paper");
        COMPARE_JSON(armed["instances"][0]["synthetic"], true);
        COMPARE_JSON(serve.client.ask("POST /api/kill-switch")["all_closed"], true);
        COMPARE_JSON(serve.client.ask("GET " + playbook + "/state")["instances"][0]["obstacle"], "kill_switch");
        QCOMPARE(serve.client.ask("GET /api/" + serve.client.token).verdict(), "404 not_found");

        const Outcome second = shell.run("serve --port " + QString::number(serve.client.port));
        QCOMPARE(second.status, 1);
        VERIFY_CONTAINS(second.errors, "in use");
        NEEDS_POSIX();
        serve.process.terminate();
        QVERIFY(serve.process.waitForFinished(60'000));
        QCOMPARE(serve.process.exitStatus(), QProcess::NormalExit);
        QCOMPARE(serve.process.exitCode(), 0);

        const std::string log = shell.read("workspace/logs/glassbox.log");
        for (const char* line : {"API 401 for GET /api/playbooks\n", "API 200 for POST /api/kill-switch\n",
                                 "API 404 for GET /api/[secret]\n", "Stopped\n"}) {
            VERIFY_CONTAINS(log, line);
        }
        QVERIFY(log.find(serve.client.token) == std::string::npos);
    }

    void theCommandTakesATokenAndDoesNotPrintIt() {
        const Shell shell;
        qputenv("GLASSBOX_API_TOKEN", Client().token.c_str());
        ServeProcess serve(shell);
        QCOMPARE(serve.client.ask("GET /api/playbooks").verdict(), "200");
        QVERIFY(!serve.said.contains(serve.client.token.c_str()));
        serve.process.kill();
        QVERIFY(serve.process.waitForFinished(60'000));
        VERIFY_CONTAINS(shell.run("serve --port 70000").errors, "no port 70000");
        VERIFY_CONTAINS(shell.run("serve --port 0 --paper").errors, "GLASSBOX_MT5_TOKEN");
        QCOMPARE(shell.run("serve --port 0 --tz UTC").status, 2);
        QCOMPARE(shell.run("serve --port 0 --paper --command-port 0").status, 2);
    }
};

GLASSBOX_TEST(HttpTest)
#include "http_test.moc"
