#include "tests/core/live/gold.h"

using namespace gb;
using namespace gb::test;
using terminal::Lane;
using terminal::Terminal;

/// What can go wrong between the engine and the broker.
class FailureTest : public QObject {
    Q_OBJECT

private slots:
    void missedBarsOpenNothingButStillExit() {
        Gold gold;
        ARM(gold, buyer());
        ARM(gold, playbookJson({phase("idle", {atHour(5, "idle", {buy({tenLots})})})}).replace(34, 4, "late"));
        gold.at(3);
        gold->rig.stopTerminal(&Terminal::crash);
        gold->run(6'000);
        COMPARE_TEXT(gold->instance().obstacle, "link_down");
        gold->approach(hourAt(7) + 600);
        QCOMPARE(gold.positions(), 1);
        gold->rig.startTerminal();
        gold->run(10'000);
        QCOMPARE(gold.entriesSent(), 1);
        COMPARE_TEXT(gold.trades(), "0.10 signal_exit -2.00");
        VERIFY_TOLD(gold, "Bar came too late");
        VERIFY_TOLD(gold, "!The bar of 2025-03-04T06:00:00Z was missed");
    }

    void aStopDuringAnOutageIsBookedInItsOwnBar() {
        Gold gold({2000, 2000, 2000, 2000, 2000, 1980, 2000, 2000, 2000});
        ARM(gold, buyer());
        gold.at(3);
        gold->crash();
        gold->approach(hourAt(7) + 600);
        gold.restart();
        COMPARE_TEXT(gold.trades(), "0.10 sl_hit -202.00");
        QCOMPARE(gold->journal().front().exit->time, hourAt(5));
        QCOMPARE(gold->sent.size(), 1U);
    }

    void aSleepMakesItsBarsMissed() {
        Gold gold;
        ARM(gold, eagerBuyer());
        gold->asleep = true;
        gold->approach(hourAt(3));
        gold->run(40'000);
        gold->asleep = false;
        gold->run(10'000);
        QCOMPARE(gold.entriesSent(), 0);
        VERIFY_TOLD(gold, "Bar came too late");
        gold.at(4);
        QCOMPARE(gold.positions(), 1);
    }

    void killedBetweenSendAndReply() {
        Gold gold;
        ARM(gold, buyer());
        gold->approach(hourAt(3));
        QCOMPARE(gold.entriesSent(), 1);
        gold.restart();
        QCOMPARE(gold.positions(), 1);
        QVERIFY(gold->instance().isOpen);
        gold.at(6);
        QCOMPARE(gold.entriesSent(), 1);
        COMPARE_TEXT(gold.trades(), "0.10 signal_exit -2.00");
    }

    void killedBetweenStoreAndSend() {
        Gold gold;
        ARM(gold, buyer());
        gold->beforeSend = [](const auto&) { throw PowerCut(); };
        gold->approach(hourAt(3));
        QVERIFY(!gold->isRunning());
        gold->beforeSend = {};
        gold.restart();
        COMPARE_TEXT(gold.phaseName(), "held");
        gold->run(190'000, 1'000);
        QCOMPARE(gold.entriesSent(), 0);
        COMPARE_TEXT(gold.phaseName(), "idle");
        VERIFY_TOLD(gold, "no trace");
    }

    void aRestartKeepsPhaseVariablesAndSpentRules() {
        Gold gold;
        ARM(gold,
            playbookJson(
                {phase("idle",
                       {atHour(3, "held", {buy({tenLots}), setVariable("n", "7"), setVariable("why", "'dip'")})}),
                 phase("held",
                       {transition("idle", allOf({"_hour >= 6", "var.n == 7", "var.why == 'dip'"}), {closeTrade})},
                       {management({halveAt(4)}), thenIdle})},
                {R"("variables": {"n": {"type": "int", "default": 0}, "why": {"type": "string", "default": "none"}})"}));
        gold.at(3);
        gold.at(4);
        gold.restart();
        gold.at(5);
        QCOMPARE(gold.account().positions.at(0).lots, 0.05);
        gold.at(6);
        COMPARE_TEXT(gold.trades(), "0.10 signal_exit -2.00");
        const journal::Entry entry = gold->journal().front();
        QCOMPARE(entry.management.size(), 1U);
        QCOMPARE(entry.checks.size(), 1U);
        QCOMPARE(entry.ticket, static_cast<std::int64_t>(gold.account().deals.begin()->second.position));
    }

    void aTradeEntersTheJournalOnce() {
        Gold gold;
        ARM(gold, buyer());
        gold.at(3);
        gold.at(6);
        QCOMPARE(gold->journal().size(), 1U);
        gold.restart(); // Before it has stored that the journal has the trade.
        QCOMPARE(gold->engine().unjournalled().size(), 1U);
        QCOMPARE(gold->journal().size(), 1U);
    }

    void lostEventsSkipNoBar() {
        Gold gold;
        ARM(gold, buyer());
        gold->rig.terminal().wire.meddler = [](Lane lane, std::string& text) {
            return lane == Lane::Event && text.find("heartbeat") == std::string::npos ? terminal::Fate{}
                                                                                      : terminal::Fate{0};
        };
        for (const int hour : {3, 6}) {
            gold.at(hour);
            gold->run(8'000);
        }
        COMPARE_TEXT(gold.trades(), "0.10 signal_exit -2.00");
    }

    void repeatedMessagesDoNothingTwice() {
        Gold gold;
        ARM(gold, buyer({management({halveAt(4)})}));
        gold->rig.terminal().wire.meddler = [](Lane, std::string&) { return terminal::Fate{0, 0, 300}; };
        for (const int hour : {3, 4, 5, 6}) {
            gold.at(hour);
            gold->run(1'000);
        }
        QCOMPARE(gold.account().deals.size(), 3U);
        COMPARE_TEXT(gold.trades(), "0.10 signal_exit -2.00");
    }

    void anEntryIsRequotedTwiceAtMost() {
        for (const int requotes : {2, 3}) {
            Gold gold;
            ARM(gold, buyer());
            gold.befall({.answer = mql::TRADE_RETCODE_REQUOTE}, requotes);
            gold.at(3);
            QCOMPARE(gold.entriesSent(), 3);
            QCOMPARE(gold.positions(), requotes == 2 ? 1 : 0);
            COMPARE_TEXT(gold.phaseName(), requotes == 2 ? "held" : "idle");
        }
    }

    void aRetryPassesTheGate() {
        Gold gold;
        ARM(gold, buyer());
        gold.befall({.answer = mql::TRADE_RETCODE_REQUOTE});
        gold->approach(hourAt(3));
        gold->server().quote("XAUUSD", 1985);
        gold->run(500, 50);
        QCOMPARE(gold.entriesSent(), 1);
        VERIFY_TOLD(gold, "A stop or target at 1990.00 is not valid");
    }

    void exitsKeepTrying() {
        for (const std::uint32_t code : {10004U, 10006U, 10012U}) {
            Gold gold;
            ARM(gold, buyer());
            gold.at(3);
            gold.befall({.answer = code}, 5);
            gold.at(6);
            QCOMPARE(gold.positions(), 1);
            gold->run(40'000);
            COMPARE_TEXT(gold.trades(), "0.10 signal_exit -2.00");
        }
    }

    void partialFills() {
        Gold gold;
        ARM(gold, buyer());
        gold.befall({.fillsHalf = true});
        gold.at(3);
        gold.at(4);
        QCOMPARE(gold->instance().order->lots, 5);
        QCOMPARE(gold.entriesSent(), 1);
        gold.befall({.fillsHalf = true}, 2);
        gold.at(6);
        QCOMPARE(gold.account().deals.size(), 4U);
        COMPARE_TEXT(gold.trades(), "0.05 signal_exit -1.00");
    }

    void aTimedOutEntryIsFoundAndNotSentAgain() {
        Gold gold;
        ARM(gold, buyer());
        gold.befall({.answer = mql::TRADE_RETCODE_TIMEOUT, .actsAfter = 45'000});
        gold.at(3);
        VERIFY_TOLD(gold, "!The entry is unresolved");
        gold->run(60'000, 1'000);
        QVERIFY(gold->instance().isOpen);
        QCOMPARE(gold.entriesSent(), 1);
    }

    void aLateFillIsAdopted() {
        Gold gold;
        ARM(gold, buyer({management({halveAt(4)})}));
        gold.befall({.answer = mql::TRADE_RETCODE_TIMEOUT, .actsAfter = 400'000});
        gold.at(3);
        gold->run(200'000, 1'000);
        COMPARE_TEXT(gold.phaseName(), "idle");
        gold.restart();
        gold->run(200'000, 1'000);
        VERIFY_TOLD(gold, "!An entry that was given up has gone through after all. The playbook now manages it.");
        COMPARE_TEXT(gold->instance().obstacle, "in_position");
        gold.at(4);
        QCOMPARE(gold.account().positions.at(0).lots, 0.05);
        gold.at(6);
        COMPARE_TEXT(gold.trades(), "0.10 signal_exit -2.00");
        QCOMPARE(gold->engine().status().instances.size(), 1U);
    }

    void aLateFillNeverDoublesAPosition() {
        Gold gold;
        ARM(gold, eagerBuyer());
        gold.befall({.answer = mql::TRADE_RETCODE_TIMEOUT, .actsAfter = 3'620'000});
        gold.at(3);
        gold->run(200'000, 1'000);
        gold.at(4);
        gold->run(30'000);
        QCOMPARE(gold.positions(), 1);
        COMPARE_TEXT(gold.trades(), "0.10 manual -2.00");
    }

    void aManualCloseEndsTheTradeAndOthersAreLeftAlone() {
        Gold gold;
        const terminal::Ticket others = gold->server().openByHand("XAUUSD", 1, 1);
        ARM(gold, buyer());
        gold.at(3);
        gold->server().closeByHand(gold.account().positions.back().identifier);
        gold->run(1'000);
        COMPARE_TEXT(gold.trades(), "0.10 manual -2.00");
        COMPARE_TEXT(gold.phaseName(), "idle");
        gold->engine().setKillSwitch(true);
        gold->run(12'000);
        QCOMPARE(gold.account().positions.at(0).identifier, others);
    }

    void aStopMovedByHandIsFollowed() {
        Gold gold;
        ARM(gold, buyer());
        gold.at(3);
        gold.account().positions.at(0).stop = 1995;
        gold->run(12'000);
        QCOMPARE(gold->instance().order->levels.stop, 199'500);
    }

    void aDroppedMagicStopOrDealChangesNothing() {
        for (const terminal::Mishap& mishap : {terminal::Mishap{.dropsLevels = true},
                                               {.dropsMagic = true},
                                               {.dealShownAfter = 8'000},
                                               {.crashes = true}}) {
            Gold gold;
            ARM(gold, buyer());
            gold.befall(mishap);
            gold.at(3);
            if (mishap.crashes) {
                gold->rig.startTerminal();
            }
            gold->run(20'000);
            QCOMPARE(gold.account().positions.at(0).stop, 1990.0);
            QCOMPARE(gold->instance().order->levels.stop, 199'000);
            gold.at(6);
            COMPARE_TEXT(gold.trades(), "0.10 signal_exit -2.00");
        }
    }

    void aRolloverIsNoExit() {
        Gold gold({2000, 2000, 2000, 2000, 2010, 2010, 2030, 2030});
        gold->server().instrument("XAUUSD").rules.commissionPerLot = 3.5;
        ARM(gold, buyer());
        gold.at(3);
        gold.at(4);
        gold->server().rollOver();
        gold.at(6);
        QCOMPARE(gold->journal().size(), 1U);
        QCOMPARE(gold->journal().front().profit, roundCents(100 * (gold.account().balance - 100'000)));
    }

    void aStaleQuoteOpensNothing() {
        Gold gold;
        gold->settings.proposalMillis = 600'000;
        ARM(gold, buyer(), playbook::Autonomy::SemiAuto);
        gold.at(3);
        gold->server().instrument("XAUUSD").stalled = true;
        gold->run(40'000);
        QVERIFY(gold->engine().approve(gold->instance().proposal));
        gold->run(1'000);
        QCOMPARE(gold.positions(), 0);
        VERIFY_TOLD(gold, "too old");
    }

    void aClosedMarketDelaysAnExitAndTripsNothing() {
        Gold gold;
        ARM(gold, buyer({}, {R"("risk": {"circuit_breaker": {"max_errors": 1}})"}));
        gold.at(3);
        gold->server().instrument("XAUUSD").closed = true;
        QVERIFY(gold->engine().close("test"));
        gold->run(30'000);
        QCOMPARE(gold.positions(), 1);
        gold->server().instrument("XAUUSD").closed = false;
        gold->run(7'000);
        COMPARE_TEXT(gold.trades(), "0.10 manual -2.00");
        COMPARE_TEXT(gold->instance().obstacle, "");
    }

    void anotherAccountDisarmsEverything() {
        Gold gold;
        ARM(gold, eagerBuyer());
        gold.at(3);
        const auto logIn = [&](std::int64_t login) {
            gold->rig.stopTerminal(&Terminal::stop);
            gold.account().login = login;
            gold->rig.startTerminal();
            gold->run(8'000);
        };
        logIn(2002);
        VERIFY_TOLD(gold, "!Disarmed, since the terminal is on another account");
        logIn(1001);
        gold.restart();
        QVERIFY(gold->instance().isOpen);
        QVERIFY(gold->engine().close("test"));
        gold.at(4);
        QCOMPARE(gold.positions(), 0);
        COMPARE_TEXT(gold->instance().obstacle, "not_armed");
        ARM(gold, eagerBuyer());
        gold.at(5);
        QCOMPARE(gold.positions(), 1);
    }

    void aRestartInTheWrongZoneTakesNoBars() {
        Gold gold;
        ARM(gold, buyer());
        gold.at(3);
        const ZoneClock right = std::exchange(gold->settings.clock, ZoneClock("-03:00", -10'800));
        gold.restart();
        gold->run(5'000);
        QCOMPARE(gold.positions(), 1); // It would have read 3 o'clock as 6.
        VERIFY_TOLD(gold, "!The broker's clock is not in the chosen time zone");
        gold->settings.clock = right;
        gold.restart();
        gold.at(6);
        QCOMPARE(gold->journal().at(0).exit->time, hourAt(6));
    }

    void aSecondProgramOpensNothing() {
        Gold gold;
        gold->rig.openApp(gold->rig.settings());
        gold->rig.run(1'000);
        ARM(gold, eagerBuyer());
        gold->run(1'800'000, 3'000);
        QCOMPARE(gold.entriesSent(), 0);
        VERIFY_TOLD(gold, "!Another Glassbox holds the terminal");
        VERIFY_TOLD(gold, "Terminal not ready");
    }

    void aFullDiskStopsEntriesButNotExits() {
        Gold gold;
        ARM(gold, eagerBuyer());
        const auto full = []() -> Result<void> { return fail("The disk is full.", "Make room."); };
        gold->beforeSave = full;
        gold.at(3);
        gold.at(4);
        QCOMPARE(gold.entriesSent(), 0);
        VERIFY_TOLD(gold, "!Entries have stopped; exits go on. The disk is full.");
        gold->beforeSave = {};
        gold.at(5);
        QCOMPARE(gold.positions(), 1);
        gold->beforeSave = full;
        gold->engine().setKillSwitch(true);
        gold->run(1'000, 50);
        QCOMPARE(gold.positions(), 0);
        gold->killSwitch = true;
        gold->beforeSave = {};
        gold.restart();
        COMPARE_TEXT(gold.trades(), "0.10 kill_switch -2.00");
    }

    void whatWasSentButNeverStoredIsNotDoneAgain() {
        Gold gold;
        const std::string raise = managed("raise", true, allOf({"_hour >= 5"}), R"("modify_sl": {"expr": "1995"})");
        ARM(gold, buyer({management({halveAt(4), raise})}));
        gold.at(3);
        gold->beforeSave = []() -> Result<void> { return fail("The disk is full.", "Make room."); };
        gold.at(4);
        gold->run(40'000);
        gold->beforeSave = {};
        gold.restart();
        gold.at(5);
        QCOMPARE(gold.account().positions.at(0).lots, 0.05);
        QCOMPARE(gold.account().positions.at(0).stop, 1995.0);
    }

    void aNettingAccountRefusesASecondPosition() {
        Gold gold;
        gold.account().hedging = false;
        gold->server().openByHand("XAUUSD", -1, 1);
        ARM(gold, buyer());
        gold.at(3);
        COMPARE_TEXT(gold.phaseName(), "idle");
        QCOMPARE(gold.account().positions.at(0).lots, 1.0);
        VERIFY_TOLD(gold, "would merge");
    }
};

GLASSBOX_TEST(FailureTest)
#include "failure_test.moc"
