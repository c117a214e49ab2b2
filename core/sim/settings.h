#pragma once

#include "core/engine/risk.h"
#include "core/market/time.h"

#include <optional>

namespace gb::sim {

struct Costs {
    std::optional<Ticks> spreadPoints; ///< Replaces the data's own.
    Ticks minSpreadPoints = 0;         ///< A floor under either.
    Ticks slippagePoints = 0;          ///< Worsens market orders and stops.
    double commissionPerLot = 0;       ///< Money, round trip.
    double swapLongPerLot = 0;         ///< Money for each night; negative is a charge.
    double swapShortPerLot = 0;
};

struct Settings {
    std::optional<UtcSeconds> from; ///< Earlier bars only warm indicators up.
    std::optional<UtcSeconds> to;   ///< Exclusive.
    engine::AccountSettings account;
    Costs costs;
    /// One unit of the quote currency in the account's, for a symbol that holds neither.
    std::optional<double> quoteRate;
};

} // namespace gb::sim
