#pragma once

#include "core/mt5/ledger.h"
#include "core/mt5/session.h"

#include <deque>

namespace gb::mt5 {

/// Sends trade requests, reports their outcomes, and follows the entries that got no clear one.
class OrderDesk {
public:
    OrderDesk(const Settings& settings, Exchange& exchange, const Session& session, Ledger& ledger,
              std::vector<live::LinkEvent>& events);

    void send(live::RequestId id, const live::TradeRequest& request);
    void follow(live::RequestId entry);
    void work();

private:
    struct Exit {
        live::RequestId id = 0;
        Command command;
    };
    struct Line {
        std::deque<Exit> waiting;
        bool busy = false;
    };
    struct Search {
        std::int64_t connectedMillis = 0;
        std::optional<std::int64_t> endedAt;
    };

    void sendEntry(live::RequestId id, Command command);
    void advance(live::BrokerId subject, Line& line);
    void trace();
    void report(live::RequestId id, live::Outcome outcome);

    const Settings& settings_;
    Exchange& exchange_;
    const Session& session_;
    Ledger& ledger_;
    std::vector<live::LinkEvent>& events_;
    std::set<live::RequestId> unanswered_;
    /// One at a time for each position or order, so that a repeat of an old stop cannot land after a new one.
    std::map<live::BrokerId, Line> lines_;
    std::map<live::RequestId, Search> searches_;
    std::int64_t tracedAt_ = 0;
};

} // namespace gb::mt5
