#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace gb::importers {

struct NumberStyle {
    char decimalMark = '.';
    /// Whether the other mark may group the thousands of a number without decimals, as in `2,345`.
    bool groupsWholeNumbers = false;
};

struct WrittenNumber {
    double value = 0;
    int decimals = 0; ///< Trailing zeros count.
};

/// The whole text as a finite number. Thousands may be grouped, in threes, and a currency's sign may stand beside it.
std::optional<WrittenNumber> parseAnyNumber(std::string_view text, NumberStyle style);

/// A volume such as `12.5K`, `3M` or `1.2B`.
std::optional<WrittenNumber> parseAbbreviatedNumber(std::string_view text, NumberStyle style);

/// Removes the short decimal that `text` starts with, of the kind that fills a price file. Up to 15 figures and their
/// power of ten are exact as doubles, so one division gives the nearest double.
[[gnu::always_inline]] inline bool takeShortNumber(std::string_view& text, char decimalMark, WrittenNumber& number) {
    static constexpr std::array<double, 15> powers{1,   1e1, 1e2,  1e3,  1e4,  1e5,  1e6, 1e7,
                                                   1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14};
    std::uint64_t figures = 0;
    std::size_t at = 0;
    const auto takeFigures = [&] {
        const std::size_t from = at;
        for (; at < text.size() && text[at] >= '0' && text[at] <= '9'; ++at) {
            figures = figures * 10 + static_cast<std::uint64_t>(text[at] - '0');
        }
        return at - from;
    };
    const std::size_t whole = takeFigures();
    const bool marked = at < text.size() && text[at] == decimalMark;
    at += marked ? 1 : 0;
    const std::size_t decimals = marked ? takeFigures() : 0;
    if (whole == 0 || at > powers.size() || (marked && decimals == 0)) {
        return false;
    }
    const auto value = static_cast<double>(static_cast<std::int64_t>(figures));
    number = {marked ? value / powers[decimals] : value, static_cast<int>(decimals)};
    text.remove_prefix(at);
    return true;
}

/// The same as `parseAnyNumber`, and several times quicker for a short decimal.
inline std::optional<WrittenNumber> parseWrittenNumber(std::string_view text, NumberStyle style) {
    WrittenNumber number;
    std::string_view rest = text;
    return takeShortNumber(rest, style.decimalMark, number) && rest.empty() ? number : parseAnyNumber(text, style);
}

} // namespace gb::importers
