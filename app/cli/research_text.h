#pragma once

#include "core/research/trials/knobs.h"
#include "core/research/trials/monte_carlo.h"
#include "core/research/trials/ranking.h"
#include "core/research/trials/walk_forward.h"

/// Summaries of many runs, for a terminal.
namespace gb::cli {

std::string knobsText(const std::vector<research::Knob>& knobs);
std::string sweepText(const research::SweepTable& sweep, research::Objective objective);
std::string walkText(const research::WalkForward& walk, research::Objective objective);
std::string monteCarloText(const research::MonteCarlo& result);

} // namespace gb::cli
