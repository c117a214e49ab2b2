#pragma once

#include "core/base/numbers.h"
#include "core/indicators/parts/rolling.h"

namespace gb::indicators {

// An average starts at the first input that has a value, and answers `noValue` until it has one itself.
// Each steps by a share of the difference, so that a flat input gives exactly that input.

/// Seeded with its first input.
class ExponentialAverage {
public:
    explicit ExponentialAverage(std::size_t period) : share_(2 / (static_cast<double>(period) + 1)) {}

    double next(double input) {
        if (hasValue(average_)) [[likely]] {
            return average_ += share_ * (input - average_);
        }
        return average_ = input;
    }

private:
    double share_;
    double average_ = noValue;
};

/// Seeded with the plain mean of its first `period` inputs.
class WilderAverage {
public:
    explicit WilderAverage(std::size_t period) : period_(period), share_(1 / static_cast<double>(period)) {}

    double next(double input) {
        if (seen_ == period_) [[likely]] {
            return average_ += share_ * (input - average_);
        }
        if (hasValue(input)) {
            average_ += (input - average_) / static_cast<double>(++seen_);
        }
        return seen_ == period_ ? average_ : noValue;
    }

private:
    std::size_t period_;
    double share_;
    std::size_t seen_ = 0;
    double average_ = 0;
};

/// One of two averages, as a parameter with two choices says.
template <typename First, typename Second>
class EitherAverage {
public:
    EitherAverage(std::size_t period, double choice) : useFirst_(choice == 0), first_(period), second_(period) {}

    double next(double input) { return useFirst_ ? first_.next(input) : second_.next(input); }

private:
    bool useFirst_;
    First first_;
    Second second_;
};

} // namespace gb::indicators
