#pragma once

#include "core/importers/bar_file.h"
#include "core/importers/notes.h"

#include <optional>

namespace gb::importers {

/// The clock that the files' days are cut on and their wall-clock times are read on: `chosen`, or else the one that
/// they all state or imply.
Result<ZoneClock> settleFeedClock(const std::vector<BarFile>& files, const std::optional<ZoneClock>& chosen,
                                  Notes& notes);

} // namespace gb::importers
