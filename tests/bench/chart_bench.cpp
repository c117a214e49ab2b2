#include "charts/candle_chart.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QWheelEvent>

#include <benchmark/benchmark.h>

#include <cmath>
#include <random>

namespace gb::charts {
namespace {

constexpr std::size_t barCount = 1'000'000;

/// A random walk with three studies, 10,000 trades, 10,000 refusals, 20,000 phase changes and 20,000 marks.
std::shared_ptr<const IndexedScene> busyScene() {
    auto bars = std::make_shared<Bars>();
    auto average = std::make_shared<Column>();
    auto swing = std::make_shared<Column>();
    std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): the same walk on every run.
    double price = 2'000;
    for (UtcSeconds time = 0; bars->size() < barCount; time += secondsPerMinute) {
        const double open = std::exchange(price, price + static_cast<double>(random() % 101) / 100 - 0.5);
        bars->append({time, open, std::max(open, price) + 0.1, std::min(open, price) - 0.1, price,
                      static_cast<double>(random() % 500)});
        average->push_back(std::lerp(average->empty() ? price : average->back(), price, 0.1));
        swing->push_back(price - average->back());
    }
    Scene scene{
        .symbol = "XAUUSD", .digits = 2, .bars = bars, .structures = {{"smc"}}, .phaseNames = {"idle", "in_position"}};
    scene.explainRefusal = [](std::size_t) { return QStringLiteral("Not enough margin"); };
    scene.studies = {{.name = "ema", .lines = {{.values = average}}},
                     {.name = "swing", .ownPane = true, .lines = {{.values = swing}}},
                     {.name = "bars", .ownPane = true, .lines = {{.style = LineStyle::Histogram, .values = swing}}}};
    for (std::size_t bar = 0; bar < barCount; bar += 100) {
        const auto at = [&](std::size_t later, double offset) {
            return PriceAt{bars->time[bar + later], bars->open[bar + later] + offset};
        };
        const double level = bars->open[bar];
        scene.trades.push_back({.id = bar,
                                .entry = at(10, 0),
                                .exit = at(60, 0),
                                .stops = {at(10, -2), at(30, -1)},
                                .targets = {at(10, 4)},
                                .result = "+1.0 R  +100.00"});
        scene.refusals.push_back({bar, at(80, 0).time});
        scene.phaseChanges.insert(scene.phaseChanges.end(), {{at(10, 0).time, 1}, {at(60, 0).time, 0}});
        for (const StructureKind kind : {StructureKind::OrderBlock, StructureKind::BreakOfStructure}) {
            scene.structures[0].marks.push_back(
                {kind, true, at(0, 0).time, at(20, 0).time, at(90, 0).time, level + 1, level});
        }
    }
    return std::make_shared<const IndexedScene>(std::move(scene));
}

/// An item is a frame of 1600×900, and the argument is the number of bars in view.
void panChart(benchmark::State& state) {
    static const auto scene = busyScene();
    qputenv("QT_QPA_PLATFORM", "offscreen");
    int argumentCount = 0;
    const QApplication application(argumentCount, nullptr);
    CandleChart chart;
    chart.setColors(ui::paletteOf(ui::Theme::Dark));
    chart.resize(1'600, 900);
    chart.show();
    chart.setScene(scene);
    chart.showTime(scene->bars().time[barCount / 2]);
    const double wantedWidth = chart.frame().plot.width() / static_cast<double>(state.range(0));
    chart.zoom(wantedWidth / chart.frame().barWidth());
    QCoreApplication::processEvents();
    int frames = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        const QPoint sideways(frames++ / 10 % 2 == 0 ? 30 : -30, 0);
        QWheelEvent wheel({700, 300}, {}, {}, sideways, Qt::NoButton, Qt::NoModifier, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&chart, &wheel);
        chart.repaint();
    }
    state.SetItemsProcessed(frames);
}

BENCHMARK(panChart)->Arg(200)->Arg(1'000)->Arg(5'000)->Arg(50'000)->Arg(barCount)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace gb::charts
