#pragma once

#include "core/engine/order.h"

#include <string>

namespace gb::engine {

enum class ExitReason : std::uint8_t {
    TargetHit,
    StopHit,
    Manual,
    SignalExit,
    StructureReversal,
    Timeout,
    KillSwitch,
    EndOfData,
    AccountGuard
};

/// The journal's name, such as `sl_hit`.
std::string_view nameOf(ExitReason reason);

/// How a position's stop got to where it is.
enum class StopKind : std::uint8_t { Initial, Moved, Trailed };

std::string_view nameOf(StopKind kind);

/// One position, with all its partial closes.
struct Trade {
    Ticket ticket = 0;
    std::size_t symbol = 0; ///< An index into the run's symbols.
    Side side = Side::Buy;
    OrderType entryType = OrderType::Market;
    std::string origin;       ///< The phase or model that opened it.
    LotSteps lots = 0;        ///< As it was opened.
    UtcSeconds entryTime = 0; ///< Both times are the openings of the base bars in which they happened.
    UtcSeconds exitTime = 0;
    Ticks entryPrice = 0;
    double exitTicks = 0; ///< The mean of its closes, weighted by their lots.
    Levels initialLevels;
    Levels finalLevels;
    ExitReason exitReason = ExitReason::SignalExit;
    StopKind stopKind = StopKind::Initial;
    std::string stopRule;           ///< The rule that last moved the stop.
    bool bothLevelsReached = false; ///< Its last bar reached stop and target, and the stop was taken.
    Cents priceProfit = 0;          ///< From the fills alone, which already include spread and slippage.
    Cents commission = 0;           ///< Positive is a charge.
    Cents swap = 0;                 ///< Negative is a charge.
    Cents spreadCost = 0;
    Cents slippageCost = 0;

    [[nodiscard]] Cents netProfit() const { return priceProfit - commission + swap; }
    [[nodiscard]] double gainTicks() const { return signOf(side) * (exitTicks - static_cast<double>(entryPrice)); }
    [[nodiscard]] double exitPrice(const SymbolSpec& spec) const { return exitTicks / spec.ticksPerUnit(); }
    /// The gain over the distance to the initial stop; nothing without one.
    [[nodiscard]] std::optional<double> rMultiple() const;

    bool operator==(const Trade&) const = default;
};

} // namespace gb::engine
