#pragma once

#include "core/base/progress.h"
#include "core/indicators/catalog.h"

#include <limits>

namespace gb::indicators {

enum class MarkKind { SwingHigh, SwingLow, BreakOfStructure, ChangeOfCharacter, OrderBlock, Breaker, Gap };

/// Something that a structure indicator found, for the chart. Bars are indices on the indicator's own timeframe.
struct Mark {
    static constexpr std::size_t stillStanding = std::numeric_limits<std::size_t>::max();

    MarkKind kind = MarkKind::SwingHigh;
    bool bullish = false;               ///< A swing low is bullish, and a breaker is what its block was.
    std::size_t originBar = 0;          ///< The swing's, block's or broken level's own candle.
    std::size_t knownBar = 0;           ///< It became known when this bar closed.
    std::size_t endBar = stillStanding; ///< It was filled, reversed, replaced or dropped when this bar closed.
    double top = 0;
    double bottom = 0; ///< Equal to `top` for a swing or a break.

    bool operator==(const Mark&) const = default;
};

/// The marks over the first `closedBars`, in order of `knownBar`; none for an indicator that has only lines.
Result<std::vector<Mark>> findMarks(const IndicatorSpec& spec, const Params& params, const Bars& bars,
                                    std::size_t closedBars, const Progress& progress = {});

} // namespace gb::indicators
