#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gb::importers {

/// How to read a date such as `01/02/2024` or `01/02/24`.
enum class DayOrder { Unknown, DayFirst, MonthFirst, YearFirst };

/// A date as it stands in the text, before the order of day and month is known.
struct WrittenDate {
    std::array<int, 3> parts{}; ///< Year, month and day, unless `yearLast`.
    bool yearLast = false;
    bool shortYear = false; ///< Two digits, so it may not be the year at all.
    bool dotted = false;
};

/// Removes the date that `text` starts with.
std::optional<WrittenDate> takeDate(std::string_view& text);

/// In seconds since 1970. Nothing if there is no such day, or if it needs an order and that is unknown.
std::optional<std::int64_t> midnightOf(const WrittenDate& date, DayOrder order);

/// `14:30 31.01.2024` or `Wed Jan 31 14:30:00 UTC 2024` with its whole date before its time. Nothing for other text.
std::optional<std::string> withDateFirst(std::string_view text);

} // namespace gb::importers
