#pragma once

#include "core/mt5/exchange.h"

#include <memory>

namespace gb::mt5 {

/// Keeps each subscription alive, and its bars unbroken: those that did not come as events are fetched.
class BarFeed {
public:
    BarFeed(const Settings& settings, Exchange& exchange, std::vector<live::LinkEvent>& events);

    void subscribe(live::QueryId query, const std::string& symbol, Timeframe timeframe,
                   std::optional<UtcSeconds> lastBar);
    void unsubscribe(const std::string& symbol) { streams_.erase(symbol); }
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
    using Step = void (BarFeed::*)(Stream&, const Response&);

    void call(const std::shared_ptr<Stream>& stream, Command command, Step step);
    void fetch(const std::shared_ptr<Stream>& stream);
    void onSubscribed(Stream& stream, const Response& response);
    void onPage(Stream& stream, const Response& response);
    void deliver(Stream& stream, const BarPage& page, bool afterHole);

    const Settings& settings_;
    Exchange& exchange_;
    std::vector<live::LinkEvent>& events_;
    std::map<std::string, std::shared_ptr<Stream>> streams_;
};

} // namespace gb::mt5
