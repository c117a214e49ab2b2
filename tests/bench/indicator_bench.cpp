#include "core/indicators/series.h"
#include "core/market/demo_market.h"

#include <benchmark/benchmark.h>

namespace {

using namespace gb;
using namespace gb::indicators;

/// With default parameters and every output stored, over the demo market's year of M1 gold.
void computeIndicator(benchmark::State& state, const IndicatorSpec* spec) {
    static const Bars bars = demoHistory("XAUUSD").value().bars;
    for ([[maybe_unused]] auto pass : state) {
        Series series(*spec, spec->defaults(), OutputSet().set());
        series.catchUp(bars, bars.size());
        benchmark::DoNotOptimize(series.column(0).data());
    }
    state.counters["per_bar"] = {static_cast<double>(bars.size()),
                                 benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
}

[[maybe_unused]] const bool registered = [] {
    for (const IndicatorSpec* spec : catalog()) {
        const std::string name = "indicator/" + std::string(spec->name);
        benchmark::RegisterBenchmark(name.c_str(), computeIndicator, spec)->Unit(benchmark::kMillisecond);
    }
    return true;
}();

} // namespace
