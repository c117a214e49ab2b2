#include "core/research/trials/lab.h"
#include "core/workspace/research/study.h"
#include "tests/bench/memory.h"

#include <QString>

#include <benchmark/benchmark.h>

#include <numeric>

namespace gb::research {
namespace {

std::string inShared(const std::string& path) {
    return qEnvironmentVariable("GLASSBOX_SHARED").toStdString() + "/" + path;
}

/// Real gold M5 bars, repeated without a gap. Every other copy is upside down, so that the price stays in range.
Result<workspace::LoadedData> repeatedGold(std::size_t count) {
    constexpr UtcSeconds start = 1'262'563'200;
    auto data =
        workspace::loadData({.files = {{inShared("data/bars/XAUUSD_M5_2025.csv"), "XAUUSD"}}, .zone = "UTC"}, {});
    if (!data) {
        return data;
    }
    const Bars& real = data->markets.traded.front()->bars;
    History history = *data->markets.traded.front();
    history.bars = {Timeframe::M5};
    history.bars.reserve(count);
    const auto mirrored = [&](double price) {
        return history.symbol.toPrice(history.symbol.toTicks(real.open.front() * real.close.back() / price));
    };
    for (std::size_t index = 0; index < count; ++index) {
        Bar bar = real.at(index % real.size());
        if (index / real.size() % 2 == 1) {
            bar = {0,          mirrored(bar.open), mirrored(bar.low), mirrored(bar.high), mirrored(bar.close),
                   bar.volume, bar.spreadPoints};
        }
        bar.time = start + static_cast<UtcSeconds>(index) * secondsOf(Timeframe::M5);
        history.bars.append(bar);
    }
    return workspace::LoadedData{{{std::make_shared<const History>(std::move(history))}}};
}

/// With money enough to trade to the end.
workspace::BacktestRequest tirelessRun(const std::string& path) {
    workspace::BacktestRequest request;
    if (path.ends_with(".yaml")) {
        request.rules = {inShared(path)};
    } else {
        request.playbookPath = inShared(path);
    }
    request.settings.account.balance = 100'000'000;
    request.settings.account.drawdownPause = false;
    return request;
}

/// Engine time on so many million bars.
void scale(benchmark::State& state, const std::string& path) {
    const workspace::BacktestRequest request = tirelessRun(path);
    const auto data = repeatedGold(static_cast<std::size_t>(state.range(0)) * 1'000'000);
    for ([[maybe_unused]] auto pass : state) {
        const auto backtest = playbookOf(request).and_then([&](const playbook::Loaded& loaded) {
            return data.and_then([&](const workspace::LoadedData& bars) { return runLoaded(request, loaded, bars); });
        });
        if (!backtest) {
            state.SkipWithError(backtest.error().describe().c_str());
            return;
        }
        state.SetIterationTime(backtest->engineSeconds);
        state.counters["trades"] = static_cast<double>(backtest->report.metrics.trades);
    }
    state.counters["peak_MB"] = bench::peakMegabytes();
}

void atBothScales(benchmark::internal::Benchmark* each) {
    each->ArgName("million")->Arg(1)->Arg(10)->UseManualTime()->Iterations(3)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(scale, cross, "bench/ema-cross.json")->Apply(atBothScales);
BENCHMARK_CAPTURE(scale, smc, "spec/smc-ote-gold-swing.json")->Apply(atBothScales);
BENCHMARK_CAPTURE(scale, rulebook, "spec/active_rules.yaml")->Apply(atBothScales);

/// A hundred combinations on a million bars, from no indicator column to the last row.
void sweep(benchmark::State& state) {
    const workspace::BacktestRequest request = tirelessRun("bench/ema-cross.json");
    const std::vector axes{*parseAxis("ind.fast.period=10:28:2"), *parseAxis("ind.slow.period=40:85:5")};
    const auto variants = workspace::Variants::open(request, axes);
    const auto data = repeatedGold(1'000'000);
    if (!variants || !data) {
        state.SkipWithError((variants ? data.error() : variants.error()).describe().c_str());
        return;
    }
    const Lab lab =
        Lab::open({variants->unchangedValues(), std::bind_front(&workspace::Variants::prepare, *variants)},
                  *Grid::of(axes), data->markets, request.settings, {static_cast<std::size_t>(state.range(0))})
            .value();
    std::vector<std::size_t> rows(lab.grid().rows());
    std::iota(rows.begin(), rows.end(), 0);
    for ([[maybe_unused]] auto pass : state) {
        lab.sweep(rows, [](const SweepRow& /*row*/) { return true; });
    }
    state.counters["peak_MB"] = bench::peakMegabytes();
}

// One pass each, since a second would find the columns of the first.
BENCHMARK(sweep)->ArgName("jobs")->Arg(1)->Arg(2)->UseRealTime()->Iterations(1)->Unit(benchmark::kMillisecond);

/// Ten thousand draws of a thousand trades, on one thread.
void redraw(benchmark::State& state) {
    std::vector<Cents> profits(1'000);
    std::iota(profits.begin(), profits.end(), -480);
    for ([[maybe_unused]] auto pass : state) {
        auto result = monteCarlo(profits, {.lossLimit = 10'000}, 1);
        benchmark::DoNotOptimize(result);
    }
}

BENCHMARK(redraw)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace gb::research
