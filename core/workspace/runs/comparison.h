#pragma once

#include "core/research/divergence.h"
#include "core/workspace/backtest.h"

namespace gb::workspace {

struct Comparison {
    std::vector<std::string> inputs; ///< How their playbooks, settings and data differ, a line for each difference.
    research::Divergence divergence;
    std::optional<research::Exchange> first; ///< What each said at the divergence, if it has a tick then.
    std::optional<research::Exchange> second;
};

/// Both must be runs for review.
Result<Comparison> compareRuns(const Backtest& first, const Backtest& second, const Progress& progress = {});

} // namespace gb::workspace
