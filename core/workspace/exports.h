#pragma once

#include "core/workspace/backtest.h"
#include "core/workspace/files.h"

namespace gb::workspace {

std::string tradesCsv(const Backtest& backtest);
/// `logFile` is where its log was written, if it was.
std::string reportJson(const Backtest& backtest, const std::string& logFile = {});
/// The report's part that says what was run.
std::string configurationJson(const Backtest& backtest);
std::string simulationId(const Backtest& backtest);

/// A user's text as a cell that a spreadsheet will neither split nor run as a formula.
std::string csvTextCell(std::string_view text);

} // namespace gb::workspace
