#include "core/sim/metrics.h"

namespace gb::sim {

std::optional<double> ratio(double numerator, std::int64_t denominator) {
    return denominator == 0 ? std::nullopt : std::optional(numerator / static_cast<double>(denominator));
}

void TradeStats::add(const engine::Trade& trade) {
    const Cents net = trade.netProfit();
    ++trades;
    if (net > 0) {
        ++wins;
        grossProfit += net;
        largestWin = std::max(largestWin, net);
        lossesInARow = 0;
    } else if (net < 0) {
        ++losses;
        grossLoss -= net;
        largestLoss = std::max(largestLoss, -net);
        mostLossesInARow = std::max(mostLossesInARow, ++lossesInARow);
    }
    if (const auto r = trade.rMultiple()) {
        sumOfR += *r;
        ++tradesWithR;
    }
    totalSeconds += trade.exitTime - trade.entryTime;
    longestSeconds = std::max(longestSeconds, trade.exitTime - trade.entryTime);
    spreadCost += trade.spreadCost;
    slippageCost += trade.slippageCost;
    commission += trade.commission;
    swap += trade.swap;
    tradesWithoutSpread += trade.spreadCost == 0 ? 1 : 0;
    bothLevelsReached += trade.bothLevelsReached ? 1 : 0;
}

std::optional<double> TradeStats::winRate() const {
    return ratio(static_cast<double>(wins), trades);
}

std::optional<double> TradeStats::profitFactor() const {
    return ratio(static_cast<double>(grossProfit), grossLoss);
}

std::optional<double> TradeStats::averageR() const {
    return ratio(sumOfR, tradesWithR);
}

std::optional<double> TradeStats::averageProfit() const {
    return ratio(toMoney(netProfit()), trades);
}

std::optional<double> TradeStats::averageCost() const {
    return ratio(toMoney(spreadCost + slippageCost + commission), trades);
}

std::optional<double> TradeStats::averageSeconds() const {
    return ratio(static_cast<double>(totalSeconds), trades);
}

} // namespace gb::sim
