#include "core/importers/ordering.h"

#include "core/base/text.h"
#include "core/importers/bar_columns.h"

#include <numeric>

namespace gb::importers {
namespace {

/// By most of its steps, so that one stray row is blamed and not all the others.
bool runsNewestFirst(const std::vector<std::int64_t>& times) {
    std::int64_t balance = 0;
    for (std::size_t i = 1; i < times.size(); ++i) {
        balance += (times[i] > times[i - 1] ? 1 : 0) - (times[i] < times[i - 1] ? 1 : 0);
    }
    return balance < 0;
}

/// Converts wall-clock times, searching the clock's table only near its changes.
class UtcConverter {
public:
    struct Converted {
        UtcSeconds time = 0;
        bool skipped = false; ///< The clock never showed this time.
    };

    explicit UtcConverter(const ZoneClock& clock) : clock_(clock) {}

    Converted convert(LocalSeconds local, UtcSeconds after) {
        if (local - secondsPerDay >= stretch_.from && local + secondsPerDay < stretch_.until) {
            return {local - stretch_.offsetSeconds};
        }
        const UtcSeconds time = clock_.toUtc(local, after);
        stretch_ = clock_.stretchAt(time);
        return {time, time + stretch_.offsetSeconds != local};
    }

private:
    const ZoneClock& clock_;
    ZoneClock::Stretch stretch_{.from = 0, .until = 0};
};

std::string asWritten(std::int64_t seconds, bool isUtc) {
    const std::string text = isoTime(seconds);
    return isUtc ? text : isoDate(seconds) + " " + text.substr(text.find('T') + 1, 5);
}

template <typename Action>
void forEachColumnOf(BarFile& file, Action action) {
    forEachColumn(file.bars, action);
    if (!file.spreadPrices.empty()) {
        action(file.spreadPrices);
    }
    if (!file.tickSpans.empty()) {
        action(file.tickSpans);
    }
}

class Orderer {
public:
    Orderer(BarFile& file, const ZoneClock& clock, Notes& notes)
        : file_(file), bars_(file.bars), clock_(clock), notes_(notes), rows_(bars_.size()) {}

    Result<void> run() {
        reversed_ = runsNewestFirst(bars_.time);
        if (reversed_) {
            forEachColumnOf(file_, [](auto& column) { std::ranges::reverse(column); });
            notes_.warn(file_.path, 0, Text::tr("The rows run newest first, and were turned round."));
        }
        if (const auto sorted = convertToUtc() ? Result<void>() : sortAndMerge(); !sorted) {
            return sorted;
        }
        notes_.warn(
            file_.path, outOfOrder_,
            Text::trLater("A row is out of order, and was put in its place ({0} in all). If the clocks went back "
                          "at that hour, give the feed clock with --tz."));
        notes_.warn(file_.path, repeated_, Text::trLater("A row that repeats another was left out ({0} in all)."));
        notes_.warn(
            file_.path, conflicting_,
            Text::trLater("Of two rows with one time and other values, the one further down was kept ({0} in all)."));
        notes_.warn(
            file_.path, skipped_,
            Text::trLater("A time lies in an hour that the feed clock skips for daylight saving ({0} in all). Such "
                          "bars keep their order, but the file is probably on another clock: check --tz."));
        return {};
    }

private:
    [[nodiscard]] std::int64_t lineOf(std::size_t row) const {
        return file_.lines.lineOf(reversed_ ? rows_ - 1 - row : row);
    }

    [[nodiscard]] std::string timeOf(std::size_t row) const {
        return asWritten(clock_.toLocal(bars_.time[row]), !file_.statedOffsets.empty());
    }

    [[nodiscard]] bool haveSameValues(std::size_t a, std::size_t b) const {
        Bar bar = bars_.at(a);
        bar.time = bars_.time[b];
        return file_.ticks == 0 && bar == bars_.at(b);
    }

    /// Tells whether the times now rise strictly.
    bool convertToUtc() {
        UtcConverter converter(clock_);
        std::vector<UtcSeconds>& times = bars_.time;
        std::int64_t lastWritten = 0;
        std::size_t skippedRun = 0;
        bool rising = true;
        for (std::size_t row = 0; row < rows_; ++row) {
            const std::int64_t written = times[row];
            const UtcSeconds last = row == 0 ? std::numeric_limits<UtcSeconds>::min() : times[row - 1];
            const bool repeats = row > 0 && written == lastWritten && haveSameValues(row, row - 1);
            const auto now = repeats ? UtcConverter::Converted{last} : converter.convert(written, last);
            times[row] = now.time;
            if (now.time <= last && skippedRun > 0 && written > lastWritten) {
                rising = makeRoomBefore(row, skippedRun) && rising;
            } else if (now.time <= last) {
                rising = false;
                noteStepBack(row);
            }
            skippedRun = now.skipped ? skippedRun + 1 : 0;
            if (now.skipped) {
                skipped_.add(lineOf(row));
            }
            lastWritten = written;
        }
        return rising;
    }

