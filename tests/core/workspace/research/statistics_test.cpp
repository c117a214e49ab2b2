#include "core/research/trials/grid.h"
#include "core/research/trials/monte_carlo.h"
#include "core/research/trials/parallel.h"
#include "core/research/trials/ranking.h"
#include "tests/support/test.h"

#include <atomic>
#include <set>

using namespace gb;
using namespace gb::research;

namespace {

/// A square sweep with these profits, row by row.
SweepTable landscape(std::size_t side, const std::vector<Cents>& profits) {
    SweepTable table{"", {"a", "b"}, profits.size()};
    for (std::size_t row = 0; row < profits.size(); ++row) {
        const std::size_t line = row / side;
        table.rows.push_back({row, {static_cast<double>(line), static_cast<double>(row % side)}, {1, profits[row]}});
    }
    return table;
}

bool withinOf(double actual, double expected, double margin) {
    return std::abs(actual - expected) <= margin;
}

} // namespace

class StatisticsTest : public QObject {
    Q_OBJECT

private slots:
    void rangesHoldTheNumbersThatWouldBeTyped() {
        QCOMPARE(parseAxis("var.x=0.1:0.5:0.1")->values, (std::vector{0.1, 0.2, 0.3, 0.4, 0.5}));
        QCOMPARE(parseAxis("var.x=-0.3:0.1:0.3")->values, (std::vector{-0.3, 0.0}));
        QCOMPARE(parseAxis(" var.x = 8, 3,5,3")->values, (std::vector{3.0, 5.0, 8.0}));
        QCOMPARE(parseAxis("/phases/a=b/timeout/bars=2")->path, "/phases/a=b/timeout/bars");
        for (const char* bad : {"x", "x=", "=1", "x=1:2", "x=2:1:1", "x=1:2:0", "x=1:2:0,5", "x=nan", "x=0:1e300:1"}) {
            QVERIFY2(!parseAxis(bad), bad);
        }
        for (const char* bad : {"0/2", "3/2", "1", "1.5/2", "a/b", "1/2/3", ""}) {
            QVERIFY2(!parseShard(bad), bad);
        }
    }

    void aSampleIsSeededAndHasNoRepeat() {
        const std::vector axes{*parseAxis("a=1:100000:1"), *parseAxis("b=1:100000:1")};
        QVERIFY(!Grid::of(axes));
        const auto drawn = [](const Grid& grid) {
            std::set<std::vector<double>> all;
            for (std::size_t row = 0; row < grid.rows(); ++row) {
                all.insert(grid.valuesOf(row));
            }
            return all;
        };
        QCOMPARE(drawn(*Grid::of(axes, Sample{50, 7})).size(), 50U);
        QCOMPARE(drawn(*Grid::of(axes, Sample{50, 7})), drawn(*Grid::of(axes, Sample{50, 7})));
        QVERIFY(drawn(*Grid::of(axes, Sample{50, 7})) != drawn(*Grid::of(axes, Sample{50, 8})));
        QCOMPARE(drawn(*Grid::of({*parseAxis("a=1:10:1")}, Sample{9})).size(), 9U);
        QCOMPARE(drawn(*Grid::of({*parseAxis("a=1:10:1")}, Sample{99})).size(), 10U);
    }

