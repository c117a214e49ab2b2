#include "core/engine/gate.h"

#include "core/base/numbers.h"

namespace gb::engine {
namespace {

std::optional<Refusal> checkLimits(Replaces replaces, const Instance& instance, const State& state) {
    if (auto halt = state.halt(instance.strategy)) {
        return halt;
    }
    if (!state.elsewhere.obstacle.empty()) {
        return Refusal{state.elsewhere.obstacle};
    }
    if (instance.holding && replaces == Replaces::Nothing) {
        return Refusal{refusals::inPosition, 1, 1};
    }
    const Ledger& ledger = state.ledgers[instance.strategy];
    int held = state.elsewhere.positions;
    int entries = ledger.entriesOn(state.market.cursor(instance.symbol).day);
    for (const Instance& other : state.instances) {
        if (&other != &instance && other.strategy == instance.strategy) {
            held += other.holding ? 1 : 0;
            entries += other.queued ? 1 : 0;
        }
    }
    if (held >= ledger.limits.maxOpenPositions) {
        return Refusal{refusals::maxOpenPositions, static_cast<double>(held),
                       static_cast<double>(ledger.limits.maxOpenPositions)};
    }
    if (entries >= ledger.limits.maxDailyTrades) {
        return Refusal{refusals::maxDailyTrades, static_cast<double>(entries),
                       static_cast<double>(ledger.limits.maxDailyTrades)};
    }
    return std::nullopt;
}

std::optional<Refusal> checkSize(const Order& order, const Instance& instance, const State& state) {
    const SymbolSpec& spec = state.market.spec(instance.symbol);
    if (order.lots < spec.minimumLots) {
        return Refusal{refusals::invalidLot, spec.toLots(order.lots), spec.toLots(spec.minimumLots)};
    }
    auto freeCents = static_cast<double>(state.equity() - state.room.othersMargin);
    for (const Instance& other : state.instances) {
        if (&other != &instance && other.holding) {
            freeCents -= state.marginCents(other.symbol, other.holding->order);
        }
    }
    const double neededCents = state.marginCents(instance.symbol, order);
    if (above(neededCents, freeCents)) {
        return Refusal{refusals::noMargin, neededCents / 100, freeCents / 100};
    }
    return std::nullopt;
}

std::optional<Refusal> checkPrices(const Order& order, Quote quote, const SymbolSpec& spec) {
    const int sign = signOf(order.side);
    if (order.type != OrderType::Market) {
        const Ticks now = quote.openingPrice(order.side);
        if (!clears(order.price, order.type == OrderType::Stop ? sign : -sign, now, spec)) {
            return Refusal{refusals::invalidPrice, spec.toPrice(order.price), spec.toPrice(now)};
        }
        quote.bid = quote.ask = order.price;
    }
    for (const auto& [level, direction] : {std::pair{order.levels.stop, -sign}, std::pair{order.levels.target, sign}}) {
        const Ticks edge = direction > 0 ? quote.ask : quote.bid;
        if (level && !clears(*level, direction, edge, spec)) {
            return Refusal{refusals::invalidStops, spec.toPrice(*level), spec.toPrice(edge)};
        }
    }
    return std::nullopt;
}

std::optional<Refusal> checkGuard(const Order& order, const Instance& instance, const State& state) {
    const std::optional<Cents>& most = state.room.mostLoss;
    if (!most) {
        return std::nullopt;
    }
    const std::optional<Ticks>& stop = order.levels.stop;
    const Cents loss = stop ? -state.market.profit(instance.symbol, order.side, order.lots, order.price, *stop) : 0;
    if (!stop || loss >= *most) {
        return Refusal{refusals::accountGuard, toMoney(loss), toMoney(*most)};
    }
    return std::nullopt;
}

} // namespace

std::vector<Refusal> Gate::objections(const Order& order, Replaces replaces, const Instance& instance,
                                      const State& state) {
    std::vector<Refusal> all;
    for (const auto& refusal :
         {checkLimits(replaces, instance, state), checkSize(order, instance, state),
          checkPrices(order, state.market.quote(instance.symbol), state.market.spec(instance.symbol))}) {
        if (refusal) {
            all.push_back(*refusal);
        }
    }
    return all;
}

tl::expected<Order, Refusal> Gate::review(Order order, Replaces replaces, const Instance& instance, const State& state,
                                          Ticks slippage) const {
    const Quote& quote = state.market.quote(instance.symbol);
    if (order.type == OrderType::Market) {
        order.price = quote.openingPrice(order.side) + signOf(order.side) * slippage;
    }
    std::optional<Refusal> refusal = checkLimits(replaces, instance, state);
    if (!refusal && state.overseer) {
        refusal = (*state.overseer)->check(order, instance, state);
    }
    for (auto check = checks_.begin(); !refusal && check != checks_.end(); ++check) {
        refusal = (*check)->check(order, instance, state);
    }
    if (!refusal) {
        refusal = checkSize(order, instance, state);
    }
    if (!refusal) {
        refusal = checkPrices(order, quote, state.market.spec(instance.symbol));
    }
    if (!refusal) {
        refusal = checkGuard(order, instance, state);
    }
    if (refusal) {
        return tl::make_unexpected(*refusal);
    }
    return order;
}

} // namespace gb::engine
