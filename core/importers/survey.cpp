#include "core/importers/survey.h"

#include <map>

namespace gb::importers {
namespace {

struct Gap {
    UtcSeconds from = 0; ///< When the first missing bar would have opened.
    UtcSeconds until = 0;

    [[nodiscard]] std::int64_t seconds() const { return until - from; }
};

/// Where the bars resume in the day, to the quarter of an hour, for a gap that may be a daily break.
std::optional<std::int64_t> breakOf(const Gap& gap, const ZoneClock& clock) {
    constexpr std::int64_t quarter = 15 * secondsPerMinute;
    return gap.seconds() >= quarter && gap.seconds() < secondsPerDay
               ? std::optional(secondOfDay(clock.toLocal(gap.until)) / quarter)
               : std::nullopt;
}

bool isWeekend(const Gap& gap, const ZoneClock& clock) {
    const int starts = weekdayOfDay(dayOf(clock.toLocal(gap.from)));
    const int ends = weekdayOfDay(dayOf(clock.toLocal(gap.until)));
    return (starts == 4 || starts == 5) && (ends == 6 || ends == 0) && gap.seconds() >= 23 * secondsPerHour &&
           gap.seconds() < 3 * secondsPerDay;
}

/// Without the weekends, and without a break that comes on most days.
std::vector<Gap> findGaps(const History& history) {
    const std::vector<UtcSeconds>& times = history.bars.time;
    const std::int64_t length = secondsOf(history.bars.timeframe);
    // Daylight saving lengthens a slow bar, and a holiday delays a week.
    const std::int64_t slack = history.bars.timeframe > Timeframe::H1 ? length / 2 : 0;
    std::vector<Gap> gaps;
    std::map<std::int64_t, std::int64_t> breaks;
    for (std::size_t i = 1; i < times.size(); ++i) {
        if (const Gap gap{times[i - 1] + length, times[i]}; gap.seconds() > slack && !isWeekend(gap, history.clock)) {
            gaps.push_back(gap);
            ++breaks[breakOf(gap, history.clock).value_or(-1)];
        }
    }
    const std::int64_t often = std::max<std::int64_t>(3, (times.back() - times.front()) / secondsPerDay / 30);
    std::erase_if(gaps, [&](const Gap& gap) {
        const auto resumes = breakOf(gap, history.clock);
        return resumes && breaks[*resumes] >= often;
    });
    return gaps;
}

void reportGaps(const History& history, Notes& notes) {
    std::vector<Gap> gaps = findGaps(history);
    const Timeframe timeframe = history.bars.timeframe;
    const auto holes =
        std::ranges::count_if(gaps, [&](const Gap& gap) { return gap.seconds() > longestClosure(timeframe); });
    const auto shown = std::min<std::ptrdiff_t>(std::ssize(gaps), Quality::mostExamples);
    std::ranges::partial_sort(gaps, gaps.begin() + shown, {},
                              [](const Gap& gap) { return std::pair(-gap.seconds(), gap.from); });
    for (const Gap& gap : gaps) {
        notes.quality.add(Oddity::Gap,
                          [&] { return Text::tr("No bars from {0} to {1}.", isoTime(gap.from), isoTime(gap.until)); });
    }
    if (holes > 0) {
        notes.warn(history.source, 0,
                   Text::tr("The data has a hole of more than five days ({0} in all); the longest is from {1} to {2}.",
                            holes, isoDate(gaps.front().from), isoDate(gaps.front().until)));
    }
}

double typicalRange(const Bars& bars, std::size_t around) {
    constexpr std::size_t reach = 10;
    std::array<double, 2 * reach + 1> ranges{};
    std::size_t count = 0;
    for (std::size_t i = around - std::min(around, reach); i < std::min(around + reach + 1, bars.size()); ++i) {
        ranges[count] = bars.high[i] - bars.low[i];
        count += i == around ? 0 : 1;
    }
    std::nth_element(ranges.begin(), ranges.begin() + count / 2, ranges.begin() + count);
    return ranges[count / 2];
}

/// A price far from the closes on both sides of its bar, or a leap to another level, as after a split.
std::optional<double> spikeIn(const Bars& bars, std::size_t i) {
    const double before = bars.close[i == 0 ? 1 : i - 1];
    const double after = i + 1 == bars.size() ? before : bars.close[i + 1];
    const double up = bars.high[i] - std::max(before, after);
    const double down = std::min(before, after) - bars.low[i];
    const double leap = std::abs(bars.close[i] - before);
    const bool leaps = i > 0 && leap > 0.4 * before && std::abs(after - before) > 0.4 * before &&
                       (i < 2 || std::abs(before - bars.close[i - 2]) < 0.2 * before);
    const double distance = leaps ? leap : std::max(up, down);
    if (distance < 0.01 * before || distance < 15 * typicalRange(bars, i)) {
        return std::nullopt;
    }
    return leaps ? bars.close[i] : up > down ? bars.high[i] : bars.low[i];
}

void reportBars(const History& history, Notes& notes) {
    const Bars& bars = history.bars;
    const bool hasVolume = std::ranges::any_of(bars.volume, [](double volume) { return volume > 0; });
    double toOpen = 0;
    double toClose = 0;
    for (std::size_t i = 0; i < bars.size() && bars.size() > 2; ++i) {
        if (const auto price = spikeIn(bars, i)) {
            notes.quality.add(Oddity::Spike, [&] {
                return Text::tr("The bar at {0} reaches {1}, beside a close of {2}.", isoTime(bars.time[i]),
                                history.symbol.formatPrice(*price),
                                history.symbol.formatPrice(bars.close[i == 0 ? 1 : i - 1]));
            });
        }
        if (bars.volume[i] == 0 && hasVolume && bars.high[i] == bars.low[i]) {
            notes.quality.add(Oddity::Filler, [&] {
                return Text::tr("The bar at {0} is flat and has no volume.", isoTime(bars.time[i]));
            });
        }
        if (i > 0) {
            toOpen += std::abs(bars.open[i] - bars.close[i - 1]);
            toClose += std::abs(bars.close[i] - bars.open[i - 1]);
        }
    }
    if (const Quality::Finding& spikes = notes.quality[Oddity::Spike]; spikes.count > 0) {
        notes.warn(history.source, 0,
                   Text::tr("A spike may be a bad price, and was kept ({0} in all). {1}",
                            grouped(static_cast<double>(spikes.count)), spikes.examples.front()));
    }
    if (const std::int64_t filler = notes.quality[Oddity::Filler].count; filler * 20 > std::ssize(bars.time)) {
        notes.warn(history.source, 0,
                   Text::tr("Flat bars without volume were kept ({0} in all). If they fill hours in which the market "
                            "was closed, they distort indicators: export without them.",
                            grouped(static_cast<double>(filler))));
    }
    if (bars.size() >= 20 && toClose * 3 < toOpen) {
        notes.warn(history.source, 0,
                   Text::tr("Each bar closes where the one before it opened, so the open and the close seem to have "
                            "changed places. Check --columns."));
    }
}

} // namespace

void surveyBars(const History& history, Notes& notes) {
    reportGaps(history, notes);
    reportBars(history, notes);
}

} // namespace gb::importers
