#include "core/sim/replay.h"

namespace gb::sim {
namespace {

namespace events = engine::events;

constexpr engine::Tick ticksBetweenCheckpoints = 100;
/// Each takes some 2 kB, and a playbook can trade on every bar.
constexpr int mostCheckpointsAtTrades = 5'000;

engine::Tick nextTick(const RunState& state) {
    return state.engine.tick + 1;
}

struct LandmarkRecorder final : engine::Recorder {
    [[nodiscard]] engine::Topics topics() const override { return {.changes = true, .holds = true}; }

    void record(const engine::Event& event) override {
        noteLandmark(landmarks, event);
        traded = traded || std::holds_alternative<events::PositionOpened>(event.what) ||
                 std::holds_alternative<events::TradeClosed>(event.what);
    }

    std::vector<Landmark> landmarks;
    bool traded = false;
};

} // namespace

bool changesSomething(const engine::Event& event) {
    if (const auto* attempt = std::get_if<events::ExitAttempted>(&event.what)) {
        return attempt->blockedBy.has_value();
    }
    return !std::holds_alternative<events::HoldChecked>(event.what) &&
           !std::holds_alternative<events::RuleChecked>(event.what) &&
           !std::holds_alternative<events::ConditionChecked>(event.what);
}

void noteLandmark(std::vector<Landmark>& landmarks, const engine::Event& event) {
    if (!changesSomething(event)) {
        return;
    }
    if (landmarks.empty() || landmarks.back().tick != event.tick) {
        landmarks.push_back({event.tick, event.symbol});
    }
    Landmark& landmark = landmarks.back();
    const bool entry = std::holds_alternative<events::PositionOpened>(event.what);
    const bool refusal = std::holds_alternative<events::EntryRefused>(event.what);
    if ((entry || refusal) && !landmark.entry) {
        landmark.symbol = event.symbol;
    }
    landmark.entry = landmark.entry || entry;
    landmark.refusal = landmark.refusal || refusal;
}

Result<Replay> Replay::prepare(Scenario scenario, const Progress& progress) {
    Replay replay(std::move(scenario));
    LandmarkRecorder recorder;
    const auto run = replay.scenario_.start();
    run->attach(recorder);
    for (int atTrades = 0; !run->finished(); replay.times.push_back(run->state().time)) {
        const bool afterTrade = std::exchange(recorder.traded, false) && ++atTrades <= mostCheckpointsAtTrades;
        if (afterTrade || replay.tickCount() % ticksBetweenCheckpoints == 0) {
            if (!progress.report(run->fractionDone())) {
                return cancelled();
            }
            replay.checkpoints_.push_back(run->checkpoint());
        }
        run->advance();
    }
    replay.landmarks = std::move(recorder.landmarks);
    return replay;
}

bool Replay::hasCheckpointBefore(engine::Tick tick) const {
    return std::ranges::binary_search(checkpoints_, tick, {}, nextTick);
}

std::unique_ptr<Run> Replay::runBefore(engine::Tick tick) const {
    const RunState& nearest = *std::prev(std::ranges::upper_bound(checkpoints_, tick, {}, nextTick));
    auto run = scenario_.resume(nearest);
    run->advance(tick - nextTick(nearest));
    return run;
}

} // namespace gb::sim
