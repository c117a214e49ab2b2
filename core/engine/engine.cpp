#include "core/engine/engine.h"

#include "core/base/numbers.h"

namespace gb::engine {
namespace {

void changeByHand(Desk desk, const Input::ManualChange& change) {
    constexpr RuleTag byHand{"manual", std::numeric_limits<std::size_t>::max()};
    const Position position = desk.position();
    if (!position.isOpen() || position.ticket != change.ticket) {
        return;
    }
    if (change.levels) {
        desk.send(intents::SetLevels{*change.levels, StopKind::Moved, byHand});
    } else if (change.lotsToRemain > 0 && change.lotsToRemain < position.lots) {
        desk.send(intents::ClosePart{position.lots - change.lotsToRemain, byHand});
    }
}

} // namespace

std::size_t Engine::quietTicks(std::size_t most) {
    for (const Instance& instance : state_.instances) {
        // A recorder of rules must hear every evaluation, the fruitless ones too.
        if (most == 0 || execution_.events().wants().rules || state_.overseer) {
            return 0;
        }
        const Cursor& cursor = state_.market.cursor(instance.symbol);
        if (!instance.holding) {
            most = instance.logic->quietOpenings(cursor, most);
        } else if (instance.holding->stage == Holding::Stage::Open && !instance.holding->needsFollowUp() &&
                   state_.instances.size() == 1) {
            most = instance.logic->quietOpeningsInPosition(cursor, most);
        } else {
            return 0;
        }
    }
    return most;
}

void Engine::skip(std::size_t ticks, const Opening& last, Ticks close) {
    state_.tick += static_cast<Tick>(ticks);
    state_.time = last.quote.time;
    state_.market.skip(last.symbol, static_cast<std::int32_t>(ticks - 1));
    warmUp(last, close);
}

void Engine::closeAll(ExitReason reason) {
    for (Instance& instance : state_.instances) {
        execution_.dropQueuedEntry(instance);
        execution_.exit(instance, reason);
        if (instance.holding) {
            execution_.sendAgain(instance); // An exit that was refused must not wait for a quote that may never come.
        }
        execution_.bookAnswers();
    }
    announceEndings();
}

bool Engine::applyQuietly(const Input& input) {
    if (const auto* answer = std::get_if<Answer>(&input.what)) {
        execution_.inbox().push_back(*answer);
    } else if (const auto* books = std::get_if<Input::Books>(&input.what)) {
        state_.ledgers.front() = books->ledger;
        state_.elsewhere = books->elsewhere;
        for (Instance& instance : state_.instances) {
            if (instance.holding && instance.holding->stage == Holding::Stage::Resting && state_.halt(0)) {
                execution_.exit(instance, std::nullopt);
            }
        }
    } else if (const auto* funds = std::get_if<Input::Funds>(&input.what)) {
        state_.balance = funds->balance;
        state_.othersProfit = funds->othersProfit;
        state_.market.setFixedRate(0, funds->quoteRate);
    } else if (std::holds_alternative<Input::Retry>(input.what)) {
        for (Instance& instance : state_.instances) {
            if (instance.holding) {
                execution_.sendAgain(instance);
            }
        }
    } else if (const auto* room = std::get_if<Room>(&input.what)) {
        state_.room = *room;
    } else if (const auto* change = std::get_if<Input::ManualChange>(&input.what)) {
        for (Instance& instance : state_.instances) {
            changeByHand(Desk(execution_, instance), *change);
        }
    } else if (std::holds_alternative<Input::GuardClose>(input.what)) {
        closeAll(ExitReason::AccountGuard);
    } else {
        return false;
    }
    bookAnswers();
    return true;
}

void Engine::apply(const Input& input) {
    if (applyQuietly(input)) {
        return;
    }
    execution_.events().change<events::InputReceived>(nullptr, input);
    if (const auto* kill = std::get_if<Input::KillSwitch>(&input.what)) {
        state_.killSwitch = kill->on;
        if (kill->on) {
            closeAll(ExitReason::KillSwitch);
        }
    } else if (const auto* resume = std::get_if<Input::Resume>(&input.what)) {
        Ledger& ledger = state_.ledgers.at(resume->strategy);
        ledger.breakerTrippedAt.reset();
        if (std::exchange(ledger.drawdownReached, std::nullopt)) {
            ledger.peakEquity = ledger.lowSincePeak = 0; // The next bar's close sets it.
        }
    } else if (const auto* manual = std::get_if<Input::ManualClose>(&input.what)) {
        for (Instance& instance : state_.instances) {
            if (instance.holding && instance.holding->ticket == manual->ticket) {
                execution_.dropQueuedEntry(instance);
                execution_.exit(instance, ExitReason::Manual);
            }
        }
        execution_.bookAnswers();
        announceEndings();
    }
}

/// Counts a pending order down to its expiry, and tries again what was refused and must not be given up.
void Engine::followUp(Instance& instance) {
    Holding& holding = *instance.holding;
    auto& expiry = holding.order.expiry;
    if (holding.stage == Holding::Stage::Open) {
        expiry.reset();
    } else if (expiry && state_.market.cursor(instance.symbol).justClosed.contains(expiry->timeframe) &&
               --expiry->bars == 0) {
        execution_.exit(instance, std::nullopt);
    }
    execution_.sendAgain(instance);
    bookAnswers();
}

void Engine::oversee(void (Overseer::*act)(Execution&)) {
    ((**state_.overseer).*act)(execution_);
    execution_.bookAnswers();
    announceEndings();
}

void Engine::announceEndings() {
    for (Instance& instance : state_.instances) {
        if (instance.ended && !instance.holding) {
            instance.ended = false;
            Desk desk(execution_, instance);
            instance.logic->onPositionEnded(desk);
        }
    }
}

bool Engine::reachesDrawdownLimit(const Ledger& ledger, Cents equity) {
    return !ledger.drawdownReached &&
           atLeast(100 * static_cast<double>(ledger.peakEquity - equity),
                   ledger.limits.maxDrawdownPercent * static_cast<double>(ledger.peakEquity));
}

void Engine::watchDrawdown(Ledger& ledger) {
    if (!reachesDrawdownLimit(ledger, ledger.lowSincePeak)) {
        return;
    }
    const auto peak = static_cast<double>(ledger.peakEquity);
    const double hundredTimesFall = 100 * static_cast<double>(ledger.peakEquity - ledger.lowSincePeak);
    ledger.drawdownReached = Ledger::Drawdown{state_.time, peak > 0 ? hundredTimesFall / peak : 100};
    if (state_.account.drawdownPause) {
        execution_.halt(static_cast<std::size_t>(&ledger - state_.ledgers.data()),
                        {refusals::drawdownPause, ledger.drawdownReached->percent, ledger.limits.maxDrawdownPercent});
        announceEndings();
    }
}

} // namespace gb::engine
