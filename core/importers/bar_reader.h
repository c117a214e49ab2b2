#pragma once

#include "core/base/problem.h"
#include "core/base/progress.h"
#include "core/market/history.h"

#include <optional>
#include <string>
#include <vector>

namespace gb::importers {

struct BarReadOptions {
    std::string symbol;
    std::string zone; ///< Empty: the file's own clock, else `ny+7` for MetaTrader files and UTC for others.
    std::optional<int> digits;
    std::size_t barLimit = mostBars; ///< For all the files together.
};

struct LoadedHistory {
    /// For a symbol that is not built in, `symbol` has only its name and digits.
    History history;
    std::vector<std::string> assumptions; ///< What was not stated and had to be assumed, as sentences.
    std::vector<std::string> warnings;    ///< What was rounded, reordered or looks wrong, as sentences.
};

/// Reads one symbol's bars from one or more files, and joins them. Paths are UTF-8.
Result<LoadedHistory> readBarFiles(const std::vector<std::string>& paths, const BarReadOptions& options,
                                   const Progress& progress = {});

} // namespace gb::importers
