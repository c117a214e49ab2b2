#include "tests/support/builders.h"
#include "tests/support/test.h"

#include <numeric>

using namespace gb;
using namespace gb::test;

namespace {

const std::string always = allOf({"_price > 0"});

/// The price at hour n is 2000 + n.
sim::Markets risingGold(int hours) {
    std::vector<double> prices(static_cast<std::size_t>(hours));
    std::iota(prices.begin(), prices.end(), 2000);
    return {{hourly(flatAt(prices))}};
}

std::string buyAtOneThen(const Pieces& transitions, const Pieces& more, const Pieces& otherPhases = {}) {
    Pieces phases{phase("idle", {atHour(1, "held", {buy({member("sl", "1999")})})}), phase("held", transitions, more)};
    phases.insert(phases.end(), otherPhases.begin(), otherPhases.end());
    return playbookJson(phases);
}

std::string holdRule(const std::string& condition, const std::string& more) {
    return R"("hold_rules": [{"name": "stay", "when": )" + condition + ", " + more + "}]";
}

} // namespace

class MachineTest : public QObject {
    Q_OBJECT

private slots:
    void aSlowerBarIsSeenOnlyOnceItHasClosed() {
        const std::string json = playbookJson(
            {phase("idle", {transition("held", allOf({"bar.h4.high > 2003"}), {buy()})}), phase("held", {})});
        QCOMPARE(describeTrades(backtest(json, risingGold(10))), "8 BUY 0.1 2008 > 9 2009 end_of_data 10");
    }

    void priorityComesBeforeFileOrder() {
        const std::string json =
            playbookJson({phase("idle", {transition("held", always, {buy()}),
                                         transition("held", always, {sell()}, R"("priority": 1)")}),
                          phase("held", {})});
        QCOMPARE(backtest(json, risingGold(3)).trades.at(0).side, engine::Side::Sell);
    }

    void groupsNestAndAnEmptyOneIsFalse() {
        const std::string condition =
            anyOf({allOf({}), "trade.r > 0", allOf({"_hour > 1", anyOf({"_hour == 1", "_hour == 3"}), "_hour < 9"})});
        const std::string json =
            playbookJson({phase("idle", {transition("held", condition, {buy()})}), phase("held", {})});
        QCOMPARE(backtest(json, risingGold(6)).trades.at(0).entryTime, hourAt(3));
    }

    void aVoidTransitionLeavesNoTraceAndTheNextIsTried() {
        const std::string json = playbookJson(
            {phase("idle", {atHour(1, "idle", {setVariable("lots", "0.09"), buy({member("sl", "3000")})}),
                            atHour(1, "idle", {setVariable("lots", "0.08"), buy(), setVariable("lots", "1 / 0")}),
                            atHour(1, "idle", {sell({member("lot", "var.lots + var.initial_sl")})})})},
            {R"("variables": {"lots": {"type": "float", "default": 0.02}})"});
        QCOMPARE(describeTrades(backtest(json, risingGold(3))), "1 SELL 0.02 2001 > 2 2002 end_of_data -2");
    }

    void anExitIsNeverLost() {
        const std::string json =
            buyAtOneThen({atHour(3, "stuck", {closeTrade, sell({member("sl", "1")})})}, {}, {phase("stuck", {})});
        const auto report = backtest(json, risingGold(27));
        QCOMPARE(describeTrades(report),
                 "1 BUY 0.1 2001 > 3 2003 signal_exit 20; 25 BUY 0.1 2025 > 26 2026 end_of_data 10");
    }

    void aTimeoutClosesUnlessTheNewPhaseManagesTrades() {
        const std::string timeout = R"("timeout": {"bars": 1, "timeframe": "H4", "to": "next"})";
        QCOMPARE(describeTrades(backtest(buyAtOneThen({}, {timeout}, {phase("next", {})}), risingGold(7))),
                 "1 BUY 0.1 2001 > 4 2004 timeout 30");
        QCOMPARE(describeTrades(backtest(buyAtOneThen({}, {timeout}, {phase("next", {}, {thenIdle})}), risingGold(7))),
                 "1 BUY 0.1 2001 > 6 2006 end_of_data 50");
    }

