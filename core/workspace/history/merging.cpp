#include "core/workspace/history/merging.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/importers/feed_clock.h"
#include "core/importers/joining.h"
#include "core/importers/spacing.h"
#include "core/importers/survey.h"

namespace gb::workspace {
namespace {

constexpr std::size_t mostShownConflicts = 5;

std::vector<StoredSymbol::Period> periodsOf(const Bars& bars) {
    std::vector<StoredSymbol::Period> periods{{bars.time.front(), bars.time.front()}};
    for (const UtcSeconds time : bars.time) {
        if (time - periods.back().last > importers::longestClosure(bars.timeframe) + secondsOf(bars.timeframe)) {
            periods.push_back({time});
        }
        periods.back().last = time;
    }
    return periods;
}

/// Whether `part` could be `whole` as it stood before its end.
bool isUnfinished(const Bar& part, const Bar& whole) {
    return part.open == whole.open && part.high <= whole.high && part.low >= whole.low && part.volume <= whole.volume;
}

std::int32_t scaledPoints(std::int32_t points, std::int64_t factor) {
    return static_cast<std::int32_t>(std::min<std::int64_t>(points * factor, std::numeric_limits<std::int32_t>::max()));
}

class Merger {
public:
    Merger(HistoryFile stored, const Inspection& incoming, OnConflict onConflict)
        : old_(std::move(stored.bars)),
          incoming_(incoming),
          history_(*incoming.history),
          onConflict_(onConflict),
          merge_{.stored = std::move(stored.header)} {}

    Result<MergedHistory> run() && {
        StoredSymbol& header = merge_.stored;
        if (history_.bars.timeframe != header.timeframe) {
            return refuse(Text::tr("These are {0} bars, but the history of {1} is in {2}.",
                                   nameOf(history_.bars.timeframe), header.symbol.name, nameOf(header.timeframe)),
                          Text::tr("Keep them apart, as with --symbol {0}.{1}, or delete that history first.",
                                   header.symbol.name, nameOf(history_.bars.timeframe)));
        }
        if (const auto settled = settleClock(); !settled) {
            return fail(settled.error());
        }
        settleDigits();
        const auto bars = std::make_shared<const Bars>(mergeBars());
        if (bars->size() > mostBars) {
            return refuse(Text::tr("The history would have more bars than the limit of {0}.",
                                   grouped(static_cast<double>(mostBars))),
                          Text::tr("Use a shorter period or a slower timeframe."));
        }
        const bool overlaps = history_.bars.time.front() < old_.time.back() + secondsOf(old_.timeframe) &&
                              old_.time.front() < history_.bars.time.back() + secondsOf(old_.timeframe);
        if (importers::Notes unused;
            merge_.added > 0 && overlaps &&
            importers::timeframeFromGaps({}, bars->time, header.clock, unused) != header.timeframe) {
            return refuse(Text::tr("The bars fall between those that are stored for the same period."),
                          Text::tr("Check --tz, or keep the two sources apart with another --symbol."));
        }
        settleSpreads();
        return MergedHistory{std::move(merge_), bars};
    }

private:
    [[nodiscard]] tl::unexpected<Problem> refuse(std::string cause, std::string remedy) const {
        return fail({.file = history_.source, .cause = std::move(cause), .remedy = std::move(remedy)});
    }

    [[nodiscard]] bool clocksAgree() const {
        const ZoneClock& stored = merge_.stored.clock;
        for (UtcSeconds at = history_.bars.time.front(); at <= history_.bars.time.back();) {
            const ZoneClock::Stretch one = stored.stretchAt(at);
            const ZoneClock::Stretch other = history_.clock.stretchAt(at);
            at = std::min(one.until, other.until);
            if (one.offsetSeconds != other.offsetSeconds) {
                return false;
            }
        }
        return true;
    }

