#include "tests/support/builders.h"
#include "tests/support/test.h"

using namespace gb;
using namespace gb::test;

namespace {

constexpr Candle quiet{2000, 2000, 2000, 2000};

/// Sends the order at the opening of the first candle, with a spread of 0.20.
sim::Report outcome(const std::string& order, std::vector<Candle> candles, const sim::Costs& costs = {}) {
    candles.insert(candles.begin(), quiet);
    return backtest(playbookJson({phase("idle", {atHour(1, "held", {order})}), phase("held", {})}),
                    {{hourly(candles, 20)}}, {.costs = costs});
}

const std::string bracketedBuy = buy({member("sl", "1995"), member("tp", "2005")});
const std::string bracketedSell = sell({member("sl", "2005"), member("tp", "1995")});

} // namespace

class BrokerTest : public QObject {
    Q_OBJECT

private slots:
    void aLongMeetsTheBidAndAShortTheAsk() {
        const std::vector<Candle> candles{
            {2000, 2004.79, 2000, 2000}, {2000, 2004.8, 2000, 2000}, {2000, 2005, 2000, 2000}};
        QCOMPARE(describeTrades(outcome(bracketedBuy, candles)), "1 BUY 0.1 2000.2 > 3 2005 tp_hit 48");
        QCOMPARE(describeTrades(outcome(bracketedSell, candles)), "1 SELL 0.1 2000 > 2 2005 sl_hit -50");
    }

    void theStopWinsABarThatReachesBoth() {
        const auto report = outcome(bracketedBuy, {{2000, 2010, 1990, 2010}});
        QCOMPARE(describeTrades(report), "1 BUY 0.1 2000.2 > 1 1995 sl_hit -52");
        VERIFY_CONTAINS(report.warnings.at(0), "both stop and target: 1");
    }

    void aGapFillsAtTheQuoteAndOnlyStopsSlip() {
        const sim::Costs costs{.slippagePoints = 5};
        QCOMPARE(describeTrades(outcome(bracketedBuy, {quiet, {1980, 2010, 1980, 2010}}, costs)),
                 "1 BUY 0.1 2000.25 > 2 1979.95 sl_hit -203");
        QCOMPARE(describeTrades(outcome(bracketedBuy, {quiet, {2020, 2020, 1980, 1980}}, costs)),
                 "1 BUY 0.1 2000.25 > 2 2020 tp_hit 197.5");
    }

    void aLimitCannotReachItsTargetInTheBarThatFillsIt() {
        const Candle wide{2000, 2010, 1997, 2000};
        QCOMPARE(describeTrades(outcome(buy({member("limit", "1998"), member("tp", "2005")}), {wide, wide})),
                 "1 BUY 0.1 1998 > 2 2005 tp_hit 70");
        QCOMPARE(describeTrades(outcome(buy({member("stop", "2002"), member("tp", "2005")}), {wide, wide})),
                 "1 BUY 0.1 2002 > 1 2005 tp_hit 30");
    }

    void anOrderThatExpiresIsNoTrade() {
        const auto report = outcome(buy({member("limit", "1998"), R"("expires": {"bars": 2, "timeframe": "H1"})"}),
                                    {quiet, quiet, {2000, 2000, 1990, 1990}});
        QVERIFY(report.trades.empty());
        QCOMPARE(report.tallies.unfilledOrders, 1);
    }

    void costsAreChargedAndReported() {
        const auto report =
            outcome(sell(), {quiet, quiet}, {.minSpreadPoints = 30, .slippagePoints = 2, .commissionPerLot = 7});
        QCOMPARE(describeTrades(report), "1 SELL 0.1 1999.98 > 2 2000.32 end_of_data -4.1");
        QCOMPARE(report.metrics.averageCost().value(), 4.1);
        QVERIFY(!report.metrics.averageR());
    }

    void swapIsTripledOnWednesdayAndRestsAtTheWeekend() {
        // From Tuesday to the Tuesday after: 1 + 3 + 1 + 1 + 0 + 0 + 1 nights.
        const auto report = outcome(buy(), std::vector(7 * 24 + 2, quiet), {.swapLongPerLot = -10});
        QCOMPARE(report.trades.at(0).swap, -700);
        QCOMPARE(report.finalBalance, report.settings.account.balance - 900);
    }

    void drawdownIsMeasuredOnEquityAtEachClose() {
        const auto report =
            outcome(buy(), {{2000, 2100, 2000, 2010.2}, {2010, 2010, 1900, 1990.2}, {2030.2, 2030.2, 2030.2, 2030.2}});
        QCOMPARE(report.metrics.maxDrawdown, 20'000);
        QCOMPARE(report.metrics.maxDrawdownPercent, 100 * 200 / 100'100.0);
        QVERIFY(!report.metrics.profitFactor());
    }
};

GLASSBOX_TEST(BrokerTest)
#include "broker_test.moc"
