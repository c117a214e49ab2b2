#pragma once

#include "core/base/problem.h"
#include "core/sim/metrics.h"

#include <span>

namespace gb::research {

inline constexpr double tradingDaysPerYear = 252;

/// The shape of a run's daily profits.
struct Sharpe {
    double yearly = 0; ///< Their mean over their standard deviation, times the root of a year's days.
    double skew = 0;
    double kurtosis = 3; ///< 3 for a normal distribution.
    std::int64_t days = 0;

    bool operator==(const Sharpe&) const = default;
};

/// Nothing with fewer than two days, or when all are alike.
std::optional<Sharpe> sharpeOf(std::span<const Cents> dailyProfits);

/// The yearly Sharpe ratio that the best of so many worthless trials is expected to show.
double sharpeByLuck(std::size_t trials, double varianceOfYearlySharpes);

/// The chance that the true ratio is above `byLuck`: Bailey and López de Prado, "The Deflated Sharpe Ratio" (2014).
double deflatedSharpe(const Sharpe& sharpe, double byLuck);

/// What one run came to. Ratios have six decimals, so that a score read from a file equals the one that was written.
struct Score {
    std::int64_t trades = 0;
    Cents netProfit = 0;
    std::optional<double> profitFactor;
    Cents maxDrawdown = 0;
    double maxDrawdownPercent = 0;
    std::optional<double> winRate;
    std::optional<double> averageR;
    std::optional<Sharpe> sharpe;
    std::optional<UtcSeconds> drawdownLimitAt; ///< When the drawdown pause began, or would have.

    bool operator==(const Score&) const = default;
};

Score scoreOf(const sim::Metrics& metrics, std::span<const Cents> dailyProfits);

/// What makes one run better than another. More is better in each.
enum class Objective : std::uint8_t { NetProfit, Sharpe, ProfitFactor, Recovery, AverageR };

inline constexpr std::array allObjectives{Objective::NetProfit, Objective::Sharpe, Objective::ProfitFactor,
                                          Objective::Recovery, Objective::AverageR};

/// As on the command line, such as `net_profit`.
std::string_view keyOf(Objective objective);
std::string titleOf(Objective objective);
Result<Objective> parseObjective(std::string_view typed);
/// Nothing for a ratio that has no denominator.
std::optional<double> valueOf(const Score& score, Objective objective);
/// The value of a run that neither gains nor loses.
constexpr double breakEvenOf(Objective objective) {
    return objective == Objective::ProfitFactor ? 1 : 0;
}

} // namespace gb::research
