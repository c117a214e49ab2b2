#include "core/workspace/live/kill_switch.h"
#include "core/workspace/live/session.h"
#include "tests/core/live/gold.h"

#include <QDir>

using namespace gb;
using namespace gb::test;
using playbook::Autonomy;
using terminal::Terminal;

namespace {

std::string limitBuyer(const Pieces& more = {}) {
    Pieces members{tenLots, member("limit", "1995"), stopAt1990};
    members.insert(members.end(), more.begin(), more.end());
    return playbookJson({phase("idle", {atHour(3, "held", {buy(members)})}), phase("held", {}, {thenIdle})});
}

std::string problemOf(const Result<void>& result) {
    return result ? "no problem" : result.error().describe();
}

std::string replaced(const std::string& text, const std::string& from, const std::string& to) {
    return QString::fromStdString(text).replace(from.c_str(), to.c_str()).toStdString();
}

} // namespace

/// What the user does to a live engine.
class ControlTest : public QObject {
    Q_OBJECT

private slots:
    void aRealAccountAsksOnceMore() {
        Gold gold;
        gold.account().kind = mql::ACCOUNT_TRADE_MODE_REAL;
        const std::string problem = problemOf(gold->arm(buyer()));
        VERIFY_CONTAINS(problem, "is REAL");
        VERIFY_CONTAINS(problem, "3,000.00 USD");
        QVERIFY(!gold->arm(buyer(), Autonomy::SemiAuto, 999));
        QVERIFY(gold->engine().status().instances.empty());
        ARM(gold, buyer(), Autonomy::FullAuto, 1001);
        VERIFY_TOLD(gold, "!It warms up on");

        const auto withRisk = [](const std::string& risk) { return buyer({}, {R"("risk": {)" + risk + "}"}); };
        const auto reload = [&](const std::string& risk) {
            return problemOf(gold->engine().reload(playbookFrom(withRisk(risk))));
        };
        for (const char* looser : {R"("max_lot": 1)", R"("max_drawdown_pct": 9)", R"("max_open_positions": 9)",
                                   R"("max_daily_trades": 9)"}) {
            VERIFY_CONTAINS(reload(looser), "loosens the risk limits");
        }
        COMPARE_TEXT(reload(R"("max_lot": 0.05, "circuit_breaker": {"max_errors": 2})"), "no problem");
        VERIFY_CONTAINS(reload(R"("max_lot": 0.05)"), "loosens the risk limits");
        QVERIFY(!gold->arm(withRisk(R"("max_lot": 1)")));
        ARM(gold, withRisk(R"("max_lot": 1)"), Autonomy::FullAuto, 1001);
    }

    void whatCannotBeTradedIsNotArmed() {
        Gold gold;
        gold->server().instrument("XAUUSD").rules.gtcMode = mql::SYMBOL_ORDERS_DAILY;
        VERIFY_CONTAINS(problemOf(gold->arm(buyer())), "deletes the stops");
        VERIFY_CONTAINS(problemOf(gold->arm(buyer({}, {R"("symbols": ["EURUSD"])"}))), "no symbol");
        VERIFY_CONTAINS(problemOf(gold->arm(replaced(buyer(), "H1", "M5"), Autonomy::SignalOnly)), "needs M5 bars");
        QVERIFY(gold->engine().status().instances.empty());
    }

    void aBrokersSuffixIsFoundUnlessThereAreTwo() {
        const auto named = [](const std::string& name) { return hourly(flatAt({2000, 2000, 2000, 2000}), 20, name); };
        const std::string json = buyer({}, {R"("symbols": ["XAUUSD"])"});
        Station one({named("XAUUSDm")}, hourAt(2) + 60);
        ARM(&one, json);
        COMPARE_TEXT(one.instance().symbol.name, "XAUUSDm");
        Station two({named("XAUUSDm"), named("XAUUSD.a")}, hourAt(2) + 60);
        VERIFY_CONTAINS(problemOf(two.arm(json)), "could be any of");
    }

