#pragma once

#include "core/live/link_market.h"
#include "core/live/link_orders.h"

namespace gb::live {

struct AccountId {
    std::int64_t login = 0;
    std::string server;

    bool operator==(const AccountId&) const = default;
};

struct AccountInfo {
    enum class Kind : std::uint8_t { Demo, Contest, Real };

    AccountId id;
    std::string currency;
    Kind kind = Kind::Real;
    bool hedging = false;
    std::int64_t leverage = 0;

    bool operator==(const AccountInfo&) const = default;
};

struct LinkStatus {
    enum class State : std::uint8_t {
        Offline,      ///< The terminal is silent.
        Rejected,     ///< It answers, but with another token, protocol or time.
        OtherAccount, ///< It is on another account, of which nothing is delivered and on which nothing is sent.
        NoBroker,     ///< It has no connection to its broker.
        Syncing,      ///< Deals and a snapshot are on their way. Exits are sent; entries are not.
        ReadOnly,     ///< Another program holds it.
        Ready,
    };

    State state = State::Offline;
    std::optional<AccountInfo> account;   ///< As last heard.
    std::string missingPermission;        ///< MetaTrader's name for the first one that is off.
    bool clockAgrees = true;              ///< Whether the server's offset from UTC is the feed clock's.
    std::string advice;                   ///< What stands in the way of entries, and what to do about it.
    std::int64_t serverOffsetSeconds = 0; ///< From UTC, to the quarter hour, as last heard.

    [[nodiscard]] bool takesEntries() const {
        return state == State::Ready && missingPermission.empty() && clockAgrees;
    }
    bool operator==(const LinkStatus&) const = default;
};

using LinkEvent = std::variant<LinkStatus, PriceTick, ClosedBar, Deal, EndedOrder, Snapshot, Outcome, Reply>;

/// One account at a broker. No call waits, and all that comes back comes from `poll`. One thread uses it.
class Link {
public:
    virtual ~Link() = default;

    /// Store the request first. Requests for one position or order leave one at a time, in order.
    virtual void send(RequestId id, const TradeRequest& request) = 0;
    /// For an entry that an earlier run stored and has no outcome for: looks for it, and never sends it.
    virtual void follow(RequestId entry) = 0;

    /// Delivers the symbol's ticks, and each bar that opened after `lastBar`, once and in order, through any outage.
    /// A bar comes after the deals that the terminal had when it closed.
    /// With no `lastBar` it starts at the newest closed one. It replaces the symbol's earlier subscription.
    virtual QueryId subscribe(const std::string& symbol, Timeframe timeframe, std::optional<UtcSeconds> lastBar) = 0;
    virtual void unsubscribe(const std::string& symbol) = 0;
    /// Each query gets one reply, which holds a problem if the terminal cannot answer.
    virtual QueryId ask(const Query& query) = 0;

    /// Call it at least every second. A link delivers each deal and ended order once, and a status when it changes.
    virtual std::vector<LinkEvent> poll() = 0;
    [[nodiscard]] virtual const LinkStatus& status() const = 0;
};

} // namespace gb::live
