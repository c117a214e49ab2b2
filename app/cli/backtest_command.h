#pragma once

#include "app/cli/commands.h"
#include "core/workspace/backtest.h"

/// What `backtest` shares with the commands that run many.
namespace gb::cli {

/// A problem of usage, when the flags name nothing to run.
std::optional<Problem> checkStrategyGiven(const Flags& flags);
Result<workspace::BacktestRequest> requestFrom(const Flags& flags);

} // namespace gb::cli
