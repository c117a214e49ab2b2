#pragma once

#include "core/base/progress.h"
#include "core/research/trials/score.h"

namespace gb::research {

class Lab;

/// A length of time on the feed clock's calendar.
struct Length {
    int months = 0;
    int days = 0;
};

/// From `90d`, `12w`, `6m` or `2y`; a plain number counts days.
Result<Length> parseLength(std::string_view typed);

struct WalkPlan {
    Length training;
    Length test;
    bool anchored = false; ///< Every training window starts where the first does.
    Objective objective = Objective::NetProfit;
    std::int64_t leastTrades = 1; ///< In training, for a combination to be chosen.
};

struct WalkWindow {
    UtcSeconds trainFrom = 0;
    UtcSeconds testFrom = 0; ///< Where training ends.
    UtcSeconds testTo = 0;
    Cents balance = 0;          ///< With which the test starts.
    std::vector<double> values; ///< Empty if no combination qualified; nothing is traded then.
    Score training;
    Score test;

    bool operator==(const WalkWindow&) const = default;
};

struct WalkForward {
    std::vector<std::string> paths;
    std::vector<WalkWindow> windows;
    /// These three are of all the tests, joined.
    Score joined;
    std::vector<sim::EquityPoint> equity; ///< At each day's last bar.
    std::vector<Cents> tradeProfits;
    /// Profit a day in the tests, over that in training; nothing if training made none.
    std::optional<double> efficiency;
    std::vector<std::string> warnings;

    bool operator==(const WalkForward&) const = default;
};

/// For each window: chooses the best combination in training, and runs it on the bars that follow.
Result<WalkForward> walkForward(const Lab& lab, const WalkPlan& plan, const Progress& progress = {});

} // namespace gb::research
