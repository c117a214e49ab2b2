#include "core/rulebook/tape.h"

#include "core/base/numbers.h"

namespace gb::rulebook {

bool Tape::isSwingHigh(int bar, int reach) const {
    if (bar < reach) {
        return false;
    }
    const Ticks peak = high(bar);
    for (int away = 1; away <= reach; ++away) {
        if (high(bar - away) >= peak || high(bar + away) > peak) {
            return false;
        }
    }
    return true;
}

std::optional<Displacement> Tape::displacement(int bar, const Patterns& patterns) const {
    const auto size = static_cast<double>(body(bar));
    const int count = patterns.displacementMeanBars;
    if (size <= 0 || bar < count) {
        return std::nullopt;
    }
    const double share = size / static_cast<double>(high(bar) - low(bar));
    if (below(share, patterns.displacementBodyShare)) {
        return std::nullopt;
    }
    Ticks sum = 0;
    for (int earlier = bar - count; earlier < bar; ++earlier) {
        sum += std::abs(body(earlier));
    }
    // After bars without bodies any body is enough, and the ratio stays a number.
    const double ratio = size * count / static_cast<double>(std::max<Ticks>(sum, 1));
    return sum == 0 || atLeast(ratio, patterns.displacementBodyRatio)
               ? std::optional(Displacement{time(bar), ratio, share})
               : std::nullopt;
}

double Tape::averageTrueRange(int bar, int period) const {
    Ticks sum = 0;
    for (int each = bar - period + 1; each <= bar; ++each) {
        sum += std::max(high(each), close(each - 1)) - std::min(low(each), close(each - 1));
    }
    return static_cast<double>(sum) / period;
}

} // namespace gb::rulebook
