#pragma once

#include "core/importers/date_text.h"
#include "core/market/time.h"

#include <optional>
#include <string>
#include <string_view>

namespace gb::importers {

/// The spellings that only a whole column can show.
struct TimeStyle {
    /// 4 or 6, where a time of day is `1430` or `143000` and may have lost its leading zeros.
    std::size_t bareFigures = 0;
    bool spreadsheetDays = false; ///< Days since 1899-12-30, as in `45306.5`.
    std::string zone;             ///< The name that follows each time, as in `20240115 09:30:00 US/Eastern`.
};

struct WrittenTime {
    enum class Basis : std::uint8_t { WallClock, StatedOffset, UnixTime };

    std::int64_t seconds = 0;       ///< Since 1970 on the clock that it is written in.
    std::int32_t offsetSeconds = 0; ///< With `StatedOffset`.
    Basis basis = Basis::WallClock;
    bool hasTimeOfDay = false;
    bool hasFraction = false; ///< It lies between two seconds.
    std::int32_t millis = 0;
};

/// `+02:00`, `-0330` or `+2`, in seconds.
std::optional<std::int32_t> parseOffset(std::string_view text);
/// `+02:00`, or `UTC` for none.
std::string offsetName(std::int64_t offsetSeconds);

bool isTimeOfDay(std::string_view text);
bool startsWithDate(std::string_view text);
/// A date, a date and time, or a Unix time, in some order of day and month.
bool isMoment(std::string_view text);
/// The same, but not a date alone.
bool isWholeTime(std::string_view text);

/// Reads dates, times and Unix times. It remembers the last date, which most rows share with the row before.
class TimeParser {
public:
    explicit TimeParser(DayOrder order = DayOrder::Unknown, TimeStyle style = {})
        : order_(order), style_(std::move(style)) {}

    /// A date, a date and time, or Unix time.
    std::optional<WrittenTime> parse(std::string_view text);
    /// From two columns.
    std::optional<WrittenTime> parse(std::string_view date, std::string_view timeOfDay);

private:
    [[nodiscard]] std::optional<WrittenTime> parseAfterDay(std::string_view text) const;
    bool takeDay(std::string_view& text);

    DayOrder order_;
    TimeStyle style_;
    std::string lastDate_;
    std::int64_t midnight_ = 0;
};

} // namespace gb::importers
