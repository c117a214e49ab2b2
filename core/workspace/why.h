#pragma once

#include "core/research/why.h"
#include "core/workspace/backtest.h"

namespace gb::workspace {

/// Why the playbook traded or did not in the candle that spans `from` up to `until`. The backtest must be one for
/// review. Nothing for a candle outside the run. It recomputes the candle, so a window calls it through a job.
std::optional<research::Why> explainCandle(const Backtest& backtest, std::size_t symbol, UtcSeconds from,
                                           UtcSeconds until);

/// The tick of that candle which `explainCandle` would explain. For a stored run, the first at which anything changed.
std::optional<engine::Tick> tellingTick(const Backtest& backtest, std::size_t symbol, UtcSeconds from,
                                        UtcSeconds until);

} // namespace gb::workspace
