#pragma once

#include <string_view>

namespace gb::engine {

/// Why the gate turned an entry down.
struct Refusal {
    std::string_view code; ///< Stable, and with static storage.
    double actual = 0;     ///< What the entry or the account had, in the unit that the code implies.
    double limit = 0;      ///< What it was held against.
    /// What it was about, such as a news event's title. It points into the run's inputs, and is not stored.
    std::string_view subject;
};

/// The gate's own codes, in the order of its checks. An EntryCheck adds others.
namespace refusals {
inline constexpr std::string_view killSwitch = "kill_switch";
inline constexpr std::string_view circuitBreaker = "circuit_breaker"; ///< Minutes so far; the cooldown.
inline constexpr std::string_view drawdownPause = "drawdown_pause";   ///< Percent when it tripped; the limit.
inline constexpr std::string_view inPosition = "in_position";
inline constexpr std::string_view maxOpenPositions = "max_open_positions";
inline constexpr std::string_view maxDailyTrades = "max_daily_trades";
inline constexpr std::string_view invalidLot = "invalid_lot";     ///< Lots; the minimum.
inline constexpr std::string_view noMargin = "no_margin";         ///< Money needed; free margin.
inline constexpr std::string_view invalidPrice = "invalid_price"; ///< The order's price; the quote.
inline constexpr std::string_view invalidStops = "invalid_stops"; ///< The level; the price that it must clear.

/// Only in live and paper trading, where they come straight after the three stops.
inline constexpr std::string_view notArmed = "not_armed";
inline constexpr std::string_view notStored = "not_stored";
inline constexpr std::string_view missedBar = "missed_bar";
inline constexpr std::string_view linkDown = "link_down";
/// Likewise, and last of all. The loss at its stop, or 0 without one; the room that is left.
inline constexpr std::string_view accountGuard = "account_guard";
} // namespace refusals

} // namespace gb::engine
