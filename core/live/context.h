#pragma once

#include "core/live/records.h"
#include "core/live/status.h"

namespace gb::live {

struct Settings {
    bool paper = false;
    bool synthetic = false;
    Timeframe base = Timeframe::M1; ///< For a symbol that has no history yet.
    ZoneClock clock;
    expr::ZoneLookup findZone;
    sim::Costs costs;             ///< Of paper positions. The spread is always the feed's.
    std::size_t warmBars = 2'000; ///< Of each timeframe.
    UtcMillis proposalMillis = 120'000;
    UtcMillis staleMillis = 30'000; ///< An older bar or signal opens nothing.
    Ticks deviation = 30;
};

/// What the parts of a live engine share. They send and store nothing themselves, but leave it here for the turn's end.
struct Context {
    Settings settings;
    AccountRecord account;
    UtcMillis now = 0;
    LinkStatus link;
    std::optional<Snapshot> snapshot;
    bool killSwitch = false;
    bool storeFailed = false;

    bool changed = false;
    Changes changes;
    std::vector<std::pair<RequestId, TradeRequest>> outgoing;
    std::vector<Notice> notices;

    [[nodiscard]] UtcSeconds seconds() const { return floorDiv(now, 1'000); }
    [[nodiscard]] bool takesExits() const {
        return link.state == LinkStatus::State::Ready || link.state == LinkStatus::State::Syncing;
    }
    Key newKey() {
        changed = true;
        return ++account.lastKey;
    }
    RequestId post(TradeRequest request) {
        changed = true;
        outgoing.emplace_back(++account.lastRequest, std::move(request));
        return account.lastRequest;
    }
    void tell(Notice::Level level, std::string text, std::string playbookId = {}, std::string symbol = {}) {
        notices.push_back({level, seconds(), std::move(playbookId), std::move(symbol), std::move(text)});
    }
};

} // namespace gb::live
