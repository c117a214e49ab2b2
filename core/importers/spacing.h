#pragma once

#include "core/importers/notes.h"
#include "core/market/bars.h"
#include "core/market/zone_clock.h"

namespace gb::importers {

/// The timeframe that the gaps between rising times show. Bars of another length, or of several, are refused.
Result<Timeframe> timeframeFromGaps(const std::string& path, const std::vector<UtcSeconds>& times,
                                    const ZoneClock& clock, Notes& notes);

} // namespace gb::importers
