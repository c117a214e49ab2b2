#pragma once

#include "core/importers/bar_file.h"

/// Currencies close on Friday and open on Sunday at 17:00 in New York, and metals and futures open an hour later.
/// Where a file's weekends lie therefore shows its clock.
namespace gb::importers {

/// The bars on either side of a weekend, by their openings as they were written.
struct Weekend {
    LocalSeconds lastBar = 0;
    LocalSeconds firstBar = 0;
    std::int64_t barSeconds = 0;
    bool opensLate = false;
};

using Weekends = std::vector<Weekend>;

/// Those that can show a clock: none for a market with other hours, and none that a holiday lengthens.
Weekends findWeekends(const BarFile& file, const std::string& symbol);

struct ClockFit {
    ZoneClock clock;
    std::size_t count = 0;
    std::size_t favouritesCount = 0;
};

/// `favourite`, unless another clock fits clearly more of the weekends. Nothing if none fits most of them.
std::optional<ClockFit> bestFit(const Weekends& weekends, const ZoneClock& favourite);

} // namespace gb::importers
