#include "core/market/resampler.h"

#include <algorithm>
#include <utility>

namespace gb {

bool BucketTracker::relocate(UtcSeconds time, const ZoneClock& clock) {
    const ZoneClock::Stretch stretch = clock.stretchAt(time);
    const LocalSeconds localStart = bucketStart(timeframe_, time + stretch.offsetSeconds);
    checkAt_ = std::min(localStart + secondsOf(timeframe_) - stretch.offsetSeconds, stretch.until);
    // An hour that daylight saving repeats makes new bars up to H1, and lengthens the slower ones.
    const UtcSeconds start = timeframe_ <= Timeframe::H1 ? localStart - stretch.offsetSeconds : clock.toUtc(localStart);
    return std::exchange(start_, start) != start;
}

void Resampler::catchUp(const Bars& base, const ZoneClock& clock) {
    for (; seen_ < base.size(); ++seen_) {
        if (buckets_.entersNewBucket(base.time[seen_], clock)) {
            Bar first = base.at(seen_);
            first.time = buckets_.start();
            bars_.append(first);
            continue;
        }
        bars_.high.back() = std::max(bars_.high.back(), base.high[seen_]);
        bars_.low.back() = std::min(bars_.low.back(), base.low[seen_]);
        bars_.close.back() = base.close[seen_];
        bars_.volume.back() += base.volume[seen_];
        bars_.spreadPoints.back() = std::min(bars_.spreadPoints.back(), base.spreadPoints[seen_]);
    }
}

Bars resample(const Bars& base, Timeframe timeframe, const ZoneClock& clock) {
    if (timeframe == base.timeframe) {
        return base;
    }
    Resampler resampler(timeframe);
    resampler.catchUp(base, clock);
    return std::move(resampler).bars();
}

} // namespace gb
