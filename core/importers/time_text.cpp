#include "core/importers/time_text.h"

#include "core/base/strings.h"
#include "core/importers/number_text.h"
#include "core/importers/scanning.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace gb::importers {
namespace {

/// Removes the figures that `text` starts with, which are the decimals of a second.
void takeDecimals(std::string_view& text, WrittenTime& time) {
    const std::size_t count = leadingDigits(text);
    for (std::size_t i = 0; i < std::max<std::size_t>(count, 3); ++i) {
        const int figure = i < count ? text[i] - '0' : 0;
        time.millis = i < 3 ? time.millis * 10 + figure : time.millis;
        time.hasFraction = time.hasFraction || figure != 0;
    }
    text.remove_prefix(count);
}

/// Only those that mean one thing to a trader: `CST` and `IST` do not.
std::optional<std::int32_t> offsetOfAbbreviation(std::string_view text) {
    constexpr auto hours = std::to_array<std::pair<std::string_view, int>>({{"est", -5},
                                                                            {"edt", -4},
                                                                            {"bst", 1},
                                                                            {"cet", 1},
                                                                            {"cest", 2},
                                                                            {"eet", 2},
                                                                            {"eest", 3},
                                                                            {"msk", 3},
                                                                            {"jst", 9}});
    const auto* const found =
        std::ranges::find_if(hours, [&](const auto& each) { return sameIgnoringCase(each.first, text); });
    return found == hours.end() ? std::nullopt : std::optional(found->second * 3'600);
}

void skipSpaces(std::string_view& text) {
    while (take(text, ' ') || takeWord(text, "\u00A0") || takeWord(text, "\u202F")) {
    }
}

/// Removes `AM`, `a.m.` or `a. m.` if `letter` is "a", and their afternoon's if it is "p".
bool takeHalfOfDay(std::string_view& text, std::string_view letter) {
    std::string_view rest = text;
    if (!takeWord(rest, letter)) {
        return false;
    }
    take(rest, '.');
    skipSpaces(rest);
    if (!takeWord(rest, "m")) {
        return false;
    }
    take(rest, '.');
    text = rest;
    return true;
}

/// Chinese, Japanese and Korean put the half of the day first. This gives it in English, and last.
std::optional<std::string> withHalfOfDayLast(std::string_view text) {
    for (const auto& [word, half] : {std::pair{"上午", " am"},
                                     {"午前", " am"},
                                     {"오전", " am"},
                                     {"下午", " pm"},
                                     {"午後", " pm"},
                                     {"오후", " pm"}}) {
        if (takeWord(text, word)) {
            skipSpaces(text);
            return leadingDigits(text) > 0 ? std::optional(std::string(text) + half) : std::nullopt;
        }
    }
    return std::nullopt;
}

/// What may follow the figures of a time: AM or PM, then a zone.
bool readSuffix(std::string_view text, int& hour, WrittenTime& time) {
    if (text == "Z") {
        time.basis = WrittenTime::Basis::StatedOffset;
        return true;
    }
    // JavaScript names the zone again, in brackets.
    text = text.ends_with(')') ? text.substr(0, text.find(" (")) : text;
    skipSpaces(text);
    if (const bool morning = takeHalfOfDay(text, "a"); morning || takeHalfOfDay(text, "p")) {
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
    const auto offset = isLetter(text.front()) ? offsetOfAbbreviation(text) : parseOffset(text);
    time.offsetSeconds = offset.value_or(0);
    return offset.has_value();
}

/// Four figures alone may be hours and minutes, or minutes and seconds whose zeros a spreadsheet took.
enum class FourFigures { Refuse, HoursAndMinutes };

std::optional<WrittenTime> parseAnyTimeOfDay(std::string_view text, std::int64_t midnight, FourFigures fourFigures) {
    WrittenTime time{.hasTimeOfDay = true};
    int hour = 0;
    int minute = 0;
    int second = 0;
    const std::size_t lead = leadingDigits(text);
    if (lead == 6 || lead == 9 || (lead == 4 && fourFigures == FourFigures::HoursAndMinutes)) {
        hour = takeDigits(text, 2);
        minute = takeDigits(text, 2);
        second = takeDigits(text, lead == 4 ? 0 : 2);
        // HistData's milliseconds follow at once, and NinjaTrader's decimals after a space.
        if (lead == 9 || (lead == 6 && text.size() > 1 && isDigit(text[1]) && take(text, ' '))) {
            takeDecimals(text, time);
        }
    } else if (lead == 1 || lead == 2) {
        hour = takeDigits(text, lead);
        const char mark = text.starts_with('.') && fourFigures == FourFigures::HoursAndMinutes ? '.' : ':';
        const bool hourAlone = text.size() == 3 && text.find_first_of("mM") == 2; // As in 07-AM.
        text.remove_prefix(hourAlone ? 1 : 0);
        minute = hourAlone ? 0 : take(text, mark) || take(text, 'h') ? takeNumber(text, 2, 2) : -1;
        if (take(text, mark)) {
            second = takeNumber(text, 2, 2);
        }
    } else {
        const auto english = withHalfOfDayLast(text);
        return english ? parseAnyTimeOfDay(*english, midnight, fourFigures) : std::nullopt;
    }
    if (!text.empty()) {
        if (take(text, '.') || take(text, ',') || take(text, ':')) {
            takeDecimals(text, time);
        }
        if (!readSuffix(text, hour, time)) {
            return std::nullopt;
        }
    }
    if (hour < 0 || hour > (minute == 0 && second == 0 ? 24 : 23) || minute < 0 || minute > 59 || second < 0 ||
        second > 59) {
        return std::nullopt;
    }
    time.seconds = midnight + hour * secondsPerHour + minute * secondsPerMinute + second;
    return time;
}

/// Or -1.
[[gnu::always_inline]] inline int twoDigitsAt(std::string_view text, std::size_t at) {
    return isDigit(text[at]) && isDigit(text[at + 1]) ? (text[at] - '0') * 10 + (text[at + 1] - '0') : -1;
}

/// With a shortcut for `14:30:00` and `14:30:00Z`, which fill most files.
[[gnu::always_inline]] inline std::optional<WrittenTime> parseTimeOfDay(std::string_view text, std::int64_t midnight,
                                                                        FourFigures fourFigures) {
    const bool utc = text.size() == 9 && text[8] == 'Z';
    if ((utc || text.size() == 8) && text[2] == ':' && text[5] == ':') {
        const int hour = twoDigitsAt(text, 0);
        const int minute = twoDigitsAt(text, 3);
        const int second = twoDigitsAt(text, 6);
        if (hour >= 0 && hour < 24 && minute >= 0 && minute < 60 && second >= 0 && second < 60) {
            return WrittenTime{.seconds = midnight + hour * secondsPerHour + minute * secondsPerMinute + second,
                               .basis = utc ? WrittenTime::Basis::StatedOffset : WrittenTime::Basis::WallClock,
                               .hasTimeOfDay = true};
        }
    }
    return parseAnyTimeOfDay(text, midnight, fourFigures);
}

/// `1.5882912e+12` as its figures. With fewer than eight of them a spreadsheet has rounded the time away.
std::optional<std::string> withoutExponent(std::string_view text) {
    std::string figures(text.substr(0, 1));
    text.remove_prefix(2);
    figures += text.substr(0, leadingDigits(text));
    text.remove_prefix(figures.size() - 1);
    const int exponent = takeWord(text, "e+") ? takeNumber(text, 1, 2) : -1;
    if (exponent < 8 || !text.empty() || figures.size() < 8) {
        return std::nullopt;
    }
    figures.resize(static_cast<std::size_t>(exponent) + 1, '0');
    return figures;
}

/// The length tells the unit. Twelve figures that start like a year are a date and time instead.
std::optional<WrittenTime> parseUnixTime(std::string_view text) {
    const std::size_t length = leadingDigits(text);
    if (length == 1 && text.size() > 10 && text[1] == '.') {
        const auto figures = withoutExponent(text);
        return figures ? parseUnixTime(*figures) : std::nullopt;
    }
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
    WrittenTime time{count / perSecond, 0, WrittenTime::Basis::UnixTime, true};
    if (take(text, '.') || take(text, ',')) {
        takeDecimals(text, time);
    }
    if (perSecond > 1) {
        time.hasFraction = time.hasFraction || count % perSecond != 0;
        time.millis = static_cast<std::int32_t>(count % perSecond / (perSecond / 1'000));
    }
    return text.empty() ? std::optional(time) : std::nullopt;
}

/// To the nearest second, or to the minute if the decimals that were saved cannot tell it from that.
std::optional<WrittenTime> parseSpreadsheetDays(std::string_view text) {
    constexpr double daysTo1970 = 25'569;
    const auto days = parseWrittenNumber(text, {text.find(',') == std::string_view::npos ? '.' : ','});
    if (!days || days->value < 10'000 || days->value >= 100'000) {
        return std::nullopt;
    }
    const double seconds = (days->value - daysTo1970) * secondsPerDay;
    const double minute = std::round(seconds / secondsPerMinute) * secondsPerMinute;
    const double slack = days->decimals == 4 ? 5 : 0.5;
    return WrittenTime{.seconds = std::llround(std::abs(seconds - minute) <= slack ? minute : seconds),
                       .hasTimeOfDay = days->decimals > 0};
}

std::optional<WrittenTime> parseInAnyOrder(std::string_view text) {
    // Six figures are a date only where a header says so.
    if (text.size() <= 6 && leadingDigits(text) == text.size()) {
        return std::nullopt;
    }
    const auto time = TimeParser(DayOrder::DayFirst).parse(text);
    return time ? time : TimeParser(DayOrder::MonthFirst).parse(text);
}

} // namespace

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

bool startsWithDate(std::string_view text) {
    return isMoment(text) || (leadingDigits(text) < 6 && takeDate(text));
}

bool isMoment(std::string_view text) {
    return parseInAnyOrder(text).has_value();
}

bool isWholeTime(std::string_view text) {
    return parseInAnyOrder(text).value_or(WrittenTime()).hasTimeOfDay;
}

std::optional<WrittenTime> TimeParser::parse(std::string_view text) {
    if (style_.spreadsheetDays) {
        return parseSpreadsheetDays(text);
    }
    if (!style_.zone.empty() && text.ends_with(style_.zone)) {
        text = trimmed(text.substr(0, text.size() - style_.zone.size()));
    }
    // A dash in the fifth place spares an ISO date the attempt.
    if (const auto unixTime = text.size() > 4 && text[4] == '-' ? std::nullopt : parseUnixTime(text)) {
        return unixTime;
    }
    if (takeDay(text)) {
        return parseAfterDay(text);
    }
    const std::string turned = withDateFirst(text).value_or("");
    text = turned;
    return takeDay(text) ? parseAfterDay(text) : std::nullopt;
}

std::optional<WrittenTime> TimeParser::parseAfterDay(std::string_view text) const {
    if (text.empty()) {
        return WrittenTime{.seconds = midnight_};
    }
    if (!take(text, 'T') && !take(text, 't') && !take(text, '_')) {
        take(text, ',');
        while (take(text, ' ')) {
        }
    }
    return parseTimeOfDay(text, midnight_, FourFigures::HoursAndMinutes);
}

std::optional<WrittenTime> TimeParser::parse(std::string_view date, std::string_view timeOfDay) {
    if (style_.spreadsheetDays) {
        const auto day = parseSpreadsheetDays(date);
        if (!day || day->hasTimeOfDay) {
            return std::nullopt;
        }
        if (const auto sum = timeOfDay == "0" || timeOfDay.starts_with("0.") || timeOfDay.starts_with("0,")
                                 ? parseSpreadsheetDays(std::string(date).append(timeOfDay.substr(1)))
                                 : std::nullopt) {
            return sum;
        }
        midnight_ = day->seconds;
    } else if (!takeDay(date) || date.find_first_not_of(" T0:") != std::string_view::npos) {
        // A spreadsheet may give a date its midnight, but nothing else may follow it.
        return std::nullopt;
    }
    if (!timeOfDay.empty() && timeOfDay.size() <= style_.bareFigures) {
        return parseTimeOfDay(std::string(style_.bareFigures - timeOfDay.size(), '0').append(timeOfDay), midnight_,
                              FourFigures::HoursAndMinutes);
    }
    return parseTimeOfDay(timeOfDay, midnight_, FourFigures::Refuse);
}

bool TimeParser::takeDay(std::string_view& text) {
    const std::size_t length = lastDate_.size();
    if (length > 0 && text.starts_with(lastDate_) && (text.size() == length || !isDigit(text[length]))) {
        text.remove_prefix(length);
        return true;
    }
    std::string_view rest = text;
    const auto date = takeDate(rest);
    const auto midnight = date ? midnightOf(*date, order_) : std::nullopt;
    if (midnight) {
        lastDate_ = text.substr(0, text.size() - rest.size());
        text = rest;
        midnight_ = *midnight;
    }
    return midnight.has_value();
}

} // namespace gb::importers
