#pragma once

#include <string>

namespace gb::importers {

/// What the user says of a price file that its content does not settle, as it was typed. Empty is left to detection.
struct ReadingHints {
    std::string columns;   ///< What each column holds, in order: `date,time,open,high,low,close,-,volume`.
    std::string dateOrder; ///< `dmy`, `mdy` or `ymd`.
    std::string stamps;    ///< Which end of its bar a time names: `open` or `close`.
    std::string times;     ///< `local` reads Unix times and times with a zone as the feed clock's own; or `stated`.
    std::string badRows;   ///< `skip` leaves out and reports the rows for which a file is refused; or `refuse`.

    bool operator==(const ReadingHints&) const = default;
};

} // namespace gb::importers
