#pragma once

#include <cmath>
#include <numbers>

namespace gb::indicators {

/// `base` to the power `exponent`, for a base of 1 or more and an exponent under 0. The last bit of `std::pow` differs
/// between C libraries; this uses only operations that IEEE 754 defines exactly.
inline double portablePower(double base, double exponent) {
    constexpr int terms = 24;
    int twos = 0;
    const double mantissa = 2 * std::frexp(base, &twos);
    // ln m = 2 atanh z, with z under 1/3.
    const double z = (mantissa - 1) / (mantissa + 1);
    double series = 0;
    for (int k = terms; k >= 0; --k) {
        series = series * z * z + 1.0 / (2 * k + 1);
    }
    const double log2Result = exponent * (twos - 1 + 2 * z * series * std::numbers::log2e);
    const double wholePart = std::round(log2Result);
    const double rest = (log2Result - wholePart) * std::numbers::ln2;
    double exponential = 1;
    for (int k = terms; k > 0; --k) {
        exponential = 1 + exponential * rest / k;
    }
    return std::ldexp(exponential, static_cast<int>(wholePart));
}

} // namespace gb::indicators
