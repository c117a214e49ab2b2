#pragma once

#include "core/mt5/exchange.h"

#include <set>

namespace gb::mt5 {

/// Fetches the account whenever it may have changed, and passes on each deal and ended order once.
class Ledger {
public:
    Ledger(const Settings& settings, Exchange& exchange, std::vector<live::LinkEvent>& events);

    void refresh() { wanted_ = true; }
    /// The terminal has said that trades changed, or may have.
    void noteChange();
    /// What is known may be long out of date, so it is not synced again until a snapshot asked for after this.
    void distrust();
    void fetchIfDue();

    [[nodiscard]] bool isSynced() const { return synced_; }
    [[nodiscard]] std::int64_t changesNoted() const { return changesNoted_; }
    /// Whether the deals behind that many changes have been passed on.
    [[nodiscard]] bool hasRead(std::int64_t changes) const { return synced_ && changesRead_ >= changes; }
    /// When the latest whole snapshot was asked for, on the exchange's clock.
    [[nodiscard]] std::int64_t completeAsOf() const { return completeAsOf_; }
    /// The order that one of this workspace's entries became, if it has shown anywhere.
    [[nodiscard]] std::optional<live::BrokerId> orderOf(live::RequestId entry) const;

private:
    struct Cursor {
        live::BrokerId after = 0;
        std::int64_t count = 0;
        std::set<live::BrokerId> delivered;
    };

    template <typename Item>
    bool advance(Cursor& cursor, const Page<Item>& page);
    bool take(const AccountPage& page);

    Exchange& exchange_;
    std::vector<live::LinkEvent>& events_;
    LocalSeconds since_;
    Cursor deals_;
    Cursor ended_;
    std::map<live::RequestId, live::BrokerId> orders_;
    bool wanted_ = true;
    bool fetching_ = false;
    bool synced_ = false;
    bool askedInTrust_ = false;
    std::int64_t notBefore_ = 0;
    std::int64_t completeAsOf_ = 0;
    std::int64_t changesNoted_ = 0;
    std::int64_t changesRead_ = 0;
};

} // namespace gb::mt5
