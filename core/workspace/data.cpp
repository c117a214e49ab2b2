#include "core/workspace/data.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/importers/bar_reader.h"
#include "core/importers/survey.h"
#include "core/importers/zones.h"
#include "core/market/demo_market.h"
#include "core/workspace/history/inspection.h"
#include "core/workspace/history/stored_data.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gb::workspace {
namespace {

struct SymbolFiles {
    std::string symbol;
    std::vector<std::string> paths;
};

std::optional<std::string> symbolNamedBy(const std::string& path) {
    const QString name = QFileInfo(QString::fromStdString(path)).fileName();
    if (auto builtin = symbolInFileName(name.toStdString())) {
        return builtin;
    }
    // MetaTrader names its exports SYMBOL_TIMEFRAME_…; an index's file must not be run as the playbook's gold.
    static const QRegularExpression exported(
        "^([A-Z][A-Z0-9][A-Za-z0-9.#]*)_(?:[MH][0-9]{1,2}|D1|W1|Daily|Weekly)[_.]");
    const QRegularExpressionMatch match = exported.match(name);
    return match.hasMatch() ? std::optional(match.captured(1).toStdString()) : std::nullopt;
}

std::vector<SymbolFiles> groupBySymbol(const std::vector<DataFile>& files, const std::string& stated,
                                       const std::string& fallback, LoadedData& data) {
    std::vector<SymbolFiles> groups;
    for (const DataFile& file : files) {
        const auto named = isHistoryPath(file.path) ? storedSymbolName(file.path) : symbolNamedBy(file.path);
        std::string symbol = file.symbol.empty() ? stated : file.symbol;
        if (symbol.empty()) {
            symbol = named.value_or(fallback);
            if (!named && !fallback.empty()) {
                data.assumptions.push_back(
                    Text::tr("{0} names no symbol, and is taken to be the playbook's {1}; --symbol sets another.",
                             file.path, symbol));
            }
        } else if (named && builtinSymbol(*named) && !sameInstrument(*named, symbol)) {
            data.warnings.push_back(
                Text::tr("{0} is read as {1}, though its name says {2}.", file.path, symbol, *named));
        }
        const auto group = std::ranges::find_if(
            groups, [&](const SymbolFiles& each) { return sameIgnoringCase(each.symbol, symbol); });
        (group == groups.end() ? groups.emplace_back(SymbolFiles{symbol}) : *group).paths.push_back(file.path);
    }
    return groups;
}

template <typename T>
std::optional<T> settingFor(const BySymbol<T>& settings, const std::string& symbol, bool takesCommon = true) {
    const auto own = std::ranges::find_if(
        settings, [&](const auto& each) { return !each.first.empty() && sameInstrument(each.first, symbol); });
    if (own != settings.end()) {
        return own->second;
    }
    return takesCommon && settings.contains("") ? std::optional(settings.at("")) : std::nullopt;
}

std::optional<Problem> checkSettings(const DataRequest& request, const std::vector<SymbolFiles>& symbols) {
    std::vector<std::string> names;
    std::ranges::transform(symbols, std::back_inserter(names), &SymbolFiles::symbol);
    std::vector<std::string> named;
    for (const auto& [symbol, digits] : request.digits) {
        if (digits < 0 || digits > mostDigits) {
            return Problem{.cause = Text::tr("--digits cannot be {0}.", digits),
                           .remedy = Text::tr("Use a whole number from 0 to {0}.", mostDigits)};
        }
        named.push_back(symbol);
    }
    for (const auto& [symbol, size] : request.contractSize) {
        if (!(size > 0 && size <= 1e12)) {
            return Problem{.cause = Text::tr("--contract-size cannot be {0}.", size),
                           .remedy = Text::tr("Give the units in one lot, such as 100000.")};
        }
        named.push_back(symbol);
    }
    for (const std::string& symbol : named) {
        if (!symbol.empty() &&
            std::ranges::none_of(names, [&](const std::string& name) { return sameInstrument(name, symbol); })) {
            return Problem{.cause =
                               Text::tr("A setting is given for {0}, which is not among the data.", inQuotes(symbol)),
                           .remedy = suggestion(symbol, names)};
        }
    }
    if (names.size() > 1 && request.contractSize.contains("") &&
        std::ranges::all_of(names, [](const std::string& name) { return builtinSymbol(name).has_value(); })) {
        return Problem{.cause = Text::tr("One contract size is given for several symbols."),
                       .remedy = Text::tr("Name the symbol, as in --contract-size {0}=100.", names.front())};
    }
    return std::nullopt;
}

Result<std::vector<SymbolFiles>> demoSymbolsFor(const DataRequest& request,
                                                const std::vector<std::string>& wantedSymbols) {
    if (!request.zone.empty() || !request.digits.empty()) {
        return fail(Text::tr("The demo market has its own feed clock and digits."),
                    Text::tr("Leave out --tz and --digits."));
    }
    const std::vector<std::string> offered = demoSymbols();
    const std::vector<std::string> asked = !request.symbol.empty() ? std::vector{request.symbol}
                                           : wantedSymbols.empty() ? std::vector{offered.front()}
                                                                   : wantedSymbols;
    std::vector<SymbolFiles> symbols;
    for (const std::string& name : asked) {
        const auto found =
            std::ranges::find_if(offered, [&](const std::string& each) { return sameInstrument(each, name); });
        if (found != offered.end() && std::ranges::count(symbols, *found, &SymbolFiles::symbol) == 0) {
            symbols.push_back({*found});
        }
    }
    if (symbols.empty()) {
        return fail(Text::tr("The demo market has no {0}.", printable(joined(asked))),
                    Text::tr("Choose one of {0} with --symbol, or give a file with --data.", joined(offered)));
    }
    return symbols;
}

Result<importers::LoadedHistory> readSymbol(const SymbolFiles& files, const DataRequest& request,
                                            const Progress& progress) {
    if (files.paths.empty()) {
        return importers::LoadedHistory{*demoHistory(files.symbol)};
    }
    const importers::BarReadOptions options{.symbol = files.symbol,
                                            .zone = request.zone,
                                            .digits = settingFor(request.digits, files.symbol),
                                            .hints = request.reading};
    return std::ranges::any_of(files.paths, isHistoryPath) ? readStoredData(files.paths, options, progress)
                                                           : importers::readBarFiles(files.paths, options, progress);
}

Result<std::vector<SymbolFiles>> tradedSymbols(const DataRequest& request, const std::vector<std::string>& wanted,
                                               LoadedData& data) {
    if (request.demo && !request.files.empty()) {
        return fail(Text::tr("Both files and the demo market are chosen."),
                    Text::tr("Give either a file with --data, or --demo."));
    }
    if (request.demo) {
        return demoSymbolsFor(request, wanted);
    }
    if (!request.files.empty()) {
        return groupBySymbol(request.files, request.symbol, wanted.empty() ? "" : wanted.front(), data);
    }
    return storedFilesFor(request.workspace, request.symbol.empty() ? wanted : std::vector{request.symbol},
                          data.warnings)
        .map([&](const std::vector<DataFile>& files) { return groupBySymbol(files, "", "", data); });
}

Progress partFor(std::size_t index, std::size_t count, const Progress& progress) {
    return progress.part(static_cast<double>(index) / static_cast<double>(count),
                         static_cast<double>(index + 1) / static_cast<double>(count));
}

} // namespace

