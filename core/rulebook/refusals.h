#pragma once

#include <string_view>

/// A rulebook's codes, in the order of its checks, with what a refusal's `actual`, `limit` and `subject` are.
namespace gb::rulebook::refusals {

inline constexpr std::string_view outsideKillZone =
    "outside_killzone";                                           ///< New York's minute of the day; -; the session.
inline constexpr std::string_view newsBlackout = "news_blackout"; ///< Minutes since the event; the buffer; its title.
inline constexpr std::string_view noCalendar = "no_calendar";
inline constexpr std::string_view biasNeutral = "bias_neutral"; ///< The bias, from -1 to 1; the threshold.
inline constexpr std::string_view againstBias = "against_bias"; ///< The same.
inline constexpr std::string_view minRewardToRisk = "min_rr";
inline constexpr std::string_view maxRewardToRisk = "max_rr";
inline constexpr std::string_view noStop = "no_stop";
inline constexpr std::string_view maxDailyLoss = "max_daily_loss"; ///< Both in percent of the day's opening equity.
// Then comes the gate's own `max_open_positions`.
inline constexpr std::string_view outranked = "outranked"; ///< A model of higher priority has entered on this bar.

/// Only for cancelling a pending order.
inline constexpr std::string_view orderExpired = "order_expired";
inline constexpr std::string_view targetFirst = "target_first"; ///< The target's price.
inline constexpr std::string_view modelDisabled = "model_disabled";
inline constexpr std::string_view riskPerTrade = "risk_per_trade"; ///< Its lots; those that the rules now allow.

} // namespace gb::rulebook::refusals
