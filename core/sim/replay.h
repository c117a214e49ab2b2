#pragma once

#include "core/sim/scenario.h"

namespace gb::sim {

/// A tick at which something changed: a phase, an order or a position, or an entry or exit was stopped.
struct Landmark {
    engine::Tick tick = 0;
    std::size_t symbol = 0; ///< Of its entry or refusal, if it has one.
    bool entry = false;
    bool refusal = false;
};

/// False for a mere evaluation.
bool changesSomething(const engine::Event& event);
/// Adds the event to the landmarks, if it changed something.
void noteLandmark(std::vector<Landmark>& landmarks, const engine::Event& event);

/// When each tick of a run is, and at which of them something happened.
struct Ticker {
    std::vector<UtcSeconds> times;
    std::vector<Landmark> landmarks;

    [[nodiscard]] engine::Tick tickCount() const { return std::ssize(times); }
    [[nodiscard]] UtcSeconds timeOf(engine::Tick tick) const { return times[static_cast<std::size_t>(tick)]; }
    /// `tickCount()` if there is none.
    [[nodiscard]] engine::Tick firstTickAtOrAfter(UtcSeconds time) const {
        return std::ranges::lower_bound(times, time) - times.begin();
    }
};

/// Gets back to any tick of a run quickly, from checkpoints at every 100th tick and, up to a limit, at trades.
/// It never changes once made, so any thread may use it.
class Replay : public Ticker {
public:
    /// Runs the scenario once.
    static Result<Replay> prepare(Scenario scenario, const Progress& progress = {});

    [[nodiscard]] const Scenario& scenario() const { return scenario_; }
    [[nodiscard]] bool hasCheckpointBefore(engine::Tick tick) const;
    /// A run of its own, whose next tick is `tick`.
    [[nodiscard]] std::unique_ptr<Run> runBefore(engine::Tick tick) const;

private:
    explicit Replay(Scenario scenario) : scenario_(std::move(scenario)) {}

    Scenario scenario_;
    std::deque<RunState> checkpoints_;
};

} // namespace gb::sim
