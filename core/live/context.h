#pragma once

#include "core/live/records.h"

#include <deque>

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
    bool replay = false;
    journal::Source paperSource = journal::Source::Paper;
    bool commentary = false;
    std::shared_ptr<const rulebook::Calendar> calendar; ///< From the user's file, if there is one.
};

/// The user's names for a broker's symbols, such as `GOLD` for `XAUUSD`.
using SymbolNames = std::map<std::string, std::string>;

class Trader;

/// What the parts of a live engine share. They send and store nothing themselves, but leave it here for the turn's end.
struct Context {
    Settings settings;
    AccountRecord account;
    DeskRecord desk;
    UtcMillis now = 0;
    LinkStatus link;
    std::optional<Snapshot> snapshot;
    bool killSwitch = false;
    bool storeFailed = false;
    /// What the rest of the account leaves for that trader's entry.
    std::function<engine::Room(const Trader&)> roomFor;

    bool changed = false;
    Changes changes;
    std::vector<std::pair<RequestId, TradeRequest>> outgoing;
    std::vector<Notice> notices;
    std::deque<Notice> forPhone;
    std::vector<std::pair<Key, engine::Answer>> heard; ///< By each trader, in this turn.

    [[nodiscard]] UtcSeconds seconds() const { return floorDiv(now, 1'000); }
    [[nodiscard]] bool takesExits() const {
        return link.state == LinkStatus::State::Ready || link.state == LinkStatus::State::Syncing;
    }
    /// Whether the snapshot and the quotes are the account's present ones.
    [[nodiscard]] bool isLinked() const {
        return link.state == LinkStatus::State::Ready || link.state == LinkStatus::State::ReadOnly;
    }
    /// The workspace's own, or until it has one, the terminal's.
    [[nodiscard]] AccountInfo accountInfo() const {
        return account.bound.value_or(link.account.value_or(AccountInfo{}));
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
        tell({level, 0, std::move(playbookId), std::move(symbol), std::move(text)});
    }
    void tell(Notice notice) {
        notice.time = seconds();
        if (notice.level == Notice::Level::Alert && desk.pushesToPhone && !settings.replay) {
            forPhone.push_back(notice);
        }
        notices.push_back(std::move(notice));
    }
};

} // namespace gb::live
