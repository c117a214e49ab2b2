#pragma once

#include "core/research/trials/monte_carlo.h"
#include "core/research/trials/walk_forward.h"

namespace gb::workspace {

/// A row for each window.
std::string walkCsv(const research::WalkForward& walk);
/// The joined tests' equity, a row for each day.
std::string walkEquityCsv(const research::WalkForward& walk);
std::string monteCarloJson(const research::MonteCarlo& result, const research::MonteCarloPlan& plan);

} // namespace gb::workspace
