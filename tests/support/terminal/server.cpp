#include "tests/support/terminal/server.h"

#include <stdexcept>

namespace gb::terminal {

using namespace mql;

namespace {

double toCents(double money) {
    return NormalizeDouble(money, 2);
}

ENUM_ORDER_TYPE marketOrder(int sign) {
    return sign > 0 ? ORDER_TYPE_BUY : ORDER_TYPE_SELL;
}

} // namespace

Ticks distanceToGo(const MqlTradeRequest& order, const Instrument& instrument) {
    const int sign = signOf(order.type);
    const Ticks ahead = sign * (instrument.spec().toTicks(order.price) - instrument.quote().toTrade(sign));
    return order.type == ORDER_TYPE_BUY_STOP || order.type == ORDER_TYPE_SELL_STOP ? ahead : -ahead;
}

Server::Server(const std::vector<std::shared_ptr<const History>>& histories, UtcSeconds start)
    : clock_(histories.at(0)->clock), now_(start * 1'000) {
    for (const auto& history : histories) {
        instruments_.emplace_back(history, start);
    }
}

Instrument* Server::find(const string& symbol) {
    const auto found = std::ranges::find(instruments_, symbol, &Instrument::name);
    return found == instruments_.end() ? nullptr : &*found;
}

Instrument& Server::instrument(const std::string& symbol) {
    Instrument* found = find(string::fromUtf8(symbol));
    return found ? *found : throw std::out_of_range("The simulated server has no " + symbol);
}

Position* Server::positionWith(Ticket ticket) {
    const auto found = std::ranges::find(account.positions, ticket, &Position::ticket);
    return found == account.positions.end() ? nullptr : &*found;
}

void Server::advanceTo(Millis time) {
    const Millis before = now_;
    for (Instrument& each : instruments_) {
        each.advanceTo(time / 1'000, [&](bool jumped) {
            now_ = std::max(before, each.quote().time);
            trigger(each, jumped);
        });
    }
    now_ = time;
    while (!late_.empty() && late_.begin()->first <= now_) {
        const auto node = late_.extract(late_.begin());
        carryOut(node.mapped().first, node.mapped().second);
    }
}

void Server::quote(const std::string& symbol, double bid) {
    Instrument& moved = instrument(symbol);
    moved.setQuote(now_, moved.spec().toTicks(bid));
    trigger(moved, true);
}

void Server::trigger(Instrument& instrument, bool jumped) {
    const SymbolSpec& spec = instrument.spec();
    for (const Position& position : std::vector(account.positions)) {
        const Ticks price = instrument.quote().toTrade(-position.sign);
        const auto isPast = [&](double level, int way) {
            return position.symbol == instrument.name() && level > 0 && way * (price - spec.toTicks(level)) >= 0;
        };
        if (isPast(position.stop, -position.sign)) {
            close(position, jumped ? price : spec.toTicks(position.stop), DEAL_REASON_SL);
        } else if (isPast(position.target, position.sign)) {
            close(position, jumped ? price : spec.toTicks(position.target), DEAL_REASON_TP);
        }
    }
    for (const Order& order : std::vector(account.orders)) {
        const MqlTradeRequest& request = order.request;
        if (request.symbol != instrument.name()) {
            continue;
        }
        if (request.expiration != datetime{} && request.expiration <= datetime{localNow()}) {
            retire(order, ORDER_STATE_EXPIRED);
        } else if (distanceToGo(request, instrument) <= 0) {
            fill(order, jumped ? instrument.quote().toTrade(signOf(request.type)) : spec.toTicks(request.price),
                 DEAL_REASON_EXPERT);
        }
    }
}

void Server::retire(Order order, ENUM_ORDER_STATE state) {
    std::erase_if(account.orders, [&](const Order& each) { return each.ticket == order.ticket; });
    order.state = state;
    order.done = localNow();
    account.pastOrders.emplace(order.ticket, order);
    changed_ = true;
}

