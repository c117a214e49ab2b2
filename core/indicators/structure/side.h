#pragma once

#include "core/market/bars.h"

namespace gb::indicators {

/// Up or down. The structure rules are written for the bullish side, and this mirrors them for the other.
class Side {
public:
    static constexpr Side bull() { return Side(1); }
    static constexpr Side bear() { return Side(-1); }

    [[nodiscard]] double sign() const { return sign_; }
    [[nodiscard]] bool bullish() const { return sign_ > 0; }
    [[nodiscard]] Side opposite() const { return Side(-sign_); }
    /// Whether a price is strictly above a level.
    [[nodiscard]] bool over(double price, double level) const { return (price - level) * sign_ > 0; }
    [[nodiscard]] bool under(double price, double level) const { return over(level, price); }
    [[nodiscard]] const Column& highs(const Bars& bars) const { return bullish() ? bars.high : bars.low; }
    [[nodiscard]] const Column& lows(const Bars& bars) const { return bullish() ? bars.low : bars.high; }

    bool operator==(const Side&) const = default;

private:
    explicit constexpr Side(double sign) : sign_(sign) {}

    double sign_;
};

inline constexpr std::array bothSides{Side::bull(), Side::bear()};

/// A price and the bar that made it.
struct Level {
    double price = 0;
    std::size_t bar = 0;
};

/// The lowest low strictly between two bars, the earliest on ties.
inline std::optional<Level> dipBetween(Side side, const Bars& bars, std::size_t after, std::size_t before) {
    const Column& lows = side.lows(bars);
    std::optional<Level> dip;
    for (std::size_t bar = after + 1; bar < before; ++bar) {
        if (!dip || side.under(lows[bar], dip->price)) {
            dip = {lows[bar], bar};
        }
    }
    return dip;
}

} // namespace gb::indicators
