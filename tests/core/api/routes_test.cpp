#include "core/api/backtests.h"
#include "core/workspace/ai/chats.h"
#include "core/workspace/secrets.h"
#include "core/workspace/stored/library.h"
#include "tests/app/shell.h"
#include "tests/core/api/served.h"
#include "tests/support/ai/mock_provider.h"

#include <future>

using namespace gb;
using namespace gb::test;

namespace {

/// It buys at 1 each day, and closes at 3.
std::string dailyTrader(const std::string& stop = "1990", const Pieces& more = {}, int exitHour = 3) {
    return playbookJson({phase("idle", {atHour(1, "held", {buy({member("sl", stop)})})}),
                         phase("held", {atHour(exitHour, "idle", {closeTrade})}, {thenIdle})},
                        more);
}

std::string risingPrices(const Folder& folder, int hours) {
    std::vector<double> prices(hours);
    std::iota(prices.begin(), prices.end(), 2000);
    return folder.write("XAUUSD.csv", csvOf(*hourly(flatAt(prices), 20)));
}

/// Starts a backtest, and gives what is said of it once it has ended.
Reply finishedBacktest(const Client& client, const Json& body) {
    Reply reply = client.ask("POST /api/backtests", body);
    const auto hasEnded = [&] {
        reply = client.ask("GET /api/backtests/" + reply["id"].dump());
        return reply["status"] == "done" || reply["status"] == "failed";
    };
    std::ignore = reply.status == 202 && QTest::qWaitFor(hasEnded, 120'000);
    return reply;
}

/// Saves another version of the first playbook when a call from another thread first reaches the application.
class EditOnFirstCall : public QObject {
public:
    explicit EditOnFirstCall(std::string folder) : folder_(std::move(folder)) {
        QCoreApplication::instance()->installEventFilter(this);
    }

    bool eventFilter(QObject* receiver, QEvent* event) override {
        if (receiver == QCoreApplication::instance() && event->type() == QEvent::MetaCall) {
            receiver->removeEventFilter(this);
            std::ignore = workspace::saveVersion(folder_, 1, dailyTrader("1970"));
        }
        return false;
    }

private:
    std::string folder_;
};

const Json betterPlease{{"messages", Json::array({{{"role", "user"}, {"content", "Make it better."}}})}};

} // namespace

class PlaybookRoutesTest : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetSecrets(); }

    void aPlaybookIsAddedChangedAndDeleted() {
        const Served served;
        COMPARE_JSON(served.ask("GET /api/playbooks").json, Json::array());
        const std::string path = served.add(dailyTrader("1990", {"\"ui\": {\"z\": 1.50, \"a\": \"ü\"}"}));
        const Reply read = served.ask("GET " + path);
        COMPARE_JSON(read["config_id"], "test");
        COMPARE_JSON(read["enabled"], false);
        VERIFY_CONTAINS(read.body, "1.50");
        QVERIFY(read.body.find("\"z\"") < read.body.find("\"a\""));

        const Reply renamed = served.ask("PUT " + path, {{"name", "A \"new\" <name>"}, {"version", 1}});
        COMPARE_JSON(renamed["version"], 2);
        COMPARE_JSON(renamed["config"]["name"], "A \"new\" <name>");
        COMPARE_JSON(served.ask("GET /api/playbooks").json[0]["name"], "A \"new\" <name>");
        COMPARE_JSON(served.ask("PUT " + path, {{"config", renamed["config"]}})["version"], 2);
        QCOMPARE(served.ask("PUT " + path, {{"name", "Late"}, {"version", 1}}).verdict(), "409 conflict");

        const Json other = Json::parse(dailyTrader("1980"));
        COMPARE_JSON(served.ask("PUT " + path, {{"config", other}})["config"], other);
        QCOMPARE(workspace::listVersions(served.folder, 1)->size(), 3U);
        COMPARE_JSON(served.ask("GET " + path + "/state")["instances"], Json::array());

        COMPARE_JSON(served.ask("DELETE " + path)["deleted"], true);
        QCOMPARE(served.ask("GET " + path).verdict(), "404 not_found");
        QCOMPARE(served.ask("DELETE " + path).verdict(), "404 not_found");
        QVERIFY(served.add(dailyTrader()) != path);
        QVERIFY(served.changes > 0);
    }

    void aPlaybookWithErrorsChangesNothing() {
        const Served served;
        const std::string path = served.add(dailyTrader());
        const Json broken{{"config", Json::parse(dailyTrader("ind.none.value"))}};
        for (const std::string& line : {std::string("POST /api/playbooks"), "PUT " + path}) {
            const Reply reply = served.ask(line, broken);
            QCOMPARE(reply.verdict(), "422 invalid_playbook");
            VERIFY_CONTAINS(reply["findings"].dump(), "none");
            VERIFY_CONTAINS(reply.message(), "config/phases/idle/transitions/0/actions/0/open_trade/sl");
        }
        QCOMPARE(served.ask("PUT " + path, {{"autonomy", "total"}}).verdict(), "422 invalid_playbook");
        QCOMPARE(served.ask("PUT " + path).verdict(), "400 bad_request");
        const Json all = served.ask("GET /api/playbooks").json;
        QCOMPARE(all.size(), 1U);
        COMPARE_JSON(all[0]["version"], 1);
    }

    void aDraftThatIsNotJsonCanBeReadAndMended() {
        const Served served;
        VERIFY_OK(workspace::createLibraryEntry(served.folder, "{half"));
        COMPARE_JSON(served.ask("GET /api/playbooks/1")["source"], "{half");
        QCOMPARE(served.ask("PUT /api/playbooks/1/toggle").verdict(), "422 invalid_playbook");
        QCOMPARE(served.ask("PUT /api/playbooks/1", {{"config", Json::parse(dailyTrader())}}).verdict(), "200");
    }

    void aPlaybookNeverReplacesARulebook() {
        const Served served;
        const std::string rules = "risk:\n  min_rr: 2\n";
        const std::string file = served.scratch.write("rules.yaml", rules);
        VERIFY_OK(workspace::createLibraryEntry(served.folder, rules, "", file));
        QCOMPARE(served.ask("PUT /api/playbooks/1", {{"config", Json::parse(dailyTrader())}}).verdict(),
                 "409 conflict");
        QCOMPARE(readFile(file), rules);
    }

    void aLinkedFileFollowsUnlessItWasEdited() {
        const Served served;
        const std::string file = served.scratch.write("mine.json", dailyTrader());
        VERIFY_OK(workspace::createLibraryEntry(served.folder, dailyTrader(), "", file));
        QCOMPARE(served.ask("PUT /api/playbooks/1", {{"name", "Renamed"}}).verdict(), "200");
        VERIFY_CONTAINS(readFile(file), "Renamed");
        std::ignore = served.scratch.write("mine.json", dailyTrader("1970"));
        QCOMPARE(served.ask("PUT /api/playbooks/1", {{"name", "Again"}}).verdict(), "409 conflict");
        QCOMPARE(readFile(file), dailyTrader("1970"));
    }
};

