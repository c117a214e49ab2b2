#pragma once

#include "core/engine/trade.h"

namespace gb::sim {

/// Totals over some trades. A ratio with no denominator is nothing.
struct TradeStats {
    std::int64_t trades = 0;
    std::int64_t wins = 0;
    std::int64_t losses = 0;
    Cents grossProfit = 0;
    Cents grossLoss = 0; ///< Positive.
    Cents largestWin = 0;
    Cents largestLoss = 0; ///< Positive.
    std::int64_t lossesInARow = 0;
    std::int64_t mostLossesInARow = 0;
    double sumOfR = 0;
    std::int64_t tradesWithR = 0;
    std::int64_t totalSeconds = 0;
    std::int64_t longestSeconds = 0;
    Cents spreadCost = 0;
    Cents slippageCost = 0;
    Cents commission = 0;
    Cents swap = 0; ///< Negative is a charge.
    std::int64_t tradesWithoutSpread = 0;
    std::int64_t bothLevelsReached = 0;

    void add(const engine::Trade& trade);

    [[nodiscard]] std::int64_t breakevens() const { return trades - wins - losses; }
    [[nodiscard]] Cents netProfit() const { return grossProfit - grossLoss; }
    /// From 0 to 1.
    [[nodiscard]] std::optional<double> winRate() const;
    [[nodiscard]] std::optional<double> profitFactor() const;
    [[nodiscard]] std::optional<double> averageR() const;
    /// In money.
    [[nodiscard]] std::optional<double> averageProfit() const;
    /// Spread, slippage and commission, in money.
    [[nodiscard]] std::optional<double> averageCost() const;
    [[nodiscard]] std::optional<double> averageSeconds() const;

    bool operator==(const TradeStats&) const = default;
};

/// The figures of a run so far.
struct Metrics : TradeStats {
    Cents equity = 0;
    Cents peakEquity = 0;
    Cents lowestEquity = 0;
    Cents maxDrawdown = 0;
    double maxDrawdownPercent = 0; ///< Of the peak from which `maxDrawdown` fell.

    Metrics() = default;
    explicit Metrics(Cents balance) : equity(balance), peakEquity(balance), lowestEquity(balance) {}

    /// At every bar's close.
    void markEquity(Cents now) {
        equity = now;
        peakEquity = std::max(peakEquity, now);
        lowestEquity = std::min(lowestEquity, now);
        if (peakEquity - now > maxDrawdown) {
            maxDrawdown = peakEquity - now;
            maxDrawdownPercent = 100 * static_cast<double>(maxDrawdown) / static_cast<double>(peakEquity);
        }
    }

    bool operator==(const Metrics&) const = default;
};

/// A point of the equity curve. Long runs keep a few thousand, evenly spaced.
struct EquityPoint {
    UtcSeconds time = 0;
    Cents equity = 0;
    Cents balance = 0;
    Cents deepestDrawdown = 0; ///< At any bar's close since the point before, so that thinning hides no fall.

    bool operator==(const EquityPoint&) const = default;
};

/// The equity at the close of a month's last bar. Months are those of the first symbol's feed clock.
struct MonthEnd {
    int year = 0;
    int month = 1;
    Cents equity = 0;

    bool operator==(const MonthEnd&) const = default;
};

std::optional<double> ratio(double numerator, std::int64_t denominator);

} // namespace gb::sim