    void limitsSpanAPlaybooksSymbols() {
        const std::vector<Candle> falls = flatAt({2000, 2000, 2000, 2000, 1980, 2000, 2000, 2000});
        Station station({hourly(falls, 20), hourly(falls, 20, "ETHUSD")}, hourAt(2) + 60);
        ARM(&station, eagerBuyer({R"("symbols": ["XAUUSD", "ETHUSD"])", R"("risk": {"max_open_positions": 1,
                       "circuit_breaker": {"max_consecutive_losses": 1, "cooldown_minutes": 0}})"}));
        station.openBar(hourAt(3));
        QCOMPARE(station.server().account.positions.size(), 1U);
        VERIFY_CONTAINS(station.told(), "Open positions: 1, of at most 1");
        station.openBar(hourAt(4));
        station.crash();
        station.start();
        station.run(12'000);
        station.openBar(hourAt(5));
        QVERIFY(station.server().account.positions.empty());
        COMPARE_TEXT(station.instance(1).obstacle, "circuit_breaker");
        QVERIFY(station.engine().resume("test"));
        station.openBar(hourAt(6));
        QCOMPARE(station.server().account.positions.size(), 1U);
    }

    void whatIsBeingArmedAgainOpensNothingOnItsOldTerms() {
        const std::vector<Candle> flat = flatAt(std::vector<double>(8, 2000));
        Station station({hourly(flat, 20), hourly(flat, 20, "ETHUSD")}, hourAt(2) + 60);
        const std::string json = eagerBuyer({R"("symbols": ["XAUUSD"])"});
        ARM(&station, json);
        station.approach(hourAt(3) - 1);
        // The bar closes while the new symbol warms up.
        station.engine().arm({playbookFrom(json), Autonomy::SemiAuto, {"XAUUSD", "ETHUSD"}},
                             [](const Result<void>& /*armed*/) {});
        station.run(20'000);
        QCOMPARE(station.sent.size(), 0U);
        station.openBar(hourAt(4));
        QVERIFY(station.instance().proposal != 0);
    }

    void refusalsTripTheBreaker() {
        Gold gold;
        ARM(gold, eagerBuyer({R"("risk": {"circuit_breaker": {"max_errors": 2, "cooldown_minutes": 120}})"}));
        gold.befall({.answer = 10006}, 2);
        for (const int hour : {3, 4, 5}) {
            gold.at(hour);
        }
        QCOMPARE(gold.entriesSent(), 2);
        gold.at(6);
        QCOMPARE(gold.positions(), 1);
    }

    void signalsNeverReachTheBroker() {
        Gold gold;
        ARM(gold, buyer({management({halveAt(4)})}), Autonomy::SignalOnly);
        for (const int hour : {3, 4, 6}) {
            gold.at(hour);
        }
        QVERIFY(gold->sent.empty());
        VERIFY_TOLD(gold, "!Signal: buy 0.10 at 2000.20; stop 1990.00, target none. Because: _hour == 3 (3 == 3).");
        QCOMPARE(QString::fromStdString(gold->told()).count("!Signal:"), 3);
        COMPARE_TEXT(gold.trades(journal::Source::Paper), "0.10 signal_exit -2.00");
        COMPARE_TEXT(gold.trades(), "");
    }

    void paperFillsOnTicksAndOutlastsARestart() {
        Gold gold;
        gold->settings.paper = true;
        ARM(gold, buyer());
        gold.at(3);
        gold.restart();
        gold->server().quote("XAUUSD", 1985);
        gold->run(200, 50);
        QVERIFY(gold->sent.empty());
        COMPARE_TEXT(gold.trades(journal::Source::Paper), "0.10 sl_hit -152.00");
        QCOMPARE(gold->engine().status().balance, 10'000'000 - 15'200);
    }

    void anApprovedEntryIsSentAndThenManaged() {
        Gold gold;
        ARM(gold, buyer(), Autonomy::SemiAuto);
        gold.at(3);
        gold->run(60'000, 1'000);
        QVERIFY(gold->sent.empty());
        const std::int64_t proposal = gold->instance().proposal;
        QVERIFY(gold->engine().approve(proposal));
        QVERIFY(!gold->engine().approve(proposal));
        gold->run(500, 50);
        gold.at(6);
        QCOMPARE(gold.entriesSent(), 1);
        COMPARE_TEXT(gold.trades(), "0.10 signal_exit -2.00");
    }

    void aProposalDies() {
        const std::vector<std::pair<std::string, std::function<void(Gold&)>>> deaths{
            {"has expired", [](Gold& gold) { gold->approach(hourAt(3) + 121); }},
            {"next evaluation", [](Gold& gold) { gold.at(4); }},
            {"reloaded", [](Gold& gold) { QVERIFY(gold->engine().reload(playbookFrom(buyer() + " "))); }},
            {"restarted", [](Gold& gold) { gold.restart(); }},
            {"kill switch", [](Gold& gold) { gold->engine().setKillSwitch(true); }},
            {"rejected", [](Gold& gold) { QVERIFY(gold->engine().reject(gold->instance().proposal)); }},
            {"is not valid",
             [](Gold& gold) {
                 gold->server().quote("XAUUSD", 1985);
                 gold->step();
             }},
        };
        for (const auto& [why, die] : deaths) {
            Gold gold;
            gold->settings.proposalMillis = why == "next evaluation" ? 86'400'000 : 120'000;
            ARM(gold, buyer(), Autonomy::SemiAuto);
            gold.at(3);
            const std::int64_t proposal = gold->instance().proposal;
            QVERIFY(proposal != 0);
            QCOMPARE(gold->instance().proposalExpires / 1'000, why == "next evaluation" ? hourAt(4) : hourAt(3) + 120);
            die(gold);
            QVERIFY2(!gold->engine().approve(proposal), why.c_str());
            gold->run(1'000);
            QVERIFY(gold->sent.empty());
            COMPARE_TEXT(gold.phaseName(), "idle");
            VERIFY_TOLD(gold, why);
        }
    }

    void pendingOrdersFillExpireAndAreCancelled() {
        Gold fills({2000, 2000, 2000, 2000, 1994, 1989, 1989});
        ARM(fills, limitBuyer());
        fills.at(3);
        fills.restart();
        fills.at(4);
        fills.at(5);
        COMPARE_TEXT(fills.trades(), "0.10 sl_hit -52.00");

        Gold expires;
        ARM(expires, limitBuyer({R"("expires": {"bars": 2, "timeframe": "H1"})"}));
        expires.at(3);
        expires.at(4);
        QCOMPARE(expires.account().orders.size(), 1U);
        expires.at(5);
        QVERIFY(expires.account().orders.empty());
        COMPARE_TEXT(expires.phaseName(), "idle");

        Gold killed;
        ARM(killed, limitBuyer());
        killed.at(3);
        killed->engine().setKillSwitch(true);
        killed->run(500, 50);
        QVERIFY(killed.account().orders.empty());
    }

    void aReversalClosesFirstAndDoesNotEnterLate() {
        for (const int refusals : {0, 45}) {
            Gold gold;
            ARM(gold, playbookJson({phase("idle", {atHour(3, "held", {buy({tenLots})})}),
                                    phase("held", {atHour(4, "held", {closeTrade, sell({tenLots})})}, {thenIdle})}));
            gold.at(3);
            gold.befall({.answer = mql::TRADE_RETCODE_REQUOTE}, refusals);
            gold.at(4);
            gold->run(80'000);
            COMPARE_TEXT(gold.trades(), "0.10 signal_exit -2.00");
            QCOMPARE(gold.positions(), refusals == 0 ? 1 : 0);
            COMPARE_TEXT(gold.phaseName(), refusals == 0 ? "held" : "idle");
        }
    }

    void theKillSwitchWaitsForTheTerminal() {
        Gold gold;
        ARM(gold, eagerBuyer());
        gold.at(3);
        gold->rig.stopTerminal(&Terminal::crash);
        gold->run(6'000);
        gold->engine().setKillSwitch(true);
        gold->run(6'000);
        VERIFY_TOLD(gold, "!The kill switch is on, but nothing is closed yet");
        QCOMPARE(gold->engine().status().held().size(), 1U);
        gold->rig.startTerminal();
        gold->run(5'000);
        VERIFY_TOLD(gold, "!The kill switch has closed everything.");
        gold.at(4);
        COMPARE_TEXT(gold.trades(), "0.10 kill_switch -2.00");
        QCOMPARE(gold.positions(), 0);
        gold->engine().setKillSwitch(false);
        gold.at(5);
        QCOMPARE(gold.positions(), 1);
    }

    void theKillSwitchClosesLateFills() {
        for (const terminal::Millis delay : {30'000, 220'000}) {
            Gold gold;
            ARM(gold, buyer());
            gold.befall({.answer = mql::TRADE_RETCODE_TIMEOUT, .actsAfter = delay});
            gold.at(3);
            gold->engine().setKillSwitch(true);
            gold->run(delay + 10'000, 1'000);
            COMPARE_TEXT(gold.trades(), "0.10 kill_switch -2.00");
        }
    }

    void theKillSwitchClosesWhatNoPlaybookManages() {
        Gold gold;
        ARM(gold, buyer());
        gold.at(3);
        gold->crash();
        // As if a backup from before the entry had been put back: the mark is the same, and the rest is gone.
        QVERIFY(QDir(QString::fromStdString(gold->folder.path("live"))).removeRecursively());
        gold.restart();
        VERIFY_TOLD(gold, "no playbook manages it");
        gold->engine().setKillSwitch(true);
        gold->run(1'000);
        QCOMPARE(gold.positions(), 0);
    }

    void disarmingManagesThePositionToItsEnd() {
        Gold gold;
        ARM(gold, buyer());
        gold.at(3);
        QVERIFY(!gold->engine().disarm("tset"));
        QVERIFY(gold->engine().disarm("test"));
        gold.at(5);
        QCOMPARE(gold.positions(), 1);
        gold.at(6);
        gold.restart();
        QVERIFY(gold->engine().status().instances.empty());
        COMPARE_TEXT(gold.trades(), "0.10 signal_exit -2.00");
    }

    void aReloadKeepsThePositionManaged() {
        Gold gold;
        ARM(gold, buyer({management({halveAt(4)})}));
        gold.at(3);
        gold.at(4);
        const std::string raise = managed("raise", false, always, R"("modify_sl": {"expr": "ind.sma.value - 3"})");
        const auto reloaded = gold->engine().reload(playbookFrom(
            buyer({management({raise, halveAt(4)})},
                  {R"("indicators": [{"id": "sma", "name": "SMA", "timeframe": "H1", "params": {"period": 2}}])"})));
        VERIFY_OK(reloaded);
        gold->step();
        gold.restart();
        gold.at(5);
        QCOMPARE(gold.account().positions.at(0).stop, 1997.0);
        QCOMPARE(gold.account().positions.at(0).lots, 0.05);
        gold.at(6);
        COMPARE_TEXT(gold.trades(), "0.10 signal_exit -2.00");
    }

    void aLateFillOfAnEarlierVersionIsClosed() {
        Gold gold;
        ARM(gold, buyer());
        gold.befall({.answer = mql::TRADE_RETCODE_TIMEOUT, .actsAfter = 230'000});
        gold.at(3);
        gold->run(200'000, 1'000);
        QVERIFY(gold->engine().reload(playbookFrom(replaced(buyer(), "held", "holding"))));
        gold->step();
        gold.restart();
        gold->run(30'000);
        VERIFY_TOLD(gold, "!An entry that was given up has gone through after all, and is being closed.");
        COMPARE_TEXT(gold.trades(), "0.10 manual -2.00");
        QCOMPARE(gold.positions(), 0);
    }

    void aReloadThatWouldHarmThePositionIsRefused() {
        Gold gold;
        const std::string json = buyer({management({halveAt(4)})});
        ARM(gold, json);
        const auto objection = [&](const std::string& next) {
            return problemOf(gold->engine().reload(playbookFrom(next)));
        };
        gold->approach(hourAt(3));
        VERIFY_CONTAINS(objection(json + " "), "yet to answer");
        gold->run(500, 50);
        gold.at(4);
        VERIFY_CONTAINS(objection(replaced(json, "held", "holding")), "which the new version lacks");
        VERIFY_CONTAINS(objection(replaced(json, "half", "halve")), "would fire again");
        VERIFY_CONTAINS(objection(eagerBuyer()), "no longer see the position to its end");
        VERIFY_CONTAINS(objection(playbookJson(
                            {phase("idle", {atHour(3, "held", {buy(), setVariable("n", "6")})}),
                             phase("held", {transition("idle", allOf({"_hour >= var.n"}), {closeTrade})}, {thenIdle})},
                            {R"("variables": {"n": {"type": "int", "default": 0}})"})),
                        "has not been set");
        gold.at(6);
        COMPARE_TEXT(gold.trades(), "0.10 signal_exit -2.00");
        COMPARE_TEXT(objection(replaced(buyer({}, {R"("initial_phase": "idle")"}), "idle", "waiting")), "no problem");
        COMPARE_TEXT(gold.phaseName(), "waiting");
    }

    void oneSessionRunsInAWorkspaceAndKillReachesIt() {
        const Folder folder;
        const workspace::LiveOptions options{.folder = folder.path(),
                                             .replayed = {hourly(flatAt(std::vector<double>(9, 2000)), 20)},
                                             .speed = 0.01,
                                             .simulated = {.from = hourAt(3)}};
        auto session = workspace::LiveSession::start(options);
        VERIFY_OK(session);
        VERIFY_CONTAINS(workspace::LiveSession::start(options).error().cause, "already running");
        QVERIFY((*session)->arm(playbookFrom(buyer()), Autonomy::FullAuto, {"XAUUSD"}).get());
        (*session)->play();
        QTRY_VERIFY_WITH_TIMEOUT(!(*session)->status()->held().empty(), 60'000);
        const auto report = workspace::kill(folder.path(), std::chrono::minutes(1));
        QVERIFY(report && report->engine == workspace::KillReport::Engine::Linked && report->held.empty());
        session->reset();
        session = workspace::LiveSession::start(options);
        QVERIFY((*session)->status()->killSwitch);
        QVERIFY((*session)->setKillSwitch(false).get());
        QVERIFY(!workspace::isKillSwitchOn(folder.path()));
    }

    void theFirstFormatGoesOn() {
        Gold gold;
        const QString path = QString::fromStdString(gold->folder.path("live/terminal/glassbox.db"));
        // The same trade again gives the terminal the position that the fixture holds.
        ARM(gold, buyer({management({halveAt(4)})}));
        gold.at(3);
        gold.at(4);
        gold->crash();
        const QString fixture = QString::fromStdString(sourcePath("tests/core/live/fixtures/live-1.db"));
        QVERIFY(QFile::remove(path) && QFile::copy(fixture, path));
        gold.restart();
        gold.at(5);
        QCOMPARE(gold.account().positions.at(0).lots, 0.05);
        gold.at(6);
        COMPARE_TEXT(gold.trades(), "0.10 signal_exit -2.00");
        QCOMPARE(gold->journal().front().management.size(), 1U);
    }
};

GLASSBOX_TEST(ControlTest)
#include "control_test.moc"
