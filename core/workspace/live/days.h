#pragma once

#include "core/workspace/backtest.h"
#include "core/workspace/live/database.h"

namespace gb::workspace {

/// Runs a recorded day again, on its own quotes and its broker's answers. It serves Review and `saveRun` as any other
/// run does.
Result<Backtest> replayDay(const std::string& folder, Book book, live::Key day, const Progress& progress = {});

/// The path of a day's run file in the workspace. It is written once, so that its bookmarks stay; a day that has grown
/// since gets another.
Result<std::string> fileOfDay(const std::string& folder, Book book, const RecordedDay& day,
                              const Progress& progress = {});

} // namespace gb::workspace
