#include "core/importers/fields.h"

#include "core/base/strings.h"

#include <algorithm>
#include <array>

namespace gb::importers {
namespace {

bool isPadding(char character, char separator) {
    return character == ' ' || (character == '\t' && separator != '\t');
}

const char* afterPadding(const char* at, const char* end, char separator) {
    while (at != end && isPadding(*at, separator)) {
        ++at;
    }
    return at;
}

const char* beforePadding(const char* start, const char* at, char separator) {
    while (at != start && isPadding(at[-1], separator)) {
        --at;
    }
    return at;
}

const char* closingQuote(const char* at, const char* end) {
    at = std::find(at, end, '"');
    while (end - at > 1 && at[1] == '"') {
        at = std::find(at + 2, end, '"');
    }
    return at;
}

/// Most lines have neither quotes nor padding, and need only their separators found.
bool splitBareFields(std::string_view line, char separator, Fields& fields) {
    constexpr std::size_t word = 8;
    if (line.size() < word) {
        return false;
    }
    const char* const text = std::to_address(line.begin());
    std::size_t start = 0;
    for (std::size_t at = 0; at < line.size(); at += word) {
        // The last word overlaps the one before, so as not to pass the end of the line.
        const std::size_t from = std::min(at, line.size() - word);
        for (std::uint64_t bits = separatorBits(text + from, separator) >> (at - from) * 8; bits != 0;
             bits &= bits - 1) {
            const std::size_t end = at + static_cast<std::size_t>(std::countr_zero(bits)) / 8;
            fields.emplace_back(text + start, end - start);
            start = end + 1;
        }
    }
    fields.emplace_back(text + start, line.size() - start);
    return std::ranges::all_of(
        fields, [](std::string_view field) { return field.empty() || (field.front() > '"' && field.back() > ' '); });
}

} // namespace

bool splitFields(std::string_view line, char separator, Fields& fields) {
    fields.clear();
    if (separator != ' ' && splitBareFields(line, separator, fields)) {
        return true;
    }
    fields.clear();
    const char* at = std::to_address(line.begin());
    const char* const end = at + line.size();
    while (true) {
        const char* start = afterPadding(at, end, separator);
        if (start != end && *start == '"') {
            const char* quote = closingQuote(start + 1, end);
            start = afterPadding(start + 1, quote, separator);
            fields.emplace_back(start, beforePadding(start, quote, separator));
            if (quote == end) {
                return false;
            }
            at = separator == ' ' ? quote + 1 : afterPadding(quote + 1, end, separator);
            if (at != end && *at != separator) {
                return false;
            }
        } else {
            for (at = start; at != end && *at != separator;) {
                ++at;
            }
            fields.emplace_back(start, beforePadding(start, at, separator));
        }
        if (at++ == end) {
            return true;
        }
    }
}

std::size_t filledWidth(const Fields& fields) {
    std::size_t width = fields.size();
    while (width > 0 && fields[width - 1].empty()) {
        --width;
    }
    return width;
}

bool isMissing(std::string_view field) {
    constexpr std::array<std::string_view, 8> words{"", "-", "null", "nan", "na", "n/a", "#n/a", "none"};
    return std::ranges::any_of(words, [&](std::string_view word) { return sameIgnoringCase(field, word); });
}

std::int64_t columnOf(std::string_view field, std::string_view line) {
    return static_cast<std::int64_t>(characterCount({line.begin(), field.begin()})) + 1;
}

} // namespace gb::importers
