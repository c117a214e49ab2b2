#include "core/importers/joining.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/importers/bar_columns.h"
#include "core/importers/spacing.h"
#include "core/market/symbol.h"

#include <span>

namespace gb::importers {
namespace {

tl::unexpected<Problem> conflict(std::span<const BarFile> earlier, const BarFile& file, const Bar& known,
                                 const Bar& bar) {
    const BarFile& other = *std::ranges::find_if(
        earlier, [&](const BarFile& each) { return std::ranges::binary_search(each.bars.time, bar.time); });
    return fail({.file = file.path,
                 .cause = Text::tr("The bar at {0} has {1}; in {2} it has {3}.", isoTime(bar.time), describeValues(bar),
                                   other.path, describeValues(known)),
                 .remedy = Text::tr("Use files from one broker, or delete the overlap from one of them. The last bar "
                                    "of an export is often unfinished.")});
}

/// Removes the bars from `time` on, and returns them.
Bars cutTail(Bars& bars, UtcSeconds time) {
    const std::size_t first = bars.firstAtOrAfter(time);
    Bars tail;
    for (std::size_t i = first; i < bars.size(); ++i) {
        tail.append(bars.at(i));
    }
    keepFirst(bars, first);
    return tail;
}

Result<void> merge(Bars& all, std::span<const BarFile> earlier, const BarFile& file, bool compareSpreads) {
    const Bars tail = cutTail(all, file.bars.time.front());
    std::size_t next = 0;
    for (std::size_t i = 0; i < file.bars.size(); ++i) {
        Bar bar = file.bars.at(i);
        while (next < tail.size() && tail.time[next] < bar.time) {
            all.append(tail.at(next++));
        }
        if (next < tail.size() && tail.time[next] == bar.time) {
            Bar known = tail.at(next++);
            if (!compareSpreads) {
                known.spreadPoints = bar.spreadPoints = std::max(known.spreadPoints, bar.spreadPoints);
            }
            if (known != bar) {
                return conflict(earlier, file, known, bar);
            }
        }
        all.append(bar);
    }
    while (next < tail.size()) {
        all.append(tail.at(next++));
    }
    return {};
}

} // namespace

std::string describeValues(const Bar& bar) {
    return Text::tr("open {0}, high {1}, low {2}, close {3}, volume {4}, spread {5}", bar.open, bar.high, bar.low,
                    bar.close, bar.volume, bar.spreadPoints);
}

Result<void> checkOneSymbol(const std::vector<std::string>& paths) {
    std::optional<std::string> first;
    for (const std::string& path : paths) {
        const auto named = symbolInFileName(fileNameIn(path));
        if (first && named && named != first) {
            return fail(
                {.file = path,
                 .cause =
                     Text::tr("By its name this file holds {0}, but it would be joined to one of {1}.", *named, *first),
                 .remedy = Text::tr("Give each file its symbol, as in --data {0}=FILE, or rename it.", *named)});
        }
        first = first ? first : named;
    }
    return {};
}

void keepFinestFiles(std::vector<BarFile>& files, Notes& notes) {
    const auto timeframeOf = [](const BarFile& file) { return file.bars.timeframe; };
    const Timeframe finest = timeframeOf(*std::ranges::min_element(files, {}, timeframeOf));
    for (const BarFile& file : files) {
        if (timeframeOf(file) != finest) {
            notes.warn(file.path, 0,
                       Text::tr("These {0} bars were not used: slower bars are built from the {1} data, for the "
                                "period that it covers.",
                                nameOf(timeframeOf(file)), nameOf(finest)));
        }
    }
    std::erase_if(files, [&](const BarFile& file) { return timeframeOf(file) != finest; });
}

Result<Bars> joinFiles(std::vector<BarFile> files, const ZoneClock& clock, Notes& notes) {
    if (files.size() == 1) {
        return std::move(files.front().bars);
    }
    std::ranges::stable_sort(files, {}, [](const BarFile& file) { return file.bars.time.front(); });
    const bool allHaveSpreads = std::ranges::all_of(files, &BarFile::hasSpread);
    const bool someHaveSpreads = std::ranges::any_of(files, &BarFile::hasSpread);
    Bars all{.timeframe = files.front().bars.timeframe};
    std::size_t rows = 0;
    for (const BarFile& file : files) {
        rows += file.bars.size();
    }
    all.reserve(rows);

    const BarFile* overlapping = nullptr;
    for (std::size_t i = 0; i < files.size(); ++i) {
        const BarFile& file = files[i];
        if (!all.empty() && file.bars.time.front() < all.time.back() + secondsOf(all.timeframe)) {
            overlapping = &file;
        }
        if (const auto merged = merge(all, std::span(files).first(i), file, allHaveSpreads); !merged) {
            return fail(merged.error());
        }
        if (someHaveSpreads && !file.hasSpread) {
            notes.warn(file.path, 0,
                       Text::tr("This file has no spread, although others have, so its bars trade for free. Give "
                                "--spread or --min-spread."));
        }
    }
    // Bars that open at different times never conflict: they would fall between each other unnoticed.
    if (Notes unused; overlapping && timeframeFromGaps({}, all.time, clock, unused) != all.timeframe) {
        return fail({.file = overlapping->path,
                     .cause = Text::tr("The bars fall between those of another file for the same period."),
                     .remedy = Text::tr("Use files from one source, on one clock.")});
    }
    return all;
}

} // namespace gb::importers
