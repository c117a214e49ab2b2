#include "tests/support/builders.h"
#include "tests/support/test.h"

using namespace gb;
using namespace gb::test;

namespace {

const std::string buyAndHold = playbookJson({phase("idle", {atHour(1, "held", {buy()})}), phase("held", {})},
                                            {R"("symbols": ["EURGBP", "XAUUSD", "USDJPY"])"});

std::string problemOf(const sim::Markets& markets, const sim::Settings& settings = {}) {
    const auto scenario = sim::Scenario::prepare(loadPlaybook(buyAndHold).playbook, markets, settings);
    return scenario ? "" : scenario.error().describe();
}

std::shared_ptr<History> cross() {
    return hourly(flatAt({0.85, 0.85, 0.85, 0.85, 0.85, 0.86}), 0, "EURGBP");
}

std::shared_ptr<History> onH4(const std::shared_ptr<History>& history) {
    history->bars = resample(history->bars, Timeframe::H4, history->clock);
    return history;
}

} // namespace

class ScenarioTest : public QObject {
    Q_OBJECT

private slots:
    void convertsAtTheExitPriceWhenTheAccountHoldsTheBase() {
        QCOMPARE(backtest(buyAndHold, {{hourly(flatAt({150, 150, 160}), 0, "USDJPY")}}).metrics.netProfit(), 62'500);
    }

    void neverGuessesARate() {
        VERIFY_CONTAINS(problemOf({{cross()}}), "--quote-rate");
        const auto report = backtest(buyAndHold, {{cross()}}, {.quoteRate = 1.25});
        QCOMPARE(report.metrics.netProfit(), 12'500);
        VERIFY_CONTAINS(report.assumptions.at(0), "1.25");
    }

    void aSlowerRateGivesOnlyItsOpeningsAndLeavesTheTradedBarsAlone() {
        const auto rate = onH4(hourly(flatAt({1, 1, 1, 1, 1.5, 9, 9, 9, 9}), 0, "GBPUSD"));
        const auto report = backtest(buyAndHold, {{cross()}, {rate}});
        QCOMPARE(describeTrades(report), "1 BUY 0.1 0.85 > 5 0.86 end_of_data 150");
        VERIFY_CONTAINS(report.assumptions.at(0), "GBPUSD");
    }

    void warnsOfARateThatEndsEarly() {
        const auto report = backtest(buyAndHold, {{hourly(flatAt(std::vector(60, 0.85)), 9, "EURGBP")},
                                                  {hourly(flatAt({1.3, 1.3}), 0, "GBPUSD")}});
        VERIFY_CONTAINS(report.warnings.at(0), "rates of GBPUSD end");
    }

    void blamesTheFileThatIsTooCoarse() {
        VERIFY_CONTAINS(problemOf({{hourly(flatAt({150, 150}), 0, "USDJPY"), onH4(hourly(flatAt({2000, 2000})))}}),
                        "test.json:3:26: This needs H1 bars, but the data (XAUUSD.csv) has H4");
    }

    void refusesBarsThatOverlapAcrossSymbols() {
        const auto late = hourly(flatAt({150, 150}), 0, "USDJPY");
        late->bars.time = {hourAt(0) + 1'800, hourAt(1) + 1'800};
        VERIFY_CONTAINS(problemOf({{hourly(flatAt({2000, 2000})), late}}), "future");
    }

    void refusesSettingsThatMakeNoSense() {
        const sim::Markets gold{{hourly(flatAt({2000, 2000}))}};
        VERIFY_CONTAINS(problemOf(gold, {.from = hourAt(2)}), "no bars in the period");
        VERIFY_CONTAINS(problemOf(gold, {.from = hourAt(1), .to = hourAt(1)}), "--to");
        VERIFY_CONTAINS(problemOf(gold, {.account = {.leverage = 0}}), "--leverage");
        VERIFY_CONTAINS(problemOf(gold, {.costs = {.spreadPoints = -1}}), "--spread");
        VERIFY_CONTAINS(problemOf(gold, {.costs = {.slippagePoints = 200'000}}), "more than the price");
    }

    void barsBeforeThePeriodOnlyWarmUpAndItsEndIsExclusive() {
        const std::string json = playbookJson(
            {phase("idle", {transition("held", allOf({"bar.h1.close[1] > 0"}), {buy()})}), phase("held", {})});
        const auto report =
            backtest(json, {{hourly(flatAt({1, 2, 3, 4, 5, 6}))}}, {.from = hourAt(3), .to = hourAt(5)});
        QCOMPARE(describeTrades(report), "3 BUY 0.1 4 > 4 5 end_of_data 10");
        QCOMPARE(report.bars, 2);
    }

    void canBeCancelled() {
        const auto report = sim::simulate(scenarioOf(buyAndHold, {{hourly(flatAt({1, 2}))}}), {},
                                          Progress([](double) { return false; }));
        QVERIFY(!report && report.error().cancelled);
    }
};

GLASSBOX_TEST(ScenarioTest)
#include "scenario_test.moc"
