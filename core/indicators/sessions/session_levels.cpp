#include "core/indicators/sessions/session_levels.h"

namespace gb::indicators {
namespace {

constexpr int minutesInDay = 24 * 60;

/// 02:00 on the first Sunday from that date on, as if the clock were UTC.
UtcSeconds sundayNightFrom(int year, int month, int day) {
    const std::int64_t number = dayOf(fromCivil({year, month, day}).value_or(0));
    return (number + 6 - weekdayOfDay(number)) * secondsPerDay + 2 * secondsPerHour;
}

} // namespace

const ZoneClock& newYorkClock() {
    static const ZoneClock clock = [] {
        constexpr std::int64_t winter = -5 * secondsPerHour;
        constexpr std::int64_t summer = -4 * secondsPerHour;
        std::vector<ZoneClock::Change> changes;
        for (int year = 1976; year <= 2100; ++year) {
            const UtcSeconds spring =
                year >= 2007 ? sundayNightFrom(year, 3, 8) : sundayNightFrom(year, 4, year >= 1987 ? 1 : 24);
            const UtcSeconds autumn = year >= 2007 ? sundayNightFrom(year, 11, 1) : sundayNightFrom(year, 10, 25);
            changes.push_back({spring - winter, summer});
            changes.push_back({autumn - summer, winter});
        }
        return ZoneClock("America/New_York", winter, std::move(changes));
    }();
    return clock;
}

SessionLevels::SessionLevels(const ZoneClock& clock, const Hours& hours)
    : clock_(&clock),
      ranges_{Range{{hours.dayEndMinute, hours.dayEndMinute}, {Kind::PreviousDayHigh}, {Kind::PreviousDayLow}},
              Range{hours.asia, {Kind::AsianHigh}, {Kind::AsianLow}},
              Range{hours.london, {Kind::LondonHigh}, {Kind::LondonLow}}} {}

std::span<const SessionLevels::Level> SessionLevels::open(UtcSeconds time) {
    if (time < stretch_.from || time >= stretch_.until) {
        stretch_ = clock_->stretchAt(time);
    }
    now_ = time + stretch_.offsetSeconds;
    firstOpening_ = firstOpening_.value_or(now_);
    finishBy(now_);
    return fresh_;
}

std::span<const SessionLevels::Level> SessionLevels::close(const Bar& bar, std::int64_t barSeconds) {
    for (Range& range : ranges_) {
        extend(range, bar, barSeconds);
    }
    lastClose_ = now_ + barSeconds;
    finishBy(lastClose_);
    const bool startsDay = lastDay_ ? lastDay_ != dayOf(now_) : secondOfDay(now_) == 0;
    if (startsDay && secondOfDay(now_) < secondsPerHour) {
        fresh_.push_back({Kind::MidnightOpen, bar.open, bar.time});
    }
    lastDay_ = dayOf(now_);
    return fresh_;
}

void SessionLevels::extend(Range& range, const Bar& bar, std::int64_t barSeconds) const {
    if (!range.running) {
        const int minutes = (range.span.endMinute - range.span.startMinute + minutesInDay - 1) % minutesInDay + 1;
        const LocalSeconds start = now_ - secondOfDay(now_ - range.span.startMinute * secondsPerMinute);
        range.end = start + minutes * secondsPerMinute;
        if (now_ >= range.end || barSeconds > minutes * secondsPerMinute) {
            return;
        }
        range.running = true;
        range.whole = firstOpening_ <= start;
        range.first = now_;
    }
    if (range.first == now_ || bar.high > range.high.price) {
        range.high = {range.high.kind, bar.high, bar.time};
    }
    if (range.first == now_ || bar.low < range.low.price) {
        range.low = {range.low.kind, bar.low, bar.time};
    }
}

void SessionLevels::finishBy(LocalSeconds time) {
    constexpr int saturday = 5;
    fresh_.clear();
    for (Range& range : ranges_) {
        if (!range.running || time < range.end) {
            continue;
        }
        range.running = false;
        // A feed that closes a little after Friday's end, or opens a little before Sunday's, has not traded a day.
        const bool isStub = range.high.kind == Kind::PreviousDayHigh && weekdayOfDay(dayOf(range.end)) >= saturday &&
                            lastClose_ - range.first < 6 * secondsPerHour;
        if (range.whole && !isStub) {
            fresh_.push_back(range.high);
            fresh_.push_back(range.low);
        }
    }
}

} // namespace gb::indicators
