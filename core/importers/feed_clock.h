#pragma once

#include "core/importers/bar_file.h"
#include "core/importers/bar_reader.h"
#include "core/importers/notes.h"

#include <optional>

namespace gb::importers {

struct FeedClock {
    ZoneClock clock;
    ClockBasis basis = ClockBasis::Usual;
};

/// The clock that has these offsets, of which there is at least one. Nothing if they differ by more than the hour of
/// daylight saving.
std::optional<ZoneClock> clockOfOffsets(std::vector<ZoneClock::Change> changes);

/// The clock that the files' days are cut on and their wall-clock times are read on: `chosen`, or else the one that
/// they all state or imply. It warns of a file whose weekends contradict it.
Result<FeedClock> settleFeedClock(const std::vector<BarFile>& files, const std::optional<ZoneClock>& chosen,
                                  const std::string& symbol, Notes& notes);

} // namespace gb::importers
