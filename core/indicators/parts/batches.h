#pragma once

#include "core/base/progress.h"
#include "core/indicators/indicator.h"

#include <algorithm>

namespace gb::indicators {

/// Calls `compute(from, to)` on pieces of the range that take a few milliseconds at most. False when it was cancelled.
template <typename Compute>
bool inBatches(const Indicator& indicator, std::size_t from, std::size_t to, const Progress& progress,
               Compute compute) {
    constexpr std::size_t workPerBatch = 2'000'000;
    constexpr std::size_t barsInCache = 16'000;
    const std::size_t batch = std::clamp<std::size_t>(workPerBatch / indicator.workPerBar(), 1, barsInCache);
    for (std::size_t at = from; at < to; at += batch) {
        const std::size_t end = std::min(at + batch, to);
        compute(at, end);
        if (!progress.report(static_cast<double>(end - from) / static_cast<double>(to - from))) {
            return false;
        }
    }
    return true;
}

} // namespace gb::indicators
