#pragma once

#include "core/importers/notes.h"
#include "core/importers/number_text.h"
#include "core/importers/time_text.h"

#include <array>
#include <optional>
#include <string>

namespace gb::importers {

/// Which field of a row holds what, counted from 0.
struct Columns {
    std::size_t time = 0; ///< The date alone, when there is a `timeOfDay`.
    std::optional<std::size_t> timeOfDay;
    std::array<std::size_t, 4> prices{}; ///< Open, high, low and close.
    std::optional<std::size_t> volume;
    std::optional<std::size_t> spread;
    std::optional<std::size_t> symbol;
    std::size_t count = 0;   ///< With those that are not read.
    bool metaTrader = false; ///< Its times, Unix times too, are on the broker's clock.
    bool timesInUtc = false; ///< The header says so.

    /// The last field that is read.
    [[nodiscard]] std::size_t last() const;
};

/// All that is needed to read the rows of one file.
struct Layout {
    char separator = ',';
    Columns columns;
    std::string header;         ///< Empty when the file has none.
    std::int64_t firstLine = 1; ///< Rows start here, after any titles and the header.
    NumberStyle numbers;
    DayOrder dayOrder = DayOrder::Unknown;
};

/// Works the layout out from the start of the file. `digits` is the user's, and can settle what `2,345` means.
/// The order of day and month is left unknown: it may take the whole file to settle.
Result<Layout> detectLayout(const std::string& path, std::optional<int> digits, Notes& notes);

} // namespace gb::importers
