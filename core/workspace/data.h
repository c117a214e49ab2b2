#pragma once

#include "core/base/problem.h"
#include "core/base/progress.h"
#include "core/importers/reading_hints.h"
#include "core/sim/scenario.h"

#include <map>

namespace gb::workspace {

struct DataFile {
    std::string path;   ///< UTF-8.
    std::string symbol; ///< Empty: the request's symbol, else the one in the file's name, else the playbook's first.
};

/// From `FILE` or `SYMBOL=FILE`, as typed on a command line.
DataFile parseDataFile(const std::string& typed);

/// A setting for each symbol by name; the empty name is for the rest.
template <typename T>
using BySymbol = std::map<std::string, T>;

struct DataRequest {
    std::vector<DataFile> files;     ///< Files of one symbol are joined; several symbols share one account.
    std::vector<DataFile> rateFiles; ///< Currency pairs that only convert profits.
    bool demo = false;               ///< The synthetic demo market instead of files.
    std::string symbol;              ///< With the demo market, empty means all of the playbook's that it has.
    std::string zone;                ///< The feed clock; empty lets each file's kind decide.
    BySymbol<int> digits;
    BySymbol<double> contractSize;
    importers::ReadingHints reading;
    /// With no files and no demo market, this workspace's imported history is used. Empty is the default workspace.
    std::string workspace;
};

struct LoadedData {
    sim::Markets markets;
    std::vector<std::string> assumptions;
    std::vector<std::string> warnings;
};

/// `wantedSymbols` are the playbook's, for files that name no symbol.
Result<LoadedData> loadData(const DataRequest& request, const std::vector<std::string>& wantedSymbols,
                            const Progress& progress = {});

/// The clock for `UTC`, `ny+7`, `+02:00` or an IANA name.
Result<ZoneClock> clockForZone(std::string_view zone);
/// A date, or a date and time: UTC unless it carries an offset.
Result<UtcSeconds> parseInstant(std::string_view text);

} // namespace gb::workspace
