#pragma once

#include "core/indicators/parts/averages.h"

namespace gb::indicators {

/// Wilder's RSI, which has a value from the input with index `period`.
class RelativeStrength {
public:
    explicit RelativeStrength(std::size_t period) : gains_(period), losses_(period) {}

    double next(double price) {
        const double change = price - previous_;
        previous_ = price;
        // These halves are exact, and need no branch on a sign that no processor can predict.
        const double gain = gains_.next((std::abs(change) + change) / 2);
        const double movement = gain + losses_.next((std::abs(change) - change) / 2);
        return movement == 0 ? 50 : 100 * (gain / movement);
    }

private:
    WilderAverage gains_;
    WilderAverage losses_;
    double previous_ = noValue;
};

} // namespace gb::indicators
