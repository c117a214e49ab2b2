#include "core/importers/time_text.h"

#include "core/base/strings.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace gb::importers {
namespace {

constexpr int earliestYear = 1800;
constexpr int latestYear = 2199;

bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

std::size_t leadingDigits(std::string_view text) {
    std::size_t count = 0;
    while (count < text.size() && isDigit(text[count])) {
        ++count;
    }
    return count;
}

/// `text` must start with `count` digits.
int takeDigits(std::string_view& text, std::size_t count) {
    int value = 0;
    for (std::size_t i = 0; i < count; ++i) {
        value = value * 10 + (text[i] - '0');
    }
    text.remove_prefix(count);
    return value;
}

/// A run of `fewest` to `most` digits, or -1.
int takeNumber(std::string_view& text, std::size_t fewest, std::size_t most) {
    const std::size_t count = leadingDigits(text);
    return count < fewest || count > most ? -1 : takeDigits(text, count);
}

/// Or -1.
int twoDigitsAt(std::string_view text, std::size_t at) {
    return isDigit(text[at]) && isDigit(text[at + 1]) ? (text[at] - '0') * 10 + (text[at + 1] - '0') : -1;
}

bool take(std::string_view& text, char wanted) {
    const bool found = text.starts_with(wanted);
    text.remove_prefix(found ? 1 : 0);
    return found;
}

bool takeWord(std::string_view& text, std::string_view word) {
    const bool found = sameIgnoringCase(text.substr(0, word.size()), word);
    text.remove_prefix(found ? word.size() : 0);
    return found;
}

void skipAny(std::string_view& text, std::string_view characters) {
    text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
}

/// From 1; 0 when `text` starts with no English month.
int takeMonthName(std::string_view& text) {
    constexpr std::array<std::string_view, 12> names{"january",   "february", "march",    "april",
                                                     "may",       "june",     "july",     "august",
                                                     "september", "october",  "november", "december"};
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (takeWord(text, names[i]) || takeWord(text, names[i].substr(0, 4)) ||
            takeWord(text, names[i].substr(0, 3))) {
            return static_cast<int>(i) + 1;
        }
    }
    return 0;
}

int fullYear(int twoDigits) {
    return twoDigits + (twoDigits < 70 ? 2000 : 1900);
}

/// `2-Jan-24`, `02 January 2024` or `Jan 2, 2024`.
std::optional<WrittenDate> takeDateWithMonthName(std::string_view& text) {
    constexpr std::string_view between = " -/.,";
    int day = takeNumber(text, 1, 2);
    skipAny(text, between);
    const int month = takeMonthName(text);
    skipAny(text, between);
    if (day < 0) {
        day = takeNumber(text, 1, 2);
        skipAny(text, between);
    }
    const std::size_t yearDigits = leadingDigits(text);
    if (month == 0 || day < 0 || (yearDigits != 2 && yearDigits != 4)) {
        return std::nullopt;
    }
    const int year = takeDigits(text, yearDigits);
    return WrittenDate{.parts = {yearDigits == 2 ? fullYear(year) : year, month, day}};
}

std::optional<WrittenDate> takeDateInFigures(std::string_view& text) {
    const std::size_t lead = leadingDigits(text);
    if (lead == 8 || lead == 12 || lead == 14) {
        return WrittenDate{.parts = {takeDigits(text, 4), takeDigits(text, 2), takeDigits(text, 2)}};
    }
    if ((lead != 1 && lead != 2 && lead != 4) || lead == text.size()) {
        return std::nullopt;
    }
    const char mark = text[lead];
    WrittenDate date{.parts = {takeDigits(text, lead)}, .yearLast = lead != 4, .dotted = mark == '.'};
    if (mark != '.' && mark != '-' && mark != '/') {
        return std::nullopt;
    }
    text.remove_prefix(1);
    date.parts[1] = takeNumber(text, 1, 2);
    if (date.parts[1] < 0 || !take(text, mark)) {
        return std::nullopt;
    }
    date.shortYear = date.yearLast && leadingDigits(text) == 2;
    date.parts[2] = date.yearLast && !date.shortYear ? takeNumber(text, 4, 4) : takeNumber(text, 1, 2);
    return date.parts[2] < 0 ? std::nullopt : std::optional(date);
}

