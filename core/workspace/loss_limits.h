#pragma once

#include "core/base/problem.h"
#include "core/sim/settings.h"

#include <array>

/// The account guard's limits as they are typed.
namespace gb::workspace {

/// `5000`, or `5%` of the balance.
Result<Cents> parseLoss(std::string_view typed, Cents balance);
/// `17:00`, as the minute of the day.
Result<int> parseResetTime(std::string_view typed);

/// A backtest's settings of them, in the order in which they are read. Each needs the balance to have been set.
enum class LossSetting : std::uint8_t { Daily, Total, Trailing, ResetTime, ResetZone };
inline constexpr std::array lossFlags{"--daily-loss", "--total-loss", "--trailing-loss", "--reset-time",
                                      "--reset-zone"};
Result<void> readLossSetting(LossSetting setting, std::string_view typed, sim::Settings& settings);

} // namespace gb::workspace
