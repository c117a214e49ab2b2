#include "core/engine/desk.h"
#include "core/engine/execution.h"

namespace gb::engine {
namespace {

using Stage = Holding::Stage;

std::optional<Holding::Change> takeChange(Holding& holding, RequestId request) {
    const auto found = std::ranges::find(holding.changes, request, &Holding::Change::request);
    if (request == 0 || found == holding.changes.end()) {
        return std::nullopt;
    }
    const Holding::Change change = *found;
    holding.changes.erase(found);
    return change;
}

} // namespace

void Execution::drainInbox() {
    if (std::exchange(draining_, true)) {
        return;
    }
    // Booking an answer can send a request, whose answer then joins the end of the inbox.
    std::size_t next = 0;
    while (next < inbox_.size()) {
        const Answer answer = std::move(inbox_[next++]);
        const auto owner = std::ranges::find_if(state_.instances, [&](const Instance& instance) {
            return instance.holding && instance.holding->ticket == answer.ticket;
        });
        Instance* instance = owner == state_.instances.end() ? nullptr : &*owner;
        if (events_.wants().changes) {
            events_.record(instance, events::InputReceived{{state_.tick, answer}});
        }
        if (instance != nullptr) {
            std::visit([&](const auto& what) { book(*instance, answer.request, what); }, answer.what);
        }
    }
    inbox_.clear();
    draining_ = false;
}

void Execution::book(Instance& instance, RequestId /*request*/, const Answer::Placed& /*placed*/) {
    Holding& holding = *instance.holding;
    if (holding.stage != Stage::Unanswered) {
        return;
    }
    holding.stage = Stage::Resting;
    events_.change<events::OrderPlaced>(&instance, holding.ticket, holding.order);
    acceptEntry(instance);
    if (state_.halt(instance.strategy)) {
        exit(instance, std::nullopt);
    }
    pressExit(instance);
}

void Execution::book(Instance& instance, RequestId /*request*/, const Answer::Filled& filled) {
    Holding& holding = *instance.holding;
    Trade& trade = holding.trade;
    const LotSteps lots = filled.lots - holding.earlierLots;
    const LotSteps added = lots - trade.lots;
    if (added <= 0) {
        return;
    }
    const Stage before = std::exchange(holding.stage, Stage::Open);
    if (holding.order.type != OrderType::Market) {
        holding.remainder.lots = (before == Stage::Open ? holding.remainder.lots : holding.order.lots) - added;
    }
    const double tickLots =
        static_cast<double>(filled.price) * static_cast<double>(filled.lots) - holding.earlierTickLots;
    trade.lots = lots;
    trade.entryPrice = holding.earlierLots == 0 ? filled.price : std::llround(tickLots / static_cast<double>(lots));
    holding.order.lots = (before == Stage::Open ? holding.order.lots : 0) + added;
    holding.order.price = trade.entryPrice;
    const auto cost = [&](Ticks ticks) {
        return roundCents(state_.market.centsOf(instance.symbol, ticks, added, filled.price));
    };
    trade.slippageCost += cost(filled.slippage);
    // The bars are Bid prices, so a long pays the spread as it opens and a short as it closes.
    trade.spreadCost += holding.order.side == Side::Buy ? cost(state_.market.quote(instance.symbol).spread()) : 0;
    if (before == Stage::Open) {
        return;
    }
    trade.entryTime = state_.market.quote(instance.symbol).time;
    trade.initialLevels = holding.order.levels;
    events_.change<events::PositionOpened>(&instance, holding.ticket, holding.order);
    if (before == Stage::Unanswered) {
        acceptEntry(instance);
    }
    if (holding.exit) {
        // A cancel on its way is too late for what has filled, but serves for the rest.
        holding.remainder.cancel = holding.remainder.lots > 0 ? holding.exit->request : 0;
        holding.exit->request = 0;
    }
    cancelRemainder(instance);
    pressExit(instance);
}

void Execution::book(Instance& instance, RequestId request, const Answer::Modified& modified) {
    Holding& holding = *instance.holding;
    const auto change = takeChange(holding, request);
    if (request != 0 && !change) {
        return;
    }
    const std::string_view rule = change ? change->rule.name : std::string_view{};
    if (modified.levels.stop != holding.order.levels.stop) {
        holding.trade.stopKind = change ? change->stopKind : StopKind::Moved;
        holding.trade.stopRule = rule;
    }
    holding.order.levels = modified.levels;
    events_.change<events::LevelsChanged>(&instance, holding.ticket, modified.levels, rule);
}

void Execution::book(Instance& instance, RequestId request, const Answer::Closed& closed) {
    Holding& holding = *instance.holding;
    if (holding.stage != Stage::Open) {
        return;
    }
    auto change = takeChange(holding, request);
    const LotSteps lots = holding.order.lots - closed.lotsRemaining;
    if (lots > 0) {
        bookClosedLots(instance, lots, closed);
        if (closed.lotsRemaining == 0) {
            finishTrade(instance, closed);
            return;
        }
        events_.change<events::PartClosed>(&instance, holding.ticket, lots, closed.price,
                                           change ? change->rule.name : "");
    }
    // A close that was filled only in part goes on for the rest: at once if it is getting on, else at the next quote.
    if (request != 0 && holding.exit && holding.exit->request == request) {
        holding.exit->request = 0;
    } else if (change && holding.order.lots > change->lotsToRemain) {
        change->request = 0;
        holding.changes.push_back(*change);
    } else {
        return;
    }
    if (lots > 0) {
        sendAgain(instance);
    }
}

void Execution::bookClosedLots(Instance& instance, LotSteps lots, const Answer::Closed& closed) {
    Holding& holding = *instance.holding;
    Trade& trade = holding.trade;
    const auto cost = [&](Ticks ticks) {
        return roundCents(state_.market.centsOf(instance.symbol, ticks, lots, closed.price));
    };
    trade.priceProfit += closed.priceProfit;
    trade.commission += closed.commission;
    trade.slippageCost += cost(closed.slippage);
    trade.spreadCost += holding.order.side == Side::Sell ? cost(state_.market.quote(instance.symbol).spread()) : 0;
    holding.closedTickLots += static_cast<double>(closed.price) * static_cast<double>(lots);
    holding.order.lots -= lots;
    credit(instance, closed.priceProfit - closed.commission);
}

void Execution::book(Instance& instance, RequestId /*request*/, const Answer::Cancelled& /*cancelled*/) {
    Holding& holding = *instance.holding;
    if (holding.stage == Stage::Unanswered) {
        refuseEntry(instance);
    } else if (holding.stage == Stage::Open) {
        holding.remainder = {};
    } else {
        state_.tallies.unfilledOrders += holding.earlierLots == 0 ? 1 : 0;
        events_.change<events::OrderEnded>(&instance, holding.ticket);
        endHolding(instance);
    }
}

void Execution::book(Instance& instance, RequestId request, const Answer::Refused& refused) {
    Holding& holding = *instance.holding;
    if (request == 0) {
        return;
    }
    // A request that is set to 0 is sent again at the next quote.
    if (holding.stage == Stage::Unanswered && request == holding.ticket) {
        refuseEntry(instance);
    } else if (holding.exit && holding.exit->request == request) {
        holding.exit->request = 0;
        dropQueuedEntry(instance);
    } else if (holding.remainder.cancel == request) {
        holding.remainder.cancel = 0;
    } else if (auto change = takeChange(holding, request); !change) {
        return;
    } else if (!change->levels && holding.order.lots < change->lotsBefore) {
        // Some of it is done. Were the rule to fire again, it would take its share of the rest as well.
        change->request = 0;
        holding.changes.push_back(*change);
    } else {
        instance.logic->onChangeRefused(change->rule);
    }
    if (refused.isError) {
        Ledger& ledger = state_.ledgers[instance.strategy];
        countTowardsBreaker(instance.strategy, ledger.errorsInARow, ledger.limits.breaker.maxErrors);
    }
}

void Execution::book(Instance& instance, RequestId /*request*/, const Answer::SwapBooked& swap) {
    credit(instance, swap.total - std::exchange(instance.holding->trade.swap, swap.total));
}

void Execution::acceptEntry(Instance& instance) {
    const Capped capped = instance.holding->order.capped;
    state_.tallies.cappedRiskSizes += capped == Capped::RiskSize ? 1 : 0;
    state_.tallies.cappedStatedLots += capped == Capped::StatedLot ? 1 : 0;
    state_.ledgers[instance.strategy].errorsInARow = 0;
    instance.ended = false; // A reversal holds another position, so the old one's end moves no phase.
    Desk desk(*this, instance);
    instance.logic->onEntryAccepted(desk);
}

void Execution::refuseEntry(Instance& instance) {
    Ledger& ledger = state_.ledgers[instance.strategy];
    ledger.entriesThatDay -= ledger.day == instance.holding->placedOnDay ? 1 : 0;
    instance.holding.reset();
    Desk desk(*this, instance);
    instance.logic->onEntryRefused(desk);
}

void Execution::finishTrade(Instance& instance, const Answer::Closed& closed) {
    Holding& holding = *instance.holding;
    Trade& trade = trades_.emplace_back(std::move(holding.trade));
    trade.ticket = holding.ticket;
    trade.symbol = instance.symbol;
    trade.side = holding.order.side;
    trade.entryType = holding.order.type;
    trade.origin = holding.order.origin;
    trade.exitTime = state_.market.quote(instance.symbol).time;
    trade.exitTicks = holding.closedTickLots / static_cast<double>(trade.lots);
    trade.finalLevels = holding.order.levels;
    const auto asked = holding.exit ? holding.exit->reason : std::nullopt;
    trade.exitReason = closed.reason.value_or(asked.value_or(ExitReason::Manual));
    trade.bothLevelsReached = closed.bothLevelsReached;
    events_.change<events::TradeClosed>(&instance, trade);

    Ledger& ledger = state_.ledgers[instance.strategy];
    if (trade.netProfit() < 0) {
        countTowardsBreaker(instance.strategy, ledger.lossesInARow, ledger.limits.breaker.maxConsecutiveLosses);
    } else if (trade.netProfit() > 0) {
        ledger.lossesInARow = 0;
    }
    if (holding.remainder.lots <= 0) {
        endHolding(instance);
        return;
    }
    // Until the broker confirms that the remainder is gone, it is an order, and should it fill it is closed in turn.
    Holding rest{.ticket = holding.ticket,
                 .stage = Stage::Resting,
                 .order = holding.order,
                 .exit = Holding::Exit{asked.value_or(ExitReason::SignalExit), holding.remainder.cancel},
                 .earlierLots = holding.earlierLots + trade.lots,
                 .earlierTickLots =
                     holding.earlierTickLots + static_cast<double>(trade.entryPrice) * static_cast<double>(trade.lots)};
    rest.order.lots = holding.remainder.lots;
    holding = std::move(rest);
}

void Execution::endHolding(Instance& instance) {
    instance.holding.reset();
    instance.ended = true;
    if (instance.queued) {
        openQueuedEntry(instance);
    }
}

void Execution::credit(const Instance& instance, Cents cents) {
    state_.balance += cents;
    state_.ledgers[instance.strategy].balance += cents;
}

void Execution::countTowardsBreaker(std::size_t strategy, int& inARow, int limit) {
    if (++inARow < limit || limit == 0) {
        return;
    }
    inARow = 0;
    Ledger& ledger = state_.ledgers[strategy];
    ledger.breakerTrippedAt = state_.time;
    halt(strategy, {refusals::circuitBreaker, 0, static_cast<double>(ledger.limits.breaker.cooldownMinutes)});
}

} // namespace gb::engine
