#include "core/mt5/ledger.h"

namespace gb::mt5 {
namespace {

// Equity moves with no event, and an unresolved entry is judged only on a recent snapshot.
constexpr std::int64_t refreshMillis = 5'000;
constexpr std::int64_t ledgerRetryMillis = 500;

live::BrokerId orderIn(const live::Deal& deal) {
    return deal.position;
}

template <typename Item>
live::BrokerId orderIn(const Item& item) {
    return item.id;
}

} // namespace

Ledger::Ledger(const Settings& settings, Exchange& exchange, std::vector<live::LinkEvent>& events)
    : exchange_(exchange),
      events_(events),
      since_(std::max<LocalSeconds>(0, settings.serverClock.toLocal(settings.dealsSince.value_or(exchange.utcNow())))) {
}

void Ledger::noteChange() {
    ++changesNoted_;
    wanted_ = true;
}

void Ledger::distrust() {
    synced_ = false;
    askedInTrust_ = false;
    wanted_ = true;
}

void Ledger::fetchIfDue() {
    const std::int64_t now = exchange_.elapsed();
    if (fetching_ || now < notBefore_ || (!wanted_ && now - completeAsOf_ < refreshMillis)) {
        return;
    }
    const auto onResponse = [this, now, changes = changesNoted_](const Response& response) {
        fetching_ = false;
        const auto* page = std::get_if<AccountPage>(&response.body);
        if (!page) {
            notBefore_ = exchange_.elapsed() + ledgerRetryMillis;
        }
        if (page && take(*page)) {
            completeAsOf_ = now;
            changesRead_ = changes;
            synced_ = askedInTrust_;
        } else {
            wanted_ = true;
        }
    };
    fetching_ = exchange_.call(
        Command("snapshot").whole("since", since_).whole("after_deal", deals_.after).whole("after_order", ended_.after),
        onResponse);
    wanted_ = !fetching_;
    askedInTrust_ = true;
}

/// True if nothing is left to fetch.
template <typename Item>
bool Ledger::advance(Cursor& cursor, const Page<Item>& page) {
    for (const Item& item : page.items) {
        cursor.after = item.id;
        ++cursor.count;
        if (cursor.delivered.insert(item.id).second) {
            orders_.emplace(item.entry, orderIn(item));
            events_.emplace_back(item);
        }
    }
    if (!page.more && cursor.count != page.total) {
        // Something has turned up below the cursor, or has gone: read it all again.
        cursor.after = 0;
        cursor.count = 0;
        return false;
    }
    return !page.more;
}

bool Ledger::take(const AccountPage& page) {
    // An order can fill in part and then end, so its deals go first.
    if (!advance(deals_, page.deals) || !advance(ended_, page.ended)) {
        return false;
    }
    for (const live::Position& position : page.snapshot.positions) {
        orders_.emplace(position.entry, orderIn(position));
    }
    for (const live::PendingOrder& order : page.snapshot.orders) {
        orders_.emplace(order.entry, orderIn(order));
    }
    events_.emplace_back(page.snapshot);
    return true;
}

std::optional<live::BrokerId> Ledger::orderOf(live::RequestId entry) const {
    const auto found = orders_.find(entry);
    return entry == 0 || found == orders_.end() ? std::nullopt : std::optional(found->second);
}

} // namespace gb::mt5
