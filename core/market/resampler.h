#pragma once

#include "core/market/bars.h"
#include "core/market/zone_clock.h"

namespace gb {

/// Follows rising times and tells when each enters a new bar of one timeframe, cut on the feed clock.
class BucketTracker {
public:
    explicit BucketTracker(Timeframe timeframe) : timeframe_(timeframe) {}

    bool entersNewBucket(UtcSeconds time, const ZoneClock& clock) { return time >= checkAt_ && relocate(time, clock); }
    [[nodiscard]] Timeframe timeframe() const { return timeframe_; }
    /// No earlier time can enter a new bucket.
    [[nodiscard]] UtcSeconds unchangedUntil() const { return checkAt_; }
    /// When the present bucket started.
    [[nodiscard]] UtcSeconds start() const { return start_; }

private:
    bool relocate(UtcSeconds time, const ZoneClock& clock);

    Timeframe timeframe_;
    UtcSeconds start_ = std::numeric_limits<UtcSeconds>::min();
    UtcSeconds checkAt_ = std::numeric_limits<UtcSeconds>::min();
};

/// Builds a slower timeframe from base bars, in one pass or as they come. The last bar may be unfinished.
/// Volume is summed, and the spread is the smallest, as in MetaTrader.
class Resampler {
public:
    explicit Resampler(Timeframe timeframe) : buckets_(timeframe), bars_{.timeframe = timeframe} {}

    /// Takes in the bars of `base` that it has not seen yet.
    void catchUp(const Bars& base, const ZoneClock& clock);
    [[nodiscard]] const Bars& bars() const& { return bars_; }
    [[nodiscard]] Bars bars() && { return std::move(bars_); }

private:
    BucketTracker buckets_;
    Bars bars_;
    std::size_t seen_ = 0;
};

/// `timeframe` must not be finer than that of `base`.
Bars resample(const Bars& base, Timeframe timeframe, const ZoneClock& clock);

} // namespace gb