    void managementRulesSeeEachOtherAndOnceIsOnce() {
        const std::string rules =
            management({managed("half", true, allOf({"trade.r >= 1"}), R"("partial_close": {"pct": 50})"),
                        managed("trail", false, allOf({"trade.lot < 0.1"}),
                                R"("trail_sl": {"distance": {"expr": "1"}, "step": {"expr": "2"}})")});
        const auto report =
            backtest(buyAtOneThen({}, {rules}), {{hourly(flatAt({2000, 2001, 2002, 2003, 2005, 2006, 2004}))}});
        QCOMPARE(describeTrades(report), "1 BUY 0.1 2001 > 6 2003.5 sl_hit 25");
        QCOMPARE(report.trades[0].stopKind, engine::StopKind::Trailed);
        QCOMPARE(report.trades[0].stopRule, "trail");
        QCOMPARE(report.trades[0].finalLevels.stop.value(), 200'400);
    }

    void sizesByRiskAndCountsTheCap() {
        const auto lotsWithCap = [](const std::string& cap) {
            const std::string json =
                playbookJson({phase("idle", {atHour(1, "idle", {buy({member("sl", "1994"), R"("risk_pct": 1)"})})})},
                             {R"("risk": {"max_lot": )" + cap + "}"});
            const auto report = backtest(json, risingGold(3));
            return std::pair(report.trades.at(0).lots, report.tallies.cappedRiskSizes);
        };
        QCOMPARE(lotsWithCap("5"), (std::pair<LotSteps, std::int64_t>(142, 0)));
        QCOMPARE(lotsWithCap("1"), (std::pair<LotSteps, std::int64_t>(100, 1)));
    }

    void aHoldRuleBlocksUntilItExpiresAndIsPriced() {
        const std::string json = buyAtOneThen({transition("idle", always, {closeTrade})},
                                              {holdRule(always, R"("warn_after": 2, "expire_after": 3)")});
        const auto report = backtest(json, risingGold(8));
        QCOMPARE(describeTrades(report), "1 BUY 0.1 2001 > 5 2005 signal_exit 40");
        const sim::HoldFigures::Rule& rule = report.holds.rules.at(0);
        QCOMPARE((std::array{rule.counts.exitAttempts, rule.counts.blocked, rule.counts.longestStreak,
                             rule.counts.warnings, rule.counts.expiries}),
                 (std::array<std::int64_t, 5>{4, 3, 3, 1, 1}));
        QCOMPARE(rule.counts.truePercent().value(), 100.0);
        QCOMPARE(rule.netProfitWithout, 1'000);
        const sim::HoldFigures::Day& day = report.holds.days.at(dayOf(hourAt(0)));
        QCOMPARE(day.counts.bindingPercent().value(), 75.0);
        QCOMPARE(day.netProfit - day.netProfitWithoutAny, 3'000);
    }

    void aHoldRuleThatNeverBlocksIsWorthNothing() {
        const std::string json =
            buyAtOneThen({atHour(4, "idle", {closeTrade})}, {holdRule(allOf({"_hour == 2"}), R"("warn_after": 2)")});
        const sim::HoldFigures holds = backtest(json, risingGold(8)).holds;
        const sim::HoldFigures::Day& day = holds.days.at(dayOf(hourAt(0)));
        for (const Cents profit : {holds.netProfit, holds.netProfitWithoutAny, holds.rules.at(0).netProfitWithout,
                                   day.netProfit, day.netProfitWithoutAny}) {
            QCOMPARE(profit, 3'000);
        }
    }

    void anEmergencyPassesAHoldRule() {
        const std::string json =
            buyAtOneThen({transition("idle", always, {closeTrade}),
                          transition("idle", allOf({"_hour == 4"}), {closeTrade}, R"("emergency": true)")},
                         {holdRule(always, R"("expire_after": 0)")});
        QCOMPARE(describeTrades(backtest(json, risingGold(8))), "1 BUY 0.1 2001 > 4 2004 signal_exit 30");
    }

    void aRecorderHearsEveryRuleWithItsValues() {
        const std::string json = playbookJson(
            {phase("idle", {transition("idle", allOf({"_price < 5", "bar.h1.close crosses_above 1999"}))})});
        const auto scenario = scenarioOf(json, risingGold(2));
        EventLog log;
        QVERIFY(sim::simulate(scenario, {&log}));
        const auto rules = log.all<engine::events::RuleChecked>();
        QCOMPARE(rules.size(), 2U);
        QVERIFY(rules[0].left == 2001 && rules[0].right == 5 && !rules[0].passed);
        QVERIFY(rules[1].left == 2000 && !rules[1].passed && rules[1].lacking == "bar.h1.close");
    }
};

GLASSBOX_TEST(MachineTest)
#include "machine_test.moc"
