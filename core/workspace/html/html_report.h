#pragma once

#include "core/workspace/backtest.h"

namespace gb::workspace {

/// One page that can be mailed: it has no script, refers to no other file, and names no folder. The same run gives the
/// same bytes. It blocks, so a window calls it through a job.
std::string htmlReport(const Backtest& backtest);

} // namespace gb::workspace
