#include "charts/candle_chart.h"
#include "charts/ticks.h"
#include "tests/support/test.h"
#include "tests/ui/pointer.h"
#include "ui/theme/theme.h"

#include <QSignalSpy>

#include <random>

using namespace gb;
using namespace gb::charts;

namespace {

constexpr UtcSeconds monday = 1'704'067'200; // 2024-01-01
const Palette& dark() {
    return ui::paletteOf(ui::Theme::Dark);
}

/// Hourly bars on weekdays, each from 99 to 101, and each rising but for every tenth.
std::shared_ptr<Bars> flatBars(std::size_t count) {
    auto bars = std::make_shared<Bars>(Bars{.timeframe = Timeframe::H1});
    for (UtcSeconds time = monday; bars->size() < count; time += secondsPerHour) {
        const double gain = bars->size() % 10 == 9 ? -0.5 : 0.5;
        if (weekdayOfDay(dayOf(time)) < 5) {
            bars->append({time, 100 - gain, 101, 99, 100 + gain, 10});
        }
    }
    return bars;
}

/// Bar 950 reaches from 90 to 110, which leaves room around the others for overlays.
Scene plainScene() {
    const std::shared_ptr<Bars> bars = flatBars(1'000);
    bars->high[950] = 110;
    bars->low[950] = 90;
    return {.symbol = "GOLD", .digits = 2, .bars = bars};
}

Scene sceneWithTrade() {
    Scene scene = plainScene();
    const auto& time = scene.bars->time;
    scene.trades.push_back({.id = 7,
                            .won = true,
                            .entry = {time[960], 100},
                            .exit = {time[980], 107},
                            .stops = {{time[960], 94}, {time[970], 97}},
                            .targets = {{time[960], 107}},
                            .result = "+1.2 R",
                            .description = "Buy <b>GOLD</b>"});
    return scene;
}

} // namespace

class CandleChartTest : public QObject {
    Q_OBJECT

    std::unique_ptr<CandleChart> chart_;

    void open(Scene scene) {
        chart_ = std::make_unique<CandleChart>();
        chart_->setColors(dark());
        chart_->setOverlayShown(Overlay::Sessions, false);
        chart_->resize(900, 500);
        chart_->show();
        chart_->setScene(std::make_shared<const IndexedScene>(std::move(scene)));
    }

    QPoint at(std::size_t bar, double price) {
        const Frame& frame = chart_->frame();
        return {qRound(frame.xOfBar(bar) - 0.5), qRound(frame.price().yOf(price) - 0.5)};
    }
    QColor colorAt(std::size_t bar, double price) { return chart_->snapshot().pixelColor(at(bar, price)); }
    bool changedByHiding(Overlay overlay, std::size_t bar, double price) {
        const QColor shown = colorAt(bar, price);
        chart_->setOverlayShown(overlay, false);
        const QColor hidden = colorAt(bar, price);
        chart_->setOverlayShown(overlay, true);
        return shown != hidden;
    }
    const Viewport& viewport() { return chart_->frame().state.viewport; }

private slots:
    void cleanup() { chart_.reset(); }

    void extremesMatchAPlainSearch() {
        std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): the same values on every run.
        Column values(5'000);
        std::ranges::generate(values, [&] { return random() % 7 == 0 ? noValue : static_cast<double>(random()); });
        const Extremes extremes(values);
        for (int trial = 0; trial < 300; ++trial) {
            const std::size_t first = random() % values.size();
            const std::size_t end = first + random() % (values.size() - first + 1);
            Range expected;
            std::for_each(values.data() + first, values.data() + end, [&](double value) { expected.include(value); });
            QVERIFY(extremes.over(first, end) == expected);
        }
    }