    void aTaskThatThrowsStopsTheRestAndReachesTheCaller() {
        const auto task = [](std::size_t index, const Progress& /*own*/) {
            return index < 5 ? true : throw std::bad_alloc();
        };
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, runInParallel(1'000, 4, task, {}));
    }

    /// "A numerical example" in Bailey and López de Prado (2014), whose year has 250 days.
    void theDeflatedSharpeRatioMatchesItsPaper() {
        const double toOurYear = std::sqrt(tradingDaysPerYear / 250);
        const auto byLuck = [&](std::size_t trials) { return sharpeByLuck(trials, 0.5 * toOurYear * toOurYear); };
        const Sharpe skewed{2.5 * toOurYear, -3, 10, 1'250};
        QVERIFY(withinOf(byLuck(100) / std::sqrt(tradingDaysPerYear), 0.1132, 5e-5));
        QVERIFY(withinOf(deflatedSharpe(skewed, byLuck(100)), 0.9004, 5e-5));
        QVERIFY(withinOf(deflatedSharpe(skewed, byLuck(46)), 0.9505, 5e-5));
        QVERIFY(withinOf(deflatedSharpe({2.5 * toOurYear, 0, 3, 1'250}, byLuck(88)), 0.9505, 5e-5));
        QCOMPARE(byLuck(1), 0.0);
    }

    void theSharpeRatioIsThatOfDailyProfits() {
        // The mean is 100, the sample's standard deviation 200, and the central moments 3e4, 6e6 and 21e8.
        const auto sharpe = sharpeOf(std::vector<Cents>{0, 0, 0, 400});
        QVERIFY(withinOf(sharpe->yearly, 0.5 * std::sqrt(252), 1e-6));
        QVERIFY(withinOf(sharpe->skew, 2 / std::sqrt(3), 1e-6));
        QVERIFY(withinOf(sharpe->kurtosis, 7.0 / 3, 1e-6));
        QVERIFY(!sharpeOf(std::vector<Cents>{5, 5, 5}));
        QVERIFY(!sharpeOf({}));
    }

    void aLonePeakIsToldFromAPlateau() {
        const Ranking ranking = rank(landscape(4, {900, 800, 0, -100, //
                                                   800, 700, 0, 0,    //
                                                   0, 0, 5'000, 100,  //
                                                   -100, 0, 100, -100}),
                                     Objective::NetProfit);
        QCOMPARE(ranking.order.front(), 10U);
        QCOMPARE(ranking.rows[10].terrain, Terrain::LonePeak);
        QCOMPARE(ranking.rows[10].neighbours, 0.5);
        QCOMPARE(ranking.rows[0].terrain, Terrain::Plateau);
        QCOMPARE(std::ranges::count(ranking.rows, Terrain::Unremarkable, &RowRank::terrain), 14);
    }

    void monteCarloFindsChancesThatCanBeCounted() {
        // Of the eight ways to draw three from these, three fall 200 from a peak, and two fall 200 under the start.
        const std::vector<Cents> profits{100, -100};
        const MonteCarloPlan plan{.runs = 40'000, .trades = 3, .lossLimit = 200};
        const auto result = monteCarlo(profits, plan, 1);
        VERIFY_OK(result);
        QVERIFY(withinOf(result->chanceOfTrailingLimit, 3.0 / 8, 0.01));
        QVERIFY(withinOf(result->chanceOfLimit, 2.0 / 8, 0.01));
        QVERIFY(withinOf(result->chanceOfLoss, 0.5, 0.01));
        QCOMPARE(result->drawdown, (MonteCarlo::Percentiles{0, 100, 100, 200, 300, 300}));
        QVERIFY(*result == *monteCarlo(profits, plan, 3));
        QVERIFY(*result != *monteCarlo(profits, {.runs = 40'000, .seed = 2, .trades = 3, .lossLimit = 200}, 1));
    }

    void shufflingKeepsTheProfitAndMovesTheDrawdown() {
        const std::vector<Cents> profits{-100, 500, -200};
        const auto result = monteCarlo(profits, {.method = MonteCarloPlan::Method::Shuffle, .lossLimit = 300}, 2);
        QCOMPARE(std::ranges::count(result->profit, 200), 6);
        QCOMPARE(result->actualDrawdown, 200);
        // The two losses meet in four orders of six, and come first in two.
        QVERIFY(withinOf(result->chanceOfTrailingLimit, 4.0 / 6, 0.02));
        QVERIFY(withinOf(result->chanceOfLimit, 2.0 / 6, 0.02));
        QVERIFY(!monteCarlo(profits, {.method = MonteCarloPlan::Method::Shuffle, .trades = 4}, 1));
        QVERIFY(!monteCarlo(std::span(profits).first(1), {}, 1));
        QCOMPARE(*parseLossLimit("2.5 %", 1'000'000), 25'000);
        QVERIFY(!parseLossLimit("-5", 1'000'000));
    }
};

GLASSBOX_TEST(StatisticsTest)
#include "statistics_test.moc"
