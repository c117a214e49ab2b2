#include "tests/support/terminal/mql/api.h"

namespace gb::mql {
namespace {

int64_t integerOf(const terminal::Order& order, ENUM_ORDER_PROPERTY_INTEGER property) {
    switch (property) {
    case ORDER_TYPE: return order.request.type;
    case ORDER_STATE: return order.state;
    case ORDER_TIME_EXPIRATION: return static_cast<int64_t>(order.request.expiration);
    case ORDER_TIME_DONE: return order.done;
    case ORDER_MAGIC: return static_cast<int64_t>(order.request.magic);
    }
    return 0;
}

template <typename Item>
std::optional<Item> itemAt(const std::vector<Item>& items, int index) {
    return index >= 0 && index < std::ssize(items) ? std::optional(items[index]) : std::nullopt;
}

} // namespace

int64_t Api::AccountInfoInteger(ENUM_ACCOUNT_INFO_INTEGER property_id) {
    const terminal::Account& account = server_.account;
    switch (property_id) {
    case ACCOUNT_LOGIN: return account.login;
    case ACCOUNT_TRADE_MODE: return account.kind;
    case ACCOUNT_LEVERAGE: return account.leverage;
    case ACCOUNT_TRADE_ALLOWED: return account.mayTrade ? 1 : 0;
    case ACCOUNT_TRADE_EXPERT: return account.expertsMayTrade ? 1 : 0;
    case ACCOUNT_MARGIN_MODE:
        return account.hedging ? ACCOUNT_MARGIN_MODE_RETAIL_HEDGING : ACCOUNT_MARGIN_MODE_RETAIL_NETTING;
    }
    return 0;
}

double Api::AccountInfoDouble(ENUM_ACCOUNT_INFO_DOUBLE property_id) {
    if (property_id == ACCOUNT_BALANCE) {
        return server_.account.balance;
    }
    return property_id == ACCOUNT_EQUITY ? server_.equity() : server_.freeMargin();
}

string Api::AccountInfoString(ENUM_ACCOUNT_INFO_STRING property_id) {
    return string::fromUtf8(property_id == ACCOUNT_SERVER ? server_.account.server : server_.account.currency);
}

bool Api::OrderSend(MqlTradeRequest& request, MqlTradeResult& result) {
    result = desktop_.connected ? server_.submit(request) : MqlTradeResult{.retcode = TRADE_RETCODE_CONNECTION};
    return result.retcode >= TRADE_RETCODE_PLACED && result.retcode <= TRADE_RETCODE_DONE_PARTIAL;
}

int Api::PositionsTotal() {
    return static_cast<int>(server_.account.positions.size());
}

uint64_t Api::PositionGetTicket(int index) {
    position_ = itemAt(server_.account.positions, index);
    return position_ ? position_->ticket : 0;
}

bool Api::PositionSelect(const string& symbol) {
    const auto& positions = server_.account.positions;
    const auto found = std::ranges::find(positions, symbol, &terminal::Position::symbol);
    return PositionGetTicket(static_cast<int>(found - positions.begin())) != 0;
}

int64_t Api::PositionGetInteger(ENUM_POSITION_PROPERTY_INTEGER property_id) {
    const terminal::Position& position = position_.value();
    switch (property_id) {
    case POSITION_TICKET: return static_cast<int64_t>(position.ticket);
    case POSITION_TIME: return position.time;
    case POSITION_TYPE: return position.sign > 0 ? POSITION_TYPE_BUY : POSITION_TYPE_SELL;
    case POSITION_MAGIC: return static_cast<int64_t>(position.magic);
    case POSITION_IDENTIFIER: return static_cast<int64_t>(position.identifier);
    }
    return 0;
}

double Api::PositionGetDouble(ENUM_POSITION_PROPERTY_DOUBLE property_id) {
    const terminal::Position& position = position_.value();
    switch (property_id) {
    case POSITION_VOLUME: return position.lots;
    case POSITION_PRICE_OPEN: return position.price;
    case POSITION_SL: return position.stop;
    case POSITION_TP: return position.target;
    case POSITION_SWAP: return 0;
    case POSITION_PROFIT: return server_.profitOf(position);
    }
    return 0;
}

string Api::PositionGetString(ENUM_POSITION_PROPERTY_STRING /*property_id*/) {
    return position_.value().symbol;
}

int Api::OrdersTotal() {
    return static_cast<int>(server_.account.orders.size());
}

uint64_t Api::OrderGetTicket(int index) {
    order_ = itemAt(server_.account.orders, index);
    return order_ ? order_->ticket : 0;
}

bool Api::OrderSelect(uint64_t ticket) {
    const auto& orders = server_.account.orders;
    const auto found = std::ranges::find(orders, ticket, &terminal::Order::ticket);
    return OrderGetTicket(static_cast<int>(found - orders.begin())) != 0;
}

int64_t Api::OrderGetInteger(ENUM_ORDER_PROPERTY_INTEGER property_id) {
    return integerOf(order_.value(), property_id);
}

double Api::OrderGetDouble(ENUM_ORDER_PROPERTY_DOUBLE property_id) {
    const MqlTradeRequest& request = order_.value().request;
    switch (property_id) {
    case ORDER_VOLUME_CURRENT: return request.volume;
    case ORDER_PRICE_OPEN: return request.price;
    case ORDER_SL: return request.sl;
    case ORDER_TP: return request.tp;
    }
    return 0;
}

string Api::OrderGetString(ENUM_ORDER_PROPERTY_STRING /*property_id*/) {
    return order_.value().request.symbol;
}

bool Api::HistorySelect(datetime from_date, datetime to_date) {
    const auto within = [&](LocalSeconds time) { return datetime{time} >= from_date && datetime{time} <= to_date; };
    selectedDeals_.clear();
    selectedOrders_.clear();
    for (const auto& [ticket, deal] : server_.account.deals) {
        if (within(deal.time) && deal.shownFrom <= server_.now()) {
            selectedDeals_.push_back(ticket);
        }
    }
    for (const auto& [ticket, order] : server_.account.pastOrders) {
        if (within(order.done)) {
            selectedOrders_.push_back(ticket);
        }
    }
    // The reference promises no order.
    std::ranges::reverse(selectedDeals_);
    return true;
}

int Api::HistoryOrdersTotal() {
    return static_cast<int>(selectedOrders_.size());
}

uint64_t Api::HistoryOrderGetTicket(int index) {
    return itemAt(selectedOrders_, index).value_or(0);
}

int64_t Api::HistoryOrderGetInteger(uint64_t ticket_number, ENUM_ORDER_PROPERTY_INTEGER property_id) {
    return integerOf(server_.account.pastOrders.at(ticket_number), property_id);
}

int Api::HistoryDealsTotal() {
    return static_cast<int>(selectedDeals_.size());
}

uint64_t Api::HistoryDealGetTicket(int index) {
    return itemAt(selectedDeals_, index).value_or(0);
}

int64_t Api::HistoryDealGetInteger(uint64_t ticket_number, ENUM_DEAL_PROPERTY_INTEGER property_id) {
    const terminal::Deal& deal = server_.account.deals.at(ticket_number);
    switch (property_id) {
    case DEAL_ORDER: return static_cast<int64_t>(deal.order);
    case DEAL_TIME: return deal.time;
    case DEAL_TYPE: return deal.type;
    case DEAL_ENTRY: return deal.entry;
    case DEAL_MAGIC: return static_cast<int64_t>(deal.magic);
    case DEAL_REASON: return deal.reason;
    case DEAL_POSITION_ID: return static_cast<int64_t>(deal.position);
    }
    return 0;
}

double Api::HistoryDealGetDouble(uint64_t ticket_number, ENUM_DEAL_PROPERTY_DOUBLE property_id) {
    const terminal::Deal& deal = server_.account.deals.at(ticket_number);
    switch (property_id) {
    case DEAL_VOLUME: return deal.lots;
    case DEAL_PRICE: return deal.price;
    case DEAL_COMMISSION: return deal.commission;
    case DEAL_PROFIT: return deal.profit;
    case DEAL_SWAP:
    case DEAL_FEE: return 0;
    }
    return 0;
}

string Api::HistoryDealGetString(uint64_t ticket_number, ENUM_DEAL_PROPERTY_STRING /*property_id*/) {
    return server_.account.deals.at(ticket_number).symbol;
}

} // namespace gb::mql
