#pragma once

#include "core/market/timeframe.h"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace gb {

/// One value for each bar, oldest first; `noValue` where there is none.
using Column = std::vector<double>;

inline constexpr std::size_t mostBars = 50'000'000;

/// Bid prices, each the double nearest to a whole number of the symbol's ticks, stamped at the bar's opening.
struct Bar {
    UtcSeconds time = 0;
    double open = 0;
    double high = 0;
    double low = 0;
    double close = 0;
    double volume = 0; ///< MetaTrader's tick volume.
    std::int32_t spreadPoints = 0;

    bool operator==(const Bar&) const = default;
};

/// Bars of one timeframe as columns, in strictly rising time.
struct Bars {
    Timeframe timeframe = Timeframe::M1;
    std::vector<UtcSeconds> time;
    Column open;
    Column high;
    Column low;
    Column close;
    Column volume;
    std::vector<std::int32_t> spreadPoints;

    [[nodiscard]] std::size_t size() const { return time.size(); }
    [[nodiscard]] bool empty() const { return time.empty(); }
    [[nodiscard]] Bar at(std::size_t i) const {
        return {time[i], open[i], high[i], low[i], close[i], volume[i], spreadPoints[i]};
    }
    /// The index of the first bar that opens at or after `when`, or `size()`.
    [[nodiscard]] std::size_t firstAtOrAfter(UtcSeconds when) const;

    void append(const Bar& bar);
    void reserve(std::size_t count);

    bool operator==(const Bars&) const = default;
};

} // namespace gb
