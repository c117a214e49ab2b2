#pragma once

#include "core/sim/report.h"

/// How a run's result is spread over its months, its trades and its models.
namespace gb::sim {

struct MonthlyReturn {
    int year = 0;
    int month = 1;
    Cents profit = 0;              ///< The change in equity, so with that of what is still open.
    std::optional<double> percent; ///< Of the equity at its start; nothing if none was left.
};

struct YearlyReturn {
    int year = 0;
    Cents profit = 0;
    std::optional<double> percent;
    std::vector<MonthlyReturn> months; ///< Those that had bars.
};

/// `Jan` for 1.
std::string monthLabel(int month);

/// The profits add up to the net profit.
std::vector<YearlyReturn> yearlyReturns(const Report& report);

/// How many trades ended in each band of R. The bands are centred on round values, so that stops which slipped a little
/// still count as −1.
struct RHistogram {
    struct Band {
        double centre = 0;
        std::int64_t trades = 0;
    };

    double width = 0.25;
    std::vector<Band> bands; ///< Rising, with no gaps; empty when no trade had a stop.
    bool openBelow = false;  ///< The first band also holds a few trades that are far beyond it.
    bool openAbove = false;
    std::int64_t withoutStop = 0;

    /// `−1`, `+0.25` or `≥ +6`.
    [[nodiscard]] std::string label(std::size_t band) const;
};

RHistogram rHistogram(const std::vector<engine::Trade>& trades);

/// By the phase or model that opened them, in the order of their names.
Breakdown byModel(const std::vector<engine::Trade>& trades);

} // namespace gb::sim
