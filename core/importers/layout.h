#pragma once

#include "core/importers/columns.h"
#include "core/importers/notes.h"
#include "core/importers/number_text.h"
#include "core/importers/reading_hints.h"
#include "core/importers/time_text.h"
#include "core/importers/vendors.h"

namespace gb::importers {

/// The user's hints, checked.
struct Choices {
    Roles roles; ///< Empty if they are to be detected.
    DayOrder dayOrder = DayOrder::Unknown;
    std::optional<bool> stampedAtClose;
    bool localTimes = false;
    bool skipBadRows = false;
    std::optional<int> digits; ///< They can settle what `2,345` means.
};

Result<Choices> readChoices(const ReadingHints& hints, std::optional<int> digits);

/// All that is needed to read the rows of one file.
struct Layout {
    char separator = ',';
    Columns columns;
    std::vector<std::string> preamble; ///< The titles and the header, which joined files repeat.
    std::int64_t firstLine = 1;
    NumberStyle numbers;
    DayOrder dayOrder = DayOrder::Unknown;
    TimeStyle times;
    Vendor vendor;
    std::string zone; ///< The one that the header or the times name; else empty.
    bool stampedAtClose = false;
    bool newestFirst = false; ///< By the first rows.
    bool localTimes = false;
    bool skipBadRows = false;
};

/// Works the layout out from the start of the file.
/// Unless it was chosen, the order of day and month is left unknown: it may take the whole file to settle.
Result<Layout> detectLayout(const std::string& path, const Choices& choices, Notes& notes);

} // namespace gb::importers