Ticket Server::fill(const Order& order, Ticks price, ENUM_DEAL_REASON reason) {
    const MqlTradeRequest& request = order.request;
    const Instrument& traded = *find(request.symbol);
    const int sign = signOf(request.type);
    Deal deal{.order = order.ticket,
              .position = order.ticket,
              .magic = request.magic,
              .symbol = request.symbol,
              .type = sign > 0 ? DEAL_TYPE_BUY : DEAL_TYPE_SELL,
              .reason = reason,
              .time = localNow(),
              .lots = request.volume,
              .price = traded.spec().toPrice(price),
              .commission = toCents(-traded.rules.commissionPerLot * request.volume)};
    const Position opened{order.ticket, order.ticket, request.magic, request.symbol, sign,
                          deal.time,    deal.lots,    deal.price,    request.sl,     request.tp};
    const auto held = account.hedging ? std::ranges::find(account.positions, request.position, &Position::ticket)
                                      : std::ranges::find(account.positions, request.symbol, &Position::symbol);
    if (held == account.positions.end()) {
        account.positions.push_back(opened);
    } else {
        deal.position = held->identifier;
        held->magic = request.magic;
        const double left = NormalizeDouble(held->lots + held->sign * sign * deal.lots, 8);
        if (held->sign == sign) {
            held->price = (held->price * held->lots + deal.price * deal.lots) / left;
        } else {
            const Ticks gain = held->sign * (price - traded.spec().toTicks(held->price));
            deal.profit = toCents(worth(traded, gain, std::min(held->lots, deal.lots)));
            deal.entry = left < 0 ? DEAL_ENTRY_INOUT : DEAL_ENTRY_OUT;
        }
        if (left < 0) {
            *held = opened;
            held->identifier = deal.position;
        }
        held->lots = std::abs(left);
        std::erase_if(account.positions, [](const Position& each) { return each.lots == 0; });
    }
    account.balance = toCents(account.balance + deal.profit + deal.commission);
    account.deals.emplace(++lastTicket_, deal);
    retire(order, ORDER_STATE_FILLED);
    return lastTicket_;
}

void Server::close(const Position& position, Ticks price, ENUM_DEAL_REASON reason) {
    const bool byHand = reason == DEAL_REASON_CLIENT || reason == DEAL_REASON_MOBILE || reason == DEAL_REASON_WEB;
    const MqlTradeRequest request{.magic = byHand ? 0 : position.magic,
                                  .symbol = position.symbol,
                                  .volume = position.lots,
                                  .type = marketOrder(-position.sign),
                                  .position = position.ticket};
    fill({++lastTicket_, request}, price, reason);
}

Ticket Server::openByHand(const std::string& symbol, int sign, double lots) {
    const Instrument& traded = instrument(symbol);
    const Order order{++lastTicket_, {.symbol = traded.name(), .volume = lots, .type = marketOrder(sign)}};
    fill(order, traded.quote().toTrade(sign), DEAL_REASON_CLIENT);
    return order.ticket;
}

void Server::closeByHand(Ticket identifier, ENUM_DEAL_REASON reason) {
    for (const Position& position : std::vector(account.positions)) {
        if (position.identifier == identifier) {
            close(position, find(position.symbol)->quote().toTrade(-position.sign), reason);
        }
    }
}

void Server::rollOver() {
    for (Position position : std::vector(account.positions)) {
        closeByHand(position.identifier, DEAL_REASON_ROLLOVER);
        Deal reopening = account.deals.rbegin()->second;
        reopening.type = position.sign > 0 ? DEAL_TYPE_BUY : DEAL_TYPE_SELL;
        reopening.entry = DEAL_ENTRY_IN;
        reopening.profit = reopening.commission = 0;
        reopening.order = position.ticket = ++lastTicket_;
        position.price = reopening.price;
        account.deals.emplace(++lastTicket_, reopening);
        account.positions.push_back(position);
    }
}

double Server::worth(const Instrument& instrument, Ticks points, double lots) const {
    const SymbolSpec& spec = instrument.spec();
    const double quoted = spec.toPrice(points) * lots * spec.contractSize;
    const bool inverted = spec.baseCurrency == account.currency && instrument.quote().bid > 0;
    return inverted ? quoted / spec.toPrice(instrument.quote().bid) : quoted;
}

double Server::marginFor(const Instrument& instrument, double lots) const {
    return worth(instrument, instrument.quote().bid, lots) / static_cast<double>(account.leverage);
}

double Server::profitOf(const Position& position) {
    const Instrument& held = *find(position.symbol);
    const Ticks gain = position.sign * (held.quote().toTrade(-position.sign) - held.spec().toTicks(position.price));
    return toCents(worth(held, gain, position.lots));
}

double Server::equity() {
    double total = account.balance;
    for (const Position& position : account.positions) {
        total += profitOf(position);
    }
    return toCents(total);
}

double Server::freeMargin() {
    double free = equity();
    for (const Position& position : account.positions) {
        free -= marginFor(*find(position.symbol), position.lots);
    }
    return toCents(free);
}

} // namespace gb::terminal