std::optional<std::int64_t> midnightOf(const WrittenDate& date, DayOrder order) {
    CivilTime civil{date.parts[0], date.parts[1], date.parts[2]};
    if (date.yearLast) {
        if (order == DayOrder::Unknown) {
            return std::nullopt;
        }
        const bool dayFirst = order == DayOrder::DayFirst;
        civil = {date.shortYear ? fullYear(date.parts[2]) : date.parts[2], date.parts[dayFirst ? 1 : 0],
                 date.parts[dayFirst ? 0 : 1]};
    }
    return civil.year < earliestYear || civil.year > latestYear ? std::nullopt : fromCivil(civil);
}

/// Removes the decimals of a second, and tells whether they are more than zeros.
bool takeFraction(std::string_view& text) {
    if (!take(text, '.') && !take(text, ',')) {
        return false;
    }
    const std::string_view fraction = text.substr(0, leadingDigits(text));
    text.remove_prefix(fraction.size());
    return fraction.find_first_not_of('0') != std::string_view::npos;
}

/// What may follow the figures of a time: AM or PM, then a zone.
bool readSuffix(std::string_view text, int& hour, WrittenTime& time) {
    constexpr std::string_view narrowSpace = "\u202F";
    if (text == "Z") {
        time.basis = WrittenTime::Basis::StatedOffset;
        return true;
    }
    skipAny(text, " ");
    takeWord(text, narrowSpace);
    if (const bool morning = takeWord(text, "am"); morning || takeWord(text, "pm")) {
        if (hour < 1 || hour > 12) {
            return false;
        }
        hour = hour % 12 + (morning ? 0 : 12);
        skipAny(text, " ");
    }
    if (text.empty()) {
        return true;
    }
    time.basis = WrittenTime::Basis::StatedOffset;
    if ((takeWord(text, "z") || takeWord(text, "utc") || takeWord(text, "gmt")) && text.empty()) {
        return true;
    }
    const auto offset = parseOffset(text);
    time.offsetSeconds = offset.value_or(0);
    return offset.has_value();
}

/// Four figures alone may be hours and minutes, or minutes and seconds whose zeros a spreadsheet took.
enum class FourFigures { Refuse, HoursAndMinutes };

std::optional<WrittenTime> parseTimeOfDay(std::string_view text, std::int64_t midnight, FourFigures fourFigures) {
    WrittenTime time{.hasTimeOfDay = true};
    int hour = 0;
    int minute = 0;
    int second = 0;
    const std::size_t lead = leadingDigits(text);
    if (lead == 2 && text.size() >= 8 && text[2] == ':' && text[5] == ':') {
        // The usual spelling, without a search for the end of each part.
        hour = twoDigitsAt(text, 0);
        minute = twoDigitsAt(text, 3);
        second = twoDigitsAt(text, 6);
        text.remove_prefix(8);
    } else if (lead == 6 || (lead == 4 && fourFigures == FourFigures::HoursAndMinutes)) {
        hour = takeDigits(text, 2);
        minute = takeDigits(text, 2);
        second = takeDigits(text, lead - 4);
    } else if (lead == 1 || lead == 2) {
        hour = takeDigits(text, lead);
        minute = take(text, ':') ? takeNumber(text, 2, 2) : -1;
        if (take(text, ':')) {
            second = takeNumber(text, 2, 2);
        }
    } else {
        return std::nullopt;
    }
    if (!text.empty()) {
        time.hasFraction = takeFraction(text);
        if (!readSuffix(text, hour, time)) {
            return std::nullopt;
        }
    }
    if (hour > 23 || minute < 0 || minute > 59 || second < 0 || second > 59) {
        return std::nullopt;
    }
    time.seconds = midnight + hour * secondsPerHour + minute * secondsPerMinute + second;
    return time;
}

