#pragma once

#include "core/sim/replay.h"

namespace gb::research {

/// Where a replay is in its run, and how it moves on. It reads no wall clock: its driver says how much time has passed.
class VirtualClock {
public:
    /// It starts paused, at the first tick. The ticker must outlive it.
    explicit VirtualClock(const sim::Ticker& ticker) : ticker_(&ticker) {}

    [[nodiscard]] engine::Tick tick() const { return tick_; }
    [[nodiscard]] UtcSeconds time() const { return ticker_->timeOf(tick_); }
    [[nodiscard]] bool paused() const { return paused_; }
    [[nodiscard]] bool complete() const { return tick_ + 1 == ticker_->tickCount(); }

    void pause() { paused_ = true; }
    void resume() { paused_ = complete(); }
    /// To the nearest tick that the run has.
    void seek(engine::Tick tick);
    /// Pauses, and goes back for a negative count.
    void step(std::int64_t ticks = 1);
    /// Unless it is paused, moves on by this many ticks, keeping the fraction for next time. It pauses at the end.
    void elapse(double ticks);

    enum class Direction : std::uint8_t { Back, Forward };
    /// The nearest landmark on that side of the present tick that has this flag, or any landmark without one.
    [[nodiscard]] const sim::Landmark* nearest(Direction direction, bool sim::Landmark::* flag = nullptr) const;

private:
    const sim::Ticker* ticker_;
    engine::Tick tick_ = 0;
    double fraction_ = 0;
    bool paused_ = true;
};

} // namespace gb::research
