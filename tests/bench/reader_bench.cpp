#include "core/market/demo_market.h"
#include "core/workspace/history/store.h"
#include "tests/bench/memory.h"

#include <QTemporaryDir>

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <algorithm>
#include <fstream>

namespace gb {
namespace {

enum class Saved { ByMetaTrader, AsPlainCsv };

/// A folder with `count` rows of the demo market's gold, whose year repeats. It serves as a workspace too.
class PriceFolder {
public:
    PriceFolder(std::int64_t count, Saved saved) {
        static const History gold = demoHistory("XAUUSD").value();
        std::ofstream file(csv(), std::ios::binary);
        file << (saved == Saved::ByMetaTrader
                     ? "<DATE>\t<TIME>\t<OPEN>\t<HIGH>\t<LOW>\t<CLOSE>\t<TICKVOL>\t<VOL>\t<SPREAD>\r\n"
                     : "time,open,high,low,close,volume,spread\n");
        for (std::int64_t i = 0, year = std::ssize(gold.bars.time); i < count; ++i) {
            const Bar bar = gold.bars.at(i % year);
            const LocalSeconds time = gold.clock.toLocal(bar.time) + i / year * 53 * 7 * secondsPerDay;
            const CivilTime local = toCivil(time);
            std::string values =
                fmt::format("{:.2f},{:.2f},{:.2f},{:.2f},{:.0f}", bar.open, bar.high, bar.low, bar.close, bar.volume);
            if (saved == Saved::ByMetaTrader) {
                std::ranges::replace(values, ',', '\t');
                file << fmt::format("{}.{:02}.{:02}\t{:02}:{:02}:00\t{}\t0\t{}\r\n", local.year, local.month, local.day,
                                    local.hour, local.minute, values, bar.spreadPoints);
            } else {
                file << fmt::format("{},{},{}\n", isoTime(gold.clock.toUtc(time)), values, bar.spreadPoints);
            }
        }
    }

    [[nodiscard]] std::string path() const { return folder_.path().toStdString(); }
    [[nodiscard]] std::string csv() const { return path() + "/XAUUSD.csv"; }

private:
    QTemporaryDir folder_;
};

/// An item is a bar. `bytes_per_bar` is by how much the peak of memory grew.
void timeLoading(benchmark::State& state, const workspace::DataRequest& request) {
    std::ofstream("/proc/self/clear_refs") << "5"; // Forgets the peak so far.
    const double before = bench::residentMegabytes();
    while (state.KeepRunning()) {
        if (const auto loaded = workspace::loadData(request, {}); !loaded) {
            state.SkipWithError(loaded.error().describe().c_str());
            break;
        }
    }
    state.SetItemsProcessed(state.iterations() * state.range(0));
    state.counters["bytes_per_bar"] = 1e6 * (bench::peakMegabytes() - before) / static_cast<double>(state.range(0));
}

void readPriceFile(benchmark::State& state, Saved saved) {
    const PriceFolder folder(state.range(0), saved);
    timeLoading(state, {.files = {{folder.csv()}}});
}

void openStoredHistory(benchmark::State& state) {
    const PriceFolder folder(state.range(0), Saved::ByMetaTrader);
    const auto imported = workspace::inspectFiles({.files = {{folder.csv()}}}).and_then([&](const auto& inspections) {
        return workspace::importHistory(folder.path(), inspections, workspace::OnConflict::Refuse);
    });
    if (!imported) {
        state.SkipWithError(imported.error().describe().c_str());
        return;
    }
    timeLoading(state, {.workspace = folder.path()});
}

void oneToTenMillion(benchmark::internal::Benchmark* benchmark) {
    benchmark->Arg(1'000'000)->Arg(3'000'000)->Arg(10'000'000)->Iterations(5)->Unit(benchmark::kMillisecond);
}

void makeDemoYear(benchmark::State& state) {
    while (state.KeepRunning()) {
        auto history = demoHistory("XAUUSD");
        benchmark::DoNotOptimize(history);
    }
}

BENCHMARK_CAPTURE(readPriceFile, metaTrader, Saved::ByMetaTrader)->Apply(oneToTenMillion);
BENCHMARK_CAPTURE(readPriceFile, plainCsv, Saved::AsPlainCsv)->Apply(oneToTenMillion);
BENCHMARK(openStoredHistory)->Apply(oneToTenMillion);
BENCHMARK(makeDemoYear)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace gb
