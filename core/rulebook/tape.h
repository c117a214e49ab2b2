#pragma once

#include "core/market/bars.h"
#include "core/rulebook/setup.h"

namespace gb::rulebook {

/// Bars in whole ticks, as one side sees them. For a sell they are upside down, with negative prices, so that the code
/// for longs finds shorts too, and the two mirror each other exactly.
class Tape {
public:
    /// The bars must outlive it, and may grow.
    Tape(const Bars& bars, const SymbolSpec& symbol, engine::Side side)
        : bars_(&bars),
          highs_(side == engine::Side::Buy ? &bars.high : &bars.low),
          lows_(side == engine::Side::Buy ? &bars.low : &bars.high),
          ticksPerUnit_(symbol.ticksPerUnit()),
          side_(side) {}

    [[nodiscard]] engine::Side side() const { return side_; }
    [[nodiscard]] UtcSeconds time(int bar) const { return bars_->time[bar]; }
    [[nodiscard]] Ticks high(int bar) const { return ticks((*highs_)[bar]); }
    [[nodiscard]] Ticks low(int bar) const { return ticks((*lows_)[bar]); }
    [[nodiscard]] Ticks close(int bar) const { return ticks(bars_->close[bar]); }
    [[nodiscard]] Ticks body(int bar) const { return close(bar) - ticks(bars_->open[bar]); }
    /// From the market's prices to the tape's, or back.
    [[nodiscard]] Ticks flip(Ticks price) const { return signOf(side_) * price; }
    [[nodiscard]] Ticks ticks(double price) const {
        const double halfAbove = price * ticksPerUnit_ + 0.5;
        return flip(static_cast<Ticks>(halfAbove));
    }

    /// It reads `reach` bars after that one.
    [[nodiscard]] bool isSwingHigh(int bar, int reach) const;
    /// Only a rising one.
    [[nodiscard]] std::optional<Displacement> displacement(int bar, const Patterns& patterns) const;
    [[nodiscard]] bool endsGap(int bar) const { return bar >= 2 && low(bar) > high(bar - 2); }
    /// The mean of the last `period` true ranges; `bar` must be at least `period`.
    [[nodiscard]] double averageTrueRange(int bar, int period) const;

private:
    const Bars* bars_;
    const Column* highs_;
    const Column* lows_;
    double ticksPerUnit_;
    engine::Side side_;
};

} // namespace gb::rulebook
