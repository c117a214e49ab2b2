#pragma once

#include "core/base/progress.h"
#include "core/importers/bar_file.h"
#include "core/importers/layout.h"

namespace gb::importers {

struct BarLimit {
    std::size_t most = mostBars;
    std::size_t used = 0; ///< By the files read so far.
};

/// Reads and checks each row by itself. The result has at least one bar.
Result<BarFile> readRows(const std::string& path, const Layout& layout, BarLimit limit, const Progress& progress,
                         Notes& notes);

} // namespace gb::importers
