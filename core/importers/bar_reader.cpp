#include "core/importers/bar_reader.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/importers/day_order.h"
#include "core/importers/digits.h"
#include "core/importers/feed_clock.h"
#include "core/importers/joining.h"
#include "core/importers/ordering.h"
#include "core/importers/rows.h"
#include "core/importers/spacing.h"
#include "core/importers/text_stream.h"
#include "core/importers/zones.h"

namespace gb::importers {
namespace {

/// The share of the progress bar for reading rows; ordering and joining take the rest.
constexpr double readingShare = 0.95;

Result<BarFile> readFile(const std::string& path, const BarReadOptions& options, std::size_t barsSoFar,
                         const Progress& progress, Notes& notes) {
    auto layout = detectLayout(path, options.digits, notes);
    if (!layout) {
        return fail(layout.error());
    }
    const auto dayOrder = settleDayOrder(path, *layout, progress.part(0, 0), notes);
    if (!dayOrder) {
        return fail(dayOrder.error());
    }
    layout->dayOrder = *dayOrder;
    return readRows(path, *layout, {options.barLimit, barsSoFar}, progress, notes);
}

Result<std::vector<BarFile>> readFiles(const std::vector<std::string>& paths, const BarReadOptions& options,
                                       const Progress& progress, Notes& notes) {
    // Opening them all first also finds a misspelt name before the long work starts.
    std::vector<double> bytesBefore{0};
    for (const std::string& path : paths) {
        const auto stream = TextStream::open(path);
        if (!stream) {
            return fail(stream.error());
        }
        bytesBefore.push_back(bytesBefore.back() + static_cast<double>(stream->sizeBytes()) + 1);
    }
    std::vector<BarFile> files;
    std::size_t barsSoFar = 0;
    for (std::size_t i = 0; i < paths.size(); ++i) {
        const Progress part =
            progress.part(bytesBefore[i] / bytesBefore.back(), bytesBefore[i + 1] / bytesBefore.back());
        auto file = readFile(paths[i], options, barsSoFar, part, notes);
        if (!file) {
            return fail(file.error());
        }
        barsSoFar += file->bars.size();
        files.push_back(std::move(*file));
    }
    return files;
}

Result<void> placeInTime(BarFile& file, const ZoneClock& clock, Notes& notes) {
    if (auto ordered = putInTimeOrder(file, clock, notes); !ordered) {
        return ordered;
    }
    const auto timeframe = timeframeFromGaps(file.path, file.bars.time, clock, notes);
    if (!timeframe) {
        return fail(timeframe.error());
    }
    file.bars.timeframe = *timeframe;
    return {};
}

Result<History> makeHistory(std::vector<BarFile> files, const ZoneClock& clock, const BarReadOptions& options,
                            Notes& notes) {
    keepFinestFiles(files, notes);
    auto symbol = settleDigits(files, options.symbol, options.digits, notes);
    if (!symbol) {
        return fail(symbol.error());
    }
    std::vector<std::string> paths(files.size());
    std::ranges::transform(files, paths.begin(), &BarFile::path);
    const bool hasSpread = std::ranges::any_of(files, &BarFile::hasSpread);
    auto bars = joinFiles(std::move(files), clock, notes);
    if (!bars) {
        return fail(bars.error());
    }
    return History{.symbol = std::move(*symbol),
                   .clock = clock,
                   .bars = std::move(*bars),
                   .hasSpread = hasSpread,
                   .source = joined(paths)};
}

} // namespace

Result<LoadedHistory> readBarFiles(const std::vector<std::string>& paths, const BarReadOptions& options,
                                   const Progress& progress) {
    if (paths.empty()) {
        return fail(Text::tr("No price file was given."), Text::tr("Name one with --data."));
    }
    if (options.digits && (*options.digits < 0 || *options.digits > mostDigits)) {
        return fail(Text::tr("A symbol cannot have {0} digits.", *options.digits),
                    Text::tr("Give --digits a number from 0 to {0}.", mostDigits));
    }
    if (const auto oneSymbol = checkOneSymbol(paths); !oneSymbol) {
        return fail(oneSymbol.error());
    }
    std::optional<ZoneClock> chosenClock;
    if (!options.zone.empty()) {
        auto clock = clockForZone(options.zone);
        if (!clock) {
            return fail(clock.error());
        }
        chosenClock = std::move(*clock);
    }

    Notes notes;
    auto files = readFiles(paths, options, progress.part(0, readingShare), notes);
    if (!files) {
        return fail(files.error());
    }
    const auto clock = settleFeedClock(*files, chosenClock, notes);
    if (!clock) {
        return fail(clock.error());
    }
    for (BarFile& file : *files) {
        if (!progress.report(readingShare)) {
            return cancelled();
        }
        if (const auto placed = placeInTime(file, *clock, notes); !placed) {
            return fail(placed.error());
        }
    }
    auto history = makeHistory(std::move(*files), *clock, options, notes);
    if (!history) {
        return fail(history.error());
    }
    if (!progress.report(1)) {
        return cancelled();
    }
    return LoadedHistory{std::move(*history), std::move(notes.assumptions), std::move(notes.warnings)};
}

} // namespace gb::importers
