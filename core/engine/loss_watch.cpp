#include "core/engine/loss_watch.h"

#include "core/base/strings.h"
#include "core/base/text.h"

namespace gb::engine {

GuardDay guardDayAt(const LossLimits& limits, const ZoneClock& clock, UtcSeconds time) {
    const std::int64_t reset = limits.resetMinute * secondsPerMinute;
    const auto startOf = [&](std::int64_t day) { return clock.toUtc(day * secondsPerDay + reset); };
    std::int64_t day = dayOf(clock.toLocal(time) - reset);
    // A reset in an hour that the clock repeats or skips happens once.
    day += time >= startOf(day + 1) ? 1 : 0;
    day -= time < startOf(day) ? 1 : 0;
    return {startOf(day), startOf(day + 1)};
}

std::optional<Cents> dailyRoom(const LossLimits& limits, const LossMarks& marks, Cents equity) {
    return limits.daily > 0 ? std::optional(equity - marks.dayStart + limits.daily) : std::nullopt;
}

std::optional<Cents> totalRoom(const LossLimits& limits, const LossMarks& marks, Cents equity) {
    const Cents from = limits.trailing ? std::max(limits.startBalance, marks.peakEquity) : limits.startBalance;
    return limits.total > 0 ? std::optional(equity - from + limits.total) : std::nullopt;
}

Result<void> checkLossLimits(const LossLimits& limits) {
    constexpr Cents most = 100'000'000'000'000;
    const Cents margin = limits.closeMargin.value_or(0);
    const auto [least, largest] = std::minmax({limits.daily, limits.total, limits.startBalance, margin});
    if (least < 0 || largest > most) {
        return fail(Text::tr("An amount of the account guard is out of range."),
                    Text::tr("Give each limit as the positive sum that may be lost."));
    }
    if (limits.total > limits.startBalance) {
        return fail(Text::tr("The total loss limit of {0} is more than the starting balance of {1}.",
                             grouped(toMoney(limits.total), 2), grouped(toMoney(limits.startBalance), 2)),
                    Text::tr("Give the sum that may be lost, and the balance that the account began with."));
    }
    if (limits.resetMinute < 0 || limits.resetMinute * secondsPerMinute >= secondsPerDay) {
        return fail(Text::tr("The reset is not a time of day."), Text::tr("Give one from 00:00 to 23:59."));
    }
    if ((limits.daily > 0 && margin >= limits.daily) || (limits.total > 0 && margin >= limits.total)) {
        return fail(Text::tr("A margin of {0} leaves no room under the limits.", grouped(toMoney(margin), 2)),
                    Text::tr("Give one that is less than each limit."));
    }
    return {};
}

} // namespace gb::engine
