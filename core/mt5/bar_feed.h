#pragma once

#include "core/mt5/ledger.h"

#include <deque>
#include <memory>

namespace gb::mt5 {

/// Keeps each subscription alive, and its bars unbroken: those that did not come as events are fetched.
/// A bar waits for the deals that came before it, since what it decides depends on what is open.
class BarFeed {
public:
    BarFeed(const Settings& settings, Exchange& exchange, const Ledger& ledger, std::vector<live::LinkEvent>& events);

    void subscribe(live::QueryId query, const std::string& symbol, Timeframe timeframe,
                   std::optional<UtcSeconds> lastBar);
    void unsubscribe(const std::string& symbol);
    [[nodiscard]] bool follows(const std::string& symbol) const { return streams_.contains(symbol); }

    void take(const BarNews& news);
    /// Bars may have closed unseen.
    void suspectGap();
    void work();

private:
    struct Stream {
        std::string symbol;
        Timeframe timeframe = Timeframe::M1;
        std::optional<UtcSeconds> last;
        std::optional<live::QueryId> query; ///< Until it is answered.
        std::int64_t epoch = 0;             ///< In which the terminal took the subscription.
        bool behind = true;
        bool busy = false;
        std::int64_t notBefore = 0;
        BarPage gathered; ///< From the newest bar backwards, until it joins `last`.
    };
    struct Waiting {
        live::ClosedBar closed;
        UtcSeconds closedAt = 0;
        std::int64_t changesBefore = 0;
    };
    using Step = void (BarFeed::*)(Stream&, const Response&);

    void call(const std::shared_ptr<Stream>& stream, Command command, Step step);
    void fetch(const std::shared_ptr<Stream>& stream);
    void onSubscribed(Stream& stream, const Response& response);
    void onPage(Stream& stream, const Response& response);
    void enqueue(Stream& stream, const BarPage& page, bool afterHole);
    void release();

    const Settings& settings_;
    Exchange& exchange_;
    const Ledger& ledger_;
    std::vector<live::LinkEvent>& events_;
    std::map<std::string, std::shared_ptr<Stream>> streams_;
    std::deque<Waiting> waiting_;
};

} // namespace gb::mt5
