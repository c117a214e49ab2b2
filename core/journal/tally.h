#pragma once

#include "core/journal/entry.h"

namespace gb::journal {

/// Totals over some closed trades. Its money means something only if they share a currency.
struct Tally {
    std::int64_t trades = 0;
    std::int64_t wins = 0;
    std::int64_t losses = 0;
    Cents grossProfit = 0;
    Cents grossLoss = 0; ///< Positive.
    double sumOfR = 0;
    std::int64_t tradesWithR = 0;
    std::int64_t seconds = 0;

    void add(const Entry& entry);
    Tally& operator+=(const Tally& other);

    [[nodiscard]] Cents netProfit() const { return grossProfit - grossLoss; }
    /// From 0 to 1.
    [[nodiscard]] std::optional<double> winRate() const;
    /// Wilson's 95% interval: where the true win rate may lie, given so many trades.
    [[nodiscard]] std::pair<double, double> winRateRange() const;
    [[nodiscard]] std::optional<double> averageR() const;
    [[nodiscard]] std::optional<double> averageProfit() const;
    [[nodiscard]] std::optional<double> profitFactor() const;
};

/// Whether two win rates differ by more than chance would, at 95% and with at least 10 trades each.
bool differBeyondChance(const Tally& a, const Tally& b);

} // namespace gb::journal
