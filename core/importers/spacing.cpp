#include "core/importers/spacing.h"

#include "core/base/strings.h"
#include "core/base/text.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace gb::importers {
namespace {

/// With fewer gaps than this, a pattern among them may be the chance of a few missing bars.
constexpr std::size_t telling = 24;

/// Neighbouring gaps of one length.
struct Run {
    UtcSeconds from = 0;
    std::int64_t seconds = 0;
    std::size_t count = 0;
};

struct Gaps {
    std::vector<Run> runs;
    std::size_t count = 0;
    std::int64_t usual = 0;
    std::size_t usualCount = 0;
    std::int64_t shortest = 0;
    std::int64_t divisor = 0;
};

Gaps measure(const std::vector<UtcSeconds>& times) {
    Gaps gaps;
    for (std::size_t i = 1; i < times.size(); ++i) {
        // Only the bars of a skipped daylight-saving hour lie between minutes.
        if (times[i - 1] % secondsPerMinute != 0 || times[i] % secondsPerMinute != 0) {
            continue;
        }
        if (const std::int64_t gap = times[i] - times[i - 1]; gaps.runs.empty() || gaps.runs.back().seconds != gap) {
            gaps.runs.push_back({times[i - 1], gap});
        }
        ++gaps.runs.back().count;
    }
    std::map<std::int64_t, std::size_t> counts;
    for (const Run& run : gaps.runs) {
        counts[run.seconds] += run.count;
    }
    for (const auto& [seconds, count] : counts) {
        gaps.shortest = gaps.count == 0 ? seconds : gaps.shortest;
        gaps.count += count;
        gaps.divisor = std::gcd(gaps.divisor, seconds);
        if (count > gaps.usualCount) {
            gaps.usual = seconds;
            gaps.usualCount = count;
        }
    }
    return gaps;
}

std::optional<Timeframe> timeframeLasting(std::int64_t seconds) {
    const auto found = std::ranges::find(allTimeframes, seconds, secondsOf);
    return found == allTimeframes.end() ? std::nullopt : std::optional(*found);
}

std::string describeGap(std::int64_t seconds) {
    if (seconds >= 28 * secondsPerDay - secondsPerHour && seconds <= 31 * secondsPerDay + secondsPerHour) {
        return Text::tr("a month");
    }
    if (seconds % secondsPerDay == 0) {
        return seconds == secondsPerDay ? Text::tr("a day") : Text::tr("{0} days", seconds / secondsPerDay);
    }
    if (seconds % secondsPerHour == 0) {
        return seconds == secondsPerHour ? Text::tr("an hour") : Text::tr("{0} hours", seconds / secondsPerHour);
    }
    return seconds == secondsPerMinute ? Text::tr("a minute") : Text::tr("{0} minutes", seconds / secondsPerMinute);
}

/// Daylight saving shortens a slow bar by an hour, and a holiday may delay a week's first day.
std::int64_t shortestWholeBar(Timeframe timeframe) {
    return secondsOf(timeframe) - (timeframe == Timeframe::W1 ? 3 * secondsPerDay : secondsPerHour);
}

/// The gaps too short for a slow bar, if they are as rare and lone as the stubs at a week's opening.
std::optional<std::size_t> countStubs(const Gaps& gaps, Timeframe timeframe) {
    std::size_t stubs = 0;
    for (const Run& run : gaps.runs) {
        if (run.seconds < shortestWholeBar(timeframe)) {
            if (run.count > 1) {
                return std::nullopt;
            }
            ++stubs;
        }
    }
    return stubs * 10 <= gaps.count ? std::optional(stubs) : std::nullopt;
}

/// A long stretch of slower bars, such as the daily ones with which MetaTrader fills the start of an M1 history.
std::optional<Run> findSlowerStretch(const Gaps& gaps, Timeframe timeframe) {
    if (timeframe == allTimeframes.back()) {
        return std::nullopt;
    }
    const std::int64_t slower = secondsOf(allTimeframes[indexOf(timeframe) + 1]);
    Run stretch;
    for (const Run& run : gaps.runs) {
        const bool isSlower = run.seconds % slower == 0 || (run.seconds > secondsOf(timeframe) && run.count >= telling);
        if (!isSlower) {
            stretch = {};
            continue;
        }
        stretch = stretch.count == 0
                      ? run
                      : Run{stretch.from, std::min(stretch.seconds, run.seconds), stretch.count + run.count};
        if (stretch.count >= telling) {
            return stretch;
        }
    }
    return std::nullopt;
}

tl::unexpected<Problem> mixedSpacing(const std::string& path, const Gaps& gaps, const Run& slower) {
    const Run& closest = *std::ranges::find(gaps.runs, gaps.shortest, &Run::seconds);
    return fail(
        {.file = path,
         .cause = Text::tr("The bars are not of one timeframe: they are {0} apart at {1}, but {2} apart from {3}.",
                           describeGap(closest.seconds), isoTime(closest.from), describeGap(slower.seconds),
                           isoTime(slower.from)),
         .remedy = Text::tr("Export a period for which the source has bars of one timeframe, or delete the "
                            "other rows.")});
}

Result<Timeframe> fromGaps(const std::string& path, const Gaps& gaps, Notes& notes) {
    if (const auto usual = timeframeLasting(gaps.usual); usual && *usual >= Timeframe::H4) {
        if (const auto stubs = countStubs(gaps, *usual)) {
            if (*stubs > 0) {
                notes.warn(path, 0,
                           Text::tr("A bar is shorter than the file's timeframe, {0} ({1} in all).", nameOf(*usual),
                                    grouped(static_cast<double>(*stubs))));
            }
            return *usual;
        }
    }
    const auto timeframe = timeframeLasting(gaps.divisor);
    const bool fits = timeframe && gaps.shortest <= gaps.divisor * (gaps.count < telling ? 3 : 1);
    const bool usualIsSlower = gaps.usual > gaps.shortest && gaps.usualCount * 2 > gaps.count;
    if (usualIsSlower && (fits ? gaps.count >= telling : timeframeLasting(gaps.usual).has_value())) {
        return mixedSpacing(path, gaps, *std::ranges::find(gaps.runs, gaps.usual, &Run::seconds));
    }
    if (!fits && timeframeLasting(gaps.usual)) {
        const Run& odd =
            *std::ranges::find_if(gaps.runs, [&](const Run& run) { return run.seconds % gaps.usual != 0; });
        return fail({.file = path,
                     .cause = Text::tr("Most bars are {0} apart, but the one at {1} is out of step with them.",
                                       describeGap(gaps.usual), isoTime(odd.from + odd.seconds)),
                     .remedy = Text::tr("Correct its time, or export the file again.")});
    }
    if (!fits) {
        return fail({.file = path,
                     .cause = Text::tr("The bars are {0} apart, which is not a timeframe that can be used.",
                                       describeGap(gaps.usual)),
                     .remedy = Text::tr("Export one of {0}.", joined(timeframeNames()))});
    }
    if (gaps.usual != gaps.divisor) {
        notes.warn(path, 0,
                   Text::tr("The bars were read as {0} with many missing; the commonest gap is {1}.",
                            nameOf(*timeframe), describeGap(gaps.usual)));
    }
    return *timeframe;
}

} // namespace

Result<Timeframe> timeframeFromGaps(const std::string& path, const std::vector<UtcSeconds>& times,
                                    const ZoneClock& clock, Notes& notes) {
    const Gaps gaps = measure(times);
    if (gaps.count == 0) {
        return fail({.file = path,
                     .cause = Text::tr("There are too few bars to tell their timeframe."),
                     .remedy = Text::tr("Export a longer period.")});
    }
    auto timeframe = fromGaps(path, gaps, notes);
    if (!timeframe) {
        return timeframe;
    }
    if (const auto slower = findSlowerStretch(gaps, *timeframe)) {
        return mixedSpacing(path, gaps, *slower);
    }
    const LocalSeconds first = clock.toLocal(gaps.runs.front().from);
    if (*timeframe <= Timeframe::H1 && bucketStart(*timeframe, first) != first) {
        notes.warn(path, 0,
                   Text::tr("The bars do not open where {0} bars do on the clock {1}, so slower bars made from them "
                            "will be a little off. Check --tz, and that each time is its bar's opening.",
                            nameOf(*timeframe), clock.name()));
    }
    return timeframe;
}

} // namespace gb::importers
