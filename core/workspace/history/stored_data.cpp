#include "core/workspace/history/stored_data.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/workspace/history/history_file.h"

namespace gb::workspace {
namespace {

/// The one of that very name, else all that are the same instrument. An empty name fits all.
std::vector<const StoredSymbol*> candidatesFor(const std::string& name, const std::vector<StoredSymbol>& stored) {
    std::vector<const StoredSymbol*> candidates;
    for (const StoredSymbol& each : stored) {
        if (sameIgnoringCase(each.symbol.name, name)) {
            return {&each};
        }
        if (name.empty() || sameInstrument(each.symbol.name, name)) {
            candidates.push_back(&each);
        }
    }
    return candidates;
}

std::string namesIn(const std::vector<const StoredSymbol*>& symbols) {
    std::vector<std::string> names(symbols.size());
    std::ranges::transform(symbols, names.begin(), [](const StoredSymbol* each) { return each->symbol.name; });
    return printable(joined(names));
}

void noteCaveats(const StoredSymbol& header, importers::LoadedHistory& loaded) {
    const std::string& name = header.symbol.name;
    if (header.clockIsAssumed) {
        loaded.assumptions.push_back(
            Text::tr("The feed clock of {0} was taken to be {1} when it was imported. If it is "
                     "another, delete the history and import it with --tz.",
                     name, header.clock.name()));
    }
    if (header.periods.size() > 1) {
        loaded.warnings.push_back(Text::tr(
            "The history of {0} has a hole of more than five days ({1} in all); the first is from {2} to {3}.", name,
            header.periods.size() - 1, isoDate(header.periods[0].last), isoDate(header.periods[1].first)));
    }
    if (header.lacksSomeSpreads) {
        loaded.warnings.push_back(
            Text::tr("Part of the history of {0} has no spread, so those bars trade for free. Give "
                     "--spread or --min-spread.",
                     name));
    }
}

} // namespace

bool isHistoryPath(const std::string& path) {
    return path.ends_with(historySuffix);
}

std::optional<std::string> storedSymbolName(const std::string& path) {
    const auto header = readHistoryHeader(path);
    return header ? std::optional(header->symbol.name) : std::nullopt;
}

Result<std::vector<DataFile>> storedFilesFor(const std::string& folder, const std::vector<std::string>& wanted,
                                             std::vector<std::string>& warnings) {
    const std::vector<StoredSymbol> stored = listHistory(folder);
    if (stored.empty()) {
        return fail(Text::tr("No price data is chosen, and none has been imported."),
                    Text::tr("Give a file with --data, or --demo."));
    }
    std::vector<DataFile> files;
    for (const std::string& name : wanted.empty() ? std::vector<std::string>(1) : wanted) {
        const auto candidates = candidatesFor(name, stored);
        if (candidates.size() > 1) {
            return fail(Text::tr("More than one imported history could be meant: {0}.", namesIn(candidates)),
                        Text::tr("Choose one with --symbol."));
        }
        if (candidates.empty()) {
            warnings.push_back(Text::tr("There is no imported history of {0}, so it is not traded.", inQuotes(name)));
        } else if (std::ranges::count(files, candidates.front()->path, &DataFile::path) == 0) {
            files.push_back({candidates.front()->path, candidates.front()->symbol.name});
        }
    }
    if (files.empty()) {
        return fail(Text::tr("There is no imported history of {0}.", inQuotes(joined(wanted))),
                    Text::tr("Choose one of {0} with --symbol, or give a file with --data.",
                             namesIn(candidatesFor({}, stored))));
    }
    return files;
}

Result<importers::LoadedHistory> readStoredData(const std::vector<std::string>& paths,
                                                const importers::BarReadOptions& options, const Progress& progress) {
    if (paths.size() > 1) {
        return fail({.file = paths.back(),
                     .cause = Text::tr("Imported history cannot be joined to another file of its symbol."),
                     .remedy = Text::tr("Import that file too.")});
    }
    auto file = readHistoryFile(paths.front(), progress);
    if (!file) {
        return fail(file.error());
    }
    const StoredSymbol& header = file->header;
    const auto clock = options.zone.empty() ? header.clock : clockForZone(options.zone);
    if (!clock) {
        return fail(clock.error());
    }
    if (options.digits.value_or(header.symbol.digits) != header.symbol.digits ||
        options.hints != importers::ReadingHints()) {
        return fail(Text::tr("How to read {0} was settled when it was imported.", header.symbol.name),
                    Text::tr("Leave out --digits, --columns, --date-order, --stamps, --times and --bad-rows."));
    }
    if (!options.symbol.empty() && !sameInstrument(options.symbol, header.symbol.name)) {
        return fail(
            Text::tr("This is the imported history of {0}, not of {1}.", header.symbol.name, inQuotes(options.symbol)),
            Text::tr("Leave out --symbol."));
    }
    importers::LoadedHistory loaded{
        .history = {.symbol = header.symbol,
                    .clock = *clock,
                    .bars = std::move(file->bars),
                    .hasSpread = header.hasSpread,
                    .source = Text::tr("Imported {0}", header.symbol.name)},
        .understanding = {.vendor = "Glassbox",
                          .columns = {"time", "open", "high", "low", "close", "volume", "spread"},
                          .clockBasis =
                              header.clockIsAssumed ? importers::ClockBasis::Usual : importers::ClockBasis::File}};
    noteCaveats(header, loaded);
    if (clock->name() != header.clock.name()) {
        loaded.assumptions.push_back(
            Text::tr("{0} was imported on the clock {1}, so --tz {2} does not move its bars; it "
                     "only sets where days start.",
                     header.symbol.name, header.clock.name(), clock->name()));
    }
    return loaded;
}

} // namespace gb::workspace
