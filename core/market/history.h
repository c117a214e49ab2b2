#pragma once

#include "core/market/bars.h"
#include "core/market/symbol.h"
#include "core/market/zone_clock.h"

#include <string>

namespace gb {

/// One symbol's base bars, with all that is needed to read them.
struct History {
    SymbolSpec symbol;
    ZoneClock clock; ///< The feed clock: slower timeframes and days are cut on it.
    Bars bars;
    bool hasSpread = false; ///< False when the source had no spread; the column is then 0.
    bool synthetic = false; ///< Made up by the demo market.
    std::string source;     ///< The files that it was read from, for messages.
};

} // namespace gb