class BacktestRoutesTest : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetSecrets(); }

    void aBacktestReportsWhatTheCommandDoes() {
        const Served served;
        const Shell shell;
        served.add(shell.read("ok.json"));
        const Reply done = finishedBacktest(served, {{"playbook_id", 1},
                                                     {"data", {shell.path("XAUUSD.csv")}},
                                                     {"commission", 7},
                                                     {"slippage", 3},
                                                     {"balance", 5000}});
        COMPARE_JSON(done["status"], "done");
        COMPARE_JSON(done["progress"], 1);
        COMPARE_JSON(done["trades"], 1);
        const Reply report = served.ask("GET /api/backtests/1/report");
        const Json printed =
            Json::parse(shell.run(backtestOk + "--commission 7 --slippage 3 --balance 5000 --report -").out);
        for (const char* part : {"summary", "costs", "trades"}) {
            COMPARE_JSON(report[part], printed[part]);
        }
        COMPARE_JSON(served.ask("GET /api/journal")["total"], 0);
        QCOMPARE(served.ask("GET /api/backtests").json.size(), 1U);
        QCOMPARE(served.ask("DELETE /api/backtests/1").verdict(), "200");
        QCOMPARE(served.ask("GET /api/backtests/1/report").verdict(), "404 not_found");
    }

    void aBacktestThatCannotRunSaysWhy() {
        const Served served;
        const auto start = [&](const Json& body) { return served.ask("POST /api/backtests", body); };
        QCOMPARE(start({{"demo", true}}).verdict(), "400 bad_request");
        QCOMPARE(start({{"playbook_id", 5}, {"demo", true}}).verdict(), "404 not_found");
        VERIFY_CONTAINS(start({{"example", "trend-pulback"}}).message(), "trend-pullback");
        VERIFY_CONTAINS(start({{"example", "trend-pullback"}, {"from", "soon"}}).message(), "soon");
        QCOMPARE(start({{"example", "trend-pullback"}, {"demo", true}, {"data", {"a.csv"}}}).verdict(),
                 "400 bad_request");
        const Reply failed =
            finishedBacktest(served, {{"example", "trend-pullback"}, {"data", {served.scratch.path("gone.csv")}}});
        COMPARE_JSON(failed["status"], "failed");
        VERIFY_CONTAINS(failed.message(), "gone.csv");
        QCOMPARE(served.ask("GET /api/backtests/1/report").verdict(), "422 unusable");
    }

    void onlyTheLatestBacktestsAreHeld() {
        Served served;
        const Json body{{"config", Json::parse(dailyTrader())}, {"data", {risingPrices(served.scratch, 6)}}};
        for (std::size_t count = 0; count <= api::Backtests::mostHeld; ++count) {
            COMPARE_JSON(finishedBacktest(served, body)["status"], "done");
        }
        QCOMPARE(served.ask("GET /api/backtests/1").verdict(), "404 not_found");
        QCOMPARE(served.ask("GET /api/backtests/2").verdict(), "200");
        // The server ends while this one runs.
        QCOMPARE(served.ask("POST /api/backtests", {{"example", "trend-pullback"}, {"demo", true}}).verdict(), "202");
    }

    void aReplayShowsAnyTickAndMovesOnRequest() {
        const Served served;
        const Reply done = finishedBacktest(
            served, {{"config", Json::parse(dailyTrader())}, {"data", {risingPrices(served.scratch, 8)}}});
        const int last = done["ticks"];
        const auto get = [&](const std::string& rest) { return served.ask("GET /api/backtests/1/" + rest); };
        const auto post = [&](const std::string& verb, const Json& body = {}) {
            return served.ask("POST /api/backtests/1/replay/" + verb, body);
        };
        const Reply entered = get("ticks/2");
        COMPARE_JSON(entered["state"]["phases"]["XAUUSD"], "held");
        COMPARE_JSON(get("events?first_tick=2&last_tick=2")["events"], entered["events"]);
        COMPARE_JSON(get("events?from=2025-03-04T01:00&to=2025-03-04T02:00")["events"], entered["events"]);
        QVERIFY(get("events?changes_only=true")["events"].size() < get("events")["events"].size());
        QCOMPARE(get("ticks/0").verdict(), "404 not_found");
        QCOMPARE(get("ticks/" + std::to_string(last + 1)).verdict(), "404 not_found");
        QCOMPARE(get("events?first_tick=3&last_tick=2").verdict(), "400 bad_request");

        COMPARE_JSON(get("replay")["tick"], 1);
        COMPARE_JSON(post("step")["events"], entered["events"]);
        COMPARE_JSON(post("step", {{"ticks", -5}})["tick"], 1);
        COMPARE_JSON(post("seek", {{"time", "2025-03-04T02:30"}})["tick"], 3);
        QCOMPARE(post("seek", {{"tick", last + 1}}).verdict(), "400 bad_request");
        COMPARE_JSON(post("resume", {{"ticks_per_second", 1e-6}})["paused"], false);
        const Reply paused = post("pause");
        COMPARE_JSON(paused["paused"], true);
        COMPARE_JSON(paused["tick"], 3);
        post("resume", {{"ticks_per_second", 1000}});
        QTRY_VERIFY(get("replay")["complete"] == true);
        COMPARE_JSON(get("replay")["tick"], last);
    }

    void aKeptRunIsInTheJournal() {
        const Served served;
        const Reply done = finishedBacktest(
            served,
            {{"config", Json::parse(dailyTrader())}, {"data", {risingPrices(served.scratch, 72)}}, {"journal", true}});
        COMPARE_JSON(done["trades"], 3);
        const Reply all = served.ask("GET /api/journal?playbook=test&symbol=xauusd&run=" + done["journal_run"].dump());
        QCOMPARE(all["entries"].size(), 3U);
        const Reply page = served.ask("GET /api/journal?limit=1&offset=1");
        COMPARE_JSON(page["total"], 3);
        COMPARE_JSON(page["analytics"], all["analytics"]);
        COMPARE_JSON(page["entries"], Json::array({all["entries"][1]}));
        COMPARE_JSON(served.ask("GET /api/journal?offset=9")["entries"], Json::array());
        for (const std::string query : {"source=paper", "playbook=other", "tag=none"}) {
            COMPARE_JSON(served.ask("GET /api/journal?" + query)["total"], 0);
        }
    }
};

