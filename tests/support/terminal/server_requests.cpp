#include "tests/support/terminal/server.h"

namespace gb::terminal {

using namespace mql;

namespace {

constexpr uint accepted = 0;

bool isOnGrid(double price, const Instrument& instrument) {
    const Ticks points = instrument.spec().toTicks(price);
    return instrument.spec().toPrice(points) == price && points % instrument.rules.tickPoints == 0;
}

/// Whether a level that is set lies less than `least` points from `price`, on the side that `way` gives.
bool isNear(double level, int way, Ticks price, Ticks least, const Instrument& instrument) {
    return level > 0 && way * (instrument.spec().toTicks(level) - price) < least;
}

bool levelsFit(const MqlTradeRequest& request, int sign, Ticks price, const Instrument& instrument) {
    const Ticks least = std::max<Ticks>(instrument.rules.stopsLevel, 1);
    return isOnGrid(request.sl, instrument) && isOnGrid(request.tp, instrument) &&
           !isNear(request.sl, -sign, price, least, instrument) && !isNear(request.tp, sign, price, least, instrument);
}

bool isFrozen(const Position& position, const Instrument& instrument) {
    const Ticks price = instrument.quote().toTrade(-position.sign);
    const Ticks level = instrument.rules.freezeLevel;
    return level > 0 && (isNear(position.stop, -position.sign, price, level, instrument) ||
                         isNear(position.target, position.sign, price, level, instrument));
}

bool takesPrice(const Rules& rules) {
    return rules.execution == SYMBOL_TRADE_EXECUTION_INSTANT || rules.execution == SYMBOL_TRADE_EXECUTION_REQUEST;
}

bool fillingFits(const MqlTradeRequest& request, const Rules& rules) {
    if (request.action == TRADE_ACTION_PENDING) {
        return request.type_filling == ORDER_FILLING_RETURN;
    }
    if (request.type_filling == ORDER_FILLING_RETURN) {
        return rules.execution != SYMBOL_TRADE_EXECUTION_MARKET;
    }
    const int flag = request.type_filling == ORDER_FILLING_FOK ? SYMBOL_FILLING_FOK : SYMBOL_FILLING_IOC;
    return takesPrice(rules) || (rules.fillingFlags & flag) != 0;
}

bool expiryFits(const MqlTradeRequest& request, const Rules& rules, LocalSeconds now) {
    if (request.type_time == ORDER_TIME_SPECIFIED) {
        return (rules.expiryFlags & SYMBOL_EXPIRATION_SPECIFIED) != 0 && request.expiration > datetime{now};
    }
    return (rules.expiryFlags &
            (request.type_time == ORDER_TIME_GTC ? SYMBOL_EXPIRATION_GTC : SYMBOL_EXPIRATION_DAY)) != 0;
}

} // namespace

MqlTradeResult Server::submit(const MqlTradeRequest& request) {
    const Mishap fault = mishap ? mishap(request) : Mishap();
    MqlTradeResult result{.retcode = fault.answer};
    if (fault.answer == 0) {
        result = carryOut(request, fault);
    } else if (fault.actsAfter) {
        late_.emplace(now_ + *fault.actsAfter, std::pair(request, fault));
    }
    if (fault.crashes) {
        throw Crash();
    }
    return result;
}

uint Server::check(const MqlTradeRequest& request) {
    const Instrument* traded = find(request.symbol);
    if (!traded) {
        return TRADE_RETCODE_INVALID;
    }
    if (!traded->isOpen(now_ / 1'000)) {
        return TRADE_RETCODE_MARKET_CLOSED;
    }
    if (request.action == TRADE_ACTION_REMOVE) {
        return std::ranges::count(account.orders, request.order, &Order::ticket) > 0 ? accepted : TRADE_RETCODE_INVALID;
    }
    const Position* position = positionWith(request.position);
    if (!position && (request.position != 0 || request.action == TRADE_ACTION_SLTP)) {
        return TRADE_RETCODE_POSITION_CLOSED;
    }
    if (position && isFrozen(*position, *traded)) {
        return TRADE_RETCODE_FROZEN;
    }
    if (request.action == TRADE_ACTION_SLTP) {
        if (request.sl == position->stop && request.tp == position->target) {
            return TRADE_RETCODE_NO_CHANGES;
        }
        const Ticks price = traded->quote().toTrade(-position->sign);
        return levelsFit(request, position->sign, price, *traded) ? accepted : TRADE_RETCODE_INVALID_STOPS;
    }
    if (const uint fault = checkOrder(request, *traded)) {
        return fault;
    }
    if (position) {
        const bool closes = signOf(request.type) != position->sign && request.volume <= position->lots;
        return closes ? accepted : TRADE_RETCODE_INVALID_CLOSE_VOLUME;
    }
    return checkRoom(request, *traded);
}

uint Server::checkOrder(const MqlTradeRequest& request, const Instrument& instrument) {
    const SymbolSpec& spec = instrument.spec();
    const Rules& rules = instrument.rules;
    const LotSteps steps = spec.toLotSteps(request.volume);
    if (steps < spec.minimumLots || spec.toLots(steps) != request.volume || request.volume > rules.mostLots) {
        return TRADE_RETCODE_INVALID_VOLUME;
    }
    if (!fillingFits(request, rules)) {
        return TRADE_RETCODE_INVALID_FILL;
    }
    const int sign = signOf(request.type);
    const Ticks price = spec.toTicks(request.price);
    const bool pending = request.action == TRADE_ACTION_PENDING;
    if (pending && (price <= 0 || !isOnGrid(request.price, instrument) ||
                    distanceToGo(request, instrument) < std::max<Ticks>(rules.stopsLevel, 1))) {
        return TRADE_RETCODE_INVALID_PRICE;
    }
    if (pending && !expiryFits(request, rules, localNow())) {
        return TRADE_RETCODE_INVALID_EXPIRATION;
    }
    if (!pending && takesPrice(rules) &&
        std::abs(price - instrument.quote().toTrade(sign)) > static_cast<Ticks>(request.deviation)) {
        return TRADE_RETCODE_REQUOTE;
    }
    const Ticks closingPrice = pending ? price : instrument.quote().toTrade(-sign);
    return levelsFit(request, sign, closingPrice, instrument) ? accepted : TRADE_RETCODE_INVALID_STOPS;
}

uint Server::checkRoom(const MqlTradeRequest& request, const Instrument& instrument) {
    double sameWay = request.volume;
    for (const Position& each : account.positions) {
        sameWay += each.symbol == request.symbol && each.sign == signOf(request.type) ? each.lots : 0;
    }
    if (instrument.rules.lotsLimit > 0 && NormalizeDouble(sameWay, 8) > instrument.rules.lotsLimit) {
        return TRADE_RETCODE_LIMIT_VOLUME;
    }
    return marginFor(instrument, request.volume) > freeMargin() ? TRADE_RETCODE_NO_MONEY : accepted;
}

MqlTradeResult Server::carryOut(MqlTradeRequest request, const Mishap& fault) {
    if (const uint refusal = check(request)) {
        return {.retcode = refusal};
    }
    changed_ = true;
    if (request.action == TRADE_ACTION_REMOVE) {
        retire(*std::ranges::find(account.orders, request.order, &Order::ticket), ORDER_STATE_CANCELED);
        return {.retcode = TRADE_RETCODE_DONE, .order = request.order};
    }
    if (request.action == TRADE_ACTION_SLTP) {
        Position& position = *positionWith(request.position);
        position.stop = request.sl;
        position.target = request.tp;
        return {.retcode = TRADE_RETCODE_DONE};
    }
    request.magic = fault.dropsMagic ? 0 : request.magic;
    if (request.action == TRADE_ACTION_PENDING) {
        if (request.type_time == ORDER_TIME_DAY) {
            request.expiration = datetime{(dayOf(localNow()) + 1) * secondsPerDay};
        }
        account.orders.push_back({++lastTicket_, request});
        return {.retcode = TRADE_RETCODE_DONE, .order = lastTicket_};
    }
    if (fault.dropsLevels) {
        request.sl = request.tp = 0;
    }
    const Instrument& traded = *find(request.symbol);
    const LotSteps half = traded.spec().toLotSteps(request.volume) / 2;
    const bool partial = fault.fillsHalf && half > 0 && request.type_filling != ORDER_FILLING_FOK;
    request.volume = partial ? traded.spec().toLots(half) : request.volume;
    const Order order{++lastTicket_, request};
    const Ticket ticket = fill(order, traded.quote().toTrade(signOf(request.type)), DEAL_REASON_EXPERT);
    Deal& deal = account.deals.at(ticket);
    deal.shownFrom = now_ + fault.dealShownAfter;
    return {partial ? TRADE_RETCODE_DONE_PARTIAL : TRADE_RETCODE_DONE, ticket, order.ticket, deal.lots, deal.price};
}

} // namespace gb::terminal
