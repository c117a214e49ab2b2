#pragma once

#include "core/journal/conditions.h"

namespace gb::journal {

struct Group {
    std::string name; ///< As in exports, such as `sl_hit` or `LONDON`.
    Tally tally;
};
using Breakdown = std::vector<Group>;

struct ManagementFigures {
    std::string rule;
    ManagementEvent::Action action = ManagementEvent::Action::ModifyStop;
    std::int64_t events = 0;
    Tally tally; ///< The trades on which it acted.
};

/// In R, over the trades that had an initial stop, and from what is certain of each excursion.
struct ExcursionFigures {
    struct Typical {
        std::int64_t trades = 0;
        double medianAdverse = noValue;
        double medianFavourable = noValue;
    };
    Typical winners;
    Typical losers;
    double adverseOfMostWinners = noValue; ///< Nine winners in ten went no further against the entry.
    std::int64_t losersOnceAhead = 0;      ///< By 1 R or more.
    double keptOfFavourable = noValue;     ///< The winners' R over their favourable excursions.
    std::int64_t inexact = 0;              ///< Trades whose first or last bar leaves a range.
};

/// The figures of some entries. Those still open count for nothing.
struct Analytics {
    Tally total;
    Breakdown byCurrency; ///< With more than one, only these tallies' money means anything.
    Breakdown byExitReason;
    Breakdown byDirection;
    Breakdown bySession; ///< These three at the entry.
    Breakdown byVolatility;
    Breakdown byTrend; ///< `with_trend`, `against_trend` or `unknown`.
    std::vector<ConditionFigures> conditions;
    std::vector<ManagementFigures> management;
    Tally unmanaged;
    ExcursionFigures excursions;
    std::int64_t overlappingRuns = 0; ///< Runs that trade a symbol during the same time as another.
    std::int64_t syntheticTrades = 0;

    [[nodiscard]] bool oneCurrency() const { return byCurrency.size() <= 1; }
};

Analytics analyse(const Selection& entries);

/// The exit's reason, with a stop that had been moved told apart: `sl_moved` or `sl_trailed`.
std::string_view exitName(const Exit& exit);

} // namespace gb::journal