DataFile parseDataFile(const std::string& typed) {
    // A file's own name may hold a sign, as in EURUSD=X.csv.
    const std::size_t sign = typed.find('=');
    if (sign == std::string::npos || sign + 1 == typed.size() || typed.find_first_of("/\\") < sign ||
        QFileInfo::exists(QString::fromStdString(typed))) {
        return {typed, ""};
    }
    return {typed.substr(sign + 1), typed.substr(0, sign)};
}

Result<LoadedData> loadData(const DataRequest& request, const std::vector<std::string>& wantedSymbols,
                            const Progress& progress) {
    LoadedData data;
    auto symbols = tradedSymbols(request, wantedSymbols, data);
    if (!symbols) {
        return fail(symbols.error());
    }
    const std::size_t traded = symbols->size();
    for (SymbolFiles& rate : groupBySymbol(request.rateFiles, "", "", data)) {
        if (!builtinSymbol(rate.symbol)) {
            return fail({.file = rate.paths.front(),
                         .cause = Text::tr("It is not known which currencies this file converts."),
                         .remedy = Text::tr("Name the pair, as in --rate-data USDJPY=FILE.")});
        }
        symbols->push_back(std::move(rate));
    }
    if (auto problem = checkSettings(request, *symbols)) {
        return fail(std::move(*problem));
    }
    for (std::size_t index = 0; index < symbols->size(); ++index) {
        auto loaded = readSymbol((*symbols)[index], request, partFor(index, symbols->size(), progress));
        if (!loaded) {
            return fail(loaded.error());
        }
        std::ranges::move(loaded->assumptions, std::back_inserter(data.assumptions));
        std::ranges::move(loaded->warnings, std::back_inserter(data.warnings));
        SymbolSpec& spec = loaded->history.symbol;
        spec.contractSize = settingFor(request.contractSize, spec.name, traded == 1 || !builtinSymbol(spec.name))
                                .value_or(spec.contractSize);
        (index < traded ? data.markets.traded : data.markets.rates)
            .push_back(std::make_shared<const History>(std::move(loaded->history)));
    }
    return data;
}

Result<std::vector<Inspection>> inspectFiles(const DataRequest& request, const Progress& progress) {
    LoadedData naming;
    const std::vector<SymbolFiles> symbols = groupBySymbol(request.files, request.symbol, "", naming);
    if (auto problem = checkSettings(request, symbols)) {
        return fail(std::move(*problem));
    }
    std::vector<Inspection> inspections;
    for (const SymbolFiles& files : symbols) {
        auto loaded = readSymbol(files, request, partFor(inspections.size(), symbols.size(), progress));
        if (!loaded) {
            return fail(loaded.error());
        }
        if (isHistoryPath(files.paths.front())) {
            // Opening it for a run skips the survey, and keeps the stored name.
            importers::Notes notes;
            importers::surveyBars(loaded->history, notes);
            loaded->quality = std::move(notes.quality);
            loaded->history.symbol.name = files.symbol;
        }
        std::ranges::move(std::exchange(naming.warnings, {}), std::back_inserter(loaded->warnings));
        const std::string name = loaded->history.symbol.name;
        inspections.push_back(inspectionOf(std::move(*loaded), files.paths));
        inspections.back().contractSize =
            settingFor(request.contractSize, name, symbols.size() == 1 || !builtinSymbol(name));
    }
    return inspections;
}

Result<ZoneClock> clockForZone(std::string_view zone) {
    return importers::clockForZone(zone);
}

Result<UtcSeconds> parseInstant(std::string_view text) {
    return importers::parseInstant(text);
}

} // namespace gb::workspace