    /// Bars of a skipped hour have no time of their own: they move to the last seconds before the next one. Sixty of
    /// them fill its minute, and move the bar that opens that too. Tells whether the times then rise.
    bool makeRoomBefore(std::size_t row, std::size_t skippedRun) {
        std::vector<UtcSeconds>& times = bars_.time;
        std::size_t at = row;
        for (; at > row - skippedRun && times[at - 1] >= times[at]; --at) {
            times[at - 1] = times[at] - 1;
        }
        if (at > 0 && times[at - 1] == times[at]) {
            --times[--at];
        }
        return at == 0 || times[at - 1] < times[at];
    }

    void noteStepBack(std::size_t row) {
        if (bars_.time[row] == bars_.time[row - 1]) {
            return;
        }
        outOfOrder_.add(lineOf(row));
        notes_.quality.add(Oddity::OutOfOrder, [&] {
            return Problem{file_.path, lineOf(row), 0,
                           Text::tr("The row at {0} is out of order with the one at {1} on line {2}.", timeOf(row),
                                    timeOf(row - 1), lineOf(row - 1))}
                .describe();
        });
    }

    Result<void> sortAndMerge() {
        std::vector<std::size_t> order(rows_);
        std::iota(order.begin(), order.end(), std::size_t{0});
        std::ranges::stable_sort(order, {}, [&](std::size_t row) { return bars_.time[row]; });
        std::size_t kept = 0;
        for (const std::size_t row : order) {
            if (kept == 0 || bars_.time[row] != bars_.time[order[kept - 1]]) {
                order[kept++] = row;
            } else if (file_.ticks > 0) {
                joinTicks(order[kept - 1], row);
            } else if (auto chosen = chooseBetween(order[kept - 1], row); !chosen) {
                return chosen;
            }
        }
        forEachColumnOf(file_, [&](auto& column) {
            std::remove_reference_t<decltype(column)> sorted(kept);
            for (std::size_t i = 0; i < kept; ++i) {
                sorted[i] = column[order[i]];
            }
            column = std::move(sorted);
        });
        return {};
    }

    /// Of two rows with one time, leaves in `kept` the one that stays.
    Result<void> chooseBetween(std::size_t& kept, std::size_t row) {
        const bool same = haveSameValues(kept, row);
        const auto problem = [&] {
            return Problem{
                file_.path, lineOf(row), 0,
                same ? Text::tr("The bar at {0} is also on line {1}.", timeOf(row), lineOf(kept))
                     : Text::tr("The bar at {0} is also on line {1}, with other values.", timeOf(row), lineOf(kept))};
        };
        if (!same && !file_.skipBadRows) {
            Problem refusal = problem();
            refusal.remedy =
                Text::tr("If the clocks went back at that hour, give the feed clock with --tz. Else delete "
                         "the wrong row, or keep the one further down with --bad-rows skip.");
            return fail(refusal);
        }
        (same ? repeated_ : conflicting_).add(lineOf(row));
        notes_.quality.add(same ? Oddity::Duplicate : Oddity::Conflict, [&] { return problem().describe(); });
        kept = same || reversed_ ? kept : row;
        return {};
    }

    /// Ticks that are out of order leave their minute in pieces.
    void joinTicks(std::size_t into, std::size_t from) {
        TickSpan& span = file_.tickSpans[into];
        const TickSpan other = file_.tickSpans[from];
        bars_.open[into] = bars_.open[other.first < span.first ? from : into];
        bars_.close[into] = bars_.close[other.last >= span.last ? from : into];
        span = {std::min(span.first, other.first), std::max(span.last, other.last)};
        bars_.high[into] = std::max(bars_.high[into], bars_.high[from]);
        bars_.low[into] = std::min(bars_.low[into], bars_.low[from]);
        bars_.volume[into] += bars_.volume[from];
        file_.spreadPrices[into] = std::min(file_.spreadPrices[into], file_.spreadPrices[from]);
    }

    BarFile& file_;
    Bars& bars_;
    const ZoneClock& clock_;
    Notes& notes_;
    std::size_t rows_;
    bool reversed_ = false;
    Tally outOfOrder_;
    Tally repeated_;
    Tally conflicting_;
    Tally skipped_;
};

} // namespace

Result<void> putInTimeOrder(BarFile& file, const ZoneClock& clock, Notes& notes) {
    const ZoneClock writtenOn = file.statedOffsets.empty() ? file.ownClock.value_or(clock) : ZoneClock();
    return Orderer(file, writtenOn, notes).run();
}

} // namespace gb::importers