    /// A clock that was made of a file's offsets knows only that file's period, so a further file's extend it.
    [[nodiscard]] std::optional<ZoneClock> extendedClock() const {
        const ZoneClock& stored = merge_.stored.clock;
        const auto isOffsets = [](const ZoneClock& clock) { return clock.name().find(':') != std::string::npos; };
        if (incoming_.understanding.clockBasis != ClockBasis::File || !isOffsets(stored) ||
            !isOffsets(history_.clock)) {
            return std::nullopt;
        }
        std::vector<ZoneClock::Change> changes;
        const auto take = [&](const ZoneClock& clock, UtcSeconds from, UtcSeconds last) {
            for (UtcSeconds at = from; at <= last; at = clock.stretchAt(at).until) {
                changes.push_back({at, clock.stretchAt(at).offsetSeconds});
            }
        };
        const std::vector<UtcSeconds>& times = history_.bars.time;
        take(history_.clock, times.front(), std::min(times.back(), old_.time.front() - 1));
        take(stored, old_.time.front(), old_.time.back());
        take(history_.clock, std::max(times.front(), old_.time.back() + 1), times.back());
        return importers::clockOfOffsets(std::move(changes));
    }

    Result<void> settleClock() {
        StoredSymbol& header = merge_.stored;
        if (clocksAgree()) {
            return {};
        }
        if (auto extended = extendedClock()) {
            header.clock = std::move(*extended);
            return {};
        }
        if (incoming_.clockIsAssumed()) {
            return refuse(Text::tr("The history of {0} is on the clock {1}, but this file seems to be on {2}.",
                                   header.symbol.name, header.clock.name(), history_.clock.name()),
                          Text::tr("Give the file's clock with --tz."));
        }
        merge_.warnings.push_back(Text::tr("The file was read on the clock {0}. The history's days still start on {1}.",
                                           history_.clock.name(), header.clock.name()));
        return {};
    }

    /// A spread is in points, so it is multiplied on the side that has fewer digits.
    void settleDigits() {
        SymbolSpec& spec = merge_.stored.symbol;
        const int more = history_.symbol.digits - spec.digits;
        const auto factor = static_cast<std::int64_t>(SymbolSpec{.digits = std::abs(more)}.ticksPerUnit());
        if (more != 0) {
            merge_.warnings.push_back(Text::tr(
                "The file has {0} digits and the history {1}. The more are kept, and spreads converted to keep "
                "their cost. If both are from one broker, give --digits.",
                history_.symbol.digits, spec.digits));
        }
        if (more > 0) {
            std::ranges::transform(old_.spreadPoints, old_.spreadPoints.begin(),
                                   [factor](std::int32_t points) { return scaledPoints(points, factor); });
            spec.digits += more;
            spec.stopsLevel *= factor;
        }
        spreadFactor_ = more < 0 ? factor : 1;
    }

    void settleSpreads() {
        StoredSymbol& header = merge_.stored;
        const bool coversAll = history_.hasSpread && merge_.known + merge_.completed == std::ssize(old_.time);
        const bool addsOthers = history_.hasSpread != header.hasSpread && merge_.added + merge_.completed > 0;
        header.lacksSomeSpreads = !coversAll && (header.lacksSomeSpreads || addsOthers);
        header.hasSpread = header.hasSpread || (history_.hasSpread && merge_.changes);
    }

    Bars mergeBars() {
        const Bars& bars = history_.bars;
        Bars all{.timeframe = bars.timeframe};
        all.reserve(old_.size() + bars.size());
        std::size_t next = 0;
        for (std::size_t i = 0; i < bars.size(); ++i) {
            Bar bar = bars.at(i);
            bar.spreadPoints = scaledPoints(bar.spreadPoints, spreadFactor_);
            while (next < old_.size() && old_.time[next] < bar.time) {
                all.append(old_.at(next++));
            }
            if (next < old_.size() && old_.time[next] == bar.time) {
                const Bar stored = old_.at(next++);
                bar = chooseBetween(stored, bar);
                merge_.changes = merge_.changes || bar != stored;
            } else {
                ++merge_.added;
                merge_.changes = true;
            }
            all.append(bar);
        }
        while (next < old_.size()) {
            all.append(old_.at(next++));
        }
        return all;
    }

