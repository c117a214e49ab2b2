#pragma once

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
std::optional<WrittenNumber> parseWrittenNumber(std::string_view text, NumberStyle style);

} // namespace gb::importers
