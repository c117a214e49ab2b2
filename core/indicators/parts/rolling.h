#pragma once

#include "core/base/numbers.h"

#include <array>
#include <functional>
#include <vector>

namespace gb::indicators {

// Rolling statistics by van Herk's method. The input is cut into blocks of one period, so a window is a tail of the
// last block and a head of this one, and all the tails are worked out in one pass a block. The cost of a bar does not
// depend on the period, and since nothing is ever taken back out of a sum, no error outlives its window.

/// The mean of the last `period` inputs, and with `Powers` = 2 their variance. `noValue` until all have a value.
/// It sums differences from an input inside the window: flat inputs give exact results, and squares do not cancel.
template <std::size_t Powers>
class RollingMoments {
public:
    explicit RollingMoments(std::size_t period) : period_(period), slots_(period, Sums{noValue}) {
        slots_.emplace_back();
    }

    /// Takes an input and gives the mean.
    double next(double input) {
        if (at_ == 0) {
            startBlock(input);
        }
        slots_[at_][0] = input;
        add(head_, input);
        ++at_;
        for (std::size_t power = 0; power < Powers; ++power) {
            means_[power] = (head_[power] + slots_[at_][power]) / static_cast<double>(period_);
        }
        at_ = at_ == period_ ? 0 : at_;
        return origin_ + means_[0];
    }

    /// Of the population.
    [[nodiscard]] double variance() const
        requires(Powers == 2)
    {
        return std::max(means_[1] - means_[0] * means_[0], 0.0);
    }

private:
    using Sums = std::array<double, Powers>;

    void add(Sums& sums, double input) const {
        const double difference = input - origin_;
        sums[0] += difference;
        if constexpr (Powers == 2) {
            sums[1] += difference * difference;
        }
    }

    void startBlock(double firstInput) {
        origin_ = firstInput;
        head_ = {};
        Sums tail{};
        for (std::size_t i = period_ - 1; i > 0; --i) {
            add(tail, slots_[i][0]);
            slots_[i] = tail;
        }
    }

    std::size_t period_;
    std::vector<Sums> slots_; ///< This block's inputs before `at_`; from there on, the last block's tails.
    std::size_t at_ = 0;
    double origin_ = 0;
    Sums head_{};
    Sums means_{};
};

using RollingMean = RollingMoments<1>;

/// The input that comes last in `Order` among the last `period`, or among fewer at first.
template <typename Order>
class RollingExtreme {
public:
    explicit RollingExtreme(std::size_t period) : period_(period), slots_(period + 1, nothing) {}

    double next(double input) {
        slots_[at_] = input;
        head_ = std::max(head_, input, Order{});
        const double extreme = std::max(head_, slots_[++at_], Order{});
        if (at_ == period_) {
            double tail = nothing;
            while (at_ > 0) {
                --at_;
                slots_[at_] = tail = std::max(tail, slots_[at_], Order{});
            }
            head_ = nothing;
        }
        return extreme;
    }

private:
    static constexpr double nothing = (Order{}(0, 1) ? -1 : 1) * std::numeric_limits<double>::infinity();

    std::size_t period_;
    std::vector<double> slots_;
    std::size_t at_ = 0;
    double head_ = nothing;
};

/// The highest high and the lowest low of the last `period` bars, or of fewer at first.
class RollingRange {
public:
    struct Range {
        double highest = 0;
        double lowest = 0;

        [[nodiscard]] bool flat() const { return nearlyEqual(highest, lowest); }
        bool operator==(const Range&) const = default;
    };

    explicit RollingRange(std::size_t period) : highest_(period), lowest_(period) {}

    Range next(double high, double low) { return {highest_.next(high), lowest_.next(low)}; }

private:
    RollingExtreme<std::less<>> highest_;
    RollingExtreme<std::greater<>> lowest_;
};

} // namespace gb::indicators
