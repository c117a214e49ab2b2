#include "core/journal/tally.h"

#include "core/sim/metrics.h"

namespace gb::journal {
namespace {
constexpr double z95 = 1.96;
}

void Tally::add(const Entry& entry) {
    ++trades;
    wins += entry.profit > 0 ? 1 : 0;
    losses += entry.profit < 0 ? 1 : 0;
    (entry.profit > 0 ? grossProfit : grossLoss) += std::abs(entry.profit);
    seconds += entry.lastTime() - entry.openTime;
    if (const double r = entry.r(); hasValue(r)) {
        sumOfR += r;
        ++tradesWithR;
    }
}

Tally& Tally::operator+=(const Tally& other) {
    trades += other.trades;
    wins += other.wins;
    losses += other.losses;
    grossProfit += other.grossProfit;
    grossLoss += other.grossLoss;
    sumOfR += other.sumOfR;
    tradesWithR += other.tradesWithR;
    seconds += other.seconds;
    return *this;
}

std::optional<double> Tally::winRate() const {
    return sim::ratio(static_cast<double>(wins), trades);
}

std::pair<double, double> Tally::winRateRange() const {
    constexpr double square = z95 * z95;
    const auto count = static_cast<double>(trades);
    const double rate = winRate().value_or(0);
    const double centre = (static_cast<double>(wins) + square / 2) / (count + square);
    const double reach = z95 * std::sqrt(count * rate * (1 - rate) + square / 4) / (count + square);
    return {std::max(centre - reach, 0.0), std::min(centre + reach, 1.0)};
}

std::optional<double> Tally::averageR() const {
    return sim::ratio(sumOfR, tradesWithR);
}

std::optional<double> Tally::averageProfit() const {
    return sim::ratio(toMoney(netProfit()), trades);
}

std::optional<double> Tally::profitFactor() const {
    return sim::ratio(static_cast<double>(grossProfit), grossLoss);
}

bool differBeyondChance(const Tally& a, const Tally& b) {
    constexpr std::int64_t fewest = 10;
    if (std::min(a.trades, b.trades) < fewest) {
        return false;
    }
    const double pooled = *sim::ratio(static_cast<double>(a.wins + b.wins), a.trades + b.trades);
    const double variance = pooled * (1 - pooled) * (*sim::ratio(1, a.trades) + *sim::ratio(1, b.trades));
    return std::abs(*a.winRate() - *b.winRate()) > z95 * std::sqrt(variance);
}

} // namespace gb::journal
