#include "core/sim/simulated_broker.h"

#include "core/base/text.h"

namespace gb::sim {
namespace {

using engine::Answer;
using engine::ExitReason;
using engine::Order;
using engine::OrderType;
using engine::Request;
using engine::Side;

bool stopReached(const Order& order, Ticks closingPrice) {
    return order.levels.stop && signOf(order.side) * (closingPrice - *order.levels.stop) <= 0;
}

bool targetReached(const Order& order, Ticks closingPrice) {
    return order.levels.target && signOf(order.side) * (closingPrice - *order.levels.target) >= 0;
}

ReplayableBroker::Calm betweenLevels(const Order& order) {
    const auto& under = order.side == Side::Buy ? order.levels.stop : order.levels.target;
    const auto& over = order.side == Side::Buy ? order.levels.target : order.levels.stop;
    return {under.value_or(std::numeric_limits<Ticks>::min()), over.value_or(std::numeric_limits<Ticks>::max())};
}

/// A quick test that lets most bars pass: both levels lie outside all the prices from `lowest` to `highest`.
bool clearOfLevels(const Order& order, Ticks lowest, Ticks highest) {
    const auto [under, over] = betweenLevels(order);
    return under < lowest && over > highest;
}

} // namespace

void SimulatedBroker::submit(const Request& request, const engine::Market& market, engine::Answers& answers) {
    const auto answer = [&](auto what) { answers.push_back({request.ticket, request.id, std::move(what)}); };
    const engine::Quote& quote = market.quote(request.symbol);
    if (const auto* open = std::get_if<Request::Open>(&request.what)) {
        Entry& entry = book_.emplace_back(Entry{request.ticket, request.symbol, open->order});
        if (open->order.type == OrderType::Market) {
            answer(fill(entry, quote.openingPrice(open->order.side), market));
        } else {
            answer(Answer::Placed{});
        }
        return;
    }
    const auto entry = std::ranges::find(book_, request.ticket, &Entry::ticket);
    const auto* modify = std::get_if<Request::Modify>(&request.what);
    const auto* reduce = std::get_if<Request::Close>(&request.what);
    if (entry == book_.end() || entry->filled == std::holds_alternative<Request::Cancel>(request.what) ||
        (reduce != nullptr && reduce->lotsToRemain >= entry->order.lots)) {
        answer(Answer::Refused{Text::tr("The order or position has already changed."), false});
    } else if (modify != nullptr) {
        entry->order.levels = modify->levels;
        answer(Answer::Modified{modify->levels});
    } else if (reduce != nullptr) {
        answer(close(*entry, reduce->lotsToRemain, quote.closingPrice(entry->order.side), std::nullopt, market));
        forgetEnded();
    } else {
        book_.erase(entry);
        answer(Answer::Cancelled{});
    }
}

void SimulatedBroker::onQuote(std::size_t symbol, const engine::Market& market, engine::Answers& answers) {
    for (const Entry& entry : book_) {
        const engine::Cursor& cursor = market.cursor(symbol);
        if (entry.symbol == symbol && (!entry.filled || entry.swapDay < cursor.day ||
                                       !clearOfLevels(entry.order, cursor.quote.bid, cursor.quote.ask))) {
            meetQuote(symbol, market, answers);
            return;
        }
    }
}

void SimulatedBroker::onBar(const engine::BarRange& bar, const engine::Market& market, engine::Answers& answers) {
    for (const Entry& entry : book_) {
        if (entry.symbol == bar.symbol &&
            (!entry.filled || !clearOfLevels(entry.order, bar.low, bar.high + market.quote(bar.symbol).spread()))) {
            meetBar(bar, market, answers);
            return;
        }
    }
}

ReplayableBroker::Calm SimulatedBroker::calm(const engine::Cursor& cursor) const {
    const bool settled = book_.size() == 1 && book_.front().filled && book_.front().swapDay >= cursor.day;
    return settled ? betweenLevels(book_.front().order) : Calm{};
}

void SimulatedBroker::meetQuote(std::size_t symbol, const engine::Market& market, engine::Answers& answers) {
    const engine::Cursor& cursor = market.cursor(symbol);
    for (Entry& entry : book_) {
        if (entry.symbol != symbol) {
            continue;
        }
        const Order& order = entry.order;
        if (!entry.filled) {
            const Ticks price = cursor.quote.openingPrice(order.side);
            if (!triggers(order.type, order.side, order.price, price)) {
                continue;
            }
            answers.push_back({entry.ticket, 0, fill(entry, price, market)});
        }
        if (entry.swapDay < cursor.day) {
            bookSwap(entry, market, answers);
        }
        const Ticks price = cursor.quote.closingPrice(order.side);
        if (const bool stopped = stopReached(order, price); stopped || targetReached(order, price)) {
            answers.push_back({entry.ticket, 0,
                               close(entry, 0, price, stopped ? ExitReason::StopHit : ExitReason::TargetHit, market)});
        }
    }
    forgetEnded();
}

void SimulatedBroker::meetBar(const engine::BarRange& bar, const engine::Market& market, engine::Answers& answers) {
    for (Entry& entry : book_) {
        if (entry.symbol != bar.symbol) {
            continue;
        }
        const Order& order = entry.order;
        const Ticks spread = market.quote(bar.symbol).spread();
        const bool isLong = order.side == Side::Buy;
        bool targetInReach = true;
        if (!entry.filled) {
            const Ticks toAsk = isLong ? spread : 0;
            if (!triggers(order.type, order.side, order.price, bar.low + toAsk) &&
                !triggers(order.type, order.side, order.price, bar.high + toAsk)) {
                continue;
            }
            answers.push_back({entry.ticket, 0, fill(entry, order.price, market)});
            // The bar may have been at the target before it came back to the limit.
            targetInReach = order.type != OrderType::Limit;
        }
        const bool stopped = stopReached(order, isLong ? bar.low : bar.high + spread);
        const bool atTarget = targetInReach && targetReached(order, isLong ? bar.high : bar.low + spread);
        if (stopped || atTarget) {
            Answer::Closed closed = stopped ? close(entry, 0, *order.levels.stop, ExitReason::StopHit, market)
                                            : close(entry, 0, *order.levels.target, ExitReason::TargetHit, market);
            closed.bothLevelsReached = stopped && atTarget;
            answers.push_back({entry.ticket, 0, closed});
        }
    }
    forgetEnded();
}

Answer::Filled SimulatedBroker::fill(Entry& entry, Ticks price, const engine::Market& market) const {
    const Ticks slippage = entry.order.type == OrderType::Limit ? 0 : costs_.slippagePoints;
    entry.order.price = price + signOf(entry.order.side) * slippage;
    entry.filled = true;
    entry.swapDay = market.cursor(entry.symbol).day;
    return {entry.order.lots, entry.order.price, slippage};
}

Answer::Closed SimulatedBroker::close(Entry& entry, LotSteps lotsToRemain, Ticks price,
                                      std::optional<ExitReason> reason, const engine::Market& market) const {
    Order& order = entry.order;
    const LotSteps lots = std::exchange(order.lots, lotsToRemain) - lotsToRemain;
    const Ticks slippage = reason == ExitReason::TargetHit ? 0 : costs_.slippagePoints;
    const Ticks exit = price - signOf(order.side) * slippage;
    return {.lotsRemaining = lotsToRemain,
            .price = exit,
            .slippage = slippage,
            .priceProfit = market.profit(entry.symbol, order.side, lots, order.price, exit),
            .commission = roundCents(100 * costs_.commissionPerLot * market.spec(entry.symbol).toLots(lots)),
            .reason = reason};
}

void SimulatedBroker::bookSwap(Entry& entry, const engine::Market& market, engine::Answers& answers) const {
    constexpr int saturday = 5;
    const SymbolSpec& spec = market.spec(entry.symbol);
    const double nightCents = 100 * (entry.order.side == Side::Buy ? costs_.swapLongPerLot : costs_.swapShortPerLot) *
                              spec.toLots(entry.order.lots);
    const Cents before = entry.swap;
    for (; entry.swapDay < market.cursor(entry.symbol).day; ++entry.swapDay) {
        if (const int weekday = weekdayOfDay(entry.swapDay); weekday < saturday) {
            entry.swap += roundCents(nightCents * (weekday == spec.tripleSwapWeekday ? 3 : 1));
        }
    }
    if (entry.swap != before) {
        answers.push_back({entry.ticket, 0, Answer::SwapBooked{entry.swap}});
    }
}

void SimulatedBroker::forgetEnded() {
    std::erase_if(book_, [](const Entry& entry) { return entry.order.lots == 0; });
}

} // namespace gb::sim
