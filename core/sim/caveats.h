#pragma once

#include "core/sim/report.h"

namespace gb::sim {

/// Adds what a reader must know before trusting the figures: the notices, warnings and assumptions.
void addCaveats(const Scenario& scenario, Report& report);

} // namespace gb::sim
