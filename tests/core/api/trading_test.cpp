#include "core/workspace/live/kill_switch.h"
#include "core/workspace/stored/library.h"
#include "tests/core/api/served.h"
#include "tests/core/live/present.h"
#include "tests/support/ai/mock_provider.h"

using namespace gb;
using namespace gb::test;

namespace {

using workspace::LiveSession;

const std::string onGold = "\"symbols\": [\"XAUUSD\"]";

Json eagerWithStop(const std::string& stop) {
    return Json::parse(QString::fromStdString(eagerBuyer({onGold})).replace("1990", stop.c_str()).toStdString());
}

std::string armedSource(const LiveSession& session) {
    return session.status()->instances.at(0).playbook->document->source();
}

/// A served workspace with a paused practice market, on which an hour passes in a moment once it plays.
struct ServedOnPaper : Served {
    ServedOnPaper() {
        auto options = workspace::practiceOptions(folder, {hourly(flatAt(std::vector<double>(5'000, 2000)), 20)});
        options.speed = 100'000;
        session = LiveSession::start(options).value();
    }

    std::unique_ptr<LiveSession> session;
};

/// A served workspace that holds gold at a simulated terminal. No engine runs until `startEngine`.
struct ServedAtBroker : PresentTerminal {
    using PresentTerminal::PresentTerminal;

    [[nodiscard]] std::unique_ptr<LiveSession> startEngine(bool paper = false) const {
        return LiveSession::start({.folder = served.folder,
                                   .paper = paper,
                                   .token = link.token,
                                   .commandPort = link.commandPort,
                                   .eventPort = link.eventPort})
            .value();
    }

    Served served{station.folder.path()};
};

const Json improveIt{{"messages", Json::array({{{"role", "user"}, {"content", "Improve it."}}})}};

} // namespace

/// What the API does to live sessions, and what it never does.
class TradingRoutesTest : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetSecrets(); }

    void toggleArmsOnPaperAndTheKillSwitchCloses() {
        const ServedOnPaper paper;
        const std::string path = paper.add(eagerBuyer({onGold}));
        const Reply armed = paper.ask("PUT " + path + "/toggle");
        VERIFY_STATUS(armed, 200);
        COMPARE_JSON(armed["current_phase"], "idle");
        COMPARE_JSON(paper.ask("PUT " + path + "/toggle", {{"enabled", true}})["enabled"], true);
        COMPARE_JSON(paper.ask("GET /api/playbooks").json[0]["enabled"], true);

        paper.session->play();
        const auto instance = [&] { return Json(paper.ask("GET " + path + "/state")["instances"].at(0)); };
        QTRY_VERIFY_WITH_TIMEOUT(instance()["has_position"] == true, 60'000);
        COMPARE_JSON(instance()["current_phase"], "held");
        COMPARE_JSON(instance()["order"]["stop_loss"], 1990);

        COMPARE_JSON(paper.ask("GET /api/kill-switch")["on"], false);
        COMPARE_JSON(paper.ask("POST /api/kill-switch", {{"wait_seconds", 60}})["all_closed"], true);
        COMPARE_JSON(instance()["has_position"], false);
        QCOMPARE(paper.ask("POST /api/kill-switch", {{"on", false}}).verdict(), "403 no_reset");
        QCOMPARE(paper.ask("DELETE /api/kill-switch").verdict(), "405 method_not_allowed");
        COMPARE_JSON(paper.ask("GET /api/kill-switch")["on"], true);
        COMPARE_JSON(paper.ask("PUT " + path + "/toggle")["enabled"], false);
    }

    void entriesThatShareAnIdAreToldApart() {
        const ServedOnPaper paper;
        const std::string first = paper.add(eagerBuyer({onGold}));
        const std::string second = paper.add(eagerWithStop("1980").dump());
        COMPARE_JSON(paper.ask("PUT " + first + "/toggle")["enabled"], true);
        QCOMPARE(paper.ask("PUT " + second + "/toggle").verdict(), "409 conflict");
        COMPARE_JSON(paper.ask("PUT " + second, {{"name", "Other"}})["reloaded"], false);
        QCOMPARE(paper.ask("DELETE " + second).verdict(), "200");
        VERIFY_CONTAINS(armedSource(*paper.session), "1990");
        QCOMPARE(paper.ask("DELETE " + first).verdict(), "200");
        QTRY_VERIFY(paper.session->status()->instances.empty());
    }

    void anUpdateTakesOverUnlessItIsGuarded() {
        MockProvider mock;
        mock.exportToEnvironment();
        const ServedOnPaper paper;
        const std::string path = paper.add(eagerBuyer({onGold}));
        paper.ask("PUT " + path + "/toggle");
        COMPARE_JSON(paper.ask("PUT " + path, {{"config", eagerWithStop("1991")}})["reloaded"], true);
        VERIFY_CONTAINS(armedSource(*paper.session), "1991");
        Json changed = eagerWithStop("1991");
        changed["id"] = "other";
        QCOMPARE(paper.ask("PUT " + path, {{"config", changed}}).verdict(), "409 conflict");

        mock.propose(eagerWithStop("1992").dump());
        COMPARE_JSON(paper.ask("POST " + path + "/refine", improveIt)["reloaded"], true);
        changed = eagerWithStop("1993");
        changed["risk"]["max_lot"] = 50;
        mock.propose(changed.dump());
        COMPARE_JSON(paper.ask("POST " + path + "/refine", improveIt)["updated"], false);
        VERIFY_CONTAINS(armedSource(*paper.session), "1992");

        // The looser limit is saved elsewhere and not armed. A harmless reply must not carry it in.
        VERIFY_OK(workspace::saveVersion(paper.folder, 1, changed.dump()));
        changed["description"] = "Harmless.";
        mock.propose(changed.dump());
        const Reply harmless = paper.ask("POST " + path + "/refine", improveIt);
        COMPARE_JSON(harmless["updated"], true);
        COMPARE_JSON(harmless["reloaded"], false);
        VERIFY_CONTAINS(armedSource(*paper.session), "1992");
    }

    void aRealAccountIsLeftAloneButCanBeKilled() {
        MockProvider mock;
        mock.exportToEnvironment();
        ServedAtBroker broker(mql::ACCOUNT_TRADE_MODE_REAL);
        const Served& served = broker.served;
        const std::string path = served.add(eagerBuyer());
        Json other = eagerWithStop("1990");
        other["id"] = "other";
        const std::string unarmed = served.add(other.dump());
        std::unique_ptr<LiveSession> engine;
        for (const bool runsHere : {false, true}) {
            engine = runsHere ? broker.startEngine() : nullptr;
            const Json instance = served.ask("GET " + path + "/state")["instances"].at(0);
            COMPARE_JSON(instance["account"], "real");
            COMPARE_JSON(instance["runs_here"], runsHere);
            COMPARE_JSON(instance["order"]["stop_loss"], 1990);
            QCOMPARE(served.ask("PUT " + path + "/toggle").verdict(), "403 real_account");
            QCOMPARE(served.ask("PUT " + path + "/toggle", {{"enabled", true}}).verdict(), "403 real_account");
            QCOMPARE(served.ask("DELETE " + path).verdict(), "403 real_account");
            QCOMPARE(served.ask("PUT " + unarmed + "/toggle").verdict(),
                     runsHere ? "403 real_account" : "409 conflict");

            Json changed = Json::parse(eagerBuyer());
            changed["description"] = "By the model.";
            const Reply edited = served.ask("PUT " + path, {{"description", "By hand."}});
            VERIFY_CONTAINS(edited["not_reloaded"].dump(), "REAL");
            mock.propose(changed.dump());
            const Reply refined = served.ask("POST " + path + "/refine", improveIt);
            VERIFY_CONTAINS(refined["not_reloaded"].dump(), "REAL");
        }
        QCOMPARE(armedSource(*engine), eagerBuyer());
        QCOMPARE(engine->status()->instances.size(), 1U);
        const Reply killed = served.ask("POST /api/kill-switch", {{"wait_seconds", 60}});
        VERIFY_STATUS(killed, 200);
        COMPARE_JSON(killed["engine"], "linked");
        QCOMPARE(broker.positions(), 0U);
    }

    void aDemoAccountIsReloadedButNotArmed() {
        const ServedAtBroker broker;
        const Served& served = broker.served;
        const std::string path = served.add(eagerBuyer());
        QCOMPARE(served.ask("PUT " + path + "/toggle").verdict(), "409 conflict");
        const auto engine = broker.startEngine();
        QTRY_VERIFY_WITH_TIMEOUT(engine->status()->link.account.has_value(), 60'000);
        COMPARE_JSON(served.ask("PUT " + path, {{"config", eagerWithStop("1991")}})["reloaded"], true);
        COMPARE_JSON(served.ask("PUT " + path + "/toggle")["enabled"], false);
        VERIFY_CONTAINS(served.ask("PUT " + path + "/toggle").message(), "paper only");
    }

    void theKillSwitchClosesWhatNoEngineMinds() {
        ServedAtBroker broker;
        const auto kill = [&](int seconds) {
            auto asked = std::async(std::launch::async, [&] {
                return broker.served.ask("POST /api/kill-switch", {{"wait_seconds", seconds}});
            });
            // The server asks this thread for the terminal's token.
            while (asked.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
                QTest::qWait(10);
            }
            return asked.get();
        };
        const QByteArray token = qgetenv("GLASSBOX_MT5_TOKEN");
        qunsetenv("GLASSBOX_MT5_TOKEN");
        const Reply helpless = kill(5);
        VERIFY_STATUS(helpless, 202);
        COMPARE_JSON(helpless["held"], Json::array({"XAUUSD"}));
        QVERIFY(workspace::isKillSwitchOn(broker.served.folder));

        qputenv("GLASSBOX_MT5_TOKEN", token);
        COMPARE_JSON(kill(60)["all_closed"], true);
        QCOMPARE(broker.positions(), 0U);
    }

    void aPaperEngineDoesNotHideWhatTheBrokerHolds() {
        const ServedAtBroker broker;
        const auto engine = broker.startEngine(true);
        const Reply killed = broker.served.ask("POST /api/kill-switch");
        VERIFY_STATUS(killed, 202);
        COMPARE_JSON(killed["held"], Json::array({"XAUUSD"}));
    }
};

GLASSBOX_TEST(TradingRoutesTest)
#include "trading_test.moc"
