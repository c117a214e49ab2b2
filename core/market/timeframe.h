#pragma once

#include "core/market/time.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gb {

/// Ordered from fastest to slowest.
enum class Timeframe : std::uint8_t { M1, M5, M15, M30, H1, H4, D1, W1 };

inline constexpr std::array allTimeframes{Timeframe::M1, Timeframe::M5, Timeframe::M15, Timeframe::M30,
                                          Timeframe::H1, Timeframe::H4, Timeframe::D1,  Timeframe::W1};

constexpr std::size_t indexOf(Timeframe timeframe) {
    return static_cast<std::size_t>(timeframe);
}

template <typename T>
using PerTimeframe = std::array<T, allTimeframes.size()>;

constexpr std::int64_t secondsOf(Timeframe timeframe) {
    constexpr PerTimeframe<std::int64_t> minutes{1, 5, 15, 30, 60, 240, 1'440, 10'080};
    return minutes[indexOf(timeframe)] * secondsPerMinute;
}

/// The start of the bar that holds this feed-clock time. Weeks start on Sunday.
constexpr LocalSeconds bucketStart(Timeframe timeframe, LocalSeconds time) {
    const std::int64_t firstSunday = timeframe == Timeframe::W1 ? 3 * secondsPerDay : 0;
    return floorDiv(time - firstSunday, secondsOf(timeframe)) * secondsOf(timeframe) + firstSunday;
}

std::string_view nameOf(Timeframe timeframe);
std::vector<std::string> timeframeNames();
/// `M5` or `5M`, in any letter case.
std::optional<Timeframe> parseTimeframe(std::string_view text);

class TimeframeSet {
public:
    constexpr void add(Timeframe timeframe) { bits_ |= bit(timeframe); }
    constexpr void add(TimeframeSet others) { bits_ |= others.bits_; }
    [[nodiscard]] constexpr bool contains(Timeframe timeframe) const { return (bits_ & bit(timeframe)) != 0; }
    [[nodiscard]] constexpr bool overlaps(TimeframeSet others) const { return (bits_ & others.bits_) != 0; }
    [[nodiscard]] static constexpr TimeframeSet common(TimeframeSet a, TimeframeSet b) {
        a.bits_ &= b.bits_;
        return a;
    }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }

    bool operator==(const TimeframeSet&) const = default;

private:
    static constexpr std::uint8_t bit(Timeframe timeframe) {
        return static_cast<std::uint8_t>(1U << indexOf(timeframe));
    }

    std::uint8_t bits_ = 0;
};

} // namespace gb
