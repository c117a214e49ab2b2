#pragma once

#include "core/workspace/backtest.h"

namespace gb::workspace {

std::string tradesCsv(const Backtest& backtest);
std::string reportJson(const Backtest& backtest);

/// Replaces the file whole or not at all. `path` is UTF-8.
Result<void> saveFile(const std::string& path, std::string_view content);

} // namespace gb::workspace
