#pragma once

#include "core/base/problem.h"
#include "core/base/progress.h"
#include "core/importers/quality.h"
#include "core/importers/reading_hints.h"
#include "core/market/history.h"

#include <optional>
#include <string>
#include <vector>

namespace gb::importers {

struct BarReadOptions {
    std::string symbol; ///< Empty: the one in the file's own column, if it has one.
    std::string zone;   ///< Empty: the file's own clock, else its vendor's or the one that its weekends show.
    std::optional<int> digits;
    std::size_t barLimit = mostBars; ///< For all the files together.
    ReadingHints hints;
};

/// How the feed clock was settled.
enum class ClockBasis : std::uint8_t { Chosen, File, Vendor, Weekends, Usual };

/// What the first of the files was taken to be.
struct Understanding {
    std::string vendor;               ///< Empty if it is not known.
    std::vector<std::string> columns; ///< As `--columns` would name them.
    std::int64_t ticks = 0;           ///< 0 for a file of bars.
    ClockBasis clockBasis = ClockBasis::Usual;
};

struct LoadedHistory {
    /// For a symbol that is not built in, `symbol` has only its name and digits.
    History history;
    std::vector<std::string> assumptions; ///< What was not stated and had to be assumed, as sentences.
    std::vector<std::string> warnings;    ///< What was rounded, reordered or looks wrong, as sentences.
    Quality quality;
    Understanding understanding;
};

/// Reads one symbol's bars from one or more files, and joins them. Paths are UTF-8.
Result<LoadedHistory> readBarFiles(const std::vector<std::string>& paths, const BarReadOptions& options,
                                   const Progress& progress = {});

/// A file's first rows as they are written, even if they cannot be read as prices.
struct FileStart {
    std::vector<std::string> header; ///< One for each column; empty where it has no name.
    std::vector<std::vector<std::string>> rows;
    std::vector<std::string> columns; ///< As `--columns` would name them; empty if they cannot be told.
};

Result<FileStart> readFileStart(const std::string& path, std::size_t mostRows);

} // namespace gb::importers