    void indexedMarksMatchAPlainSearch() {
        std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): the same marks on every run.
        const auto hours = [&](unsigned most) { return static_cast<UtcSeconds>(random() % most) * secondsPerHour; };
        Scene scene = plainScene();
        std::vector<StructureMark>& made = scene.structures.emplace_back().marks;
        for (const UtcSeconds known : scene.bars->time) {
            const auto kind = static_cast<StructureKind>(random() % (made.size() / 200 % 2 == 0 ? 7 : 2));
            made.push_back({.kind = kind, .known = known, .end = known + hours(random() % 50 == 0 ? 900 : 9)});
        }
        const IndexedScene indexed(std::move(scene));
        const std::vector<StructureMark>& marks = indexed.content().structures[0].marks;
        for (int trial = 0; trial < 300; ++trial) {
            const UtcSeconds from = monday + hours(1'400);
            const UtcSeconds before = from + hours(300);
            const UtcSeconds horizon = from + hours(600);
            const auto kinds = static_cast<unsigned>(random() % 128);
            std::vector<const StructureMark*> expected;
            for (const StructureMark& mark : marks) {
                if ((bitOf(mark.kind) & kinds) != 0 && mark.drawnUntil() >= from && mark.known < before &&
                    mark.known <= horizon) {
                    expected.push_back(&mark);
                }
            }
            std::vector<const StructureMark*> found;
            VisibleScene(indexed, horizon).visitMarks(0, kinds, from, before, [&](const StructureMark& mark) {
                found.insert(found.begin(), &mark);
                return true;
            });
            QVERIFY(found == expected);
        }
    }

    void timeStepsLandOnTheCalendar() {
        QCOMPARE(isoTime(TimeStep(2.5 * secondsPerHour).after(monday + 1)), "2024-01-01T03:00:00Z");
        QCOMPARE(isoTime(TimeStep(5 * secondsPerDay).after(monday)), "2024-01-08T00:00:00Z");
        QCOMPARE(isoTime(TimeStep(80 * secondsPerDay).after(monday)), "2024-04-01T00:00:00Z");
        QCOMPARE(roundValues({-0.3, 1.1}, 0.4), (std::vector{0.0, 0.5, 1.0}));
    }

    void drawsCandlesAtTheirPrices() {
        open(plainScene());
        QCOMPARE(colorAt(950, 109.5), dark().up);
        QVERIFY(colorAt(950, 110.5) != dark().up);
        QVERIFY(colorAt(951, 105) != dark().up);
        QCOMPARE(colorAt(959, 100), dark().down);
    }

    void leavesNoHoleForAWeekend() {
        open(plainScene());
        const Bars& bars = chart_->state().scene->bars();
        QVERIFY(bars.time[960] - bars.time[959] > 2 * secondsPerDay);
        QCOMPARE(at(960, 100).x() - at(959, 100).x(), at(959, 100).x() - at(958, 100).x());
    }

    void zoomsAboutThePointer() {
        open(plainScene());
        const double before = viewport().positionAt(300);
        test::turnWheel(chart_.get(), {300, 200}, 3);
        QVERIFY(viewport().barWidth() > 1.5 * Viewport::usualBarWidth);
        QCOMPARE(viewport().positionAt(300), before);
        QTest::mouseDClick(chart_.get(), Qt::LeftButton, {}, {300, 200});
        QCOMPARE(viewport().barWidth(), Viewport::usualBarWidth);
    }

