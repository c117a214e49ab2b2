#pragma once

#include "core/market/bars.h"
#include "core/market/zone_clock.h"

#include <array>
#include <span>

namespace gb::indicators {

/// New York's clock by the federal rules of daylight saving, for where no table of zones is at hand.
const ZoneClock& newYorkClock();

/// Follows the previous day's range, the Asian and London ranges and the midnight open, one closed bar at a time.
class SessionLevels {
public:
    enum class Kind : std::uint8_t {
        PreviousDayHigh,
        PreviousDayLow,
        AsianHigh,
        AsianLow,
        LondonHigh,
        LondonLow,
        MidnightOpen
    };
    static constexpr std::size_t kinds = 7;

    struct Level {
        Kind kind = Kind::MidnightOpen;
        double price = 0;
        UtcSeconds madeAt = 0; ///< The opening of the bar that made it.
    };
    /// Minutes after midnight. An end that is not after the start is on the next day.
    struct Span {
        int startMinute = 0;
        int endMinute = 0;
    };
    struct Hours {
        int dayEndMinute = 17 * 60;
        Span asia{20 * 60, 0};
        Span london{2 * 60, 5 * 60};
    };

    /// The clock must outlive it.
    SessionLevels(const ZoneClock& clock, const Hours& hours);

    /// The levels of windows that ended in the gap before this bar. Both results last until the next call.
    std::span<const Level> open(UtcSeconds time);
    /// The levels that the bar's close completes.
    std::span<const Level> close(const Bar& bar, std::int64_t barSeconds);

private:
    struct Range {
        Span span;
        Level high;
        Level low;
        bool running = false;
        bool whole = false; ///< It did not begin before the data.
        LocalSeconds first = 0;
        LocalSeconds end = 0;
    };

    void finishBy(LocalSeconds time);
    void extend(Range& range, const Bar& bar, std::int64_t barSeconds) const;

    const ZoneClock* clock_;
    ZoneClock::Stretch stretch_{0, 0};
    std::array<Range, 3> ranges_;
    LocalSeconds now_ = 0;
    LocalSeconds lastClose_ = 0;
    std::optional<LocalSeconds> firstOpening_;
    std::optional<std::int64_t> lastDay_;
    std::vector<Level> fresh_;
};

} // namespace gb::indicators
