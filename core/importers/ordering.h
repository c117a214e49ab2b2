#pragma once

#include "core/importers/bar_file.h"
#include "core/importers/notes.h"

namespace gb::importers {

/// Leaves the file's bars in strictly rising UTC, or refuses rows that contradict each other.
Result<void> putInTimeOrder(BarFile& file, const ZoneClock& clock, Notes& notes);

} // namespace gb::importers
