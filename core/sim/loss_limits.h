#pragma once

#include "core/sim/report.h"

namespace gb::sim {

/// Runs the scenario again, with no bar skipped, and adds to the report how it stood against the loss limits of its
/// settings. Equity is taken at each bar's worst price. `clock` is that of their reset. False when it was cancelled.
bool judgeLossLimits(const Scenario& scenario, const ZoneClock& clock, Report& report, const Progress& progress = {});

} // namespace gb::sim
