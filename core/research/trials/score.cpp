#include "core/research/trials/score.h"

#include "core/base/strings.h"
#include "core/base/text.h"

#include <numbers>
#include <numeric>

namespace gb::research {
namespace {

double normalBelow(double z) {
    return std::erfc(-z / std::numbers::sqrt2) / 2;
}

double normalQuantile(double probability) {
    double low = -10;
    double high = 10;
    for (int halving = 0; halving < 50; ++halving) {
        const double middle = (low + high) / 2;
        (normalBelow(middle) < probability ? low : high) = middle;
    }
    return (low + high) / 2;
}

double toSixDecimals(double number) {
    return std::round(number * 1e6) / 1e6 + 0.0;
}

std::optional<double> toSixDecimals(std::optional<double> number) {
    return number ? std::optional(toSixDecimals(*number)) : std::nullopt;
}

} // namespace

std::optional<Sharpe> sharpeOf(std::span<const Cents> dailyProfits) {
    if (std::ranges::adjacent_find(dailyProfits, std::not_equal_to()) == dailyProfits.end()) {
        return std::nullopt;
    }
    const auto days = static_cast<double>(dailyProfits.size());
    const double mean = static_cast<double>(std::accumulate(dailyProfits.begin(), dailyProfits.end(), Cents{0})) / days;
    double squares = 0;
    double cubes = 0;
    double fourths = 0;
    for (const Cents profit : dailyProfits) {
        const double off = static_cast<double>(profit) - mean;
        squares += off * off;
        cubes += off * off * off;
        fourths += off * off * off * off;
    }
    const double variance = squares / days;
    return Sharpe{toSixDecimals(mean / std::sqrt(squares / (days - 1)) * std::sqrt(tradingDaysPerYear)),
                  toSixDecimals(cubes / days / (variance * std::sqrt(variance))),
                  toSixDecimals(fourths / days / (variance * variance)), std::ssize(dailyProfits)};
}

double sharpeByLuck(std::size_t trials, double varianceOfYearlySharpes) {
    const auto count = static_cast<double>(trials);
    return trials < 2 ? 0
                      : std::sqrt(varianceOfYearlySharpes) *
                            ((1 - std::numbers::egamma) * normalQuantile(1 - 1 / count) +
                             std::numbers::egamma * normalQuantile(1 - 1 / (count * std::numbers::e)));
}

double deflatedSharpe(const Sharpe& sharpe, double byLuck) {
    const double daily = sharpe.yearly / std::sqrt(tradingDaysPerYear);
    const double spread = 1 - sharpe.skew * daily + (sharpe.kurtosis - 1) / 4 * daily * daily;
    // It is never negative, but for rounding.
    return normalBelow((daily - byLuck / std::sqrt(tradingDaysPerYear)) *
                       std::sqrt(static_cast<double>(sharpe.days - 1) / std::max(spread, 1e-12)));
}

Score scoreOf(const sim::Metrics& metrics, std::span<const Cents> dailyProfits) {
    return {metrics.trades,
            metrics.netProfit(),
            toSixDecimals(metrics.profitFactor()),
            metrics.maxDrawdown,
            toSixDecimals(metrics.maxDrawdownPercent),
            toSixDecimals(metrics.winRate()),
            toSixDecimals(metrics.averageR()),
            sharpeOf(dailyProfits)};
}

std::string_view keyOf(Objective objective) {
    constexpr std::array keys{"net_profit", "sharpe", "profit_factor", "recovery", "average_r"};
    return keys[static_cast<std::size_t>(objective)];
}

std::string titleOf(Objective objective) {
    constexpr std::array titles{Text::trLater("Net profit"), Text::trLater("Sharpe ratio"),
                                Text::trLater("Profit factor"), Text::trLater("Profit / drawdown"),
                                Text::trLater("Average R")};
    return Text::tr(titles[static_cast<std::size_t>(objective)]);
}

Result<Objective> parseObjective(std::string_view typed) {
    std::vector<std::string> keys;
    for (const Objective objective : allObjectives) {
        if (sameIgnoringCase(typed, keys.emplace_back(keyOf(objective)))) {
            return objective;
        }
    }
    return fail(Text::tr("Runs cannot be ranked by {0}.", inQuotes(typed)), suggestion(typed, keys));
}

std::optional<double> valueOf(const Score& score, Objective objective) {
    switch (objective) {
    case Objective::NetProfit: return toMoney(score.netProfit);
    case Objective::Sharpe: return score.sharpe ? std::optional(score.sharpe->yearly) : std::nullopt;
    case Objective::ProfitFactor: return score.profitFactor;
    case Objective::Recovery: return sim::ratio(static_cast<double>(score.netProfit), score.maxDrawdown);
    case Objective::AverageR: return score.averageR;
    }
    return std::nullopt;
}

} // namespace gb::research
