#pragma once

#include "core/engine/order.h"

#include <string>
#include <variant>
#include <vector>

// Prices and lots are the broker's own numbers here, since an account also holds symbols whose steps are not known.
namespace gb::live {

/// Names one request for good: from 1, and never used again with the same workspace tag.
using RequestId = std::uint32_t;
/// The broker's number for an order, a deal or a position. A position has that of the order that opened it, for life.
using BrokerId = std::int64_t;

struct PriceLevels {
    double stop = 0;   ///< 0 for none.
    double target = 0; ///< 0 for none.

    bool operator==(const PriceLevels&) const = default;
};

inline PriceLevels inPrices(const engine::Levels& levels, const SymbolSpec& symbol) {
    return {symbol.toPrice(levels.stop.value_or(0)), symbol.toPrice(levels.target.value_or(0))};
}

struct OpenOrder {
    std::string symbol;
    engine::Side side = engine::Side::Buy;
    engine::OrderType type = engine::OrderType::Market;
    double lots = 0;
    double price = 0; ///< For a market order, what the deviation is measured from; 0 takes the terminal's quote.
    PriceLevels levels;
    Ticks deviation = 0;
    std::optional<UtcSeconds> until; ///< When the broker deletes a pending order, if `SymbolInfo::takesExpiry`.
};

struct SetLevels {
    BrokerId position = 0;
    PriceLevels levels;
    bool foreign = false; ///< The user has asked for it on a trade that this workspace did not open. Likewise below.
};

struct ClosePosition {
    BrokerId position = 0;
    double lotsToRemain = 0;
    Ticks deviation = 0;
    bool foreign = false;
};

struct CancelOrder {
    BrokerId order = 0;
    bool foreign = false;
};

using TradeRequest = std::variant<OpenOrder, SetLevels, ClosePosition, CancelOrder>;

/// What became of a request. It is never a fill: deals are the record, and may come before or after it.
struct Outcome {
    enum class Kind : std::uint8_t {
        Done,       ///< The broker took it, perhaps in part.
        Retry,      ///< It did nothing, for a passing reason. Ask again with a new id.
        Refused,    ///< It did nothing.
        Unresolved, ///< It may have acted, or may yet. An entry is followed to a second outcome; ask again for others.
        Lost,       ///< An unresolved entry left no trace in three connected minutes. A deal might still come.
    };

    RequestId request = 0;
    Kind kind = Kind::Done;
    std::string code;     ///< Such as `requote` or `netting_conflict`; docs/mt5.md lists them.
    std::string reason;   ///< A sentence for the user.
    bool isError = false; ///< Whether the circuit breaker should count it.
    BrokerId order = 0;   ///< 0 if not known.
};

struct Deal {
    enum class Effect : std::uint8_t { Opens, Closes, Reverses, None };
    /// `Upkeep` is a rollover, a split or the like, where the broker closes and reopens a position. It is no exit.
    enum class Cause : std::uint8_t { Expert, Manual, Stop, Target, StopOut, Upkeep, Other };

    BrokerId id = 0;
    BrokerId order = 0;
    BrokerId position = 0;
    RequestId entry = 0; ///< This workspace's entry, by the magic number. If 0, match by `position`.
    UtcSeconds time = 0;
    std::string symbol;
    engine::Side side = engine::Side::Buy; ///< The deal's own, so a sell closes a buy.
    Effect effect = Effect::None;          ///< `None` for a deposit, a charge and the like.
    Cause cause = Cause::Other;
    double lots = 0;
    double price = 0;
    Cents profit = 0;
    Cents swap = 0;
    Cents commission = 0; ///< With fees. A cost is negative.
};

/// An order that left the book without filling, or with only part filled.
struct EndedOrder {
    enum class How : std::uint8_t { Cancelled, Expired, Rejected };

    BrokerId id = 0;
    RequestId entry = 0;
    UtcSeconds time = 0;
    How how = How::Cancelled;
};

struct Position {
    BrokerId id = 0;
    RequestId entry = 0;
    UtcSeconds opened = 0;
    std::string symbol;
    engine::Side side = engine::Side::Buy;
    double lots = 0;
    double price = 0;
    PriceLevels levels;
    Cents profit = 0;
    Cents swap = 0;
};

struct PendingOrder {
    BrokerId id = 0;
    RequestId entry = 0;
    std::string symbol;
    engine::Side side = engine::Side::Buy;
    engine::OrderType type = engine::OrderType::Market; ///< A market order shows while the broker works on it.
    double lots = 0;
    double price = 0;
    PriceLevels levels;
    std::optional<UtcSeconds> until;
};

/// The whole account, other people's trades included. Every deal that the terminal had by then comes before it.
struct Snapshot {
    Cents balance = 0;
    Cents equity = 0;
    Cents freeMargin = 0;
    std::vector<Position> positions;
    std::vector<PendingOrder> orders;
};

} // namespace gb::live
