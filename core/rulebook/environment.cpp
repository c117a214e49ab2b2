#include "core/rulebook/environment.h"

namespace gb::rulebook {

int minuteOn(const ZoneClock& clock, UtcSeconds time) {
    return static_cast<int>(secondOfDay(clock.toLocal(time)) / secondsPerMinute);
}

std::optional<BulletWindow> bulletWindowAt(const Rulebook& rules, UtcSeconds time) {
    const SilverBulletWindows& bullet = rules.environment.silverBullet;
    for (std::size_t index = 0; bullet.enabled && index < bullet.windows.size(); ++index) {
        const Hours hours = bullet.windows[index].hours;
        const ZoneClock& clock = rules.windowClocks[index];
        if (hours.contains(minuteOn(clock, time))) {
            return BulletWindow{index, dayOf(clock.toLocal(time) - hours.startMinute * secondsPerMinute)};
        }
    }
    return std::nullopt;
}

TradingHours hoursAt(const Rulebook& rules, UtcSeconds time) {
    if (bulletWindowAt(rules, time)) {
        return {silverBulletSession, true};
    }
    const KillZones& zones = rules.environment.killZones;
    const int minute = minuteOn(rules.newYork, time);
    TradingHours found{.allowed = !zones.enabled};
    for (const KillZone zone : allKillZones) {
        if (zones.hoursOf(zone).contains(minute)) {
            found.session = nameOf(zone);
            if (zones.allows(zone)) {
                return {found.session, true};
            }
        }
    }
    return found;
}

bool NewsScope::takes(const NewsEvent& event) const {
    const std::string_view quote = symbol.quoteCurrency.empty() ? accountCurrency : symbol.quoteCurrency;
    return filter.enabled && filter.lists(event.impact) && !event.currency.empty() &&
           (event.currency == quote || event.currency == symbol.baseCurrency || event.currency == "ALL");
}

const NewsEvent* NewsScope::blackoutAt(const Calendar& calendar, UtcSeconds time) const {
    const std::int64_t buffer = filter.bufferMinutes * secondsPerMinute;
    const NewsEvent* nearest = nullptr;
    for (auto event = std::ranges::lower_bound(calendar.events, time - buffer, {}, &NewsEvent::time);
         event != calendar.events.end() && event->time <= time + buffer; ++event) {
        if (takes(*event) && (nearest == nullptr || std::abs(event->time - time) < std::abs(nearest->time - time))) {
            nearest = &*event;
        }
    }
    return nearest;
}

} // namespace gb::rulebook
