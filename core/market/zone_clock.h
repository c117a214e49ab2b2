#pragma once

#include "core/market/time.h"

#include <limits>
#include <string>
#include <vector>

namespace gb {

/// A time zone as a table of offsets, so that the engine needs no time-zone database. The default is UTC.
class ZoneClock {
public:
    struct Change {
        UtcSeconds at = 0;
        std::int64_t offsetSeconds = 0; ///< Local time minus UTC, from `at` on.
    };

    /// A stretch of time with one offset; `until` is exclusive.
    struct Stretch {
        UtcSeconds from = std::numeric_limits<UtcSeconds>::min();
        UtcSeconds until = std::numeric_limits<UtcSeconds>::max();
        std::int64_t offsetSeconds = 0;
    };

    ZoneClock() = default;
    /// `changes` are in time order.
    ZoneClock(std::string name, std::int64_t firstOffsetSeconds, std::vector<Change> changes = {});

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] Stretch stretchAt(UtcSeconds time) const;
    [[nodiscard]] LocalSeconds toLocal(UtcSeconds time) const { return time + stretchAt(time).offsetSeconds; }

    /// A time in a repeated hour is its first occurrence, unless only the second is later than `after`.
    /// A time in a skipped hour is read with the offset from before the change.
    [[nodiscard]] UtcSeconds toUtc(LocalSeconds time, UtcSeconds after = std::numeric_limits<UtcSeconds>::min()) const;

private:
    std::string name_ = "UTC";
    std::int64_t firstOffsetSeconds_ = 0;
    std::vector<Change> changes_;
};

} // namespace gb
