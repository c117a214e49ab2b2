#include "ui/runs/trade_words.h"

#include "core/sim/wording.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/figures.h"

namespace gb::ui {

QString TradeWords::side() const {
    return trade_.side == engine::Side::Buy ? tr("Buy") : tr("Sell");
}

QString TradeWords::lots(LotSteps steps) const {
    return numberText(symbol_.toLots(steps),
                      std::max(2, static_cast<int>(std::ceil(-std::log10(symbol_.lotStep) - 1e-9))));
}

QString TradeWords::price(std::optional<Ticks> ticks) const {
    return ticks ? toQt(symbol_.formatPrice(symbol_.toPrice(*ticks))) : tr("none");
}

QString TradeWords::exitPrice() const {
    return toQt(symbol_.formatPrice(trade_.exitPrice(symbol_)));
}

QString TradeWords::exitReason() const {
    return toQt(sim::exitLabel(trade_));
}

QString TradeWords::profit() const {
    return signedText(toMoney(trade_.netProfit()), 2);
}

QString TradeWords::title() const {
    return tr("%1 %2 %3", "side, lots, symbol").arg(side(), lots(trade_.lots), toQt(symbol_.name));
}

QString TradeWords::result() const {
    return trade_.rMultiple() ? tr("%1 R  %2").arg(signedText(trade_.rMultiple(), 1), profit()) : profit();
}

QString TradeWords::summary() const {
    return tr("%1 at %2\n%3: %4").arg(title(), price(trade_.entryPrice), exitReason(), result());
}

const sim::Timeline::Management& managementOf(const workspace::Backtest& run, const engine::Trade& trade) {
    static const sim::Timeline::Management none;
    const auto& managed = run.timelines[trade.symbol].management;
    const auto found = managed.find(trade.ticket);
    return found == managed.end() ? none : found->second;
}

double lastExitPrice(const workspace::Backtest& run, const engine::Trade& trade) {
    auto lots = static_cast<double>(trade.lots);
    double weightedTicks = trade.exitTicks * lots;
    for (const sim::Timeline::PartialClose& part : managementOf(run, trade).partialCloses) {
        lots -= static_cast<double>(part.lots);
        weightedTicks -= static_cast<double>(part.lots) * static_cast<double>(part.price);
    }
    return (lots > 0 ? weightedTicks / lots : trade.exitTicks) / run.report.symbols[trade.symbol].ticksPerUnit();
}

QString orderText(const sim::Timeline::PendingOrder& order, const SymbolSpec& symbol) {
    const bool buy = order.side == engine::Side::Buy;
    const QString kind = order.type == engine::OrderType::Limit
                             ? (buy ? TradeWords::tr("Buy limit") : TradeWords::tr("Sell limit"))
                             : (buy ? TradeWords::tr("Buy stop") : TradeWords::tr("Sell stop"));
    return (order.filled ? TradeWords::tr("%1 at %2, filled") : TradeWords::tr("%1 at %2, not filled"))
        .arg(kind, toQt(symbol.formatPrice(symbol.toPrice(order.price))));
}

QString refusalText(const sim::Timeline::RefusedEntry& refused, const SymbolSpec& symbol) {
    return (refused.side == engine::Side::Buy ? TradeWords::tr("Buy refused\n%1") : TradeWords::tr("Sell refused\n%1"))
        .arg(toQt(sim::refusalSentence(refused.refusal, symbol)));
}

} // namespace gb::ui
