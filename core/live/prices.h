#pragma once

#include "core/engine/feed.h"
#include "core/live/context.h"

namespace gb::live {

/// How a symbol's profits reach the account's currency.
engine::Conversion conversionOf(const SymbolInfo& info, const std::string& currency);

/// One symbol's bars and indicators as they grow, for all the instances on it. Bars are known by their index, and
/// that of the forming one is `forming()`.
class Prices {
public:
    Prices(SymbolRecord record, const Context& context);

    /// What it adds is also added to `changes`.
    void add(const ClosedBar& closed, UtcMillis now, Changes& changes);
    void add(const PriceTick& tick);
    /// Takes the new worth of a tick. The rest stays, since recordings were made with it.
    void refresh(const SymbolInfo& info) {
        info_.tickValueLoss = info.tickValueLoss > 0 ? info.tickValueLoss : info_.tickValueLoss;
    }

    [[nodiscard]] const SymbolInfo& info() const { return info_; }
    [[nodiscard]] const SymbolSpec& spec() const { return info_.spec; }
    [[nodiscard]] const History& history() const { return *history_; }
    [[nodiscard]] const std::shared_ptr<engine::Feed>& feed() const { return feed_; }
    [[nodiscard]] double quoteRate() const { return conversionOf(info_, currency_).rate; }
    [[nodiscard]] std::int64_t barSeconds() const { return secondsOf(history_->bars.timeframe); }

    [[nodiscard]] std::size_t forming() const { return history_->bars.size(); }
    [[nodiscard]] engine::Quote opening(std::size_t bar) const;
    [[nodiscard]] engine::BarRange range(std::size_t closedBar) const;
    /// As it is once that bar has opened.
    [[nodiscard]] engine::Market marketAt(std::size_t bar) const;
    /// When the forming bar's opening was heard of; nothing if that was too late to open anything.
    [[nodiscard]] std::optional<UtcMillis> openedAt() const { return openedAt_; }
    [[nodiscard]] const engine::Quote& latest() const { return latest_; }
    /// How many candles of a timeframe that is no finer than the base have closed.
    [[nodiscard]] std::size_t closedCandles(Timeframe timeframe) const {
        return static_cast<std::size_t>(market_.cursor(0).closedBars[indexOf(timeframe)]);
    }
    [[nodiscard]] const PerTimeframe<std::int32_t>& closedBars() const { return market_.cursor(0).closedBars; }
    /// As far as the ticks have drawn it. Nothing is decided on it.
    [[nodiscard]] Bar formingCandle(Timeframe timeframe) const;
    /// The opening of the bar that holds this time, or of the nearest one.
    [[nodiscard]] UtcSeconds barAt(UtcSeconds time) const;
    /// With the forming bar as far as it is known.
    [[nodiscard]] History copy() const;

private:
    void close(Bar bar, const Bar& next, SymbolRecord& unsaved);

    SymbolInfo info_;
    std::string currency_;
    std::shared_ptr<History> history_;
    std::shared_ptr<engine::Feed> feed_;
    Bar forming_;
    engine::Market unopened_;
    engine::Market market_;
    std::optional<UtcMillis> openedAt_;
    engine::Quote latest_;
    Bar drawn_;
};

} // namespace gb::live
