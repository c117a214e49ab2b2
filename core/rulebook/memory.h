#pragma once

#include "core/market/symbol.h"

namespace gb::rulebook {

/// What a running rulebook carries from one tick to the next, and over a restart.
struct Memory {
    std::optional<std::int64_t> day; ///< On the feed clock.
    Cents openingEquity = 0;
    Cents lowestEquity = 0;
    std::optional<Cents> closingEquity; ///< At the last bar's close.
    bool changed = false;               ///< The rules are new, and pending orders have yet to be checked against them.
};

} // namespace gb::rulebook
