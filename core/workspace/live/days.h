#pragma once

#include "core/workspace/backtest.h"
#include "core/workspace/live/database.h"

namespace gb::workspace {

/// Runs a recorded day again, on its own quotes and its broker's answers. It serves Review and `saveRun` as any other
/// run does.
Result<Backtest> replayDay(const std::string& folder, Book book, live::Key day, const Progress& progress = {});

} // namespace gb::workspace
