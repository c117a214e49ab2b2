#pragma once

#include "core/market/symbol.h"
#include "core/market/timeframe.h"

#include <optional>
#include <string_view>
#include <utility>

namespace gb::engine {

/// Counts the openings of a run from 0. Symbols that open at the same time share one.
using Tick = std::int64_t;
/// Names an order and the position that it becomes.
using Ticket = std::int64_t;

enum class Side : std::int8_t { Buy = 1, Sell = -1 };

/// 1 for a buy and -1 for a sell, so that `signOf(side) * (exit - entry)` is a gain.
constexpr int signOf(Side side) {
    return static_cast<int>(side);
}

constexpr std::string_view nameOf(Side side) {
    return side == Side::Buy ? "BUY" : "SELL";
}

struct Quote {
    UtcSeconds time = 0;
    Ticks bid = 0;
    Ticks ask = 0;

    [[nodiscard]] Ticks spread() const { return ask - bid; }
    [[nodiscard]] Ticks openingPrice(Side side) const { return side == Side::Buy ? ask : bid; }
    [[nodiscard]] Ticks closingPrice(Side side) const { return side == Side::Buy ? bid : ask; }
};

enum class OrderType : std::uint8_t { Market, Limit, Stop };

/// Whether a market at `price` has got to a pending order. Touching counts.
constexpr bool triggers(OrderType type, Side side, Ticks orderPrice, Ticks price) {
    const Ticks past = signOf(side) * (price - orderPrice);
    return type == OrderType::Stop ? past >= 0 : past <= 0;
}

struct Levels {
    std::optional<Ticks> stop;
    std::optional<Ticks> target;

    bool operator==(const Levels&) const = default;
};

struct Expiry {
    int bars = 0;
    Timeframe timeframe = Timeframe::M1;
};

/// Which kind of size, if any, the strategy's largest lot cut down; or that a rulebook's risk cut it.
enum class Capped : std::uint8_t { No, RiskSize, StatedLot, ByRulebook };

/// An entry, from a strategy's intent through the gate to the broker.
struct Order {
    Side side = Side::Buy;
    OrderType type = OrderType::Market;
    Ticks price = 0; ///< A pending order's own; for a market order, the gate sets the fill that it expects.
    LotSteps lots = 0;
    Levels levels;
    std::optional<Expiry> expiry;
    Capped capped = Capped::No;
    std::string_view origin; ///< The phase or model that asked for it.
};

} // namespace gb::engine
