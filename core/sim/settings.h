#pragma once

#include "core/engine/risk.h"
#include "core/market/bars.h"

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
    engine::LossLimits lossLimits; ///< They stop nothing: the report says when they would have been breached.
};

/// Indices of bars; `end` is exclusive.
struct BarSpan {
    std::size_t first = 0;
    std::size_t end = 0;
};

inline BarSpan barsInPeriod(const Bars& bars, const Settings& settings) {
    const std::size_t end = settings.to ? bars.firstAtOrAfter(*settings.to) : bars.size();
    return {settings.from ? std::min(bars.firstAtOrAfter(*settings.from), end) : 0, end};
}

} // namespace gb::sim
