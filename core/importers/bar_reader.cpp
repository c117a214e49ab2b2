#include "core/importers/bar_reader.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/importers/calendar_file.h"
#include "core/importers/day_order.h"
#include "core/importers/digits.h"
#include "core/importers/feed_clock.h"
#include "core/importers/joining.h"
#include "core/importers/ordering.h"
#include "core/importers/rows.h"
#include "core/importers/spacing.h"
#include "core/importers/survey.h"
#include "core/importers/table.h"
#include "core/importers/text_stream.h"
#include "core/importers/zones.h"

namespace gb::importers {
namespace {

/// The share of the progress bar for reading rows; ordering and joining take the rest.
constexpr double readingShare = 0.95;

Result<BarFile> readFile(const std::string& path, const Choices& choices, BarLimit limit, const Progress& progress,
                         Notes& notes) {
    auto layout = detectLayout(path, choices, notes);
    if (!layout && looksLikeCalendar(path)) {
        return fail({.file = path,
                     .cause = Text::tr("This is a news calendar, which holds no prices."),
                     .remedy = Text::tr("Give it to a rulebook with --calendar, or drop it on Review.")});
    }
    if (!layout) {
        return fail(layout.error());
    }
    const auto dayOrder = settleDayOrder(path, *layout, progress.part(0, 0), notes);
    if (!dayOrder) {
        return fail(dayOrder.error());
    }
    layout->dayOrder = *dayOrder;
    return readRows(path, *layout, limit, progress, notes);
}

Result<std::vector<BarFile>> readFiles(const std::vector<std::string>& paths, const BarReadOptions& options,
                                       const Progress& progress, Notes& notes) {
    const auto choices = readChoices(options.hints, options.digits);
    if (!choices) {
        return fail(choices.error());
    }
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
        auto file = readFile(paths[i], *choices, {options.barLimit, barsSoFar}, part, notes);
        if (!file) {
            return fail(file.error());
        }
        barsSoFar += file->bars.size();
        files.push_back(std::move(*file));
    }
    return files;
}

/// Leaves each bar stamped with its opening.
void settleStamps(BarFile& file, const ZoneClock& clock, Notes& notes) {
    const bool byVendor = file.vendor.stamps != Vendor::Stamps::Chosen;
    if (file.ticks > 0 || (byVendor && !file.hasTimesOfDay)) {
        return;
    }
    if (file.vendor.stamps == Vendor::Stamps::Unsure) {
        notes.warn(
            file.path, 0,
            Text::tr("A file of this kind may stamp each bar with its end, and does not say. The times were read "
                     "as openings; give --stamps close or --stamps open to settle it."));
    }
    if (!file.stampedAtClose) {
        return;
    }
    const std::int64_t length = secondsOf(file.bars.timeframe);
    UtcSeconds last = std::numeric_limits<UtcSeconds>::min();
    for (UtcSeconds& time : file.bars.time) {
        // A slow bar is as long as the wall clock says.
        const bool slow = file.bars.timeframe > Timeframe::H1;
        last = time = std::max(last + 1, slow ? clock.toUtc(clock.toLocal(time) - length) : time - length);
    }
    if (byVendor) {
        notes.assume(file.path, Text::tr("This kind of file stamps each bar with its end, so the times were moved back "
                                         "to the openings. If it does not, give --stamps open."));
    }
}

/// The chosen symbol, else the one in the files' own column.
Result<std::string> settleSymbol(const std::vector<BarFile>& files, const std::string& chosen, Notes& notes) {
    std::string symbol = chosen;
    for (const BarFile& file : files) {
        symbol = symbol.empty() ? printable(file.symbol) : symbol;
        if (file.symbol.empty() || sameInstrument(file.symbol, symbol)) {
            continue;
        }
        if (chosen.empty()) {
            return fail({.file = file.path,
                         .cause = Text::tr("This file holds {0}, but it would be joined to one of {1}.",
                                           inQuotes(file.symbol), inQuotes(symbol)),
                         .remedy = Text::tr("Give each file its symbol, as in --data SYMBOL=FILE.")});
        }
        notes.warn(file.path, 0,
                   Text::tr("The file is read as {0}, though its rows say {1}.", symbol, inQuotes(file.symbol)));
    }
    return symbol;
}

Result<void> placeInTime(BarFile& file, const ZoneClock& clock, Notes& notes) {
    if (auto ordered = putInTimeOrder(file, clock, notes); !ordered) {
        return ordered;
    }
    const auto timeframe = file.ticks > 0 ? Timeframe::M1 : timeframeFromGaps(file.path, file.bars.time, clock, notes);
    if (!timeframe) {
        return fail(timeframe.error());
    }
    file.bars.timeframe = *timeframe;
    settleStamps(file, clock, notes);
    return {};
}

Result<History> makeHistory(std::vector<BarFile> files, const ZoneClock& clock, const std::string& name,
                            std::optional<int> digits, Notes& notes) {
    keepFinestFiles(files, notes);
    auto symbol = settleDigits(files, name, digits, notes);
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
    const auto symbol = settleSymbol(*files, options.symbol, notes);
    if (!symbol) {
        return fail(symbol.error());
    }
    const auto clock = settleFeedClock(*files, chosenClock, *symbol, notes);
    if (!clock) {
        return fail(clock.error());
    }
    for (BarFile& file : *files) {
        if (!progress.report(readingShare)) {
            return cancelled();
        }
        if (const auto placed = placeInTime(file, clock->clock, notes); !placed) {
            return fail(placed.error());
        }
    }
    const BarFile& first = files->front();
    Understanding understanding{first.vendor.name, first.columns, first.ticks, clock->basis};
    auto history = makeHistory(std::move(*files), clock->clock, *symbol, options.digits, notes);
    if (!history) {
        return fail(history.error());
    }
    surveyBars(*history, notes);
    if (!progress.report(1)) {
        return cancelled();
    }
    return LoadedHistory{std::move(*history), std::move(notes.assumptions), std::move(notes.warnings),
                         std::move(notes.quality), std::move(understanding)};
}

Result<FileStart> readFileStart(const std::string& path, std::size_t mostRows) {
    const auto table = readTable(path);
    if (!table) {
        return fail(table.error());
    }
    const auto cellsOf = [&](const Table::Row& row) {
        std::vector<std::string> cells;
        cells.reserve(table->width);
        for (std::size_t column = 0; column < table->width; ++column) {
            cells.push_back(printable(row[column]));
        }
        return cells;
    };
    FileStart start{cellsOf(table->header)};
    for (std::size_t row = 0; row < std::min(mostRows, table->rows.size()); ++row) {
        start.rows.push_back(cellsOf(table->rows[row]));
    }
    Notes unused;
    // Any digits will do to keep the prices' spelling from being asked about.
    if (const auto layout = detectLayout(path, {.digits = 0}, unused)) {
        start.columns = namesOf(layout->columns.roles);
    }
    return start;
}

} // namespace gb::importers
