#include "charts/candle_chart.h"
#include "charts/equity_chart.h"
#include "core/market/resampler.h"
#include "tests/support/test.h"
#include "tests/ui/pointer.h"
#include "ui/theme/theme.h"

#include <QSignalSpy>

#include <rapidcheck.h>

#include <random>

using namespace gb;
using namespace gb::charts;

namespace {

constexpr UtcSeconds firstMonday = 1'704'067'200; // 2024-01-01
constexpr UtcSeconds step = 15 * secondsPerMinute;

/// Makes scenes whose past, up to and with the bar at `horizon`, comes from one seed and whose future from another.
class TwoFutures {
public:
    TwoFutures(std::uint64_t past, std::uint64_t future, UtcSeconds horizon)
        : past_(past), future_(future), horizon_(horizon) {}

    Scene scene(Timeframe timeframe) {
        const auto base = std::make_shared<const Bars>(baseBars());
        Scene scene{.symbol = "GOLD",
                    .digits = 2,
                    .bars = std::make_shared<const Bars>(resample(*base, timeframe, {})),
                    .baseBars = base,
                    .structures = {{"smc"}},
                    .explainRefusal = [](std::size_t id) { return QString::number(id); },
                    .phaseNames = {"idle", "waiting", "holding"}};
        addStudies(scene);
        for (std::size_t bar = 0; bar < base->size(); ++bar) {
            addEvents(scene, base->at(bar));
        }
        return scene;
    }

private:
    /// From 0 up to `count`, for something that is settled at `time`.
    int roll(UtcSeconds time, int purpose, int count) const {
        std::uint64_t bits = (time <= horizon_ ? past_ : future_) + static_cast<std::uint64_t>(time * 64 + purpose);
        for (int round = 0; round < 3; ++round) {
            bits = (bits ^ (bits >> 31U)) * 0x9E37'79B9'7F4A'7C15;
        }
        return static_cast<int>((bits >> 33U) % static_cast<std::uint64_t>(count));
    }
    UtcSeconds ending(UtcSeconds time, int purpose) const {
        while (roll(time, purpose, 14) != 0) {
            time += step;
        }
        return time;
    }

    Bars baseBars() const {
        Bars bars{.timeframe = Timeframe::M15};
        const UtcSeconds end = horizon_ + step * roll(horizon_ + 1, 0, 300);
        double price = 990;
        for (UtcSeconds time = firstMonday; time <= end; time += step) {
            if (time != horizon_ && roll(time, 1, 12) == 0) {
                continue;
            }
            const double reach = time > horizon_ && roll(time, 2, 40) == 0 ? 1e6 : roll(time, 2, 3);
            const double open = std::exchange(price, price + roll(time, 3, 7) - 3);
            bars.append({time, open, std::max(open, price) + reach, std::min(open, price) - roll(time, 4, 3), price,
                         reach + roll(time, 5, 90)});
        }
        return bars;
    }

    void addStudies(Scene& scene) const {
        const auto column = [&](int purpose, int least, int count) {
            auto values = std::make_shared<Column>();
            for (const UtcSeconds opens : scene.bars->time) {
                values->push_back(least + roll(opens + secondsOf(scene.bars->timeframe) - step, purpose, count));
            }
            return values;
        };
        scene.studies = {{.name = "close", .lines = {{.values = {scene.bars, &scene.bars->close}}}},
                         {.name = "swing",
                          .ownPane = true,
                          .lines = {{"bars", LineStyle::Histogram, column(6, -50, 100), column(7, 1, 4)},
                                    {"level", LineStyle::Steps, column(8, -90, 180)},
                                    {"flag", LineStyle::BullishFlag, column(9, 0, 2)}}}};
    }

