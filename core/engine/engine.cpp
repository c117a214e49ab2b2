#include "core/engine/engine.h"

#include "core/base/numbers.h"
#include "core/engine/desk.h"

namespace gb::engine {

void Engine::openBars(std::span<const Opening> openings, std::span<const Input> inputs) {
    ++state_.tick;
    state_.time = openings.front().quote.time;
    for (const Opening& opening : openings) {
        state_.market.open(opening.symbol, opening.quote);
    }
    for (const Opening& opening : openings) {
        execution_.broker().onQuote(opening.symbol, state_.market, execution_.inbox());
        bookAnswers();
    }
    for (const Input& input : inputs) {
        apply(input);
    }
    const auto opensNow = [&](const Instance& instance) {
        return state_.market.quote(instance.symbol).time == state_.time;
    };
    for (Instance& instance : state_.instances) {
        if (instance.holding && (instance.holding->exit || instance.holding->order.expiry) && opensNow(instance)) {
            followUp(instance);
        }
    }
    for (Instance& instance : state_.instances) {
        if (opensNow(instance) && !instance.awaitsEntry()) {
            const RequestId before = state_.lastRequest;
            Desk desk(execution_, instance);
            instance.logic->step(desk);
            if (state_.lastRequest != before) {
                announceEndings();
            }
        }
    }
}

Cents Engine::runBars(std::span<const BarRange> bars) {
    for (const BarRange& bar : bars) {
        execution_.broker().onBar(bar, state_.market, execution_.inbox());
        bookAnswers();
    }
    for (const BarRange& bar : bars) {
        state_.market.markClose(bar.symbol, bar.close);
    }
    Cents accountEquity = state_.balance;
    for (std::size_t strategy = 0; Ledger& ledger : state_.ledgers) {
        Cents floating = 0;
        for (const Instance& instance : state_.instances) {
            floating += instance.strategy == strategy ? state_.floatingProfit(instance) : 0;
        }
        accountEquity += floating;
        ledger.peakEquity = std::max(ledger.peakEquity, ledger.balance + floating);
        if (!ledger.drawdownReached) {
            watchDrawdown(strategy, ledger.balance + floating);
        }
        ++strategy;
    }
    return accountEquity;
}

void Engine::closeAll(ExitReason reason) {
    for (Instance& instance : state_.instances) {
        execution_.dropQueuedEntry(instance);
        execution_.exit(instance, reason);
        execution_.bookAnswers();
    }
    announceEndings();
}

void Engine::restore(const State& state, Broker& broker) {
    state_ = state;
    execution_.setBroker(broker);
    execution_.trades().clear();
}

void Engine::apply(const Input& input) {
    if (const auto* answer = std::get_if<Answer>(&input.what)) {
        execution_.inbox().push_back(*answer);
        bookAnswers();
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
            ledger.peakEquity = 0; // The next bar's close sets it.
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

/// Counts a pending order down to its expiry, and tries a refused exit again.
void Engine::followUp(Instance& instance) {
    Holding& holding = *instance.holding;
    auto& expiry = holding.order.expiry;
    if (holding.stage == Holding::Stage::Open) {
        expiry.reset();
    } else if (expiry && state_.market.cursor(instance.symbol).justClosed.contains(expiry->timeframe) &&
               --expiry->bars == 0) {
        execution_.exit(instance, std::nullopt);
    }
    execution_.pressExit(instance);
    bookAnswers();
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

void Engine::watchDrawdown(std::size_t strategy, Cents equity) {
    Ledger& ledger = state_.ledgers[strategy];
    const auto peak = static_cast<double>(ledger.peakEquity);
    const double hundredTimesFall = 100 * static_cast<double>(ledger.peakEquity - equity);
    if (!atLeast(hundredTimesFall, ledger.limits.maxDrawdownPercent * peak)) {
        return;
    }
    ledger.drawdownReached = Ledger::Drawdown{state_.time, peak > 0 ? hundredTimesFall / peak : 100};
    if (state_.account.drawdownPause) {
        execution_.halt(strategy,
                        {refusals::drawdownPause, ledger.drawdownReached->percent, ledger.limits.maxDrawdownPercent});
        announceEndings();
    }
}

} // namespace gb::engine
