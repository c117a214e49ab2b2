#include "core/market/zone_clock.h"

#include <algorithm>
#include <utility>

namespace gb {

ZoneClock::ZoneClock(std::string name, std::int64_t firstOffsetSeconds, std::vector<Change> changes)
    : name_(std::move(name)), firstOffsetSeconds_(firstOffsetSeconds), changes_(std::move(changes)) {}

ZoneClock::Stretch ZoneClock::stretchAt(UtcSeconds time) const {
    const auto next = std::ranges::upper_bound(changes_, time, {}, &Change::at);
    Stretch stretch{.offsetSeconds = firstOffsetSeconds_};
    if (next != changes_.begin()) {
        stretch.from = std::prev(next)->at;
        stretch.offsetSeconds = std::prev(next)->offsetSeconds;
    }
    if (next != changes_.end()) {
        stretch.until = next->at;
    }
    return stretch;
}

UtcSeconds ZoneClock::toUtc(LocalSeconds time, UtcSeconds after) const {
    // No offset reaches a day, so these are the offsets on either side of any change near this time.
    const UtcSeconds byOldOffset = time - stretchAt(time - secondsPerDay).offsetSeconds;
    const UtcSeconds byNewOffset = time - stretchAt(time + secondsPerDay).offsetSeconds;
    if (byOldOffset == byNewOffset || toLocal(byNewOffset) != time) {
        return byOldOffset;
    }
    const bool repeated = toLocal(byOldOffset) == time;
    return repeated && (byOldOffset > after || byNewOffset <= after) ? byOldOffset : byNewOffset;
}

} // namespace gb
