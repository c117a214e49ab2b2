#pragma once

#include "core/base/problem.h"
#include "core/engine/risk.h"
#include "core/market/zone_clock.h"

/// The account guard's sums, which are the same live and in a backtest.
namespace gb::engine {

/// What the limits are measured from.
struct LossMarks {
    UtcSeconds nextReset = std::numeric_limits<UtcSeconds>::min();
    Cents dayStart = 0;
    Cents peakEquity = 0;
};

/// The firm's day that holds a time.
struct GuardDay {
    UtcSeconds from = 0;
    UtcSeconds until = 0;
};

/// `clock` is that of the limits' `resetZone`.
GuardDay guardDayAt(const LossLimits& limits, const ZoneClock& clock, UtcSeconds time);

/// What equity can fall by before it reaches the limit, which 0 or less has. Nothing if that limit is off.
std::optional<Cents> dailyRoom(const LossLimits& limits, const LossMarks& marks, Cents equity);
std::optional<Cents> totalRoom(const LossLimits& limits, const LossMarks& marks, Cents equity);

Result<void> checkLossLimits(const LossLimits& limits);

} // namespace gb::engine
