#include "core/indicators/parts/averages.h"
#include "core/indicators/parts/rolling.h"
#include "tests/core/indicators/fixtures.h"
#include "tests/support/test.h"

#include <QFile>

#include <rapidcheck.h>

#include <numeric>

using namespace gb;
using namespace gb::indicators;
using namespace gb::test;

namespace {

constexpr double none = noValue;

/// True ranges from the second bar: 4, 3, 6, 3.
Bars fiveBars() {
    return barsOf({{11, 9, 10}, {14, 11, 13}, {13, 10, 11}, {17, 14, 16}, {16, 13, 14}});
}

/// The columns of a file of numbers; other text reads as 0.
std::vector<Column> sharedColumns(const std::string& path, int headerLines) {
    QFile file(QString::fromStdString(sharedPath(path)));
    std::vector<Column> columns;
    if (file.open(QIODevice::ReadOnly)) {
        for (const QByteArray& line : file.readAll().trimmed().split('\n').mid(headerLines)) {
            const QByteArrayList fields = line.trimmed().split(',');
            columns.resize(fields.size());
            for (qsizetype i = 0; i < fields.size(); ++i) {
                columns[i].push_back(fields[i].toDouble());
            }
        }
    }
    return columns;
}

Bars barsFrom(const std::vector<Column>& columns, std::size_t highColumn) {
    std::vector<HighLowClose> candles(columns.at(highColumn).size());
    for (std::size_t i = 0; i < candles.size(); ++i) {
        candles[i] = {columns[highColumn][i], columns[highColumn + 1][i], columns[highColumn + 2][i]};
    }
    return barsOf(candles);
}

} // namespace