    void addEvents(Scene& scene, const Bar& bar) const {
        const UtcSeconds now = bar.time;
        const auto near = [&](UtcSeconds time, int purpose) {
            return PriceAt{time, bar.open + roll(time, purpose, 21) - 10};
        };
        const auto words = [&](UtcSeconds time) { return QString::number(roll(time, 10, 1'000)); };
        if (roll(now, 11, 6) == 0) {
            scene.structures[0].marks.push_back({static_cast<StructureKind>(roll(now, 12, 7)), roll(now, 13, 2) == 0,
                                                 now - 3 * step, now, ending(now, 14), bar.high + 2, bar.high});
        }
        if (roll(now, 15, 9) == 0) {
            scene.refusals.push_back({static_cast<std::size_t>(now), now, roll(now, 16, 2) == 0});
        }
        if (roll(now, 17, 9) == 0) {
            scene.phaseChanges.push_back({now, static_cast<std::size_t>(roll(now, 18, 3))});
        }
        if (roll(now, 19, 14) == 0) {
            scene.orders.push_back({near(now, 20), ending(now, 21), words(ending(now, 21)), "waiting"});
        }
        if (roll(now, 22, 12) == 0 && (scene.trades.empty() || scene.trades.back().exit.time < now)) {
            const UtcSeconds end = ending(now, 23);
            TradeMark trade{.id = scene.trades.size(),
                            .buy = roll(now, 24, 2) == 0,
                            .won = roll(end, 25, 2) == 0,
                            .entry = {now, bar.open},
                            .exit = near(end, 26),
                            .result = words(end),
                            .description = words(end),
                            .descriptionWhileOpen = "open"};
            for (UtcSeconds time = now; time <= end; time += step) {
                for (int purpose = 27; auto* list : {&trade.stops, &trade.targets, &trade.partialCloses}) {
                    if (roll(time, ++purpose, 3) == 0) {
                        list->push_back(near(time, purpose + 3));
                    }
                }
            }
            scene.trades.push_back(std::move(trade));
        }
    }

    std::uint64_t past_;
    std::uint64_t future_;
    UtcSeconds horizon_;
};

std::unique_ptr<CandleChart> chartOf(Scene scene, std::optional<UtcSeconds> horizon) {
    auto chart = std::make_unique<CandleChart>();
    chart->setColors(ui::paletteOf(ui::Theme::Dark));
    chart->resize(520, 340);
    chart->setHorizon(horizon);
    chart->setScene(std::make_shared<const IndexedScene>(std::move(scene)));
    return chart;
}

/// All that a user can get out of a chart with the same gestures: its pictures and its words.
std::pair<QList<QImage>, QStringList> explore(CandleChart& chart, std::uint64_t seed) {
    std::mt19937_64 random(seed);
    QList<QImage> pictures{chart.grab().toImage()};
    QStringList words;
    for (std::size_t id = 0; id < 3; ++id) {
        const auto begun = chart.frame().scene.tradesBetween(0, std::numeric_limits<UtcSeconds>::max()).size();
        chart.selectTrade(begun - id); // The next to come, and then the newest two.
        chart.showSelectedTrade();
        chart.pickTime(*chart.state().horizon + static_cast<UtcSeconds>(random() % 5 - 2) * step);
        test::turnWheel(&chart, {300, 100}, static_cast<int>(random() % 16) - 11);
        QTest::keyClick(&chart, random() % 2 == 0 ? Qt::Key_End : Qt::Key_PageDown);
        const double newest = chart.frame().xOfBar(chart.frame().endBar - 1);
        for (int y = 0; y < chart.height(); y += 5) {
            test::movePointer(&chart, QPointF(newest + static_cast<double>(random() % 40) - 30, y));
            words << chart.explanation() << chart.accessibleDescription();
        }
        QTest::keyClick(&chart, Qt::Key_Right);
        QTest::keyClick(&chart, Qt::Key_Right, Qt::ShiftModifier);
        words << chart.accessibleDescription();
        pictures << chart.grab().toImage();
    }
    return {pictures, words};
}

Scene longScene(Timeframe timeframe = Timeframe::M15) {
    return TwoFutures(1, 1, firstMonday + 2'000 * step).scene(timeframe);
}

} // namespace

class HorizonTest : public QObject {
    Q_OBJECT

private slots:
    void theFutureChangesNoPixelAndNoWord() {
        QVERIFY(rc::check([](std::uint64_t seed) {
            const UtcSeconds horizon = firstMonday + static_cast<UtcSeconds>(seed / 3 % 500) * step;
            const Timeframe timeframe = std::array{Timeframe::M15, Timeframe::H1, Timeframe::H4}[seed % 3];
            const auto one = chartOf(TwoFutures(seed, seed + 77, horizon).scene(timeframe), horizon);
            const auto other = chartOf(TwoFutures(seed, ~seed, horizon).scene(timeframe), horizon);
            const bool same = explore(*one, seed) == explore(*other, seed);
            RC_ASSERT(same);
            RC_PRE(one->state().scene->bars() != other->state().scene->bars());
        }));
    }

    void aSlowerCandleShowsOnlyWhatHasFormed() {
        auto base = std::make_shared<Bars>(Bars{.timeframe = Timeframe::M15});
        for (int bar = 0; bar < 8; ++bar) {
            base->append({firstMonday + bar * step, 10.0 + bar, 12.0 + bar, 9.0 + bar, 11.0 + bar, 5});
        }
        const auto hours = std::make_shared<const Bars>(resample(*base, Timeframe::H1, {}));
        const auto chart = chartOf({.digits = 0,
                                    .bars = hours,
                                    .baseBars = base,
                                    .studies = {{.name = "last", .lines = {{.values = {hours, &hours->close}}}}}},
                                   firstMonday + 5 * step);
        QTest::keyClick(chart.get(), Qt::Key_Right);
        VERIFY_CONTAINS(chart->accessibleDescription().toStdString(), "O 14, H 17, L 13, C 16, +2, Vol 10, last –");
        chart->setHorizon(firstMonday + 7 * step);
        VERIFY_CONTAINS(chart->accessibleDescription().toStdString(), "O 14, H 19, L 13, C 18, +4, Vol 20, last 18");
    }

    void whileACandleFormsTheLegendHasTheLastClosedValues() {
        auto base = std::make_shared<Bars>(Bars{.timeframe = Timeframe::M15});
        for (int bar = 0; bar < 8; ++bar) {
            base->append({firstMonday + bar * step, 10, 12, 9, 11, 5});
        }
        // One closed value draws no line, so only the legend can tell these apart.
        const auto pictureWith = [&](const Column& values) {
            return chartOf({.bars = std::make_shared<const Bars>(resample(*base, Timeframe::H1, {})),
                            .baseBars = base,
                            .studies = {{.name = "x", .lines = {{.values = std::make_shared<Column>(values)}}}}},
                           firstMonday + 5 * step)
                ->grab()
                .toImage();
        };
        QVERIFY(pictureWith({10, 11}) != pictureWith({12, 11}));
        QCOMPARE(pictureWith({10, 11}), pictureWith({10, 12}));
    }

    void theKeyboardStopsAtTheHorizon() {
        const Scene scene = longScene();
        const auto chart = chartOf(scene, scene.bars->time[300]);
        const QSignalSpy chosen(chart.get(), &CandleChart::candleChosen);
        for (const Qt::Key key : {Qt::Key_End, Qt::Key_PageDown, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return}) {
            QTest::keyClick(chart.get(), key);
        }
        QCOMPARE(chosen.at(0).at(0).toInt(), 300);
    }

    void followsTheNewestCandleUntilPannedAway() {
        const Scene scene = longScene();
        const auto chart = chartOf(scene, std::nullopt);
        for (const std::size_t bar : {300U, 301U, 900U, 899U, 100U, 700U}) {
            chart->setHorizon(scene.bars->time[bar]);
            QCOMPARE(chart->frame().endBar, bar + 1);
            QVERIFY(chart->frame().endBar - chart->frame().firstBar > 40);
        }
        test::drag(chart.get(), {100, 100}, {400, 100});
        const std::size_t first = chart->frame().firstBar;
        chart->setHorizon(scene.bars->time[800]);
        QCOMPARE(chart->frame().firstBar, first);
        QTest::keyClick(chart.get(), Qt::Key_End);
        chart->setHorizon(scene.bars->time[950]);
        QCOMPARE(chart->frame().endBar, 951U);
    }

    void aHorizonBeforeTheFirstBarShowsNothing() {
        const auto chart = chartOf(longScene(Timeframe::H1), firstMonday - step);
        const QSignalSpy chosen(chart.get(), &CandleChart::candleChosen);
        QTest::mouseClick(chart.get(), Qt::LeftButton, {}, {200, 100});
        QImage blank = chart->grab().toImage();
        blank.fill(ui::paletteOf(ui::Theme::Dark).panel);
        QCOMPARE(chart->grab().toImage(), blank);
        QVERIFY(chosen.empty());
    }

    void revealingScrollsOnlyToWhatIsOutOfView() {
        const Scene scene = longScene();
        const auto chart = chartOf(scene, std::nullopt);
        const std::size_t first = chart->frame().firstBar;
        chart->revealTime(scene.bars->time[first + 2]);
        QCOMPARE(chart->frame().firstBar, first);
        chart->revealTime(scene.bars->time[500]);
        QCOMPARE(chart->centreTime(), scene.bars->time[500]);
        QVERIFY(chart->accessibleDescription().isEmpty());
    }

    void theEquityCurveHidesItsFutureToo() {
        const auto picture = [](double laterEquity, std::optional<UtcSeconds> horizon) {
            EquityChart chart;
            chart.setColors(ui::paletteOf(ui::Theme::Dark));
            chart.resize(400, 200);
            chart.show();
            chart.setCurve({{firstMonday, 100}, {firstMonday + step, 120}, {firstMonday + 2 * step, laterEquity, 30}},
                           100);
            chart.setHorizon(horizon);
            QCoreApplication::processEvents();
            return chart.grab().toImage();
        };
        QCOMPARE(picture(900, firstMonday + step), picture(50, firstMonday + step));
        QVERIFY(picture(900, std::nullopt) != picture(50, std::nullopt));
    }
};

GLASSBOX_TEST(HorizonTest)
#include "horizon_test.moc"