    Bar chooseBetween(const Bar& stored, Bar bar) {
        const StoredSymbol& header = merge_.stored;
        bar.spreadPoints = history_.hasSpread ? bar.spreadPoints : stored.spreadPoints;
        if (bar == stored) {
            ++merge_.known;
            return stored;
        }
        // An export ends with the bar that was forming at the time.
        const bool endsHistory = bar.time == old_.time.back();
        const bool endsFile = bar.time == history_.bars.time.back();
        if (endsFile && !endsHistory && isUnfinished(bar, stored)) {
            merge_.warnings.push_back(
                Text::tr("The file's last bar, at {0}, is unfinished; the stored one was kept.", isoTime(bar.time)));
            ++merge_.known;
            return stored;
        }
        Bar withoutSpread = bar;
        withoutSpread.spreadPoints = 0;
        if ((endsHistory && !endsFile && isUnfinished(stored, bar)) ||
            (withoutSpread == stored && (!header.hasSpread || header.lacksSomeSpreads))) {
            ++merge_.completed;
            return bar;
        }
        ++merge_.conflicts;
        if (merge_.firstConflicts.size() < mostShownConflicts) {
            merge_.firstConflicts.push_back(Text::tr("{0}: stored {1}; the file has {2}.", isoTime(bar.time),
                                                     importers::describeValues(stored),
                                                     importers::describeValues(bar)));
        }
        return onConflict_ == OnConflict::Replace ? bar : stored;
    }

    Bars old_;
    const Inspection& incoming_;
    const History& history_;
    OnConflict onConflict_;
    Merge merge_;
    std::int64_t spreadFactor_ = 1;
};

MergedHistory firstImport(const Inspection& incoming) {
    const History& history = *incoming.history;
    return {{.added = std::ssize(history.bars.time),
             .changes = true,
             .stored = {.symbol = history.symbol,
                        .timeframe = history.bars.timeframe,
                        .clock = history.clock,
                        .hasSpread = history.hasSpread}},
            {incoming.history, &history.bars}};
}

} // namespace

Result<MergedHistory> mergeHistory(std::optional<HistoryFile> stored, const Inspection& incoming,
                                   OnConflict onConflict) {
    auto merged = stored ? Merger(std::move(*stored), incoming, onConflict).run() : firstImport(incoming);
    if (!merged) {
        return merged;
    }
    Merge& merge = merged->merge;
    StoredSymbol& header = merge.stored;
    header.bars = std::ssize(merged->bars->time);
    header.periods = periodsOf(*merged->bars);
    if (merge.changes) {
        header.clockIsAssumed = header.clockIsAssumed || incoming.clockIsAssumed();
        for (const std::string& path : incoming.paths) {
            const std::string name(fileNameIn(path));
            std::erase(header.sources, name);
            header.sources.push_back(name);
        }
    }
    if (incoming.contractSize && incoming.contractSize != header.symbol.contractSize) {
        header.symbol.contractSize = *incoming.contractSize;
        merge.changes = true;
    }
    if (header.symbol.contractSize == 0) {
        merge.warnings.push_back(Text::tr("{0} has no contract size, which a backtest needs. Give --contract-size, or "
                                          "set it in the data manager.",
                                          header.symbol.name));
    }
    return merged;
}

std::vector<ZoneClock::Change> offsetsOf(const ZoneClock& clock) {
    std::vector<ZoneClock::Change> offsets;
    for (UtcSeconds at = std::numeric_limits<UtcSeconds>::min(); at != std::numeric_limits<UtcSeconds>::max();
         at = clock.stretchAt(at).until) {
        offsets.push_back({at, clock.stretchAt(at).offsetSeconds});
    }
    return offsets;
}

std::string Merge::summary() const {
    const auto text = [](std::int64_t count) { return grouped(static_cast<double>(count)); };
    std::vector<std::string> parts{Text::tr("{0} new", text(added))};
    for (const auto& [count, words] : {std::pair{known, Text::trLater("{0} stored already")},
                                       {completed, Text::trLater("{0} completed")},
                                       {conflicts, Text::trLater("{0} in conflict")}}) {
        if (count > 0) {
            parts.push_back(Text::tr(words, text(count)));
        }
    }
    return Text::tr("Bars of {0}: {1}.", stored.symbol.name, joined(parts));
}

} // namespace gb::workspace
