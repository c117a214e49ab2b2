#include "core/importers/bar_reader.h"
#include "core/market/demo_market.h"

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <random>

namespace gb {
namespace {

enum class Saved { ByMetaTrader, AsPlainCsv };

void writeDemoYear(const std::filesystem::path& path, Saved saved) {
    const History gold = demoHistory("XAUUSD").value();
    std::ofstream file(path, std::ios::binary);
    file << (saved == Saved::ByMetaTrader
                 ? "<DATE>\t<TIME>\t<OPEN>\t<HIGH>\t<LOW>\t<CLOSE>\t<TICKVOL>\t<VOL>\t<SPREAD>\r\n"
                 : "time,open,high,low,close,volume,spread\n");
    for (std::size_t i = 0; i < gold.bars.size(); ++i) {
        const Bar bar = gold.bars.at(i);
        const CivilTime local = toCivil(gold.clock.toLocal(bar.time));
        std::string values =
            fmt::format("{:.2f},{:.2f},{:.2f},{:.2f},{:.0f}", bar.open, bar.high, bar.low, bar.close, bar.volume);
        if (saved == Saved::ByMetaTrader) {
            std::ranges::replace(values, ',', '\t');
            file << fmt::format("{}.{:02}.{:02}\t{:02}:{:02}:00\t{}\t0\t{}\r\n", local.year, local.month, local.day,
                                local.hour, local.minute, values, bar.spreadPoints);
        } else {
            file << fmt::format("{},{},{}\n", isoTime(bar.time), values, bar.spreadPoints);
        }
    }
}

/// An item is a row.
void readYearOfM1(benchmark::State& state, Saved saved) {
    const auto path = std::filesystem::temp_directory_path() / fmt::format("glassbox-{}.csv", std::random_device()());
    writeDemoYear(path, saved);
    std::int64_t rows = 0;
    while (state.KeepRunning()) {
        const auto loaded = importers::readBarFiles({path.string()}, {.symbol = "XAUUSD"});
        if (!loaded) {
            state.SkipWithError(loaded.error().describe().c_str());
            break;
        }
        rows += std::ssize(loaded->history.bars.time);
    }
    state.SetItemsProcessed(rows);
    std::filesystem::remove(path);
}

void makeDemoYear(benchmark::State& state) {
    while (state.KeepRunning()) {
        auto history = demoHistory("XAUUSD");
        benchmark::DoNotOptimize(history);
    }
}

BENCHMARK_CAPTURE(readYearOfM1, metaTrader, Saved::ByMetaTrader)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(readYearOfM1, plainCsv, Saved::AsPlainCsv)->Unit(benchmark::kMillisecond);
BENCHMARK(makeDemoYear)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace gb