class StandardTest : public QObject {
    Q_OBJECT

private slots:
    void aLongEmaIsTheSameBytesAsStepByStep() {
        Column closes = wanderingBars(40'000).close;
        // After such a fall, an average remembers the old prices for longer than its lanes allow for.
        for (std::size_t bar = 0; bar < closes.size(); bar += 1'700) {
            closes[bar] *= 1e9;
        }
        for (const Bars& bars : {wanderingBars(40'000), barsAround(closes)}) {
            for (const std::size_t period : {1, 2, 20, 50, 240, 900}) {
                indicators::ExponentialAverage average(period);
                Column expected;
                for (const double close : bars.close) {
                    expected.push_back(average.next(close));
                }
                std::fill_n(expected.begin(), period - 1, noValue);
                VERIFY_SAME(compute("EMA", {{"period", static_cast<double>(period)}}, bars)["value"], expected, 0);
            }
        }
    }

    void averages() {
        VERIFY_SAME(compute("SMA", {{"period", 2.0}}, fiveBars())["value"], {none, 11.5, 12, 13.5, 15});
        VERIFY_SAME(compute("EMA", {{"period", 3.0}}, fiveBars())["value"], {none, none, 11.25, 13.625, 13.8125});
    }

    void appliedPrices() {
        Bars bars;
        bars.append({0, 11, 20, 8, 17});
        const std::map<std::string, double> prices{{"close", 17},  {"open", 11},    {"high", 20},      {"low", 8},
                                                   {"median", 14}, {"typical", 15}, {"weighted", 15.5}};
        for (const auto& [name, price] : prices) {
            VERIFY_SAME(compute("SMA", {{"period", 1.0}, {"applied_price", name}}, bars)["value"], {price});
        }
    }

    void rsi() {
        // Mean gains 1.5, 3.25, 1.625 and mean losses 1, 0.5, 1.25.
        VERIFY_SAME(compute("RSI", {{"period", 2.0}}, fiveBars())["value"],
                    {none, none, 60, 325 / 3.75, 162.5 / 2.875});
        VERIFY_SAME(compute("RSI", {{"period", 1.0}}, barsAround({5, 5, 6, 4}))["value"], {none, 50, 100, 0});
    }

    void atr() {
        VERIFY_SAME(compute("ATR", {{"period", 2.0}}, fiveBars())["value"], {none, none, 3.5, 4.5, 4.5});
        VERIFY_SAME(compute("ATR", {{"period", 2.0}, {"smoothing", "wilder"}}, fiveBars())["value"],
                    {none, none, 3.5, 4.75, 3.875});
    }

    void macd() {
        // The line is the close less its EMA of 3: 0, 1.5, -0.25, 2.375, 0.1875.
        GivenParams params{{"fast_ema", 1.0}, {"slow_ema", 3.0}, {"signal", 2.0}};
        Outputs simple = compute("MACD", params, fiveBars());
        VERIFY_SAME(simple["macd"], {none, none, none, 2.375, 0.1875});
        VERIFY_SAME(simple["signal"], {none, none, none, 1.0625, 1.28125});
        VERIFY_SAME(simple["histogram"], {none, none, none, 1.3125, -1.09375});
        params["signal"] = 3.0;
        params["signal_method"] = "ema";
        VERIFY_SAME(compute("MACD", params, fiveBars())["signal"], {none, none, none, none, 0.75});
    }

    void macdInFourColours() {
        Outputs outputs = compute("MACD_4C", {{"fast", 1.0}, {"slow", 3.0}}, barsAround({10, 10, 10, 14, 14, 9, 10}));
        VERIFY_SAME(outputs["value"], {none, none, none, 2, 1, -2, -0.5});
        VERIFY_SAME(outputs["color"], {none, none, none, 1, 2, 3, 4});
        VERIFY_SAME(outputs["rising"], {none, none, none, 1, 0, 0, 1});
    }

    void stochasticDividesSums() {
        // From the second bar the close is 4, 1, 6 and 1 up ranges of 5, 4, 7 and 4.
        const GivenParams params{{"k_period", 2.0}, {"slowing", 2.0}, {"d_period", 2.0}};
        Outputs outputs = compute("Stochastic", params, fiveBars());
        VERIFY_SAME(outputs["k"], {none, none, none, 700.0 / 11, 700.0 / 11});
        VERIFY_SAME(outputs["d"], {none, none, none, 250.0 / 9 + 350.0 / 11, 700.0 / 11});
    }

    void bollinger() {
        Outputs outputs = compute("Bollinger", {{"period", 2.0}}, barsAround({10, 14, 14}));
        VERIFY_SAME(outputs["upper"], {none, 16, 14});
        VERIFY_SAME(outputs["middle"], {none, 12, 14});
        VERIFY_SAME(outputs["lower"], {none, 8, 14});
        VERIFY_SAME(outputs["percent_b"], {none, 0.75, 0.5});
        VERIFY_SAME(outputs["bandwidth"], {none, 8.0 / 12, 0});
    }

    void textbookAdx() {
        // Upward moves 3, 0, 4, 0 and downward 0, 1, 0, 1 give DX of 50, 250 / 3 and 37.5 from the third bar.
        Outputs outputs = compute("ADX", {{"period", 2.0}, {"smoothing", "wilder"}}, fiveBars());
        VERIFY_SAME(outputs["plus_di"], {none, none, none, none, 137.5 / 3.875});
        VERIFY_SAME(outputs["minus_di"], {none, none, none, none, 62.5 / 3.875});
        VERIFY_SAME(outputs["adx"], {none, none, none, none, (200.0 / 3 + 37.5) / 2});
    }

    void equalMovesCountForNeitherSide() {
        Outputs outputs =
            compute("ADX", {{"period", 1.0}}, barsOf({{11, 9, 10}, {11, 9, 10}, {12, 8, 10}, {14, 9, 10}}));
        VERIFY_SAME(outputs["plus_di"], {none, none, 0, 40});
        VERIFY_SAME(outputs["minus_di"], {none, none, 0, 0});
    }

    void cci() {
        VERIFY_SAME(compute("CCI", {{"period", 3.0}}, barsAround({10, 10, 16, 16, 16}))["value"],
                    {none, none, 100, 50, 0});
    }

    void williamsRepeatsItselfOverAFlatRange() {
        const Bars bars = barsOf({{5, 5, 5}, {5, 5, 5}, {9, 5, 8}, {8, 8, 8}, {8, 8, 8}});
        VERIFY_SAME(compute("WilliamsR", {{"period", 2.0}}, bars)["value"], {none, -50, -25, -25, -25});
    }

    void rollingStatisticsEqualTheirDefinitions() {
        QVERIFY(rc::check([] {
            const auto period = *rc::gen::inRange<std::size_t>(1, 40);
            const Column prices = wanderingBars(150, *rc::gen::arbitrary<unsigned>()).close;
            RollingMoments<2> moments(period);
            RollingRange range(period);
            for (std::size_t count = 1; count <= prices.size(); ++count) {
                const auto window = std::span(prices).first(count).last(std::min(count, period));
                const auto [lowest, highest] = std::ranges::minmax(window);
                RC_ASSERT((range.next(window.back(), window.back()) == RollingRange::Range{highest, lowest}));
                const double mean = moments.next(window.back());
                RC_ASSERT(hasValue(mean) == (count >= period));
                if (hasValue(mean)) {
                    double squares = 0;
                    for (const double price : window) {
                        squares += (price - mean) * (price - mean);
                    }
                    RC_ASSERT(nearlyEqual(mean, std::accumulate(window.begin(), window.end(), 0.0) / double(period)));
                    RC_ASSERT(nearlyEqual(moments.variance(), squares / double(period)));
                }
            }
        }));
    }

    void wildPricesLeaveNoTraceOnceOutOfTheWindow() {
        for (std::size_t wildBars = 500; wildBars < 520; ++wildBars) {
            std::vector<HighLowClose> candles(wildBars + 21, {1.1, 1.1, 1.1});
            for (std::size_t i = 0; i < wildBars; ++i) {
                const double price = 1e9 / static_cast<double>(1 + i % 7);
                candles[i] = {price * 1.01, price * 0.99, price};
            }
            const auto last = [&](const char* name, const char* output) {
                return compute(name, {}, barsOf(candles))[output].back();
            };
            QVERIFY(last("SMA", "value") == 1.1);
            QVERIFY(last("Bollinger", "bandwidth") == 0);
            QVERIFY(last("ATR", "value") == 0);
            QVERIFY(last("CCI", "value") == 0);
            QVERIFY(last("Stochastic", "d") == 100);
        }
    }

    void matchesMetaTrader4() {
        SKIP_WITHOUT_SHARED();
        const std::vector<Column> terminal = sharedColumns("data/oracle/mt4_EURUSD_M15.csv", 0);
        const Bars bars = barsFrom(terminal, 0);
        QCOMPARE(bars.size(), 600U);
        constexpr std::size_t converged = 300;
        constexpr double margin = 3e-8;
        const GivenParams weighted{{"applied_price", "weighted"}};
        const GivenParams macd{{"fast_ema", 14.0}, {"slow_ema", 28.0}, {"signal", 8.0}, {"applied_price", "weighted"}};
        const GivenParams stochastic{{"k_period", 14.0}, {"d_period", 8.0}, {"slowing", 8.0}, {"d_method", "ema"}};
        VERIFY_SAME(compute("RSI", weighted, bars)["value"], terminal[10], margin, converged);
        VERIFY_SAME(compute("MACD", macd, bars)["signal"], terminal[11], 6e-9, converged);
        VERIFY_SAME(compute("ADX", weighted, bars)["adx"], terminal[12], margin, converged);
        VERIFY_SAME(compute("CCI", weighted, bars)["value"], terminal[13], margin, converged);
        VERIFY_SAME(compute("ATR", {}, bars)["value"], terminal[14], 6e-9, converged);
        VERIFY_SAME(compute("Stochastic", stochastic, bars)["d"], terminal[15], margin, converged);
    }

    void matchesMetaTrader5() {
        SKIP_WITHOUT_SHARED();
        const std::vector<Column> terminal = sharedColumns("data/oracle/mt5_EURUSD_M1_rsi.csv", 1);
        const Bars bars = barsFrom(terminal, 2);
        QCOMPARE(bars.size(), 400U);
        VERIFY_SAME(compute("RSI", {}, bars)["value"], terminal[8], 0.0051, 150);
    }
};

GLASSBOX_TEST(StandardTest)
#include "standard_test.moc"
