#pragma once

#include "core/workspace/backtest.h"

#include <QCoreApplication>

namespace gb::ui {

/// How a trade is written in the table, on the chart and in its details. Any thread may use it.
class TradeWords {
    Q_DECLARE_TR_FUNCTIONS(TradeWords)

public:
    TradeWords(const workspace::Backtest& run, const engine::Trade& trade)
        : trade_(trade), symbol_(run.report.symbols[trade.symbol]) {}

    [[nodiscard]] QString side() const;
    [[nodiscard]] QString lots(LotSteps steps) const;
    [[nodiscard]] QString price(std::optional<Ticks> ticks) const;
    [[nodiscard]] QString exitPrice() const;
    [[nodiscard]] QString exitReason() const;
    [[nodiscard]] QString profit() const;
    /// `Buy 0.10 XAUUSD`
    [[nodiscard]] QString title() const;
    /// `+4.0 R  +490.40`
    [[nodiscard]] QString result() const;
    [[nodiscard]] QString summary() const;

private:
    const engine::Trade& trade_;
    const SymbolSpec& symbol_;
};

/// Empty for a trade that was left alone.
const sim::Timeline::Management& managementOf(const workspace::Backtest& run, const engine::Trade& trade);
/// Where the last of it closed, which differs from its exit price after a partial close.
double lastExitPrice(const workspace::Backtest& run, const engine::Trade& trade);

QString orderText(const sim::Timeline::PendingOrder& order, const SymbolSpec& symbol);
QString refusalText(const sim::Timeline::RefusedEntry& refused, const SymbolSpec& symbol);

} // namespace gb::ui
