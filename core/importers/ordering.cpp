#include "core/importers/ordering.h"

#include "core/base/text.h"
#include "core/importers/bar_columns.h"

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

tl::unexpected<Problem> misplacedRow(const BarFile& file, std::int64_t line, std::int64_t time, std::int64_t lineBefore,
                                     std::int64_t timeBefore) {
    const bool isUtc = !file.statedOffsets.empty();
    if (time == timeBefore) {
        return fail(
            {file.path, line, 0,
             Text::tr("The bar at {0} is also on line {1}, with other values.", asWritten(time, isUtc), lineBefore),
             Text::tr("Delete the wrong one. If the clocks went back at that hour, give the feed clock with "
                      "--tz.")});
    }
    return fail({file.path, line, 0,
                 Text::tr("The bar at {0} is out of order with the one at {1} on line {2}.", asWritten(time, isUtc),
                          asWritten(timeBefore, isUtc), lineBefore),
                 Text::tr("Sort the rows by time. If the clocks went back at that hour, give the feed clock with "
                          "--tz.")});
}

/// Bars of a skipped hour have no time of their own: they move to the last seconds before the bar that follows.
void makeRoomBefore(std::vector<UtcSeconds>& times, std::size_t index) {
    for (; index > 0 && times[index - 1] >= times[index]; --index) {
        times[index - 1] = times[index] - 1;
    }
}

void moveBar(Bars& bars, std::size_t from, std::size_t to) {
    forEachColumn(bars, [=](auto& column) { column[to] = column[from]; });
}

bool haveSameValues(const Bars& bars, std::size_t a, std::size_t b) {
    Bar bar = bars.at(a);
    bar.time = bars.time[b];
    return bar == bars.at(b);
}

} // namespace

Result<void> putInTimeOrder(BarFile& file, const ZoneClock& clock, Notes& notes) {
    Bars& bars = file.bars;
    const std::size_t rows = bars.size();
    const bool reversed = runsNewestFirst(bars.time);
    if (reversed) {
        forEachColumn(bars, [](auto& column) { std::ranges::reverse(column); });
        notes.warn(file.path, 0, Text::tr("The rows run newest first, and were turned round."));
    }
    const auto lineOf = [&](std::size_t row) { return file.lines.lineOf(reversed ? rows - 1 - row : row); };

    const ZoneClock utc;
    UtcConverter converter(file.statedOffsets.empty() ? clock : utc);
    UtcConverter::Converted last{std::numeric_limits<UtcSeconds>::min()};
    std::int64_t lastWritten = 0;
    std::size_t kept = 0;
    Tally repeated;
    Tally skipped;
    for (std::size_t row = 0; row < rows; ++row) {
        const std::int64_t written = bars.time[row];
        if (kept > 0 && written == lastWritten && haveSameValues(bars, row, kept - 1)) {
            repeated.add(lineOf(row));
            continue;
        }
        const UtcConverter::Converted now = converter.convert(written, last.time);
        if (now.time <= last.time && !(last.skipped && written > lastWritten)) {
            return misplacedRow(file, lineOf(row), written, lineOf(row - 1), lastWritten);
        }
        if (now.skipped) {
            skipped.add(lineOf(row));
        }
        if (kept != row) {
            moveBar(bars, row, kept);
        }
        bars.time[kept] = now.time;
        makeRoomBefore(bars.time, kept++);
        last = now;
        lastWritten = written;
    }
    keepFirst(bars, kept);

    notes.warn(file.path, repeated, Text::trLater("A row that repeats its neighbour was left out ({0} in all)."));
    notes.warn(file.path, skipped,
               Text::trLater("A time lies in an hour that the feed clock skips for daylight saving ({0} in all). Such "
                             "bars keep their order, but the file is probably on another clock: check --tz."));
    return {};
}

} // namespace gb::importers
