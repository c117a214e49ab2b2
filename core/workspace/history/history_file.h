#pragma once

#include "core/workspace/history/store.h"

class QFileDevice;

/// A history file is a line that names the format and its version, a header, and then each column whole, in
/// little-endian order. The header and each column are followed by a checksum.
namespace gb::workspace {

inline constexpr std::string_view historySuffix = ".gbbars";

Result<StoredSymbol> readHistoryHeader(const std::string& path);

struct HistoryFile {
    StoredSymbol header;
    Bars bars;
};

Result<HistoryFile> readHistoryFile(const std::string& path, const Progress& progress = {});

/// `file` is open, and is left so.
Result<void> writeHistoryFile(QFileDevice& file, const StoredSymbol& header, const Bars& bars,
                              const Progress& progress);

tl::unexpected<Problem> historyNotWritten(const QFileDevice& file);

} // namespace gb::workspace
