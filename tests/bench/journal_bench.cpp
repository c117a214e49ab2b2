#include "core/workspace/stored/journal_filter.h"
#include "core/workspace/stored/kept_runs.h"

#include <QCoreApplication>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

namespace {

using namespace gb;

/// A year of M1 on two symbols. Each commission makes another run.
std::shared_ptr<const workspace::Backtest> demoRun(double commission) {
    workspace::BacktestRequest request{
        .playbookPath = ":/examples/both-ways.json", .data = {.demo = true}, .forReview = true};
    request.settings.costs.commissionPerLot = commission;
    return workspace::runBacktest(request).value();
}

void keepRun(benchmark::State& state) {
    const auto run = demoRun(0);
    for ([[maybe_unused]] auto pass : state) {
        const QTemporaryDir folder;
        state.counters["trades"] =
            static_cast<double>(workspace::keepRun(folder.path().toStdString(), *run, {}).value().run.trades);
    }
}

/// From the database to every figure of the Journal view.
void openJournal(benchmark::State& state) {
    const QTemporaryDir scratch;
    const std::string folder = scratch.path().toStdString();
    for (int run = 0; run < 5; ++run) {
        std::ignore = workspace::keepRun(folder, *demoRun(run), {}).value();
    }
    for ([[maybe_unused]] auto pass : state) {
        const auto extract = workspace::extract(workspace::readJournal(folder, journal::Source::Backtest).value(), {});
        state.counters["trades"] = static_cast<double>(extract.entries.size());
    }
}

BENCHMARK(keepRun)->Name("journal/keepRun")->Iterations(3)->Unit(benchmark::kMillisecond);
BENCHMARK(openJournal)->Name("journal/open")->Iterations(10)->Unit(benchmark::kMillisecond);

} // namespace