class AdviceRoutesTest : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetSecrets(); }

    void buildAndRefineWorkWithEitherProvider() {
        for (const auto provider : {ai::Provider::Anthropic, ai::Provider::OpenAi}) {
            MockProvider mock(provider);
            mock.exportToEnvironment();
            const Served served;
            mock.propose(dailyTrader("1990", {"\"autonomy\": \"full_auto\""}));
            const Reply built = served.ask("POST /api/playbooks", {{"description", "Buy gold when RSI is low."}});
            VERIFY_STATUS(built, 201);
            COMPARE_JSON(built["config"]["autonomy"], "signal_only");
            COMPARE_JSON(built["enabled"], false);
            VERIFY_CONTAINS(built["skills_used"].dump(), "RSI");
            QVERIFY(built["usage"]["prompt_tokens"] > 0);

            Json asked = betterPlease;
            asked["trial"] = {{"data", {risingPrices(served.scratch, 240)}}};
            mock.propose(dailyTrader("1995", {"\"autonomy\": \"signal_only\""}), "A nearer stop.");
            const Reply refined = served.ask("POST /api/playbooks/1/refine", asked);
            VERIFY_STATUS(refined, 200);
            COMPARE_JSON(refined["updated"], true);
            VERIFY_CONTAINS(refined["reply"].dump(), "A nearer stop.");
            VERIFY_CONTAINS(refined["config"].dump(), "1995");
            QVERIFY(refined["evidence"].contains("withheld"));
            COMPARE_JSON(served.ask("GET /api/playbooks/1")["config"], refined["config"]);
            QCOMPARE(workspace::readChat(served.folder, "test")->size(), 2U);

            finishedBacktest(served, {{"playbook_id", 1}, {"data", asked["trial"]["data"]}});
            QCOMPARE(mock.prompts().size(), 2U);
            QCOMPARE(mock.violations(), "");
        }
    }

    void aGuardedChangeIsOnlyProposed() {
        MockProvider mock;
        mock.exportToEnvironment();
        const Served served;
        const std::string path = served.add(dailyTrader());
        for (const char* change : {"\"autonomy\": \"full_auto\"", "\"risk\": {\"max_lot\": 50}"}) {
            mock.propose(dailyTrader("1990", {change}));
            const Reply reply = served.ask("POST " + path + "/refine", betterPlease);
            COMPARE_JSON(reply["updated"], false);
            VERIFY_CONTAINS(reply["reason"].dump(), "explicit say");
            COMPARE_JSON(reply["config"], Json::parse(dailyTrader()));
            QVERIFY(reply["proposal"] != reply["config"]);
            const auto kept = workspace::readChat(served.folder, "test")->back();
            QVERIFY(kept.proposal && kept.decision == workspace::ChatExchange::Decision::Open);
        }
        COMPARE_JSON(served.ask("GET " + path)["version"], 1);
    }

    void aRefinementCanBeHeldToItsEvidence() {
        MockProvider mock;
        mock.exportToEnvironment();
        const Served served;
        const std::string path = served.add(dailyTrader("_price - 50"));
        const auto refine = [&](const std::string& stop, const char* applying) {
            Json asked = betterPlease;
            asked["apply"] = applying;
            mock.propose(dailyTrader(stop));
            return served.ask("POST " + path + "/refine", asked);
        };
        for (const auto& [stop, applying, reason] :
             {std::tuple("_price - 40", "never", "a proposal only"), std::tuple("_price - 40", "proven", "Not tested"),
              std::tuple("_price - 60", "proven", "may get wider")}) {
            const Reply held = refine(stop, applying);
            COMPARE_JSON(held["updated"], false);
            VERIFY_CONTAINS(held["reason"].dump(), reason);
            COMPARE_JSON(held["version"], 1);
        }
        const Reply wider = refine("_price - 60", "unguarded");
        COMPARE_JSON(wider["updated"], true);
        VERIFY_CONTAINS(wider["cautions"].dump(), "may get wider");

        Json asked = betterPlease;
        asked["apply"] = "proven";
        asked["trial"] = {{"data", {risingPrices(served.scratch, 24 * 110)}}};
        mock.propose(dailyTrader("_price - 60", {}, 5));
        const Reply proven = served.ask("POST " + path + "/refine", asked);
        COMPARE_JSON(proven["evidence"]["verdict"], "carried_over");
        COMPARE_JSON(proven["updated"], true);
    }

    void aReplyThatFailsChangesNothing() {
        using End = MockAnswer::End;
        MockProvider mock;
        mock.exportToEnvironment();
        const Served served;
        const std::string path = served.add(dailyTrader());
        const std::string update = "<playbook_update>" + dailyTrader("1995") + "</playbook_update>";
        const std::vector<std::tuple<MockAnswer, int, std::string>> cases{
            {{update, End::CutOff}, 1, "cut_off"},
            {{update, End::Declined}, 1, "declined"},
            {{update, End::Broken}, 1, "incomplete"},
            {{"<playbook_update>{]</playbook_update>"}, 3, "invalid"}};
        for (const auto& [answer, rounds, outcome] : cases) {
            for (int count = 0; count < 2 * rounds; ++count) {
                mock.answer(answer);
            }
            const Reply refined = served.ask("POST " + path + "/refine", betterPlease);
            COMPARE_JSON(refined["outcome"], outcome);
            COMPARE_JSON(refined["updated"], false);
            QCOMPARE(served.ask("POST /api/playbooks", {{"description", "Anything."}}).verdict(), "502 ai_failed");
        }
        mock.say("Leave it as it is.");
        COMPARE_JSON(served.ask("POST " + path + "/refine", betterPlease)["outcome"], "answered");
        mock.answer({.text = std::string("No such key: ") + MockProvider::key, .status = 401});
        const Reply refused = served.ask("POST " + path + "/refine", betterPlease);
        QCOMPARE(refused.verdict(), "502 ai_failed");
        QVERIFY(refused.body.find(MockProvider::key) == std::string::npos);

        Json noData = betterPlease;
        noData["trial"] = {{"data", {served.scratch.path("gone.csv")}}};
        QCOMPARE(served.ask("POST " + path + "/refine", noData).verdict(), "422 unusable");
        QCOMPARE(served.ask("POST " + path + "/refine", {{"messages", Json::array()}}).verdict(), "400 bad_request");
        QCOMPARE(served.ask("POST /api/playbooks/9/refine", betterPlease).verdict(), "404 not_found");
        const Json all = served.ask("GET /api/playbooks").json;
        QCOMPARE(all.size(), 1U);
        COMPARE_JSON(all[0]["version"], 1);
    }

    void theKeyComesFromTheKeychainAndAnEditMeanwhileIsKept() {
        MockProvider mock;
        mock.exportToEnvironment();
        qunsetenv("ANTHROPIC_API_KEY");
        const Served served;
        const std::string path = served.add(dailyTrader());
        const auto refine = [&] {
            return std::async(std::launch::async, [&] { return served.ask("POST " + path + "/refine", betterPlease); });
        };
        auto unset = refine();
        QTRY_VERIFY_WITH_TIMEOUT(unset.wait_for(std::chrono::seconds(0)) == std::future_status::ready, 60'000);
        QCOMPARE(unset.get().verdict(), "503 ai_not_set");
        QVERIFY(mock.requests().empty());

        workspace::Secrets::write(mock.access().settings.keyName(), MockProvider::key, this,
                                  [](const auto& /*kept*/) {});
        mock.propose(dailyTrader("1995"));
        // The server asks this thread for the key after it has read the playbook.
        EditOnFirstCall editor(served.folder);
        auto overtaken = refine();
        QTRY_VERIFY_WITH_TIMEOUT(overtaken.wait_for(std::chrono::seconds(0)) == std::future_status::ready, 60'000);
        QCOMPARE(overtaken.get().verdict(), "409 conflict");
        QCOMPARE(*workspace::readVersion(served.folder, 1), dailyTrader("1970"));
    }

    void waitingForTheModelHoldsUpNothingElse() {
        MockProvider mock;
        mock.exportToEnvironment();
        Served served;
        const std::string path = served.add(dailyTrader());
        mock.answer({"Let me think", MockAnswer::End::Silent});
        auto waiting =
            std::async(std::launch::async, [&] { return served.ask("POST " + path + "/refine", betterPlease); });
        QTRY_COMPARE_WITH_TIMEOUT(mock.prompts().size(), 1U, 60'000);
        QCOMPARE(served.ask("POST /api/kill-switch").verdict(), "200");
        QCOMPARE(served.ask("PUT " + path, {{"name", "Meanwhile"}}).verdict(), "200");
        served.server.reset();
        QCOMPARE(waiting.get().verdict(), "503 stopping");
    }
};

GLASSBOX_TEST(PlaybookRoutesTest)
GLASSBOX_TEST(BacktestRoutesTest)
GLASSBOX_TEST(AdviceRoutesTest)
#include "routes_test.moc"
