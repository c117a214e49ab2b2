#pragma once

#include "core/mt5/exchange.h"

namespace gb::mt5 {

/// Greets the terminal, pings it, follows its events' numbers, and knows what state it is in.
class Session {
public:
    Session(const Settings& settings, Exchange& exchange, Counters& counters);

    void keepAlive();
    /// False for an event of another epoch, or one that has been seen or overtaken.
    bool admit(const Event& event);
    [[nodiscard]] bool isFresh(const Event& event) const;

    /// Whether the right account's terminal answers commands.
    [[nodiscard]] bool isOpen() const;
    /// Whether it also sends events, and has its broker.
    [[nodiscard]] bool isLive() const { return isOpen() && isRecent(heardEvent_) && health_.brokerConnected; }
    /// True once after events have gone missing.
    bool takeGap() { return std::exchange(gap_, false); }

    /// The code for why a request cannot be sent now; empty if it can.
    [[nodiscard]] std::string exitObstacle() const;
    [[nodiscard]] std::string entryObstacle(bool synced) const;
    [[nodiscard]] live::LinkStatus status(bool synced) const;

private:
    void onHello(const Response& response);
    void onPing(const Response& response, std::int64_t sequenceWhenSent);
    void note(const Health& health);
    [[nodiscard]] bool isRecent(const std::optional<std::int64_t>& heard) const;
    [[nodiscard]] bool isOtherAccount() const { return account_ && account_->id != wanted_; }

    const Settings& settings_;
    Exchange& exchange_;
    Counters& counters_;
    std::optional<live::AccountId> wanted_;
    std::optional<live::AccountInfo> account_;
    Health health_;
    std::string rejection_;
    bool isHolder_ = false;
    bool clockAgrees_ = true;
    bool gap_ = false;
    std::int64_t sequence_ = 0;
    std::optional<std::int64_t> heardResponse_;
    std::optional<std::int64_t> heardEvent_;
    std::int64_t nextPing_ = 0;
    std::int64_t connectedAt_ = 0;
};

} // namespace gb::mt5
