#pragma once

#include "core/mt5/settings.h"

// What the Expert Advisor sends, checked and with its times in UTC.
namespace gb::mt5 {

struct Health {
    bool brokerConnected = false;
    std::string missingPermission;
    std::int64_t offsetSeconds = 0;
    Dropped dropped;
};

struct Hold {
    bool isHolder = false;
    std::int64_t lastSequence = 0;
};

struct Welcome {
    live::AccountInfo account;
    Hold hold;
    Health health;
};

struct BarPage {
    std::vector<Bar> closed;
    std::optional<Bar> next; ///< The one after the last of them. It is there whenever they are.
    UtcSeconds quoted = 0;   ///< The time of the symbol's latest quote.
    live::HistoryPage::Rest rest = live::HistoryPage::Rest::End;
};

struct BarNews {
    std::string symbol;
    Timeframe timeframe = Timeframe::M1;
    std::optional<UtcSeconds> previous; ///< The bar before the page's only one.
    BarPage page;
};

struct TradeNews {};

template <typename Item>
struct Page {
    std::vector<Item> items; ///< By rising id.
    std::int64_t total = 0;
    bool more = false;
};

struct AccountPage {
    live::Snapshot snapshot;
    Page<live::Deal> deals;
    Page<live::EndedOrder> ended;
};

struct BrokerAnswer {
    std::int64_t returnCode = 0;
    live::BrokerId order = 0;
};

struct Failure {
    std::string code;
};

struct Event {
    std::int64_t epoch = 0;
    std::int64_t sequence = 0;
    UtcSeconds sent = 0;
    std::variant<Health, live::PriceTick, BarNews, TradeNews> body;
};

struct Response {
    /// The type decides which, unless it is a failure.
    using Body = std::variant<Failure, Welcome, Hold, AccountPage, BarPage, BrokerAnswer, live::Reply::Value>;

    std::string type;
    std::int64_t id = 0;
    std::int64_t epoch = 0;
    Body body;
};

/// Nothing if any part is missing, of the wrong kind or out of range.
std::optional<Event> readEvent(std::string_view text, const Settings& settings);
std::optional<Response> readResponse(std::string_view text, const Settings& settings);

} // namespace gb::mt5
