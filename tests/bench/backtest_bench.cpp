#include "core/workspace/backtest.h"
#include "core/workspace/examples.h"
#include "core/workspace/why.h"

#include <QDir>

#include <benchmark/benchmark.h>

namespace {

using namespace gb;

/// Only the engine is timed: indicators, simulation and metrics, with nothing kept from the pass before.
void runEngine(benchmark::State& state, const workspace::BacktestRequest& request) {
    double bars = 0;
    for ([[maybe_unused]] auto pass : state) {
        const auto backtest = workspace::runBacktest(request);
        if (!backtest) {
            state.SkipWithError(backtest.error().describe().c_str());
            return;
        }
        state.SetIterationTime((*backtest)->engineSeconds);
        bars = static_cast<double>((*backtest)->report.bars);
    }
    state.counters["bars"] = bars;
}

void add(const std::string& name, const workspace::BacktestRequest& request) {
    benchmark::RegisterBenchmark(name.c_str(), runEngine, request)
        ->UseManualTime()
        ->Iterations(5)
        ->Unit(benchmark::kMillisecond);
}

/// One M15 candle, anywhere in a year of M1 on two symbols.
void explainCandle(benchmark::State& state) {
    static const auto backtest =
        workspace::runBacktest({.playbookPath = ":/examples/both-ways.json", .data = {.demo = true}, .forReview = true})
            .value();
    const std::vector<UtcSeconds>& times = backtest->histories.front()->bars.time;
    std::size_t bar = 0;
    for ([[maybe_unused]] auto pass : state) {
        bar = (bar + 7'919) % times.size();
        auto why = workspace::explainCandle(*backtest, 0, times[bar], times[bar] + secondsOf(Timeframe::M15));
        benchmark::DoNotOptimize(why);
    }
}

BENCHMARK(explainCandle)->Unit(benchmark::kMillisecond);

} // namespace

// Not benchmark_main, because the examples are Qt resources, which are not there before main.
int main(int argc, char** argv) {
    for (const workspace::Example& example : workspace::examples()) {
        add("backtest/example/" + example.id, {.playbookPath = example.path, .data = {.demo = true}});
    }
    if (const std::string shared = qEnvironmentVariable("GLASSBOX_SHARED").toStdString(); !shared.empty()) {
        workspace::BacktestRequest request;
        request.data.files.push_back({shared + "/data/bars/XAUUSD_M5_2025.csv", "XAUUSD"});
        request.data.zone = "Europe/Athens";
        QFileInfoList files = QDir(QString::fromStdString(shared + "/data/playbooks")).entryInfoList(QDir::Files);
        files.append(QFileInfo(QString::fromStdString(shared + "/spec/smc-ote-gold-swing.json")));
        for (const QFileInfo& file : files) {
            request.playbookPath = file.filePath().toStdString();
            add("backtest/real/" + file.baseName().toStdString(), request);
        }
    }
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) {
        return 1;
    }
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
