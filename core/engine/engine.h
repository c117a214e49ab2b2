#pragma once

#include "core/engine/desk.h"

#include <span>

namespace gb::engine {

struct Opening {
    std::size_t symbol = 0;
    Quote quote;
};

/// The one cycle of backtests, replay, paper and live trading. It reads no clock: a tick is `openBars`, then `runBars`,
/// each for all the symbols that have a bar at that time.
class Engine {
public:
    Engine(State state, Broker& broker, Gate gate = {})
        : state_(std::move(state)), execution_(state_, broker, std::move(gate)) {}
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    void attach(Recorder& recorder) { execution_.events().attach(recorder); }

    /// A bar before the run's start, which only moves the cursor.
    void warmUp(const Opening& opening, Ticks close) {
        state_.market.open(opening.symbol, opening.quote);
        state_.market.markClose(opening.symbol, close);
    }
    /// Quotes, gaps, this tick's inputs, closes and decisions. Nothing of the bars but their quotes is known yet.
    template <std::size_t symbols>
    void openBars(std::span<const Opening, symbols> openings, std::span<const Input> inputs = {});
    /// Runs the bars against stops, targets and orders, and returns the account's equity at their close.
    template <std::size_t symbols>
    Cents runBars(std::span<const BarRange, symbols> bars);
    /// On a market of one symbol: how many of the next `most` ticks would change nothing but the clock, the quote and
    /// the equity. They must all open before `Market::onlyBaseClosesUntil`, bring no input, and meet no level at the
    /// broker.
    [[nodiscard]] std::size_t quietTicks(std::size_t most);
    /// Notes the open position's worth at a quiet tick's close. False, and nothing noted, if that would reach the
    /// drawdown limit: such a tick must be run.
    [[nodiscard]] bool markQuietly(Cents floating);
    /// Passes over that many, of which this bar is the last.
    void skip(std::size_t ticks, const Opening& last, Ticks close);
    /// An input that comes while a bar is forming.
    void apply(const Input& input);
    /// Asks to close every position and cancel every order, at the latest prices.
    void closeAll(ExitReason reason);

    [[nodiscard]] const State& state() const { return state_; }

    /// In the order in which they closed.
    [[nodiscard]] const std::vector<Trade>& trades() const { return execution_.trades(); }
    void reserveTrades(std::size_t count) { execution_.trades().reserve(count); }
    std::vector<Trade> takeTrades() { return std::exchange(execution_.trades(), {}); }

private:
    /// False for an input that is news in itself.
    bool applyQuietly(const Input& input);
    void followUp(Instance& instance);
    void oversee(void (Overseer::*act)(Execution&));
    void bookAnswers() {
        if (!execution_.inbox().empty()) {
            execution_.bookAnswers();
            announceEndings();
        }
    }
    void announceEndings();
    void markEquity(Ledger& ledger, Cents equity);
    [[nodiscard]] static bool reachesDrawdownLimit(const Ledger& ledger, Cents equity);
    void watchDrawdown(Ledger& ledger);

    State state_;
    Execution execution_;
};

// The cycle is in the header so that its driver compiles it into one loop, without the loops over symbols if it has
// one.

template <std::size_t symbols>
[[gnu::always_inline]] inline void Engine::openBars(std::span<const Opening, symbols> openings,
                                                    std::span<const Input> inputs) {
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
    if (state_.overseer) [[unlikely]] {
        oversee(&Overseer::watch);
    }
    const auto opensNow = [&](const Instance& instance) {
        return openings.size() == 1 ? instance.symbol == openings.front().symbol
                                    : state_.market.quote(instance.symbol).time == state_.time;
    };
    for (Instance& instance : state_.instances) {
        if (instance.holding && instance.holding->needsFollowUp() && opensNow(instance)) {
            followUp(instance);
        }
    }
    if (state_.overseer) [[unlikely]] {
        oversee(&Overseer::decide);
    }
    for (Instance& instance : state_.instances) {
        if (opensNow(instance) && !instance.awaitsEntry()) {
            const RequestId before = state_.lastRequest;
            Desk desk(execution_, instance);
            instance.logic->step(desk);
            if (state_.lastRequest != before) [[unlikely]] {
                announceEndings();
            }
        }
    }
}

template <std::size_t symbols>
[[gnu::always_inline]] inline Cents Engine::runBars(std::span<const BarRange, symbols> bars) {
    for (const BarRange& bar : bars) {
        execution_.broker().onBar(bar, state_.market, execution_.inbox());
        bookAnswers();
    }
    for (const BarRange& bar : bars) {
        state_.market.markClose(bar.symbol, bar.close);
    }
    if (state_.overseer) [[unlikely]] {
        (*state_.overseer)->markClose(state_);
    }
    Cents accountEquity = state_.balance;
    for (std::size_t strategy = 0; Ledger& ledger : state_.ledgers) {
        Cents floating = 0;
        for (const Instance& instance : state_.instances) {
            floating += instance.strategy == strategy ? state_.floatingProfit(instance) : 0;
        }
        accountEquity += floating;
        markEquity(ledger, ledger.balance + floating + state_.elsewhere.floatingProfit);
        ++strategy;
    }
    return accountEquity;
}

inline bool Engine::markQuietly(Cents floating) {
    Ledger& ledger = state_.ledgers.front();
    const Cents equity = ledger.balance + floating + state_.elsewhere.floatingProfit;
    if (equity < ledger.lowSincePeak && reachesDrawdownLimit(ledger, equity)) {
        return false;
    }
    markEquity(ledger, equity);
    return true;
}

inline void Engine::markEquity(Ledger& ledger, Cents equity) {
    if (equity > ledger.peakEquity) {
        ledger.peakEquity = ledger.lowSincePeak = equity;
    } else if (equity < ledger.lowSincePeak) { // Only a new low can reach the limit.
        ledger.lowSincePeak = equity;
        watchDrawdown(ledger);
    }
}

} // namespace gb::engine
