#pragma once

#include "core/importers/bar_reader.h"
#include "core/workspace/data.h"

namespace gb::workspace {

using importers::ClockBasis;
using importers::FileStart;

/// One kind of oddity in the quality report.
struct QualityLine {
    std::string key; ///< For scripts.
    std::string title;
    std::int64_t count = 0;
    std::vector<std::string> examples;
};

/// What one symbol's files were understood to hold.
struct Inspection {
    std::shared_ptr<const History> history;
    std::vector<std::string> paths;
    importers::Understanding understanding;
    std::vector<std::string> assumptions;
    std::vector<std::string> warnings;
    std::vector<QualityLine> quality;   ///< Every kind, found or not.
    std::optional<double> contractSize; ///< The one that was asked for.

    /// Such as "MetaTrader bars".
    [[nodiscard]] std::string layout() const;
    /// The feed clock and how it was settled, in words.
    [[nodiscard]] std::string clockText() const;
    [[nodiscard]] bool clockIsAssumed() const { return understanding.clockBasis > ClockBasis::File; }
};

/// Reads the request's files and stores nothing. There is one inspection for each symbol.
Result<std::vector<Inspection>> inspectFiles(const DataRequest& request, const Progress& progress = {});

Inspection inspectionOf(importers::LoadedHistory loaded, std::vector<std::string> paths);

/// A file's first rows as they are written, even if they cannot be read as prices.
Result<FileStart> readFileStart(const std::string& path, std::size_t mostRows);

} // namespace gb::workspace
