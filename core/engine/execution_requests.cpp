#include "core/engine/desk.h"
#include "core/engine/execution.h"

namespace gb::engine {
namespace {
/// Copying it is quicker than clearing a new one.
const Holding blankHolding;
} // namespace

std::optional<Order> Execution::review(const Instance& instance, const Order& order, Replaces replaces) {
    const auto verdict = gate_.review(order, replaces, instance, state_, broker_.expectedSlippage());
    if (!verdict) {
        refuse(instance, order, verdict.error());
        return std::nullopt;
    }
    return *verdict;
}

void Execution::refuse(const Instance& instance, const Order& order, const Refusal& refusal) {
    state_.tallies.countRefusal(refusal.code);
    events_.change<events::EntryRefused>(&instance, order, refusal);
}

void Execution::send(Instance& instance, const Intent& intent) {
    if (const auto* enter = std::get_if<intents::Enter>(&intent)) {
        if (instance.holding) {
            instance.queued = {.order = enter->order, .approvedAt = state_.tick};
            if (!instance.holding->exit || instance.holding->exit->request == 0) {
                dropQueuedEntry(instance); // Its close has been refused already.
            }
        } else {
            open(instance, enter->order);
        }
    } else if (const auto* leave = std::get_if<intents::Exit>(&intent)) {
        exit(instance, leave->reason);
    } else if (const auto* set = std::get_if<intents::SetLevels>(&intent)) {
        const RequestId request = submit(instance, Request::Modify{set->levels});
        instance.holding->changes.push_back(
            {.request = request, .levels = set->levels, .stopKind = set->stopKind, .rule = set->rule});
    } else if (const auto* part = std::get_if<intents::ClosePart>(&intent)) {
        const LotSteps before = Desk(*this, instance).position().lots;
        const LotSteps remain = before - part->lots;
        const RequestId request = submit(instance, Request::Close{remain});
        instance.holding->changes.push_back(
            {.request = request, .lotsBefore = before, .lotsToRemain = remain, .rule = part->rule});
    }
    bookAnswers();
}

void Execution::exit(Instance& instance, std::optional<ExitReason> reason) {
    if (instance.queued) {
        instance.queued->exitAtOnce = reason;
    }
    if (!instance.holding) {
        return;
    }
    Holding& holding = *instance.holding;
    if (!holding.exit) {
        holding.exit = Holding::Exit{.reason = reason};
        pressExit(instance);
    } else if (!holding.exit->reason) {
        holding.exit->reason = reason;
    }
}

void Execution::pressExit(Instance& instance) {
    Holding& holding = *instance.holding;
    if (!holding.exit || holding.exit->request != 0) {
        return;
    }
    if (holding.stage == Holding::Stage::Resting) {
        holding.exit->request = submit(instance, Request::Cancel{});
    } else if (holding.stage == Holding::Stage::Open && holding.exit->reason) {
        holding.exit->request = submit(instance, Request::Close{});
    } else if (holding.stage == Holding::Stage::Open) {
        holding.exit.reset();
    }
}

void Execution::cancelRemainder(Instance& instance) {
    Holding::Remainder& remainder = instance.holding->remainder;
    if (remainder.lots > 0 && remainder.cancel == 0) {
        remainder.cancel = submit(instance, Request::Cancel{});
    }
}

void Execution::sendAgain(Instance& instance) {
    Holding& holding = *instance.holding;
    cancelRemainder(instance);
    pressExit(instance);
    std::erase_if(holding.changes, [&](const Holding::Change& change) {
        return change.request == 0 && (holding.exit || holding.order.lots <= change.lotsToRemain);
    });
    for (Holding::Change& change : holding.changes) {
        if (change.request == 0) {
            change.request = submit(instance, Request::Close{change.lotsToRemain});
        }
    }
}

void Execution::halt(std::size_t strategy, const Refusal& cause) {
    events_.change<events::Halted>(nullptr, cause);
    for (Instance& instance : state_.instances) {
        if (instance.strategy == strategy && instance.holding && instance.holding->stage == Holding::Stage::Resting) {
            exit(instance, std::nullopt);
        }
    }
    bookAnswers();
}

void Execution::dropQueuedEntry(Instance& instance) {
    if (std::exchange(instance.queued, std::nullopt)) {
        Desk desk(*this, instance);
        instance.logic->onEntryRefused(desk);
    }
}

RequestId Execution::submit(const Instance& instance, decltype(Request::what) what) {
    const Request request{++state_.lastRequest, instance.holding->ticket, instance.symbol, what};
    events_.change<events::RequestSent>(&instance, request);
    broker_.submit(request, state_.market, inbox_);
    return request.id;
}

void Execution::open(Instance& instance, const Order& order) {
    Ledger& ledger = state_.ledgers[instance.strategy];
    const std::int64_t day = std::max(ledger.day, state_.market.cursor(instance.symbol).day);
    ledger.entriesThatDay = ledger.entriesOn(day) + 1;
    ledger.day = day;
    // A ticket is the id of the request that opened it.
    Holding& holding = instance.holding.emplace(blankHolding);
    holding.ticket = state_.lastRequest + 1;
    holding.order = order;
    holding.placedOnDay = day;
    submit(instance, Request::Open{order});
}

void Execution::openQueuedEntry(Instance& instance) {
    const Instance::QueuedEntry queued = *instance.queued;
    // An approval is good for its own tick only: since then, the price has moved and a stop may have tripped.
    const auto order =
        queued.approvedAt == state_.tick ? queued.order : review(instance, queued.order, Replaces::Nothing);
    if (!order) {
        dropQueuedEntry(instance);
        return;
    }
    instance.queued.reset();
    open(instance, *order);
    if (queued.exitAtOnce) {
        exit(instance, queued.exitAtOnce);
    }
}

} // namespace gb::engine
