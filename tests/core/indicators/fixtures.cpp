#include "tests/core/indicators/fixtures.h"

#include <fmt/core.h>

#include <random>

namespace gb::test {

using namespace indicators;

Bars barsOf(const std::vector<HighLowClose>& candles) {
    Bars bars;
    for (const auto& [high, low, close] : candles) {
        bars.append({static_cast<UtcSeconds>(bars.size()) * secondsPerMinute, close, high, low, close});
    }
    return bars;
}

Bars barsAround(const Column& closes) {
    std::vector<HighLowClose> candles;
    for (const double close : closes) {
        candles.push_back({close + 1, close - 1, close});
    }
    return barsOf(candles);
}

Bars wanderingBars(std::size_t count, unsigned seed) {
    std::mt19937 random(seed);
    const auto upTo = [&](unsigned most) { return static_cast<int>(random() % (most + 1)); };
    Bars bars;
    int close = 26'000;
    int flatBars = 0;
    while (bars.size() < count) {
        flatBars = upTo(150) == 0 ? upTo(30) : std::max(flatBars - 1, 0);
        const int moves = flatBars > 0 ? 0 : 1;
        const int open = close + (upTo(20) == 0 ? moves * (upTo(40) - 20) : 0);
        close = open + moves * (upTo(16) - 8);
        const int high = std::max(open, close) + moves * upTo(3);
        const int low = std::min(open, close) - moves * upTo(3);
        bars.append({static_cast<UtcSeconds>(bars.size()) * secondsPerMinute, open / 10.0, high / 10.0, low / 10.0,
                     close / 10.0});
    }
    return bars;
}

Params paramsOf(const IndicatorSpec& spec, const GivenParams& given) {
    Params params = spec.defaults();
    for (const auto& [name, value] : given) {
        const std::size_t index = spec.findParam(name).value();
        params[index] = readParam(spec.params[index], value).value();
    }
    return params;
}

Outputs outputsOf(const Series& series) {
    Outputs outputs;
    for (std::size_t output = 0; output < series.spec().outputs.size(); ++output) {
        outputs.emplace(series.spec().outputs[output].name, series.column(output));
    }
    return outputs;
}

Outputs compute(const IndicatorSpec& spec, const Params& params, const Bars& bars) {
    Series series(spec, params, OutputSet().set());
    series.catchUp(bars, bars.size());
    return outputsOf(series);
}

Outputs compute(std::string_view name, const GivenParams& given, const Bars& bars) {
    const IndicatorSpec& spec = *findIndicator(name);
    return compute(spec, paramsOf(spec, given), bars);
}

std::string firstDifference(const Column& actual, const Column& expected, double margin, std::size_t from) {
    if (actual.size() != expected.size()) {
        return fmt::format("{} values instead of {}", actual.size(), expected.size());
    }
    for (std::size_t i = from; i < actual.size(); ++i) {
        if (hasValue(actual[i]) != hasValue(expected[i]) || std::abs(actual[i] - expected[i]) > margin) {
            return fmt::format("bar {}: {} instead of {}", i, actual[i], expected[i]);
        }
    }
    return {};
}

} // namespace gb::test
