#pragma once

#include "core/base/problem.h"
#include "core/market/zone_clock.h"

#include <string_view>

namespace gb::importers {

/// The clock for `ny+7` (New York's time plus hours), `UTC`, a fixed offset such as `+02:00`, or an IANA name.
/// Safe to call from any thread.
Result<ZoneClock> clockForZone(std::string_view zone);

/// A date, or a date and time, as typed for `--from`: UTC unless it carries an offset.
Result<UtcSeconds> parseInstant(std::string_view text);

} // namespace gb::importers
