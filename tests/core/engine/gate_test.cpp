#include "tests/support/builders.h"
#include "tests/support/test.h"

using namespace gb;
using namespace gb::test;

namespace {

const std::string everyBar = allOf({"_price > 0"});

sim::Markets quietGold(std::size_t hours) {
    return {{hourly(flatAt(std::vector(hours, 2000.0)), 20)}};
}

std::string refusalsOf(const std::string& order, const sim::Settings& settings = {}) {
    return describeRefusals(
        backtest(playbookJson({phase("idle", {atHour(1, "idle", {order})})}), quietGold(3), settings).tallies);
}

/// Refuses sells, and halves buys.
class LongOnly final : public engine::EntryCheck {
public:
    std::optional<engine::Refusal> check(engine::Order& order, const engine::Instance& /*instance*/,
                                         const engine::State& /*state*/) const override {
        order.lots /= 2;
        return order.side == engine::Side::Sell ? std::optional(engine::Refusal{"long_only"}) : std::nullopt;
    }
};

} // namespace

class GateTest : public QObject {
    Q_OBJECT

private slots:
    void levelsMustLieOutsideTheQuote() {
        QCOMPARE(refusalsOf(buy({member("sl", "1999.99"), member("tp", "2000.21")})), "");
        for (const std::string& order : {buy({member("sl", "2000")}), buy({member("tp", "2000.2")}),
                                         sell({member("sl", "2000.2")}), sell({member("tp", "0")})}) {
            QCOMPARE(refusalsOf(order), "invalid_stops 1");
        }
    }

    void aPendingOrderIsJudgedAtItsOwnPrice() {
        QCOMPARE(refusalsOf(buy({member("stop", "2010"), member("sl", "2005")})), "");
        QCOMPARE(refusalsOf(buy({member("limit", "2000.2"), member("sl", "2005")})), "invalid_price 1");
    }

    void theFirstCodeThatAppliesIsGiven() {
        QCOMPARE(refusalsOf(buy({member("lot", "0.009"), member("sl", "3000")})), "invalid_lot 1");
        QCOMPARE(refusalsOf(buy({member("sl", "3000")}), {.account = {.balance = 20'001}}), "no_margin 1");
        QCOMPARE(refusalsOf(buy(), {.account = {.balance = 20'002}}), "");
    }

    void theDailyLimitFollowsTheFeedClock() {
        auto history = hourly(flatAt(std::vector(24, 2000.0)));
        history->clock = ZoneClock("+02:00", 2 * secondsPerHour);
        const auto report = backtest(playbookJson({phase("idle", {transition("idle", everyBar, {buy(), closeTrade})})},
                                                  {R"("risk": {"max_daily_trades": 1})"}),
                                     {{history}});
        QCOMPARE(describeTrades(report),
                 "1 BUY 0.1 2000 > 1 2000 signal_exit 0; 22 BUY 0.1 2000 > 22 2000 signal_exit 0");
    }

    void symbolsShareTheLimitOfPositionsInTheOrderGiven() {
        const std::string json =
            playbookJson({phase("idle", {atHour(1, "idle", {buy()})})}, {R"("risk": {"max_open_positions": 1})"});
        const auto report =
            backtest(json, {{hourly(flatAt({1.1, 1.1, 1.2}), 0, "EURUSD"), hourly(flatAt({2000, 2000, 2000}))}});
        QCOMPARE(describeTrades(report), "1 BUY 0.1 1.1 > 2 1.2 end_of_data 1000");
        QCOMPARE(describeRefusals(report.tallies), "max_open_positions 1");
    }

    void symbolsShareTheMargin() {
        const std::string json = playbookJson({phase("idle", {atHour(1, "idle", {buy()})})});
        const auto report = backtest(json, {{hourly(flatAt({1.1, 1.1}), 0, "EURUSD"), hourly(flatAt({2000, 2000}))}},
                                     {.account = {.balance = 30'000}});
        QCOMPARE(describeRefusals(report.tallies), "no_margin 1");
    }

    void theDrawdownPauseLastsAndIsSaidFirst() {
        const std::string json = playbookJson({phase("idle", {transition("idle", everyBar, {closeTrade, buy()})})});
        const sim::Markets markets{{hourly(
            {{2000, 2000, 2000, 2000}, {2000, 2000, 1970, 1970}, {2000, 2000, 2000, 2000}, {2000, 2000, 2000, 2000}})}};
        const auto paused = backtest(json, markets, {.account = {.balance = 1'000'000}});
        QCOMPARE(describeRefusals(paused.tallies), "drawdown_pause 2");
        VERIFY_CONTAINS(paused.notices.at(0), "paused from 2025-03-04T01:00:00Z");
        const auto unpaused = backtest(json, markets, {.account = {.balance = 1'000'000, .drawdownPause = false}});
        QCOMPARE(unpaused.trades.size(), 3U);
        VERIFY_CONTAINS(unpaused.notices.at(0), "would have");
    }

    void lossesInARowStopEntriesForTheCooldown() {
        const std::string json =
            playbookJson({phase("idle", {transition("idle", everyBar, {buy(), closeTrade})})},
                         {R"("risk": {"circuit_breaker": {"max_consecutive_losses": 2, "cooldown_minutes": 180}})"});
        const auto report = backtest(json, quietGold(6));
        QCOMPARE(describeRefusals(report.tallies), "circuit_breaker 2");
        QCOMPARE(report.trades.back().entryTime, hourAt(5));
    }

    void anEntryCheckCanRefuseOrShrinkAnOrder() {
        engine::Gate gate;
        gate.add(std::make_shared<LongOnly>());
        const auto scenario = scenarioOf(
            playbookJson({phase("idle", {atHour(1, "idle", {sell()}), atHour(1, "idle", {buy()})})}), quietGold(3));
        const auto run = scenario.start({.gate = gate});
        QVERIFY(run->runToEnd());
        QCOMPARE(describeRefusals(run->state().tallies), "long_only 1");
        QCOMPARE(run->trades().at(0).lots, 5);
    }
};

GLASSBOX_TEST(GateTest)
#include "gate_test.moc"
