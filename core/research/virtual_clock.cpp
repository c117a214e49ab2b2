#include "core/research/virtual_clock.h"

namespace gb::research {

void VirtualClock::seek(engine::Tick tick) {
    tick_ = std::clamp<engine::Tick>(tick, 0, ticker_->tickCount() - 1);
    fraction_ = 0;
    paused_ = paused_ || complete();
}

void VirtualClock::step(std::int64_t ticks) {
    pause();
    seek(tick_ + ticks);
}

void VirtualClock::elapse(double ticks) {
    if (!paused_) {
        double whole = 0;
        const double fraction = std::modf(fraction_ + ticks, &whole);
        seek(tick_ + static_cast<engine::Tick>(whole));
        fraction_ = fraction;
    }
}

const sim::Landmark* VirtualClock::nearest(Direction direction, bool sim::Landmark::* flag) const {
    const std::vector<sim::Landmark>& all = ticker_->landmarks;
    const auto wanted = [flag](const sim::Landmark& landmark) { return flag == nullptr || landmark.*flag; };
    const auto here = std::ranges::equal_range(all, tick_, {}, &sim::Landmark::tick);
    if (direction == Direction::Forward) {
        const auto found = std::find_if(here.end(), all.end(), wanted);
        return found == all.end() ? nullptr : &*found;
    }
    const auto found = std::find_if(std::make_reverse_iterator(here.begin()), all.rend(), wanted);
    return found == all.rend() ? nullptr : &*found;
}

} // namespace gb::research
