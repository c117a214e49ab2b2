#pragma once

#include "core/live/link.h"
#include "core/market/history.h"

#include <map>
#include <memory>

namespace gb::live {

/// Plays histories as a terminal would deliver them, for paper trading. It takes no orders.
class HistoryLink final : public Link {
public:
    /// The histories share one timeframe. Bars that open before `start` are the past. `quoteRate` is for symbols that
    /// hold the account's currency on neither side.
    HistoryLink(std::vector<std::shared_ptr<const History>> histories, UtcSeconds start, AccountInfo account,
                double quoteRate = 1);

    /// Moves the clock to the next opening. False if there is none before `end`.
    bool advance(std::optional<UtcSeconds> end = {});
    /// Likewise to the next tick. Ticks are made up: they wander from a bar's open through its extremes to its close.
    bool advanceByTick(std::optional<UtcSeconds> end = {});
    [[nodiscard]] UtcMillis now() const { return now_; }
    [[nodiscard]] UtcMillis millisBetweenTicks() const;
    /// Before the first subscription.
    void deliverTicks() { ticks_ = true; }

    void send(RequestId id, const TradeRequest& request) override;
    void follow(RequestId /*entry*/) override {}
    QueryId subscribe(const std::string& symbol, Timeframe timeframe, std::optional<UtcSeconds> lastBar) override;
    void unsubscribe(const std::string& symbol) override { delivered_.erase(symbol); }
    QueryId ask(const Query& query) override;
    std::vector<LinkEvent> poll() override;
    [[nodiscard]] const LinkStatus& status() const override { return status_; }

private:
    [[nodiscard]] UtcSeconds seconds() const { return floorDiv(now_, 1'000); }
    [[nodiscard]] std::optional<PriceTick> latestTick(const History& history) const;
    [[nodiscard]] const History* find(const std::string& symbol) const;
    [[nodiscard]] Result<Reply::Value> answer(const Query& query) const;
    [[nodiscard]] HistoryPage pageOf(const History& history, const AskHistory& query) const;

    std::vector<std::shared_ptr<const History>> histories_;
    UtcMillis now_;
    bool ticks_ = false;
    double quoteRate_;
    LinkStatus status_;
    struct Stream {
        std::size_t bars = 0; ///< How many are behind it.
        UtcMillis lastTick = 0;
    };
    std::map<std::string, Stream> delivered_;
    std::vector<LinkEvent> events_;
    QueryId lastQuery_ = 0;
};

} // namespace gb::live
