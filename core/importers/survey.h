#pragma once

#include "core/importers/notes.h"
#include "core/market/history.h"

namespace gb::importers {

/// Adds to the quality report what only the finished bars show: gaps, spikes and filler. It changes no bar.
void surveyBars(const History& history, Notes& notes);

/// A gap longer than this is no weekend or holiday.
constexpr std::int64_t longestClosure(Timeframe timeframe) {
    return 5 * secondsPerDay + secondsOf(timeframe);
}

} // namespace gb::importers
