#include "charts/candle_chart.h"
#include "core/research/conversation/excerpt.h"
#include "core/workspace/html/html_report.h"
#include "core/workspace/runs/conversation.h"
#include "core/workspace/runs/run_file.h"
#include "core/workspace/stored/drawings.h"
#include "core/workspace/why.h"
#include "tests/bench/memory.h"
#include "ui/chart/drawing_tools.h"
#include "ui/runs/run_scene.h"
#include "ui/shell/job_bar.h"
#include "ui/shell/preferences.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QWheelEvent>

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <ctime>
#include <random>

namespace gb::charts {
namespace {

constexpr std::size_t barCount = 1'000'000;

/// It trades whenever it may, trails its stop, and is often refused. Its indicators fill three panes and the price.
constexpr const char* busyPlaybook = R"({
  "$schema": "playbook-v1", "id": "busy", "name": "Busy", "symbols": ["XAUUSD"], "initial_phase": "idle",
  "indicators": [
    {"id": "smc", "name": "SMC_Structure", "timeframe": "M1"}, {"id": "blocks", "name": "OB_FVG", "timeframe": "M1"},
    {"id": "ema", "name": "EMA", "timeframe": "M15"}, {"id": "bands", "name": "Bollinger", "timeframe": "M1"},
    {"id": "rsi", "name": "RSI", "timeframe": "M1"}, {"id": "macd", "name": "MACD_4C", "timeframe": "M1"},
    {"id": "div", "name": "Kernel_Div", "timeframe": "M1"}],
  "phases": {
    "idle": {"evaluate_on": ["M1"], "transitions": [{"to": "holding",
      "conditions": {"type": "AND", "rules": [{"left": "ind.rsi.value", "operator": "<", "right": "45"}]},
      "actions": [{"open_trade": {"direction": "BUY", "sl": {"expr": "_price - 1.5"}, "tp": {"expr": "_price + 2"}}}]}]},
    "holding": {"evaluate_on": ["M1"], "transitions": [], "on_trade_closed": {"to": "idle"},
      "position_management": [{"name": "trail", "trail_sl": {"distance": {"expr": "1.2"}},
        "when": {"type": "AND", "rules": [{"left": "ind.rsi.value", "operator": ">", "right": "50"}]}}]}},
  "risk": {"max_lot": 0.01, "max_daily_trades": 35, "max_drawdown_pct": 90}
})";

void require(const Result<void>& done) {
    if (!done) {
        throw std::runtime_error(done.error().describe());
    }
}

std::string randomWalkCsv() {
    std::string csv = "time,open,high,low,close,volume\n";
    std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): the same walk on every run.
    double price = 2'000;
    for (UtcSeconds minute = 0; minute < static_cast<UtcSeconds>(barCount); ++minute) {
        const double open = std::exchange(price, price + static_cast<double>(random() % 101) / 100 - 0.5);
        csv += fmt::format("{},{:.2f},{:.2f},{:.2f},{:.2f},{}\n", 1'672'531'200 + minute * secondsPerMinute, open,
                           std::max(open, price) + 0.1, std::min(open, price) - 0.1, price, random() % 500);
    }
    return csv;
}

/// A run of a million bars, in a workspace with 100 drawings around the middle of it.
struct BusyRun {
    BusyRun() {
        const std::string playbook = folder.filePath("busy.json").toStdString();
        const std::string prices = folder.filePath("XAUUSD.csv").toStdString();
        require(workspace::saveFile(playbook, busyPlaybook));
        require(workspace::saveFile(prices, randomWalkCsv()));
        run = workspace::runBacktest({.playbookPath = playbook, .data = {.files = {{prices}}}, .forReview = true})
                  .value();
        scene = ui::buildScene(run, 0, Timeframe::M1, {}).value().scene;
        const auto anchor = [this](std::size_t bar) {
            return workspace::Drawing::Point{scene->bars().time[bar], scene->bars().close[bar]};
        };
        std::vector<workspace::Drawing> drawings;
        for (std::size_t index = 0; index < 100; ++index) {
            const std::size_t bar = barCount / 2 - 4 * index * index;
            drawings.push_back(
                {static_cast<workspace::Drawing::Kind>(index % 4), anchor(bar - 60 - 9 * index), anchor(bar)});
        }
        require(workspace::replaceDrawings(folder.path().toStdString(), "XAUUSD", drawings));
    }

    static const BusyRun& get() {
        static const BusyRun busy;
        return busy;
    }

    QTemporaryDir folder;
    std::shared_ptr<const workspace::Backtest> run;
    std::shared_ptr<const IndexedScene> scene;
};

enum class Motion { Pan, PanWithHorizon, Play };

