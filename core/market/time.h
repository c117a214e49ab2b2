#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace gb {

/// Seconds since 1970-01-01 00:00 UTC.
using UtcSeconds = std::int64_t;
/// Seconds since 1970-01-01 00:00 on some zone's wall clock.
using LocalSeconds = std::int64_t;

inline constexpr std::int64_t secondsPerMinute = 60;
inline constexpr std::int64_t secondsPerHour = 3'600;
inline constexpr std::int64_t secondsPerDay = 86'400;

constexpr std::int64_t floorDiv(std::int64_t value, std::int64_t divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

/// Days since 1970-01-01, on the clock that `seconds` is on.
constexpr std::int64_t dayOf(std::int64_t seconds) {
    return floorDiv(seconds, secondsPerDay);
}

constexpr std::int64_t secondOfDay(std::int64_t seconds) {
    return seconds - dayOf(seconds) * secondsPerDay;
}

/// Monday is 0.
constexpr int weekdayOfDay(std::int64_t day) {
    return static_cast<int>(day + 3 - floorDiv(day + 3, 7) * 7);
}

struct CivilTime {
    int year = 1970;
    int month = 1;
    int day = 1;
    int hour = 0;
    int minute = 0;
    int second = 0;
};

CivilTime toCivil(std::int64_t seconds);
/// Nothing for a date or time that does not exist, such as 30 February.
std::optional<std::int64_t> fromCivil(const CivilTime& civil);

/// `2024-01-02T07:05:00Z`
std::string isoTime(UtcSeconds time);
/// `2024-01-02`
std::string isoDate(std::int64_t seconds);

} // namespace gb
