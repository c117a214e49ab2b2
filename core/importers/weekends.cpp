#include "core/importers/weekends.h"

#include "core/importers/time_text.h"
#include "core/importers/zones.h"
#include "core/market/symbol.h"

#include <map>

namespace gb::importers {
namespace {

constexpr std::int64_t usualWeekend = 48 * secondsPerHour;
/// How much earlier than the market most brokers close, or later open; and how much some do.
constexpr std::int64_t tightMargin = 15 * secondsPerMinute;
constexpr std::int64_t wideMargin = 90 * secondsPerMinute;

/// Rising, and without the flat bars with which some vendors fill closed hours.
std::vector<LocalSeconds> tradedTimes(const Bars& bars) {
    std::vector<LocalSeconds> times;
    times.reserve(bars.size());
    for (std::size_t i = 0; i < bars.size(); ++i) {
        if (bars.volume[i] > 0 || bars.high[i] > bars.low[i]) {
            times.push_back(bars.time[i]);
        }
    }
    if (!std::ranges::is_sorted(times)) {
        std::ranges::sort(times);
    }
    return times;
}

std::int64_t commonestStep(const std::vector<LocalSeconds>& times) {
    std::map<std::int64_t, int> counts;
    for (std::size_t i = 1; i < std::min<std::size_t>(times.size(), 2'000); ++i) {
        ++counts[times[i] - times[i - 1]];
    }
    counts.erase(0);
    return counts.empty() ? 0
                          : std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; })->first;
}

bool fits(const Weekend& weekend, const ZoneClock& clock, const ZoneClock& newYork, std::int64_t margin) {
    constexpr int friday = 4;
    const LocalSeconds last = newYork.toLocal(clock.toUtc(weekend.lastBar));
    const LocalSeconds first = newYork.toLocal(clock.toUtc(weekend.firstBar));
    const std::int64_t day = dayOf(last) + friday - weekdayOfDay(dayOf(last));
    const LocalSeconds closes = day * secondsPerDay + 17 * secondsPerHour;
    const LocalSeconds opens = closes + usualWeekend + (weekend.opensLate ? secondsPerHour : 0);
    // A stray tick can add a fast bar at either end.
    const std::int64_t stray = weekend.barSeconds < 15 * secondsPerMinute ? 10 * secondsPerMinute : 0;
    return last < closes + stray && last + weekend.barSeconds >= closes - margin &&
           first + weekend.barSeconds > opens - stray && first <= opens + margin;
}

/// The likelier first.
std::vector<std::string> candidateZones() {
    std::vector<std::string> zones{"UTC",           "ny+7",          "Europe/Athens",  "America/New_York",
                                   "Europe/London", "Europe/Berlin", "America/Chicago"};
    for (std::int64_t hours = -10; hours <= 13; ++hours) {
        zones.push_back(offsetName(hours * secondsPerHour));
    }
    zones.insert(zones.end(), {"America/Los_Angeles", "America/Denver", "Australia/Sydney", "ny+6", "ny+5", "+05:30"});
    return zones;
}

ClockFit bestWithin(std::int64_t margin, const Weekends& weekends, const ZoneClock& favourite) {
    const auto countFitting = [&, newYork = clockForZone("ny")](const Result<ZoneClock>& clock) {
        return static_cast<std::size_t>(std::ranges::count_if(weekends, [&](const Weekend& weekend) {
            return clock && newYork && fits(weekend, *clock, *newYork, margin);
        }));
    };
    // A broker's odd weekend must not decide.
    const std::size_t noise = weekends.size() / 40;
    ClockFit best{favourite};
    best.count = best.favouritesCount = countFitting(favourite);
    for (const std::string& zone : candidateZones()) {
        if (best.count + noise >= weekends.size()) {
            break;
        }
        const auto clock = clockForZone(zone);
        if (const std::size_t count = countFitting(clock); count > best.count + noise) {
            best = {*clock, count, best.favouritesCount};
        }
    }
    return best;
}

} // namespace

Weekends findWeekends(const BarFile& file, const std::string& symbol) {
    const bool usable = std::ranges::is_sorted(file.bars.time) && std::ranges::count(file.bars.volume, 0.0) == 0;
    const std::vector<LocalSeconds> copy = usable ? std::vector<LocalSeconds>() : tradedTimes(file.bars);
    const std::vector<LocalSeconds>& times = usable ? file.bars.time : copy;
    const std::int64_t length = file.ticks > 0 ? secondsPerMinute : commonestStep(times);
    // Daily bars are mostly labelled by their trading day, on no clock. MetaTrader's are on its server's.
    const bool daily = length == secondsPerDay && file.vendor.metaTrader;
    if (length == 0 || (length > 4 * secondsPerHour && !daily)) {
        return {};
    }
    const std::int64_t shift = file.stampedAtClose ? length : 0;
    const std::int64_t shortest = daily ? secondsPerDay : usualWeekend - std::max(length, secondsPerHour) - 600;
    const std::int64_t longest = daily ? usualWeekend : usualWeekend + 3 * secondsPerHour;
    Weekends weekends;
    std::size_t longOnes = 0;
    for (std::size_t i = 1; i < times.size(); ++i) {
        const std::int64_t closed = times[i] - times[i - 1] - length;
        if (closed >= shortest && closed <= longest && weekdayOfDay(dayOf(times[i - 1] - shift)) >= 4) {
            weekends.push_back({times[i - 1] - shift, times[i] - shift, length});
            longOnes += closed >= usualWeekend + 45 * secondsPerMinute ? 1 : 0;
        }
    }
    const auto builtin = builtinSymbol(symbol);
    const bool currency = symbol.empty() || (builtin && builtin->contractSize == 100'000);
    const bool mostlyLong = longOnes * 2 > weekends.size();
    if (!currency && !builtin && !mostlyLong) {
        return {}; // Oil and many indices keep hours of their own.
    }
    for (Weekend& weekend : weekends) {
        weekend.opensLate = mostlyLong && (!currency || symbol.empty());
    }
    return weekends;
}

std::optional<ClockFit> bestFit(const Weekends& weekends, const ZoneClock& favourite) {
    if (weekends.empty()) {
        return std::nullopt;
    }
    if (ClockFit exact = bestWithin(tightMargin, weekends, favourite); exact.count == weekends.size()) {
        return exact;
    }
    const ClockFit best = bestWithin(wideMargin, weekends, favourite);
    return best.count * 4 >= weekends.size() * 3 ? std::optional(best) : std::nullopt;
}

} // namespace gb::importers