/// An item is a frame of 1600×900, and the argument is the number of bars in view.
void moveChart(benchmark::State& state, Motion motion, Timeframe timeframe = Timeframe::M1) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false"); // That platform warns of each window.
    int argumentCount = 0;
    const QApplication application(argumentCount, nullptr);
    const BusyRun& busy = BusyRun::get();
    const std::vector<UtcSeconds>& times = busy.scene->bars().time;
    const ui::Preferences preferences(busy.folder.path());
    ui::JobBar jobs;
    auto* chart = new CandleChart;
    ui::DrawingTools tools(chart, preferences, jobs);
    chart->setColors(ui::paletteOf(ui::Theme::Dark));
    tools.resize(1'630, 900);
    tools.show();
    chart->setScene(timeframe == Timeframe::M1 ? busy.scene : ui::buildScene(busy.run, 0, timeframe, {}).value().scene);
    const auto inView = static_cast<std::size_t>(state.range(0));
    const std::size_t newest = std::min(barCount / 2 + inView / 4, barCount - 1);
    chart->showTime(times[barCount / 2]);
    chart->zoom(chart->frame().plot.width() / static_cast<double>(inView) / chart->frame().barWidth());
    chart->setHorizon(motion == Motion::Pan ? std::nullopt : std::optional(times[newest]));
    do {
        QCoreApplication::processEvents();
    } while (jobs.storage().busy());
    std::size_t frames = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        if (motion == Motion::Play) {
            chart->setHorizon(times[newest + frames % 1'000]);
        } else {
            const QPoint sideways(frames / 10 % 2 == 0 ? 30 : -30, 0);
            QWheelEvent wheel({700, 300}, {}, {}, sideways, Qt::NoButton, Qt::NoModifier, Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(chart, &wheel);
        }
        chart->repaint();
        ++frames;
    }
    state.SetItemsProcessed(state.iterations());
    state.counters["peak_MB"] = bench::peakMegabytes();
    state.counters["trades"] = static_cast<double>(busy.run->report.trades.size());
}

void atEveryZoom(benchmark::internal::Benchmark* benchmark) {
    benchmark->ArgsProduct({{200, 450, 1'000, 5'000, 50'000, barCount}})->Unit(benchmark::kMillisecond);
}

void panChart(benchmark::State& state) {
    moveChart(state, Motion::Pan);
}

void panChartWithHorizon(benchmark::State& state) {
    moveChart(state, Motion::PanWithHorizon);
}

void playChart(benchmark::State& state) {
    moveChart(state, Motion::Play);
}

/// Each candle holds some 35 trades.
void panDailyChart(benchmark::State& state) {
    moveChart(state, Motion::Pan, Timeframe::D1);
}

const BusyRun& busyRunWithoutWindow() {
    int argumentCount = 0;
    const QCoreApplication application(argumentCount, nullptr);
    return BusyRun::get();
}

/// What a click on a candle asks for, all over the run: why, and the conversation around it. `worst_ms` is the
/// processor time of the slowest answer.
void explainAnyTick(benchmark::State& state) {
    const workspace::Backtest& run = *busyRunWithoutWindow().run;
    engine::Tick tick = 0;
    std::clock_t worst = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        tick = (tick + 7'919) % run.replay->tickCount();
        const UtcSeconds opens = run.replay->timeOf(tick);
        const std::clock_t start = std::clock();
        auto why = workspace::explainCandle(run, 0, opens, opens + secondsPerMinute);
        auto excerpt = research::excerptOf(*transcriptOf(run), {.cursor = tick});
        benchmark::DoNotOptimize(why);
        benchmark::DoNotOptimize(excerpt);
        worst = std::max(worst, std::clock() - start);
    }
    state.counters["worst_ms"] = 1'000 * static_cast<double>(worst) / CLOCKS_PER_SEC;
    state.counters["peak_MB"] = bench::peakMegabytes();
}

void writeHtmlReport(benchmark::State& state) {
    const workspace::Backtest& run = *busyRunWithoutWindow().run;
    for ([[maybe_unused]] const auto iteration : state) {
        state.counters["bytes"] = static_cast<double>(workspace::htmlReport(run).size());
    }
}

void packRunFile(benchmark::State& state) {
    const workspace::Backtest& run = *busyRunWithoutWindow().run;
    for ([[maybe_unused]] const auto iteration : state) {
        state.counters["bytes"] = static_cast<double>(workspace::runFileBytes(run).value().size());
    }
}

BENCHMARK(panChart)->Apply(atEveryZoom);
BENCHMARK(panChartWithHorizon)->Apply(atEveryZoom);
BENCHMARK(playChart)->Apply(atEveryZoom);
BENCHMARK(panDailyChart)->Arg(50)->Arg(200)->Arg(700)->Unit(benchmark::kMillisecond);
BENCHMARK(explainAnyTick)->Unit(benchmark::kMillisecond);
BENCHMARK(writeHtmlReport)->Unit(benchmark::kMillisecond);
BENCHMARK(packRunFile)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace gb::charts
