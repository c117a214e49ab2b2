#include "core/importers/feed_clock.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/importers/time_text.h"
#include "core/importers/zones.h"

#include <set>

namespace gb::importers {
namespace {

bool statesOffsets(const BarFile& file) {
    return !file.statedOffsets.empty();
}

bool isOnBrokersClock(const BarFile& file) {
    return file.metaTrader && !statesOffsets(file);
}

tl::unexpected<Problem> clocksDiffer(const std::string& path) {
    return fail({.file = path,
                 .cause = Text::tr("The bars do not all seem to be on one clock."),
                 .remedy = Text::tr("Give the feed clock with --tz. It applies to every time that states no zone.")});
}

/// The files' own clock, which daylight saving may move by an hour.
Result<ZoneClock> statedClock(const std::vector<BarFile>& files) {
    std::vector<ZoneClock::Change> changes;
    std::set<std::int64_t> offsets;
    for (const BarFile& file : files) {
        for (const ZoneClock::Change& change : file.statedOffsets) {
            changes.push_back(change);
            offsets.insert(change.offsetSeconds);
        }
        if (!offsets.empty() && *offsets.rbegin() - *offsets.begin() > secondsPerHour) {
            return clocksDiffer(file.path);
        }
    }
    std::ranges::stable_sort(changes, {}, &ZoneClock::Change::at);
    const auto repeats = std::ranges::unique(changes, {}, &ZoneClock::Change::offsetSeconds);
    changes.erase(repeats.begin(), repeats.end());
    std::vector<std::string> names(offsets.size());
    std::ranges::transform(offsets, names.begin(), offsetName);
    return ZoneClock(joined(names, "/"), changes.front().offsetSeconds, {changes.begin() + 1, changes.end()});
}

void noteStatedTimes(const BarFile& file, const ZoneClock& chosen, Notes& notes) {
    const bool agrees = std::ranges::all_of(file.statedOffsets, [&](const ZoneClock::Change& change) {
        return chosen.stretchAt(change.at).offsetSeconds == change.offsetSeconds;
    });
    if (!agrees) {
        notes.assume(file.path, Text::tr("The times are Unix times or state their zone, so --tz {0} does not move "
                                         "them; it only sets where days start.",
                                         chosen.name()));
    }
}

} // namespace

Result<ZoneClock> settleFeedClock(const std::vector<BarFile>& files, const std::optional<ZoneClock>& chosen,
                                  Notes& notes) {
    for (const BarFile& file : files) {
        if (file.metaTrader && statesOffsets(file)) {
            notes.warn(file.path, 0,
                       Text::tr("The times state their zone, and were read so. MetaTrader gives the broker's time: if "
                                "a script only labelled that as UTC, remove the label and give --tz."));
        }
        if (chosen) {
            noteStatedTimes(file, *chosen, notes);
        }
    }
    if (chosen) {
        return *chosen;
    }
    if (std::ranges::all_of(files, isOnBrokersClock)) {
        notes.assumptions.push_back(Text::tr("The feed clock was taken to be ny+7 (New York time plus 7 hours), as on "
                                             "most MetaTrader servers. If your broker's differs, give --tz."));
        return clockForZone("ny+7");
    }
    if (const auto broker = std::ranges::find_if(files, isOnBrokersClock); broker != files.end()) {
        return clocksDiffer(broker->path);
    }
    auto clock = std::ranges::any_of(files, statesOffsets) ? statedClock(files) : ZoneClock();
    if (!clock) {
        return clock;
    }
    if (const auto silent = std::ranges::find_if_not(files, statesOffsets); silent != files.end()) {
        if (clock->name() != ZoneClock().name()) {
            return clocksDiffer(silent->path);
        }
        notes.assumptions.push_back(Text::tr("The times state no zone, so the feed clock was taken to be UTC. If they "
                                             "are on another clock, give --tz."));
    } else if (std::ranges::any_of(files, &BarFile::unixTime)) {
        notes.assumptions.push_back(Text::tr("Unix times name no clock, so the feed clock was taken to be {0}. To "
                                             "start days at another hour, give --tz.",
                                             clock->name()));
    }
    return clock;
}

} // namespace gb::importers