    void pansWithThePointerButNeverLosesTheBars() {
        open(plainScene());
        const double held = viewport().positionAt(300);
        test::drag(chart_.get(), {300, 200}, {540, 200});
        QCOMPARE(viewport().positionAt(540), held);
        test::drag(chart_.get(), {300, 200}, {-90'000, 200});
        QVERIFY(viewport().left() < 990);
        QTest::keyClick(chart_.get(), Qt::Key_Home);
        QCOMPARE(chart_->frame().firstBar, 0U);
    }

    void draggingAnAxisScalesIt() {
        open(plainScene());
        const Range fitted = chart_->frame().price().range;
        test::drag(chart_.get(), {880, 200}, {880, 320});
        QVERIFY(chart_->frame().price().range.span() > 2 * fitted.span());
        QTest::mouseDClick(chart_.get(), Qt::LeftButton, {}, {880, 200});
        QVERIFY(chart_->frame().price().range == fitted);
        test::drag(chart_.get(), {400, 492}, {600, 492});
        QVERIFY(viewport().barWidth() < Viewport::usualBarWidth / 2);
    }

    void theCrosshairReadsOutItsBar() {
        Scene scene = plainScene();
        auto values = std::make_shared<Column>(1'000, noValue);
        (*values)[950] = 37.25;
        scene.studies.push_back({.name = "rsi", .ownPane = true, .lines = {{.values = values}}});
        open(std::move(scene));
        chart_->setZone(ZoneClock("+02:00", 2 * secondsPerHour), "Server");
        test::movePointer(chart_.get(), at(950, 100));
        for (const char* part :
             {"Fri 23 Feb 2024 16:00, Server", "O 99.50, H 110.00, L 90.00, C 100.50", "rsi 37.25"}) {
            VERIFY_CONTAINS(chart_->accessibleDescription().toStdString(), part);
        }
        QTest::keyClick(chart_.get(), Qt::Key_Right);
        VERIFY_CONTAINS(chart_->accessibleDescription().toStdString(), "17:00");
        VERIFY_CONTAINS(chart_->accessibleDescription().toStdString(), "rsi –");
    }

    void drawsATradeWhereItsPricesSay() {
        open(sceneWithTrade());
        chart_->selectTrade(7);
        QCOMPARE(colorAt(965, 107), dark().up);
        QCOMPARE(colorAt(965, 94), dark().down);
        QVERIFY(colorAt(965, 97) != dark().down);
        QCOMPARE(colorAt(975, 97), dark().down);
        QVERIFY(colorAt(975, 94) != dark().down);
        QVERIFY(colorAt(965, 104.5).green() > colorAt(965, 104.5).red());
        QVERIFY(colorAt(965, 95.5).red() > colorAt(965, 95.5).green());
        QVERIFY(changedByHiding(Overlay::Trades, 965, 104.5));
        QVERIFY(!changedByHiding(Overlay::Trades, 957, 104.5));
    }

    void aClickSelectsATradeAndADragDoesNot() {
        open(sceneWithTrade());
        const QSignalSpy clicks(chart_.get(), &CandleChart::tradeClicked);
        test::drag(chart_.get(), at(965, 104), at(968, 104));
        QTest::mouseClick(chart_.get(), Qt::LeftButton, {}, at(940, 104));
        QCOMPARE(clicks.size(), 0);
        QTest::mouseClick(chart_.get(), Qt::LeftButton, {}, at(965, 104));
        QCOMPARE(clicks.size(), 1);
        QCOMPARE(clicks[0][0].toInt(), 7);
        test::movePointer(chart_.get(), at(980, 107));
        QCOMPARE(chart_->explanation(), "Buy <b>GOLD</b>");
    }

    void aZoneIsDrawnOnlyWhileItWasKnown() {
        Scene scene = plainScene();
        const auto& time = scene.bars->time;
        scene.structures.push_back(
            {"smc", {{StructureKind::OrderBlock, true, time[955], time[965], time[985], 108, 103}}});
        open(std::move(scene));
        QVERIFY(!changedByHiding(Overlay::Zones, 964, 103.6));
        QVERIFY(changedByHiding(Overlay::Zones, 965, 103.6));
        QVERIFY(changedByHiding(Overlay::Zones, 984, 103.6));
        QVERIFY(!changedByHiding(Overlay::Zones, 985, 103.6));
    }

    void ofTooManyZonesTheLastingOnesStay() {
        Scene scene = plainScene();
        const auto& time = scene.bars->time;
        scene.structures.push_back(
            {"blocks", {{StructureKind::OrderBlock, true, time[955], time[965], time[985], 108, 103}}});
        auto& marks = scene.structures.back().marks;
        marks.insert(marks.end(), 500, {StructureKind::Gap, true, time[988], time[990], time[991], 102, 101});
        open(std::move(scene));
        QVERIFY(changedByHiding(Overlay::Zones, 984, 103.6));
    }

    void refusalsAndPhasesExplainThemselves() {
        Scene scene = plainScene();
        scene.refusals = {{3, scene.bars->time[970], true}};
        scene.explainRefusal = [](std::size_t id) { return QString("No margin for %1").arg(id); };
        scene.phaseNames = {"idle", "waiting"};
        scene.phaseChanges = {{monday, 0}, {scene.bars->time[960], 1}};
        open(std::move(scene));
        test::movePointer(chart_.get(), at(970, 99) + QPoint(0, 10));
        QCOMPARE(chart_->explanation(), "No margin for 3");
        for (const auto& [bar, words] : {std::pair(959U, "Phase: idle"), std::pair(960U, "Phase: waiting")}) {
            test::movePointer(chart_.get(), QPointF(at(bar, 100).x(), chart_->frame().ribbon.center().y()));
            QCOMPARE(chart_->explanation(), words);
        }
    }

    void aLevelIsDrawnWhileItStoodAndIsNamed() {
        Scene scene = plainScene();
        const auto values = std::make_shared<Column>(1'000, noValue);
        std::fill(values->begin() + 955, values->begin() + 965, 104);
        std::fill(values->begin() + 970, values->begin() + 990, 104);
        scene.studies = {{.name = "smc", .lines = {{"strong_high", LineStyle::Steps, values}}}};
        open(std::move(scene));
        QVERIFY(changedByHiding(Overlay::Indicators, 960, 104));
        QVERIFY(!changedByHiding(Overlay::Indicators, 967, 104));
        QVERIFY(changedByHiding(Overlay::Indicators, 975, 104));
        const QRect above(at(980, 104) - QPoint(0, 16), at(989, 104) - QPoint(0, 2));
        const QImage named = chart_->snapshot().copy(above);
        chart_->setStudyShown("smc", false);
        QVERIFY(chart_->snapshot().copy(above) != named);
    }

    void aHistogramHasFourColoursAndAFlagOneArrow() {
        Scene scene = plainScene();
        const auto column = [](const Column& from960) {
            auto values = std::make_shared<Column>(1'000, 0);
            std::ranges::copy(from960, values->begin() + 960);
            return values;
        };
        scene.studies = {{.name = "macd",
                          .ownPane = true,
                          .lines = {{"value", LineStyle::Histogram, column({9, 8, -8, -7}), column({1, 2, 3, 4})},
                                    {"bull_reg_div", LineStyle::BullishFlag, column({0, 0, 0, 0, 0, 1, 1, 1})}}}};
        open(std::move(scene));
        const QImage picture = chart_->snapshot();
        const Pane pane = chart_->frame().panes.back();
        std::set<QRgb> colours;
        for (std::size_t bar = 960; bar < 964; ++bar) {
            colours.insert(picture.pixel(at(bar, 0).x(), qRound(pane.yOf(bar < 962 ? 4 : -4))));
        }
        QCOMPARE(colours.size(), 4U);
        for (const std::size_t bar : {964U, 965U, 967U}) {
            test::movePointer(chart_.get(), QPointF(at(bar, 0).x(), pane.rect.bottom() - 5));
            QCOMPARE(chart_->explanation(), bar == 965 ? "bull_reg_div" : "");
        }
    }

    void thinningKeepsEverySpike() {
        const std::shared_ptr<Bars> bars = flatBars(100'000);
        bars->high[61'234] = 120;
        open({.digits = 2, .bars = bars});
        test::turnWheel(chart_.get(), {400, 200}, -60);
        const Frame& frame = chart_->frame();
        QCOMPARE(frame.endBar - frame.firstBar, bars->size());
        QVERIFY(static_cast<double>(frame.strips.size()) <= frame.plot.width());
        const QImage image = chart_->snapshot();
        int columns = 0;
        for (int offset = -2; offset <= 2; ++offset) {
            const QColor color = image.pixelColor(at(61'234, 119) + QPoint(offset, 0));
            columns += color == dark().up || color == dark().down ? 1 : 0;
        }
        QCOMPARE(columns, 1);
    }

    void oneFlatBarStillHasAScale() {
        auto bars = std::make_shared<Bars>();
        bars->append({monday, 5, 5, 5, 5});
        open({.digits = 0, .bars = bars});
        test::turnWheel(chart_.get(), {400, 200}, -60);
        QVERIFY(chart_->frame().price().rect.contains(at(0, 5)));
        QCOMPARE(colorAt(0, 5), dark().up);
    }
};

GLASSBOX_TEST(CandleChartTest)
#include "candle_chart_test.moc"
