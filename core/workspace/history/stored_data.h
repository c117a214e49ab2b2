#pragma once

#include "core/importers/bar_reader.h"
#include "core/workspace/data.h"

/// The imported history as the data of a run.
namespace gb::workspace {

bool isHistoryPath(const std::string& path);

/// Nothing if the file cannot be read.
std::optional<std::string> storedSymbolName(const std::string& path);

/// The history files of those `wanted` symbols that have one, and a warning for each other. With none wanted, the only
/// one that there is.
Result<std::vector<DataFile>> storedFilesFor(const std::string& folder, const std::vector<std::string>& wanted,
                                             std::vector<std::string>& warnings);

/// `paths` hold a history file, which is refused unless it is alone.
Result<importers::LoadedHistory> readStoredData(const std::vector<std::string>& paths,
                                                const importers::BarReadOptions& options, const Progress& progress);

} // namespace gb::workspace
