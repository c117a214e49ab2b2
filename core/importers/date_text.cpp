#include "core/importers/date_text.h"

#include "core/importers/scanning.h"
#include "core/market/time.h"

namespace gb::importers {
namespace {

constexpr int earliestYear = 1800;
constexpr int latestYear = 2199;

/// Removes the word that `text` starts with, and gives it in small letters.
std::string takeLetters(std::string_view& text) {
    const std::string word = lowered({text.begin(), std::ranges::find_if_not(text, isLetter)});
    text.remove_prefix(word.size());
    return word;
}

/// From 1; 0 when `text` starts with no month in English, German, French, Spanish, Portuguese, Italian or Dutch.
int takeMonthName(std::string_view& text) {
    // clang-format off
    constexpr auto starts = std::to_array<std::pair<std::string_view, int>>({
        {"jan", 1}, {"ene", 1}, {"gen", 1}, {"feb", 2}, {"fév", 2}, {"fev", 2}, {"mar", 3}, {"mär", 3}, {"mrz", 3},
        {"mrt", 3}, {"apr", 4}, {"avr", 4}, {"abr", 4}, {"may", 5}, {"mai", 5}, {"mag", 5}, {"mei", 5}, {"jun", 6},
        {"juin", 6}, {"giu", 6}, {"jul", 7}, {"juil", 7}, {"lug", 7}, {"aug", 8}, {"aoû", 8}, {"ago", 8}, {"sep", 9},
        {"set", 9}, {"oct", 10}, {"okt", 10}, {"out", 10}, {"ott", 10}, {"nov", 11}, {"dec", 12}, {"dez", 12},
        {"déc", 12}, {"dic", 12}});
    // clang-format on
    const std::string word = takeLetters(text);
    const auto* const found =
        std::ranges::find_if(starts, [&](const auto& each) { return word.starts_with(each.first); });
    return found == starts.end() ? 0 : found->second;
}

void skipWeekday(std::string_view& text) {
    constexpr std::array<std::string_view, 7> days{"monday", "tuesday",  "wednesday", "thursday",
                                                   "friday", "saturday", "sunday"};
    std::string_view rest = text;
    const std::string word = takeLetters(rest);
    if (word.size() >= 3 && std::ranges::any_of(days, [&](std::string_view day) { return day.starts_with(word); })) {
        skipAny(rest, " ,.");
        text = rest;
    }
}

int fullYear(int twoDigits) {
    return twoDigits + (twoDigits < 70 ? 2000 : 1900);
}

/// `2024-Jan-02`, or `2024年1月2日`.
std::optional<WrittenDate> takeWordyDateFromYear(std::string_view& text) {
    constexpr std::string_view between = " -/.";
    const int year = takeNumber(text, 4, 4);
    skipAny(text, between);
    const bool eastern = takeWord(text, "年");
    const int month = eastern ? takeNumber(text, 1, 2) : takeMonthName(text);
    takeWord(text, "月");
    skipAny(text, between);
    const int day = takeNumber(text, 1, 2);
    takeWord(text, "日");
    return year < 0 || month <= 0 || day < 0 ? std::nullopt : std::optional(WrittenDate{.parts = {year, month, day}});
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
    if (text.starts_with(':')) {
        return std::nullopt; // That was an hour.
    }
    return WrittenDate{.parts = {yearDigits == 2 ? fullYear(year) : year, month, day}};
}

std::optional<WrittenDate> takeDateInFigures(std::string_view& text) {
    const std::size_t lead = leadingDigits(text);
    if (lead == 8 || lead == 12 || lead == 14) {
        return WrittenDate{.parts = {takeDigits(text, 4), takeDigits(text, 2), takeDigits(text, 2)}};
    }
    if (lead == 6 && lead == text.size()) {
        return WrittenDate{{takeDigits(text, 2), takeDigits(text, 2), takeDigits(text, 2)}, true, true};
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
    const bool spaced = date.dotted && take(text, ' '); // As in 31. 1. 2024.
    date.parts[1] = takeNumber(text, 1, 2);
    if (date.parts[1] < 0 || !take(text, mark) || (spaced && !take(text, ' '))) {
        return std::nullopt;
    }
    date.shortYear = date.yearLast && leadingDigits(text) == 2;
    date.parts[2] = date.yearLast && !date.shortYear ? takeNumber(text, 4, 4) : takeNumber(text, 1, 2);
    if (date.dotted && (text == "." || text.starts_with(". "))) {
        text.remove_prefix(1);
    }
    return date.parts[2] < 0 ? std::nullopt : std::optional(date);
}

bool isDateAlone(std::string_view text) {
    return takeDate(text) && text.empty();
}

} // namespace

std::optional<WrittenDate> takeDate(std::string_view& text) {
    for (const auto takeSpelling : {takeDateInFigures, takeDateWithMonthName, takeWordyDateFromYear}) {
        std::string_view rest = text;
        skipWeekday(rest);
        if (const auto date = takeSpelling(rest)) {
            text = rest;
            return date;
        }
    }
    return std::nullopt;
}

std::optional<std::int64_t> midnightOf(const WrittenDate& date, DayOrder order) {
    CivilTime civil{date.parts[0], date.parts[1], date.parts[2]};
    if (date.shortYear && order == DayOrder::YearFirst) {
        civil.year = fullYear(civil.year);
    } else if (date.yearLast) {
        if (order == DayOrder::Unknown || order == DayOrder::YearFirst) {
            return std::nullopt;
        }
        const bool dayFirst = order == DayOrder::DayFirst;
        civil = {date.shortYear ? fullYear(date.parts[2]) : date.parts[2], date.parts[dayFirst ? 1 : 0],
                 date.parts[dayFirst ? 0 : 1]};
    }
    return civil.year < earliestYear || civil.year > latestYear ? std::nullopt : fromCivil(civil);
}

std::optional<std::string> withDateFirst(std::string_view text) {
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos) {
        return std::nullopt;
    }
    if (const std::size_t beforeTime = text.rfind(' ', colon); beforeTime != std::string_view::npos) {
        const std::size_t beforeYear = text.rfind(' ');
        const std::string date = std::string(text.substr(0, beforeTime)).append(text.substr(beforeYear));
        return beforeYear > colon && isDateAlone(date)
                   ? std::optional(std::string(date).append(text.substr(beforeTime, beforeYear - beforeTime)))
                   : std::nullopt;
    }
    for (std::size_t space = text.find(' '); space != std::string_view::npos; space = text.find(' ', space + 1)) {
        if (const std::string_view date = text.substr(space + 1); isDateAlone(date)) {
            return std::string(date).append(" ").append(text.substr(0, space - (text[space - 1] == ',' ? 1 : 0)));
        }
    }
    return std::nullopt;
}

} // namespace gb::importers
