#pragma once

#include "core/importers/vendors.h"
#include "core/market/bars.h"
#include "core/market/zone_clock.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

namespace gb::importers {

/// How many prices are written with each number of decimals. The last entry counts longer ones too.
using DecimalCounts = std::array<std::int64_t, 20>;

/// The line of each row, kept only where lines and rows fall out of step.
class LineIndex {
public:
    /// Rows are added in order.
    void add(std::size_t row, std::int64_t line) {
        const std::int64_t lead = line - static_cast<std::int64_t>(row);
        if (steps_.empty() || steps_.back().lead != lead) {
            steps_.push_back({row, lead});
        }
    }
    [[nodiscard]] std::int64_t lineOf(std::size_t row) const {
        return std::prev(std::ranges::upper_bound(steps_, row, {}, &Step::row))->lead + static_cast<std::int64_t>(row);
    }

private:
    struct Step {
        std::size_t row = 0;
        std::int64_t lead = 0;
    };
    std::vector<Step> steps_;
};

/// When a minute's first and last ticks came, in milliseconds from its start.
struct TickSpan {
    std::int32_t first = 0;
    std::int32_t last = 0;
};

/// One file on its way to a history. Its bars start as they were written, in the file's order and on its clock.
struct BarFile {
    std::string path;
    Bars bars;
    LineIndex lines; ///< For the rows as they were written.
    DecimalCounts decimals{};
    Column spreadPrices;             ///< Ask minus Bid, until the digits make points of it; else empty.
    std::vector<TickSpan> tickSpans; ///< Empty unless the bars were made of ticks.
    /// Empty for wall-clock times. Else the times are UTC, and these are the offsets that they were written with.
    std::vector<ZoneClock::Change> statedOffsets;
    std::optional<ZoneClock> ownClock; ///< The one that the header gives wall-clock times.
    Vendor vendor;
    std::vector<std::string> columns; ///< As `--columns` would name them.
    std::string symbol;               ///< From its column, if there is one.
    std::int64_t ticks = 0;
    bool unixTime = false; ///< Which fixes the instants but names no clock.
    bool hasSpread = false;
    bool hasTimesOfDay = false;
    bool stampedAtClose = false;
    bool skipBadRows = false;
};

} // namespace gb::importers
