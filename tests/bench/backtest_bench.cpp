#include "core/workspace/backtest.h"
#include "core/workspace/examples.h"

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

} // namespace

// Not benchmark_main, because the examples are Qt resources, which are not there before main.
int main(int argc, char** argv) {
    for (const workspace::Example& example : workspace::examples()) {
        add("backtest/example/" + example.id, {.playbookPath = example.path, .data = {.demo = true}});
    }
    if (const QString shared = qEnvironmentVariable("GLASSBOX_SHARED"); !shared.isEmpty()) {
        const workspace::DataRequest gold{.files = {{shared.toStdString() + "/data/bars/XAUUSD_M5_2025.csv"}},
                                          .zone = "Europe/Athens"};
        for (const QFileInfo& file : QDir(shared + "/data/playbooks").entryInfoList(QDir::Files)
                                         << QFileInfo(shared + "/spec/smc-ote-gold-swing.json")) {
            add("backtest/real/" + file.baseName().toStdString(),
                {.playbookPath = file.filePath().toStdString(), .data = gold});
        }
    }
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) {
        return 1;
    }
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
