#pragma once

#include "core/base/problem.h"
#include "core/base/progress.h"
#include "core/journal/entry.h"
#include "core/market/bars.h"

namespace gb::workspace {

/// The bars for a journalled trade that has no run, on a timeframe that shows all of it: the demo market's, those that
/// the terminal gave, or the imported history. They end where a running replay is. `folder` is the workspace's, in
/// UTF-8. It blocks.
Result<Bars> barsOfTrade(const std::string& folder, const journal::Entry& entry, const Progress& progress = {});

} // namespace gb::workspace
