#pragma once

#include "core/base/progress.h"
#include "core/engine/engine.h"
#include "core/market/history.h"
#include "core/sim/metrics.h"
#include "core/sim/simulated_broker.h"

namespace gb::sim {

struct Recording;

/// All that changes during a run. It holds no trades and no columns, so a checkpoint is a cheap copy of it.
struct RunState {
    engine::State engine;
    Cloned<ReplayableBroker> broker;
    std::vector<std::size_t> nextBar; ///< For each symbol.
    std::size_t nextInput = 0;
    Metrics metrics;
    bool finished = false;
};

/// What does not change during a run.
struct RunSetup {
    std::vector<std::shared_ptr<const History>> histories; ///< One for each of the engine's symbols, in its order.
    Settings settings;
    engine::Gate gate;
    std::vector<engine::Input> inputs;          ///< In the order of their ticks.
    std::shared_ptr<const Recording> recording; ///< Only for a stretch of live or paper trading.
};

/// Drives the engine through history, one tick at a time.
class Run {
public:
    Run(RunSetup setup, engine::State start, std::unique_ptr<ReplayableBroker> broker);

    /// Goes on from a checkpoint of a run with the same setup. The trades and the equity curve start again there.
    Run(RunSetup setup, const RunState& checkpoint);

    /// The recorder must outlive the run.
    void attach(engine::Recorder& recorder) { engine_.attach(recorder); }

    [[nodiscard]] bool finished() const { return finished_; }
    /// After the last tick, whatever is still open is closed.
    void advance(std::int64_t ticks = 1);
    [[nodiscard]] double fractionDone() const;
    /// False when it was cancelled.
    bool runToEnd(const Progress& progress = {});

    [[nodiscard]] RunState checkpoint() const;

    [[nodiscard]] const RunSetup& setup() const { return setup_; }
    [[nodiscard]] const engine::State& state() const { return engine_.state(); }
    [[nodiscard]] const ReplayableBroker& broker() const { return *broker_; }
    [[nodiscard]] const Metrics& metrics() const { return metrics_; }
    [[nodiscard]] const std::vector<engine::Trade>& trades() const { return engine_.trades(); }
    std::vector<engine::Trade> takeTrades() {
        tradesCounted_ = 0;
        return engine_.takeTrades();
    }
    [[nodiscard]] const std::vector<EquityPoint>& equityCurve() const { return curve_; }
    /// Of the months that `runToEnd` finished.
    [[nodiscard]] const std::vector<MonthEnd>& monthEnds() const { return monthEnds_; }

private:
    /// One symbol's bars, and how far the run is through them.
    struct Lane {
        const History* history = nullptr;
        double ticksPerUnit = 1;
        std::size_t first = 0;
        std::size_t next = 0;
        std::size_t end = 0;

        [[nodiscard]] UtcSeconds nextTime() const {
            return next < end ? history->bars.time[next] : std::numeric_limits<UtcSeconds>::max();
        }
        /// A bar's prices are positive and on a tick already, so this only undoes the double's error.
        [[nodiscard]] Ticks ticks(double price) const {
            const double halfAbove = price * ticksPerUnit + 0.5;
            return static_cast<Ticks>(halfAbove);
        }
        [[nodiscard]] Ticks ticks(const Column& prices) const { return ticks(prices[next]); }
    };

    void layLanes();
    [[nodiscard]] engine::Opening opening(std::size_t symbol) const;
    [[nodiscard]] engine::BarRange range(std::size_t symbol) const;
    template <std::size_t symbols>
    void runTick(std::span<const engine::Opening, symbols> openings, std::span<const engine::BarRange, symbols> ranges,
                 bool isLast);
    /// Gives how many it skipped. Skipping changes no result.
    std::size_t skipQuietTicks(std::size_t most);
    /// Marks the equity at the close of up to `most` quiet bars, and gives how many leave the position as it is.
    std::size_t markHeldBars(std::size_t most);
    void markEquity(Cents equity);
    [[nodiscard]] Ticks spreadAt(const Bars& bars, std::size_t bar) const;
    [[nodiscard]] UtcSeconds nextTime() const;
    /// At least this many ticks are still to come before `time`; 0 only if none is.
    [[nodiscard]] std::int64_t ticksBefore(UtcSeconds time) const;
    std::span<const engine::Input> dueInputs();
    void countNewTrades();
    void addCurvePoint();
    void finish();

    RunSetup setup_;
    Cloned<ReplayableBroker> broker_;
    engine::Engine engine_;
    std::vector<Lane> lanes_;
    std::size_t nextInput_ = 0;
    Metrics metrics_;
    bool finished_ = false;

    std::vector<engine::Opening> openings_;
    std::vector<engine::BarRange> ranges_;
    std::size_t skippableEnd_ = 0;  ///< The first bar that closes a slower one, as far as it is known.
    std::size_t nextTryToSkip_ = 0; ///< A bar's index. Trying costs a little, so a vain try is not repeated at once.
    std::size_t tradesCounted_ = 0;
    std::vector<EquityPoint> curve_;
    std::vector<MonthEnd> monthEnds_;
    std::size_t ticksPerCurvePoint_ = 1;
    std::size_t ticksToCurvePoint_ = 1;
    Cents deepestSinceCurvePoint_ = 0;
};

} // namespace gb::sim
