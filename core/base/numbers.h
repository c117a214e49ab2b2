#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

namespace gb {

/// "No value": an indicator that is warming up, a division by zero, `trade.*` without a position.
inline constexpr double noValue = std::numeric_limits<double>::quiet_NaN();

inline bool hasValue(double number) {
    return !std::isnan(number);
}

/// Computed numbers this close are equal, so that 0.1 + 0.2 == 0.3. All these tests are false without a value.
inline double tolerance(double a, double b) {
    return 1e-10 * std::max(1.0, std::max(std::abs(a), std::abs(b)));
}

inline bool nearlyEqual(double a, double b) {
    return std::abs(a - b) <= tolerance(a, b);
}

inline bool above(double a, double b) {
    return a - b > tolerance(a, b);
}

inline bool below(double a, double b) {
    return b - a > tolerance(a, b);
}

inline bool atLeast(double a, double b) {
    return b - a <= tolerance(a, b);
}

inline bool atMost(double a, double b) {
    return a - b <= tolerance(a, b);
}

} // namespace gb
