#pragma once

#include <algorithm>

namespace gb::indicators {

/// A bar's range, stretched to reach the price before it.
inline double trueRange(double high, double low, double previous) {
    return std::max(high, previous) - std::min(low, previous);
}

} // namespace gb::indicators
