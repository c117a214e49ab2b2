#pragma once

#include "core/market/time.h"

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace gb::importers {

/// How to read a date whose year comes last, such as `01/02/2024`.
enum class DayOrder { Unknown, DayFirst, MonthFirst };

/// A date as it stands in the text, before the order of day and month is known.
struct WrittenDate {
    std::array<int, 3> parts{}; ///< Year, month and day, unless `yearLast`.
    bool yearLast = false;
    bool shortYear = false; ///< Two digits, so it may not be the year at all.
    bool dotted = false;
};

struct WrittenTime {
    enum class Basis : std::uint8_t { WallClock, StatedOffset, UnixTime };

    std::int64_t seconds = 0;       ///< Since 1970 on the clock that it is written in.
    std::int32_t offsetSeconds = 0; ///< With `StatedOffset`.
    Basis basis = Basis::WallClock;
    bool hasTimeOfDay = false;
    bool hasFraction = false; ///< It lies between two seconds.
};

/// Removes the date that `text` starts with.
std::optional<WrittenDate> takeDate(std::string_view& text);

/// `+02:00`, `-0330` or `+2`, in seconds.
std::optional<std::int32_t> parseOffset(std::string_view text);
/// `+02:00`, or `UTC` for none.
std::string offsetName(std::int64_t offsetSeconds);

bool isTimeOfDay(std::string_view text);

/// Reads dates, times and Unix times. It remembers the last date, which most rows share with the row before.
class TimeParser {
public:
    explicit TimeParser(DayOrder order = DayOrder::Unknown) : order_(order) {}

    /// A date, a date and time, or Unix time.
    std::optional<WrittenTime> parse(std::string_view text);
    /// From two columns.
    std::optional<WrittenTime> parse(std::string_view date, std::string_view timeOfDay);

private:
    bool takeDay(std::string_view& text);

    DayOrder order_;
    std::string lastDate_;
    std::int64_t midnight_ = 0;
};

} // namespace gb::importers
