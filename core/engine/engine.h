#pragma once

#include "core/engine/execution.h"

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
    void openBars(std::span<const Opening> openings, std::span<const Input> inputs = {});
    /// Runs the bars against stops, targets and orders, and returns the account's equity at their close.
    Cents runBars(std::span<const BarRange> bars);
    /// Asks to close every position and cancel every order, at the latest prices.
    void closeAll(ExitReason reason);

    [[nodiscard]] const State& state() const { return state_; }
    /// Goes back, or forward, to a copy of `state()` and the broker as it was then. `trades()` starts again.
    void restore(const State& state, Broker& broker);
    /// In the order in which they closed.
    [[nodiscard]] const std::vector<Trade>& trades() const { return execution_.trades(); }
    std::vector<Trade> takeTrades() { return std::exchange(execution_.trades(), {}); }

private:
    void apply(const Input& input);
    void followUp(Instance& instance);
    void bookAnswers() {
        if (!execution_.inbox().empty()) {
            execution_.bookAnswers();
            announceEndings();
        }
    }
    void announceEndings();
    void watchDrawdown(std::size_t strategy, Cents equity);

    State state_;
    Execution execution_;
};

} // namespace gb::engine
