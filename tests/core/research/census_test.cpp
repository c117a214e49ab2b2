#include "core/base/strings.h"
#include "core/research/measured_lint.h"
#include "core/research/no_trade.h"
#include "tests/support/builders.h"
#include "tests/support/test.h"

using namespace gb;
using namespace gb::test;

namespace {

/// Twenty-five hours, so that each of a day's hours is evaluated once. There is no swing, so SMC finds no level.
sim::Scenario overADay(const std::string& json) {
    std::vector<double> prices;
    while (prices.size() < 25) {
        prices.push_back(2000.0 + static_cast<double>(prices.size()));
    }
    return scenarioOf(json, {{hourly(flatAt(prices))}});
}

std::string entering(const std::string& condition, const Pieces& held = {thenIdle}, const Pieces& exits = {},
                     const std::string& order = buy({member("sl", "1990")})) {
    return playbookJson(
        {phase("idle", {transition("held", condition, {order})}), phase("held", exits, held)},
        {R"("indicators": [{"id": "smc", "name": "SMC_Structure", "timeframe": "H1"}, {"id": "slow", "name": "SMA", "timeframe": "D1"}])"});
}

std::string measuredCodes(const std::string& json) {
    const auto scenario = overADay(json);
    Pieces codes;
    for (const auto& finding : research::measuredLint(scenario.playbook(), research::takeCensus(scenario).value(),
                                                      sim::simulate(scenario)->holds, {})) {
        codes.emplace_back(finding.code);
    }
    return joined(codes);
}

std::string whyNoTrade(const std::string& json) {
    const auto scenario = overADay(json);
    return joined(research::explainNoTrade(scenario, research::takeCensus(scenario).value()), "\n");
}

const std::string atOne = allOf({"_hour == 1"});

} // namespace

class CensusTest : public QObject {
    Q_OBJECT

private slots:
    void countsEachRuleAndWhenItAloneBlocked() {
        const auto scenario = overADay(playbookJson(
            {phase("idle", {transition("idle", allOf({"_hour < 10", anyOf({"_hour > 5", "_hour == 0"})}))})}));
        const research::Census census = research::takeCensus(scenario).value();
        QCOMPARE(census.rules[0].evaluations, 24);
        QCOMPARE((std::array{census.rules[0].passed, census.rules[1].passed, census.conditions[0].passed}),
                 (std::array<std::int64_t, 3>{10, 18, 5}));
        QCOMPARE((std::array{census.rules[0].soleBlocker, census.rules[1].soleBlocker, census.rules[2].soleBlocker}),
                 (std::array<std::int64_t, 3>{14, 5, 5}));
    }

    void findsRulesThatNeverVaried() {
        QCOMPARE(measuredCodes(entering(allOf({"_price > 1500", "_price > 3000", "_hour > 5"}))),
                 "measured-always-true, measured-never-true");
        QCOMPARE(
            measuredCodes(entering(atOne, {thenIdle}, {transition("idle", allOf({"trade.r < -2"}), {closeTrade})})),
            "");
    }

    void findsARuleThatPassedOnAnAbsentLevel() {
        QCOMPARE(measuredCodes(entering(allOf({"_hour == 1", "_price > ind.smc.strong_low"}))), "absent-level");
        for (const std::string rule :
             {"ind.smc.strong_low == 0", "_price > iff(ind.smc.strong_low > 0, ind.smc.strong_low, 1990)",
              "_price > max(ind.smc.strong_low, 1990)"}) {
            QCOMPARE(measuredCodes(entering(allOf({"_hour == 1", rule}))), "");
        }
    }

    void findsAStopThatWasWidened() {
        const auto movingTo = [](const std::string& level) {
            return measuredCodes(entering(
                atOne, {management({managed("move", true, allOf({"_hour == 3"}), member("modify_sl", level))})}));
        };
        QCOMPARE(movingTo("1980"), "stop-widened");
        QCOMPARE(movingTo("1995"), "");
    }

    void findsBroadAndBindingHoldRules() {
        const auto holdingWhile = [](const std::string& rule) {
            return measuredCodes(
                entering(atOne, {thenIdle, R"("hold_rules": [{"name": "stay", "when": )" + allOf({rule}) + "}]"},
                         {transition("idle", allOf({"_hour > 8"}), {closeTrade})}));
        };
        QCOMPARE(holdingWhile("_hour < 12"), "broad-hold-rule, binding-hold-rule");
        QCOMPARE(holdingWhile("_hour == 9"), "binding-hold-rule");
        QCOMPARE(holdingWhile("_hour == 3"), "");
    }

    void saysWhatStoppedEveryTrade() {
        VERIFY_CONTAINS(whyNoTrade(entering(allOf({"_hour > 5", "_price > 3000"}))),
                        "idle -> held: the rule `_price > 3000` was never true");
        VERIFY_CONTAINS(whyNoTrade(entering(allOf({"_hour > 5", "_hour < 3"}))),
                        "rarest is `_hour < 3`, true on 3 of 24");
        VERIFY_CONTAINS(whyNoTrade(entering(allOf({"_price > ind.slow.value"}))), "`ind.slow.value` never had a value");
        VERIFY_CONTAINS(whyNoTrade(entering(atOne, {}, {}, buy({member("sl", "ind.slow.value")}))),
                        "an action needed `ind.slow.value`");
        VERIFY_CONTAINS(whyNoTrade(entering(atOne, {}, {}, buy({member("sl", "2500")}))),
                        "invalid_stops: 1. The first: A stop or target at 2500.00");
        VERIFY_CONTAINS(whyNoTrade(entering(atOne, {}, {}, buy({member("limit", "1900")}))), "never reached: 1");
        VERIFY_CONTAINS(whyNoTrade(playbookJson({phase("idle", {})})), "No path");
    }
};

GLASSBOX_TEST(CensusTest)
#include "census_test.moc"
