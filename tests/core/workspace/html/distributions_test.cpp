#include "core/sim/distributions.h"
#include "tests/support/random_runs.h"
#include "tests/support/test.h"

#include <rapidcheck.h>

#include <numeric>

using namespace gb;
using namespace gb::test;

namespace {

/// The same bars, each `hours` apart, so that a few hundred of them cover months.
std::shared_ptr<const History> stretched(History history, int hours) {
    for (UtcSeconds& time : history.bars.time) {
        time = hourAt(0) + (time - hourAt(0)) * hours;
    }
    return std::make_shared<const History>(std::move(history));
}

std::vector<sim::MonthEnd> monthEndsByStepping(const sim::Scenario& scenario) {
    std::vector<sim::MonthEnd> ends;
    for (const auto run = scenario.start(); !run->finished();) {
        run->advance();
        const CivilTime now = toCivil(scenario.histories().front()->clock.toLocal(run->state().time));
        if (ends.empty() || ends.back().month != now.month || ends.back().year != now.year) {
            ends.push_back({now.year, now.month});
        }
        ends.back().equity = run->metrics().equity;
    }
    return ends;
}

engine::Trade tradeOf(double r) {
    return {.entryPrice = 10'000, .exitTicks = 10'000 + 100 * r, .initialLevels = {.stop = 9'900}};
}

} // namespace

class DistributionsTest : public QObject {
    Q_OBJECT

private slots:
    void anOpenTradeCountsInEachMonthThatItMoves() {
        auto history = hourly(flatAt({2000, 2000, 2100, 2050}));
        history->bars.time[2] = *fromCivil({2025, 12, 31, 23});
        history->bars.time[3] = *fromCivil({2026, 1, 1});
        const std::string json = playbookJson({phase("idle", {atHour(1, "held", {buy()})}), phase("held", {})});
        const auto years = sim::yearlyReturns(backtest(json, {{history}}));
        QCOMPARE(years.size(), 2U);
        QCOMPARE(years[0].months.back().month, 12);
        QCOMPARE(years[0].months.back().profit, 100'000);
        QCOMPARE(years[0].percent.value_or(0), 1.0);
        QCOMPARE(years[1].months.at(0).percent.value_or(0), -100.0 * 500 / 101'000);
    }

    void monthEndsAreThoseOfARunStepByStep() {
        std::size_t months = 0;
        QVERIFY(rc::check([&](std::uint64_t seed) {
            RandomRun random(seed);
            random.settings.from = random.settings.to = std::nullopt;
            for (auto& history : random.markets.traded) {
                history = stretched(*history, 7);
            }
            const sim::Scenario scenario = random.scenario();
            const sim::Report report = sim::simulate(scenario).value();
            RC_ASSERT(report.monthEnds == monthEndsByStepping(scenario));
            Cents profit = 0;
            for (const sim::YearlyReturn& year : sim::yearlyReturns(report)) {
                profit += year.profit;
            }
            RC_ASSERT(profit == report.metrics.netProfit());
            months += report.monthEnds.size();
        }));
        QVERIFY(months > 200);
    }

    void aStopThatSlippedStillCountsAsOneR() {
        const auto histogram = sim::rHistogram({tradeOf(-1), tradeOf(-1.04), tradeOf(-0.97), tradeOf(2), {}});
        QCOMPARE(histogram.label(0), "−1");
        QCOMPARE(histogram.bands.front().trades, 3);
        QCOMPARE(histogram.label(histogram.bands.size() - 1), "+2");
        QCOMPARE(histogram.withoutStop, 1);
    }

    void anOutlierIsCountedAtTheEdge() {
        std::vector<engine::Trade> trades(99, tradeOf(0.5));
        trades.push_back(tradeOf(4'000));
        const auto histogram = sim::rHistogram(trades);
        QCOMPARE(histogram.label(histogram.bands.size() - 1), "≥ +1");
        QCOMPARE(histogram.bands.back().trades, 1);
    }

    void everyTradeIsInOneOfAFewBands() {
        QVERIFY(rc::check([](const std::vector<int>& hundredths) {
            std::vector<engine::Trade> trades;
            std::ranges::transform(hundredths, std::back_inserter(trades), [](int r) { return tradeOf(r / 100.0); });
            const auto bands = sim::rHistogram(trades).bands;
            RC_ASSERT(bands.size() <= 26U);
            RC_ASSERT(std::transform_reduce(bands.begin(), bands.end(), std::int64_t{0}, std::plus(),
                                            std::mem_fn(&sim::RHistogram::Band::trades)) == std::ssize(trades));
        }));
    }
};

GLASSBOX_TEST(DistributionsTest)
#include "distributions_test.moc"
