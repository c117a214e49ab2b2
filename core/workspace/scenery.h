#pragma once

#include "core/rulebook/scenery.h"
#include "core/workspace/backtest.h"

namespace gb::workspace {

/// The backtest must have a replay and a rulebook. It runs again, so a window calls it through a job.
Result<rulebook::Scenery> sceneryOf(const Backtest& backtest, std::size_t symbol, const Progress& progress = {});

} // namespace gb::workspace
