#include "core/market/demo_market.h"
#include "core/market/resampler.h"
#include "tests/support/test.h"

#include <bit>

using namespace gb;

namespace {

std::uint64_t checksum(const Bars& bars) {
    std::uint64_t sum = 0;
    const auto add = [&](std::uint64_t bits) { sum = std::rotl((sum ^ bits) * 0x100'0000'01B3U, 29); };
    for (std::size_t i = 0; i < bars.size(); ++i) {
        add(bars.time[i]);
        add(bars.spreadPoints[i]);
        for (const double value : {bars.open[i], bars.high[i], bars.low[i], bars.close[i], bars.volume[i]}) {
            add(std::bit_cast<std::uint64_t>(value));
        }
    }
    return sum;
}

struct HourMeans {
    double range = 0;
    double volume = 0;
    double spread = 0;
};

HourMeans meansAt(const History& history, std::int64_t feedHour) {
    const Bars hours = resample(history.bars, Timeframe::H1, history.clock);
    HourMeans sums;
    double count = 0;
    for (std::size_t i = 0; i < hours.size(); ++i) {
        if (secondOfDay(history.clock.toLocal(hours.time[i])) == feedHour * secondsPerHour) {
            sums.range += (hours.high[i] - hours.low[i]) / hours.open[i];
            sums.volume += hours.volume[i];
            sums.spread += history.bars.spreadPoints[history.bars.firstAtOrAfter(hours.time[i])];
            ++count;
        }
    }
    return {sums.range / count, sums.volume / count, sums.spread / count};
}

} // namespace

class DemoMarketTest : public QObject {
    Q_OBJECT

private slots:
    void isTheSameBytesEverywhere() {
        QCOMPARE(checksum(demoHistory("XAUUSD").value().bars), 6445582026948242476U);
        QCOMPARE(checksum(demoHistory("EURUSD").value().bars), 4129842765382545908U);
        QVERIFY(demoHistory("EURUSD", 2).value().bars.close != demoHistory("EURUSD").value().bars.close);
    }

    void hasOnlyItsOwnSymbols() {
        QCOMPARE(demoSymbols(), (std::vector<std::string>{"XAUUSD", "EURUSD"}));
        QVERIFY(demoHistory("xauusd.a").value().synthetic);
        QVERIFY(!demoHistory("GBPUSD"));
    }

    void barsAreSoundAndKeepMarketHours() {
        for (const std::string& name : demoSymbols()) {
            const History history = demoHistory(name).value();
            const Bars& bars = history.bars;
            for (std::size_t i = 0; i < bars.size(); ++i) {
                const Bar bar = bars.at(i);
                const LocalSeconds local = history.clock.toLocal(bar.time);
                QVERIFY(bar.low <= std::min(bar.open, bar.close) && bar.high >= std::max(bar.open, bar.close));
                QVERIFY(bar.close == history.symbol.toPrice(history.symbol.toTicks(bar.close)));
                QVERIFY(bar.volume >= 1 && bar.spreadPoints >= 1 && (i == 0 || bar.time > bars.time[i - 1]));
                QVERIFY(weekdayOfDay(dayOf(local)) < 5 && (name != "XAUUSD" || secondOfDay(local) >= secondsPerHour));
            }
            QCOMPARE(isoDate(history.clock.toLocal(bars.time.front())), "2024-01-02");
            QCOMPARE(isoTime(bars.time.back()), "2024-12-31T21:59:00Z");
        }
    }

    void newYorkIsBusyAndTheRolloverIsDear() {
        const History euro = demoHistory("EURUSD").value();
        const HourMeans newYork = meansAt(euro, 16);
        const HourMeans asia = meansAt(euro, 6);
        QVERIFY(newYork.range > 2 * asia.range && newYork.volume > 2 * asia.volume);
        QVERIFY(newYork.range > 0.001 && newYork.range < 0.003);
        QVERIFY(meansAt(euro, 0).spread > 4 * newYork.spread);
    }

    void followingTheLastMoveEarnsNothing() {
        struct Score {
            Timeframe timeframe = Timeframe::M5;
            double earned = 0;
            double moved = 0;
        };
        std::array<Score, 4> scores{{{Timeframe::M5}, {Timeframe::H1}, {Timeframe::H4}, {Timeframe::D1}}};
        for (std::uint64_t seed = 1; seed <= 12; ++seed) {
            const History gold = demoHistory("XAUUSD", seed).value();
            for (Score& score : scores) {
                const Column close = resample(gold.bars, score.timeframe, gold.clock).close;
                for (std::size_t i = 5; i + 1 < close.size(); ++i) {
                    const double move = close[i + 1] - close[i];
                    score.earned += close[i] > close[i - 5] ? move : -move;
                    score.moved += std::abs(move);
                }
            }
        }
        for (const Score& score : scores) {
            QVERIFY(std::abs(score.earned) < (score.timeframe < Timeframe::H4 ? 0.015 : 0.05) * score.moved);
        }
    }
};

GLASSBOX_TEST(DemoMarketTest)
#include "demo_market_test.moc"
