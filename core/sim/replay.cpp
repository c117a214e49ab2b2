#include "core/sim/replay.h"

namespace gb::sim {
namespace {
constexpr engine::Tick ticksBetweenCheckpoints = 100;
}

Result<Replay> Replay::prepare(Scenario scenario, const Progress& progress) {
    Replay replay(std::move(scenario));
    const auto run = replay.scenario_.start();
    for (std::int64_t trades = 0; !run->finished(); replay.times_.push_back(run->state().time)) {
        if (std::exchange(trades, run->metrics().trades) != run->metrics().trades ||
            replay.tickCount() % ticksBetweenCheckpoints == 0) {
            if (!progress.report(run->fractionDone())) {
                return cancelled();
            }
            replay.checkpoints_.push_back(run->checkpoint());
        }
        run->advance();
    }
    return replay;
}

std::unique_ptr<Run> Replay::runBefore(engine::Tick tick) const {
    const auto nextTick = [](const RunState& state) { return state.engine.tick + 1; };
    const RunState& nearest = *std::prev(std::ranges::upper_bound(checkpoints_, tick, {}, nextTick));
    auto run = scenario_.resume(nearest);
    run->advance(tick - nextTick(nearest));
    return run;
}

} // namespace gb::sim
