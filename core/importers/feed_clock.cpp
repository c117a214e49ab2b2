#include "core/importers/feed_clock.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/importers/time_text.h"
#include "core/importers/weekends.h"
#include "core/importers/zones.h"

#include <set>

namespace gb::importers {
namespace {

bool statesOffsets(const BarFile& file) {
    return !file.statedOffsets.empty();
}

bool statesNoClock(const BarFile& file) {
    return !statesOffsets(file) && !file.ownClock;
}

tl::unexpected<Problem> clocksDiffer(const std::string& path) {
    return fail({.file = path,
                 .cause = Text::tr("The bars do not all seem to be on one clock."),
                 .remedy = Text::tr("Give the feed clock with --tz. It applies to every time that states no zone.")});
}

Result<ZoneClock> statedClock(const std::vector<BarFile>& files) {
    std::vector<ZoneClock::Change> changes;
    for (const BarFile& file : files) {
        changes.insert(changes.end(), file.statedOffsets.begin(), file.statedOffsets.end());
    }
    const auto clock = clockOfOffsets(std::move(changes));
    return clock ? Result<ZoneClock>(*clock) : clocksDiffer(files.back().path);
}

void noteStatedTimes(const BarFile& file, const ZoneClock& chosen, Notes& notes) {
    const bool agrees = std::ranges::all_of(file.statedOffsets, [&](const ZoneClock::Change& change) {
        return chosen.stretchAt(change.at).offsetSeconds == change.offsetSeconds;
    });
    if (!agrees || (file.ownClock && file.ownClock->name() != chosen.name())) {
        notes.assume(
            file.path,
            Text::tr("The times are Unix times or state their zone, so --tz {0} does not move "
                     "them; it only sets where days start. To read them as that clock's own, give --times local.",
                     chosen.name()));
    }
}

/// For the files that state none: their vendor's, unless that is only usual and the weekends show another.
Result<FeedClock> assumedClock(const std::vector<BarFile>& files, const std::vector<Weekends>& weekends, Notes& notes) {
    const Vendor& vendor = std::ranges::find_if(files, statesNoClock)->vendor;
    Weekends all;
    for (std::size_t i = 0; i < files.size(); ++i) {
        if (statesNoClock(files[i]) && files[i].vendor.zone != vendor.zone) {
            return clocksDiffer(files[i].path);
        }
        if (statesNoClock(files[i])) {
            all.insert(all.end(), weekends[i].begin(), weekends[i].end());
        }
    }
    const auto usual = clockForZone(vendor.zone);
    if (!usual) {
        return fail(usual.error());
    }
    if (vendor.zoneIsSure) {
        notes.assumptions.push_back(Text::tr("The feed clock was taken to be {0}, which the file's title or its vendor "
                                             "gives. If it is another, give --tz.",
                                             usual->name()));
        return FeedClock{*usual, ClockBasis::Vendor};
    }
    if (const auto best = bestFit(all, *usual)) {
        notes.assumptions.push_back(
            Text::tr("The feed clock was taken to be {0}, on which {1} of the {2} weekend gaps fall where the market "
                     "closes. If it is another, give --tz.",
                     best->clock.name(), best->count, all.size()));
        return FeedClock{best->clock, ClockBasis::Weekends};
    }
    notes.assumptions.push_back(
        vendor.metaTrader ? Text::tr("The feed clock was taken to be ny+7 (New York time plus 7 hours), as on most "
                                     "MetaTrader servers. If your broker's differs, give --tz.")
        : vendor.zone != "UTC"
            ? Text::tr("The feed clock was taken to be {0}, as is usual for {1}. If it is another, give --tz.",
                       vendor.zone, vendor.name)
            : Text::tr("The times state no zone, so the feed clock was taken to be UTC. If they are on another clock, "
                       "give --tz."));
    return FeedClock{*usual, ClockBasis::Usual};
}

Result<FeedClock> commonClock(const std::vector<BarFile>& files, const std::vector<Weekends>& weekends, Notes& notes) {
    std::vector<FeedClock> clocks;
    if (std::ranges::any_of(files, statesNoClock)) {
        auto assumed = assumedClock(files, weekends, notes);
        if (!assumed) {
            return assumed;
        }
        clocks.push_back(std::move(*assumed));
    }
    for (const BarFile& file : files) {
        if (file.ownClock) {
            clocks.push_back({*file.ownClock, ClockBasis::File});
        }
    }
    if (std::ranges::any_of(files, statesOffsets)) {
        const auto stated = statedClock(files);
        if (!stated) {
            return fail(stated.error());
        }
        clocks.push_back({*stated, ClockBasis::File});
    }
    if (std::ranges::any_of(clocks,
                            [&](const FeedClock& each) { return each.clock.name() != clocks[0].clock.name(); })) {
        return clocksDiffer(files.back().path);
    }
    if (clocks.front().basis == ClockBasis::File && std::ranges::any_of(files, &BarFile::unixTime)) {
        notes.assumptions.push_back(Text::tr("Unix times name no clock, so the feed clock was taken to be {0}. To "
                                             "start days at another hour, give --tz.",
                                             clocks.front().clock.name()));
    }
    return clocks.front();
}

void checkAgainstWeekends(const BarFile& file, const Weekends& weekends, const ZoneClock& feedClock, Notes& notes) {
    const ZoneClock readOn = statesOffsets(file) ? ZoneClock() : file.ownClock.value_or(feedClock);
    const auto best = bestFit(weekends, readOn);
    if (!best || best->clock.name() == readOn.name()) {
        return;
    }
    const std::string flags = (statesNoClock(file) ? "--tz " : "--times local --tz ") + best->clock.name();
    notes.warn(
        file.path, 0,
        Text::tr("The weekend gaps contradict the clock {0}: {1} of {2} fall where the market closes, but {3} do "
                 "on {4}. A wrong clock shifts every session rule; try {5}.",
                 readOn.name(), best->favouritesCount, weekends.size(), best->count, best->clock.name(), flags));
}

} // namespace

std::optional<ZoneClock> clockOfOffsets(std::vector<ZoneClock::Change> changes) {
    std::set<std::int64_t> offsets;
    for (const ZoneClock::Change& change : changes) {
        offsets.insert(change.offsetSeconds);
    }
    if (*offsets.rbegin() - *offsets.begin() > secondsPerHour) {
        return std::nullopt;
    }
    std::ranges::stable_sort(changes, {}, &ZoneClock::Change::at);
    const auto repeats = std::ranges::unique(changes, {}, &ZoneClock::Change::offsetSeconds);
    changes.erase(repeats.begin(), repeats.end());
    std::vector<std::string> names(offsets.size());
    std::ranges::transform(offsets, names.begin(), offsetName);
    return ZoneClock(joined(names, "/"), changes.front().offsetSeconds, {changes.begin() + 1, changes.end()});
}

Result<FeedClock> settleFeedClock(const std::vector<BarFile>& files, const std::optional<ZoneClock>& chosen,
                                  const std::string& symbol, Notes& notes) {
    std::vector<Weekends> weekends;
    for (const BarFile& file : files) {
        if (file.vendor.metaTrader && !statesNoClock(file)) {
            notes.warn(file.path, 0,
                       Text::tr("The times state their zone, and were read so. MetaTrader gives the broker's time: if "
                                "a script only labelled that as UTC, give --times local."));
        }
        if (chosen) {
            noteStatedTimes(file, *chosen, notes);
        }
        weekends.push_back(findWeekends(file, symbol));
    }
    auto settled = chosen ? FeedClock{*chosen, ClockBasis::Chosen} : commonClock(files, weekends, notes);
    for (std::size_t i = 0; settled && i < files.size(); ++i) {
        checkAgainstWeekends(files[i], weekends[i], settled->clock, notes);
    }
    return settled;
}

} // namespace gb::importers
