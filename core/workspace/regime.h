#pragma once

#include "core/rulebook/regime.h"
#include "core/workspace/backtest.h"

/// The rules of a run: from a request, and changed while it plays.
namespace gb::workspace {

struct LoadedRules {
    std::shared_ptr<const rulebook::Regime> regime; ///< Null for a request without a rulebook.
    std::vector<document::Finding> warnings;        ///< Of its first version.
};

/// Reads the request's rulebook, its changes and its calendar. Any error in one of them is a problem.
Result<LoadedRules> rulesOf(const BacktestRequest& request);

/// A request that gives these rules again, whatever has become of their files.
RulesRequest requestFor(const rulebook::Regime& regime);

/// The same run up to and with `tick`, and from the next one on under `source`, which replaces any later changes.
/// If that changes no rule, it is the run itself. An invalid text is a problem, with its findings.
/// The backtest must be one for review, under a rulebook. It blocks, so a window calls it through a job.
Result<std::shared_ptr<const Backtest>> changeRules(const std::shared_ptr<const Backtest>& backtest, engine::Tick tick,
                                                    const std::string& source, const Progress& progress = {});

} // namespace gb::workspace
