#include "core/rulebook/rulebook.h"
#include "core/workspace/live/days.h"
#include "core/workspace/live/kill_switch.h"
#include "core/workspace/live/session.h"
#include "core/workspace/stored/journal.h"
#include "tests/core/live/gold.h"

#include <QFile>

#include <rapidcheck.h>

using namespace gb;
using namespace gb::test;
using engine::OrderType;
using engine::Side;
using live::LiveEngine;
using Held = live::HoldingStatus;

namespace {

constexpr journal::Source manual = journal::Source::Manual;

std::string verdictOf(const Result<void>& result) {
    return result ? "done" : result.error().describe();
}

live::ManualOrder goldBuy(double lots = 0.10, double stop = 1990) {
    return {.symbol = "XAUUSD", .lots = lots, .levels = {stop}};
}

/// Gold on the watchlist, with nothing armed.
struct WatchedGold : Gold {
    explicit WatchedGold(bool paper = false, const std::vector<double>& prices = std::vector<double>(60, 2000))
        : Gold(prices) {
        station.settings.paper = paper;
        station.start();
        std::ignore = engine().watch({"XAUUSD"});
        station.run(3'000, 50);
        quote(2000);
    }

    [[nodiscard]] LiveEngine& engine() const { return station.engine(); }
    [[nodiscard]] live::Status status() const { return engine().status(); }
    [[nodiscard]] Held held(std::size_t index = 0) const { return status().holdings.at(index); }
    /// It lasts to the next second, whose tick is the history's again.
    void quote(double bid) {
        station.step(1'000 - station.server().now() % 1'000);
        station.server().quote("XAUUSD", bid);
        station.run(300, 50);
    }
    /// Runs until the command is answered.
    template <typename Method, typename... Values>
    std::string ask(Method method, const Values&... values) {
        const auto answer = std::make_shared<std::optional<Result<void>>>();
        (engine().*method)(values..., [answer](const Result<void>& result) { *answer = result; });
        for (int turns = 0; !*answer && turns < 400; ++turns) {
            station.step();
        }
        station.run(200, 50);
        return *answer ? verdictOf(**answer) : "no answer";
    }
    std::string place(const live::ManualOrder& order) { return ask(&LiveEngine::place, order); }
    void guard(const engine::LossLimits& limits) {
        if (const auto set = engine().setGuard(limits); !set) {
            throw std::runtime_error(set.error().describe());
        }
        station.run(200, 50);
    }
};

std::string raiser() {
    return playbookJson(
        {phase("idle", {atHour(3, "held", {buy({tenLots, stopAt1990})})}),
         phase("held", {atHour(6, "idle", {closeTrade})},
               {management({managed("raise", true, always, R"("modify_sl": {"expr": "var.initial_sl + 5"})")}),
                thenIdle})});
}

} // namespace

/// Trading by hand, the account guard and alerts.
class DeskTest : public QObject {
    Q_OBJECT

private slots:
    void anOrderIsPlacedChangedClosedAndJournalled_data() {
        QTest::addColumn<bool>("paper");
        QTest::newRow("terminal") << false;
        QTest::newRow("paper") << true;
    }
    void anOrderIsPlacedChangedClosedAndJournalled() {
        QFETCH(bool, paper);
        WatchedGold gold(paper);
        COMPARE_TEXT(gold.place(goldBuy()), "done");
        QCOMPARE(gold.held().price, 2000.20);
        QVERIFY(gold.status().instances.empty());
        gold.restart();
        gold->server().instrument("XAUUSD").stalled = true;
        gold.quote(2010);
        QCOMPARE(gold.held().profit, 9'800);
        COMPARE_TEXT(gold.ask(&LiveEngine::breakEven, gold.held().id), "done");
        COMPARE_TEXT(gold.ask(&LiveEngine::closePosition, gold.held().id, 0.04), "done");
        QCOMPARE(gold.held().lots, 0.06);
        QCOMPARE(gold.held().levels.stop, 2000.20);
        QCOMPARE(gold.positions(), paper ? 0 : 1);
        QVERIFY(paper || gold.account().positions.at(0).stop == 2000.20);
        COMPARE_TEXT(gold.ask(&LiveEngine::closePosition, gold.held().id, 0.0), "done");
        QVERIFY(gold.status().holdings.empty());
        QCOMPARE(gold.status().balance, 10'009'800);
        gold->server().instrument("XAUUSD").stalled = false;
        gold.at(3);
        COMPARE_TEXT(gold.trades(paper ? journal::Source::Paper : manual), "0.10 manual 98.00");
        QCOMPARE(gold->sent.empty(), paper);
    }

    void aSlipIsRefusedBeforeAnythingIsSent() {
        WatchedGold gold;
        const auto limitAt = [](double price) {
            return live::ManualOrder{"XAUUSD", Side::Buy, OrderType::Limit, 0.1, price};
        };
        for (const auto& [order, why] : std::vector<std::pair<live::ManualOrder, std::string>>{
                 {goldBuy(0), "under the least"},
                 {goldBuy(std::nan("")), "under the least"},
                 {goldBuy(0.105), "in steps of 0.01"},
                 {goldBuy(1e300), "more than the broker takes"},
                 {goldBuy(60), "needs a margin"},
                 {goldBuy(0.1, 199), "Check its digits"},
                 {goldBuy(0.1, -1990), "Check its digits"},
                 {goldBuy(0.1, 2010), "wrong side"},
                 {limitAt(2005), "wrong side"},
                 {limitAt(0), "Check its digits"},
                 {{"EURUSD", Side::Buy, OrderType::Market, 0.1}, "no price"}}) {
            VERIFY_CONTAINS(gold.place(order), why);
        }
        gold->rig.stopTerminal(&terminal::Terminal::crash);
        gold->run(6'000);
        QVERIFY(gold.status().quotes.at(0).stale);
        VERIFY_CONTAINS(gold.place(goldBuy()), "not linked");
        QVERIFY(gold->sent.empty());
    }

    void aDoubleClickSendsOneOrder() {
        WatchedGold gold;
        live::ManualOrder order = goldBuy();
        order.nonce = 7;
        gold.engine().place(order, [](const Result<void>& /*placed*/) {});
        VERIFY_CONTAINS(gold.place(order), "sent already");
        QCOMPARE(gold.positions(), 1);
        const live::HoldingId id = gold.held().id;
        gold.engine().closePosition(id, 0.04, [](const Result<void>& /*closed*/) {});
        gold.ask(&LiveEngine::closePosition, id, 0.04);
        gold->run(1'000, 50);
        QCOMPARE(gold.account().positions.at(0).lots, 0.06);
    }

    void anOrderIsStoredFirstEvenIfTheClockIsSetBack() {
        WatchedGold gold;
        int saves = 0;
        gold->beforeSave = [&] { return ++saves == 1 ? fail("The disk is full.", {}) : Result<void>(); };
        gold.engine().setPushToPhone(false);
        gold->run(2'000);
        gold.engine().place(goldBuy(), [](const Result<void>& /*placed*/) {});
        const int before = saves;
        gold.engine().turn(gold->server().now() - 5'000);
        QCOMPARE(gold.entriesSent(), 1);
        QCOMPARE(saves, before + 1);
    }

    void theBrokersRefusalIsTheAnswer() {
        WatchedGold gold;
        gold.befall({.answer = 10006});
        QVERIFY(gold.place(goldBuy()) != "done");
        QVERIFY(gold.status().holdings.empty());
        COMPARE_TEXT(gold.place(goldBuy()), "done");
        gold.befall({.answer = 10016});
        QVERIFY(gold.ask(&LiveEngine::setLevels, gold.held().id, live::PriceLevels{1995}) != "done");
        gold.at(3);
        QCOMPARE(gold.held().levels.stop, 1990.0);
        QCOMPARE(gold.account().positions.at(0).stop, 1990.0);
    }

    void aPendingOrderIsMovedAndFillsOrIsCancelled() {
        for (const bool paper : {false, true}) {
            WatchedGold gold(paper);
            const live::ManualOrder limit{"XAUUSD", Side::Buy, OrderType::Limit, 0.1, 1995, {1980}};
            COMPARE_TEXT(gold.place(limit), "done");
            VERIFY_CONTAINS(gold.ask(&LiveEngine::moveOrder, gold.held().id, 2004.0), "wrong side");
            COMPARE_TEXT(gold.ask(&LiveEngine::moveOrder, gold.held().id, 1992.0), "done");
            QCOMPARE(gold.status().holdings.size(), 1U);
            QCOMPARE(gold.held().price, 1992.0);
            QCOMPARE(gold.account().orders.size(), paper ? 0U : 1U);
            COMPARE_TEXT(gold.ask(&LiveEngine::cancelOrder, gold.held().id), "done");
            QVERIFY(gold.account().orders.empty());
            COMPARE_TEXT(gold.place(limit), "done");
            gold.quote(1994);
            QCOMPARE(gold.held().stage, Held::Stage::Open);
        }
    }

    void aTradeInTheTerminalIsShownManagedAndJournalledOnce() {
        WatchedGold gold;
        gold->server().openByHand("XAUUSD", 1, 0.2);
        gold->run(1'000, 50);
        QCOMPARE(gold.held().owner, Held::Owner::Foreign);
        gold.engine().setKillSwitch(true);
        COMPARE_TEXT(gold.ask(&LiveEngine::setLevels, gold.held().id, live::PriceLevels{1990, 2020}), "done");
        QCOMPARE(gold.held().levels.target, 2020.0);
        COMPARE_TEXT(gold.ask(&LiveEngine::closePosition, gold.held().id, 0.1), "done");
        QCOMPARE(gold.account().positions.at(0).lots, 0.1);
        gold->crash();
        gold->server().quote("XAUUSD", 1990);
        for (const int hour : {3, 4}) {
            gold.restart();
            gold.at(hour);
            COMPARE_TEXT(gold.trades(manual), "0.20 sl_hit -104.00");
        }
    }

    void whatAResetAccountHasLostIsGivenUp() {
        WatchedGold gold;
        gold.place(goldBuy());
        gold.place({"XAUUSD", Side::Buy, OrderType::Limit, 0.1, 1995, {1980}});
        gold->run(200'000);
        QVERIFY(gold->told().find("no longer shows") == std::string::npos);
        gold.account() = {};
        gold->run(60'000);
        VERIFY_TOLD(gold, "!The broker no longer shows this position or order");
        QCOMPARE(gold.status().holdings.size(), 2U);
        gold.engine().setKillSwitch(true);
        gold->run(140'000);
        QVERIFY(gold.status().holdings.empty());
        VERIFY_TOLD(gold, "!The missing position is taken as closed");
        VERIFY_TOLD(gold, "!The missing order is taken as cancelled");
        COMPARE_TEXT(gold.trades(manual), "0.10 manual 0.00");
    }

    void aPositionIsHandedToAPlaybook() {
        for (const bool fromTicket : {true, false}) {
            WatchedGold gold;
            if (fromTicket) {
                gold.place(goldBuy(0.1, 0));
            } else {
                gold->server().openByHand("XAUUSD", 1, 0.1);
                gold->run(1'000, 50);
            }
            const auto handOver = [&](const std::string& phase) {
                return verdictOf(gold.engine().handOver(gold.held().id, playbookFrom(raiser()), phase));
            };
            VERIFY_CONTAINS(handOver("held"), "no stop");
            COMPARE_TEXT(gold.ask(&LiveEngine::setLevels, gold.held().id, live::PriceLevels{1990}), "done");
            VERIFY_CONTAINS(handOver("idle"), "not a phase in which");
            COMPARE_TEXT(handOver("held"), "done");
            gold->step();
            gold.restart();
            gold.at(3);
            QCOMPARE(gold.status().holdings.size(), 1U);
            QCOMPARE(gold.account().positions.at(0).stop, 1995.0);
            gold.at(6);
            gold.at(27);
            QCOMPARE(gold.positions(), 0);
            QVERIFY(gold.status().instances.empty());
            COMPARE_TEXT(gold.trades(manual), fromTicket ? "0.10 signal_exit -2.00" : "0.10 manual -2.00");
            COMPARE_TEXT(gold.trades(), "");
        }
    }

    void aHandedPositionCanBeTakenBack() {
        WatchedGold gold;
        gold.place(goldBuy());
        QVERIFY(gold.engine().handOver(gold.held().id, playbookFrom(raiser()), "held"));
        QVERIFY(gold.engine().handOver(gold.held().id, nullptr, {}));
        gold.at(6);
        QCOMPARE(gold.held().owner, Held::Owner::Manual);
        QCOMPARE(gold.account().positions.at(0).stop, 1990.0);
    }

    void theGateCountsTheMarginOfOtherPositions() {
        Gold gold;
        gold.account().balance = 2'150; // A lot takes 2,000.
        ARM(gold, buyer());
        gold->server().openByHand("XAUUSD", 1, 1);
        gold->run(1'000, 50);
        gold.at(3);
        QVERIFY(gold->sent.empty());
        VERIFY_TOLD(gold, "margin");
    }

    void theGuardCountsEveryStopAndRefusesWhatCouldBreach() {
        WatchedGold gold;
        gold.guard({.daily = 25'000});
        QCOMPARE(gold.status().guard.dailyRoom, 25'000);
        VERIFY_CONTAINS(gold.place(goldBuy(0.1, 0)), "without a stop");
        VERIFY_CONTAINS(gold.place(goldBuy(0.25)), "would lose 255.00");
        COMPARE_TEXT(gold.place(goldBuy(0.2)), "done");
        QCOMPARE(gold.status().guard.dailyRoom, 24'600);
        QCOMPARE(gold.status().guard.mostLoss, 4'600);
        VERIFY_CONTAINS(gold.ask(&LiveEngine::setLevels, gold.held().id, live::PriceLevels{1980}), "account guard");
        VERIFY_CONTAINS(gold.ask(&LiveEngine::setLevels, gold.held().id, live::PriceLevels{}), "no stop be taken off");
        ARM(gold, buyer());
        gold.at(3);
        QCOMPARE(gold.entriesSent(), 1);
        VERIFY_TOLD(gold, "would lose 102.00, and the account guard has room for less than 46.00");
        gold.at(4);
        const auto days = workspace::recordedDays(gold->folder.path(), workspace::Book::Terminal).value();
        const auto day = workspace::replayDay(gold->folder.path(), workspace::Book::Terminal, days.at(0).key);
        VERIFY_OK(day);
        QCOMPARE(day->report.tallies.refusals.at(0).first, engine::refusals::accountGuard);
    }

    void theGuardClosesEverythingAtItsMarginUntilTheReset() {
        WatchedGold gold;
        gold.guard({.daily = 50'000, .closeMargin = 10'000});
        gold.place(goldBuy(0.1, 1960));
        gold->server().openByHand("XAUUSD", 1, 0.1);
        gold->run(1'000, 50);
        gold.quote(1981);
        QCOMPARE(gold.positions(), 2);
        gold.quote(1980);
        gold->run(1'000, 50);
        QCOMPARE(gold.positions(), 0);
        VERIFY_TOLD(gold, "!Equity is only 96.00 from the daily loss limit. The account guard closes everything");
        gold.restart();
        gold.quote(1980);
        QVERIFY(gold.status().guard.tripped);
        VERIFY_CONTAINS(gold.place(goldBuy(0.01, 1979)), "no room left");
        gold.at(24);
        VERIFY_CONTAINS(gold.trades(manual), "0.10 account_guard -202.00");
        QCOMPARE(gold.status().guard.dailyRoom, 50'000);
        COMPARE_TEXT(gold.place(goldBuy()), "done");
    }

    void theGuardCountsWhatWasLostBeforeItWasSet() {
        WatchedGold gold;
        const auto position = gold->server().openByHand("XAUUSD", 1, 0.1);
        gold.quote(1990);
        gold->server().closeByHand(position);
        gold.restart();
        gold.guard({.daily = 50'000});
        QCOMPARE(gold.status().guard.dailyRoom, 50'000 - 10'200);
    }

    void aTrailingLimitFollowsThePeak() {
        WatchedGold gold(true);
        gold.guard({.total = 100'000, .trailing = true, .startBalance = 10'000'000});
        gold.place(goldBuy());
        gold.quote(2050.20);
        gold->run(2'500);
        gold.quote(2020.20);
        gold.restart();
        gold.quote(2020.20);
        QCOMPARE(gold.status().guard.totalRoom, 70'000);
    }

    void aPriceAlertSoundsOnceAndReachesThePhone() {
        WatchedGold gold;
        VERIFY_CONTAINS(verdictOf(gold.engine().addAlert("XAUUSD", 2000, {})), "at that price now");
        QVERIFY(gold.engine().addAlert("XAUUSD", 2005, "Look up"));
        QVERIFY(gold.engine().addAlert("XAUUSD", 1900, {}));
        gold.engine().setPushToPhone(true);
        gold->run(1'000, 50);
        gold.restart();
        for (const double bid : {2004.99, 2005.0, 2001.0, 2006.0}) {
            gold.quote(bid);
        }
        QCOMPARE(QString::fromStdString(gold->told()).count("!The price has risen to 2005. Look up"), 1);
        QCOMPARE(gold.status().alerts.size(), 1U);
        const std::vector<std::string>& pushed = gold->rig.terminal().desktop.notifications;
        VERIFY_CONTAINS(pushed.at(0), "Alerts will come to this phone");
        QCOMPARE(std::ranges::count(pushed, "Glassbox XAUUSD: The price has risen to 2005. Look up"), 1);
    }

    void theSecondFormatGoesOn() {
        WatchedGold gold;
        // The same order again gives the terminal the position that the fixture holds.
        COMPARE_TEXT(gold.place(goldBuy()), "done");
        gold.at(3);
        gold->crash();
        const QString path = QString::fromStdString(gold->folder.path("live/terminal/glassbox.db"));
        const QString fixture = QString::fromStdString(sourcePath("tests/core/live/fixtures/live-2.db"));
        QVERIFY(QFile::remove(path) && QFile::copy(fixture, path));
        gold.restart();
        const live::Status status = gold.status();
        QCOMPARE(status.watched, std::vector<std::string>{"XAUUSD"});
        QCOMPARE(status.guard.dailyRoom, 49'800);
        QCOMPARE(status.guard.limits.closeMargin, 10'000);
        QCOMPARE(status.alerts.at(0).note, "Look up");
        QCOMPARE(status.instances.at(0).rulebook->meta.description, "Kept");
        QCOMPARE(gold.held().owner, Held::Owner::Manual);
        COMPARE_TEXT(gold.ask(&LiveEngine::closePosition, gold.held().id, 0.0), "done");
        gold.at(4);
        COMPARE_TEXT(gold.trades(manual), "0.10 manual -2.00");
    }

    void aChartHasTheFormingCandleAndMappedNames() {
        WatchedGold gold;
        gold.engine().chart({{"Bullion", Timeframe::H4}, {"XAUUSD", Timeframe::M1}});
        gold.quote(2007);
        VERIFY_CONTAINS(gold.status().charts.at(0).problem, "no symbol");
        VERIFY_CONTAINS(gold.status().charts.at(1).problem, "finest bars");
        gold.engine().useSymbolNames({{"Bullion", "XAUUSD"}});
        gold.quote(2003);
        const live::ChartStatus chart = gold.status().charts.at(0);
        QCOMPARE(chart.forming.high, 2007.0);
        QCOMPARE(chart.forming.close, 2003.0);
        gold.at(4);
        QCOMPARE(gold.status().charts.at(0).closed->size(), chart.closed->size() + 1);
    }

    void lotsForARiskLoseNoMoreThanIt() {
        const WatchedGold gold;
        const live::SymbolInfo info = *gold.status().quotes.at(0).info;
        QVERIFY(rc::check([&] {
            const Cents risk = *rc::gen::inRange<Cents>(1, 10'000'000);
            const double stop = 2000 - *rc::gen::inRange(1, 50'000) / 100.0;
            const double lots = live::lotsForRisk(info, "USD", risk, 2000, stop);
            RC_ASSERT(-live::profitAt(info, "USD", Side::Buy, lots, 2000, stop) <= risk);
            RC_ASSERT(-live::profitAt(info, "USD", Side::Buy, lots + 0.01, 2000, stop) > risk);
        }));
    }

    void practiceHasTicksAndItsOwnJournal() {
        const Folder folder;
        auto options = workspace::practiceOptions(
            folder.path(), {hourly(flatAt({2000, 2000, 2000, 2000, 2000, 1980, 1980}), 20)}, hourAt(3) + 600);
        const auto session = workspace::LiveSession::start(options);
        VERIFY_OK(session);
        workspace::LiveSession& practice = **session;
        QTRY_VERIFY_WITH_TIMEOUT(practice.status()->quotes.at(0).isWarm, 60'000);
        COMPARE_TEXT(verdictOf(practice.place(goldBuy()).get()), "done");
        QCOMPARE(practice.status()->holdings.size(), 1U);
        QVERIFY(!QFile::exists(QString::fromStdString(workspace::liveLockPath(folder.path()))));
        practice.setSpeed(0);
        practice.play();
        QTRY_VERIFY_WITH_TIMEOUT(practice.hasEnded(), 60'000);
        const auto entries = workspace::readJournal(folder.path(), journal::Source::Practice).value().entries;
        QCOMPARE(entries->size(), 1U);
        QCOMPARE(entries->front().profit, -20'200);
        QVERIFY(workspace::readJournal(folder.path(), journal::Source::Paper).value().entries->empty());
    }

    void theDemoMarketMovesAndFills() {
        const Folder folder;
        const auto session = workspace::LiveSession::start(workspace::demoOptions(folder.path()));
        VERIFY_OK(session);
        workspace::LiveSession& demo = **session;
        QTRY_VERIFY_WITH_TIMEOUT(demo.status()->quotes.at(0).isWarm, 60'000);
        const live::UtcMillis first = demo.status()->quotes.at(0).time;
        demo.play();
        QTRY_VERIFY_WITH_TIMEOUT(demo.status()->quotes.at(0).time > first, 60'000);
        COMPARE_TEXT(verdictOf(demo.place(goldBuy(0.1, 0)).get()), "done");
        QCOMPARE(demo.status()->holdings.at(0).stage, Held::Stage::Open);
    }
};

GLASSBOX_TEST(DeskTest)
#include "desk_test.moc"
