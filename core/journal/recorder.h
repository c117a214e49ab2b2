#pragma once

#include "core/journal/entry.h"
#include "core/sim/scenario.h"

namespace gb::journal {

/// Runs the scenario, and gives a record for each of its trades, in the order in which they closed.
Result<std::vector<Record>> recordTrades(const sim::Scenario& scenario, const Progress& progress = {});

} // namespace gb::journal
