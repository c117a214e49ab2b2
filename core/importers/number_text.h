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

/// The whole text as a finite number. Thousands may be grouped, in threes.
std::optional<WrittenNumber> parseAnyNumber(std::string_view text, NumberStyle style);

/// The same as `parseAnyNumber`, and several times quicker for the short decimals that fill a price file: up to 15
/// figures and their power of ten are exact as doubles, so one division gives the nearest double.
inline std::optional<WrittenNumber> parseWrittenNumber(std::string_view text, NumberStyle style) {
    static constexpr std::array<double, 15> powers{1,   1e1, 1e2,  1e3,  1e4,  1e5,  1e6, 1e7,
                                                   1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14};
    if (text.empty() || text.size() > powers.size()) {
        return parseAnyNumber(text, style);
    }
    std::int64_t figures = 0;
    std::size_t decimals = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (const int figure = text[i] - '0'; figure >= 0 && figure <= 9) {
            figures = figures * 10 + figure;
        } else if (text[i] == style.decimalMark && decimals == 0 && i + 1 < text.size()) {
            decimals = text.size() - i - 1;
        } else {
            return parseAnyNumber(text, style);
        }
    }
    const auto whole = static_cast<double>(figures);
    return WrittenNumber{decimals == 0 ? whole : whole / powers[decimals], static_cast<int>(decimals)};
}

} // namespace gb::importers
