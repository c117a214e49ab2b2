#pragma once

#include "core/sim/scenario.h"

namespace gb::sim {

/// Gets back to any tick of a run quickly, from checkpoints at every 100th tick and after each trade.
/// It never changes once made, so any thread may use it.
class Replay {
public:
    /// Runs the scenario once.
    static Result<Replay> prepare(Scenario scenario, const Progress& progress = {});

    [[nodiscard]] const Scenario& scenario() const { return scenario_; }
    [[nodiscard]] engine::Tick tickCount() const { return std::ssize(times_); }
    [[nodiscard]] UtcSeconds timeOf(engine::Tick tick) const { return times_[static_cast<std::size_t>(tick)]; }
    /// `tickCount()` if there is none.
    [[nodiscard]] engine::Tick firstTickAtOrAfter(UtcSeconds time) const {
        return std::ranges::lower_bound(times_, time) - times_.begin();
    }

    /// A run of its own, whose next tick is `tick`.
    [[nodiscard]] std::unique_ptr<Run> runBefore(engine::Tick tick) const;

private:
    explicit Replay(Scenario scenario) : scenario_(std::move(scenario)) {}

    Scenario scenario_;
    std::vector<UtcSeconds> times_;
    std::deque<RunState> checkpoints_;
};

} // namespace gb::sim