/// The length tells the unit. Twelve figures that start like a year are a date and time instead.
std::optional<WrittenTime> parseUnixTime(std::string_view text) {
    const std::size_t length = leadingDigits(text);
    const bool startsLikeYear = text.starts_with("19") || text.starts_with("20");
    std::int64_t perSecond = 0;
    switch (length) {
    case 9:
    case 10: perSecond = 1; break;
    case 12: perSecond = startsLikeYear ? 0 : 1'000; break;
    case 13: perSecond = 1'000; break;
    case 16: perSecond = 1'000'000; break;
    case 19: perSecond = 1'000'000'000; break;
    default: break;
    }
    std::int64_t count = 0;
    if (perSecond == 0 || std::from_chars(&text.front(), &text.front() + length, count).ec != std::errc{}) {
        return std::nullopt;
    }
    text.remove_prefix(length);
    const bool hasFraction = takeFraction(text) || count % perSecond != 0;
    if (!text.empty()) {
        return std::nullopt;
    }
    return WrittenTime{count / perSecond, 0, WrittenTime::Basis::UnixTime, true, hasFraction};
}

} // namespace

std::optional<WrittenDate> takeDate(std::string_view& text) {
    for (const auto takeSpelling : {takeDateInFigures, takeDateWithMonthName}) {
        std::string_view rest = text;
        if (const auto date = takeSpelling(rest)) {
            text = rest;
            return date;
        }
    }
    return std::nullopt;
}

std::optional<std::int32_t> parseOffset(std::string_view text) {
    const bool west = take(text, '-');
    if (!west && !take(text, '+')) {
        return std::nullopt;
    }
    const bool compact = leadingDigits(text) == 4;
    const int hours = compact ? takeDigits(text, 2) : takeNumber(text, 1, 2);
    const int minutes = compact || take(text, ':') ? takeNumber(text, 2, 2) : 0;
    if (!text.empty() || hours < 0 || hours > 14 || minutes < 0 || minutes > 59) {
        return std::nullopt;
    }
    return (hours * 60 + minutes) * (west ? -60 : 60);
}

std::string offsetName(std::int64_t offsetSeconds) {
    const std::int64_t minutes = std::abs(offsetSeconds) / secondsPerMinute;
    return minutes == 0 ? "UTC"
                        : fmt::format("{}{:02}:{:02}", offsetSeconds < 0 ? '-' : '+', minutes / 60, minutes % 60);
}

bool isTimeOfDay(std::string_view text) {
    return parseTimeOfDay(text, 0, FourFigures::Refuse).has_value();
}

std::optional<WrittenTime> TimeParser::parse(std::string_view text) {
    if (const auto unixTime = parseUnixTime(text)) {
        return unixTime;
    }
    if (!takeDay(text)) {
        return std::nullopt;
    }
    if (text.empty()) {
        return WrittenTime{.seconds = midnight_};
    }
    if (!take(text, 'T') && !take(text, 't')) {
        take(text, ',');
        while (take(text, ' ')) {
        }
    }
    return parseTimeOfDay(text, midnight_, FourFigures::HoursAndMinutes);
}

std::optional<WrittenTime> TimeParser::parse(std::string_view date, std::string_view timeOfDay) {
    if (!takeDay(date)) {
        return std::nullopt;
    }
    // A spreadsheet may give a date its midnight.
    if (date.find_first_not_of(" T0:") != std::string_view::npos) {
        return std::nullopt;
    }
    return parseTimeOfDay(timeOfDay, midnight_, FourFigures::Refuse);
}

bool TimeParser::takeDay(std::string_view& text) {
    const std::size_t length = lastDate_.size();
    if (length > 0 && text.starts_with(lastDate_) && (text.size() == length || !isDigit(text[length]))) {
        text.remove_prefix(length);
        return true;
    }
    const std::string_view whole = text;
    const auto date = takeDate(text);
    const auto midnight = date ? midnightOf(*date, order_) : std::nullopt;
    if (midnight) {
        lastDate_ = whole.substr(0, whole.size() - text.size());
        midnight_ = *midnight;
    }
    return midnight.has_value();
}

} // namespace gb::importers
