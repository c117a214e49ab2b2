#pragma once

#include "app/cli/commands.h"
#include "core/workspace/backtest.h"

namespace gb::cli {

/// For `backtest --journal`. With `announce`, it prints the run's number.
Status keepInJournal(const workspace::Backtest& backtest, const Flags& flags, bool announce);

} // namespace gb::cli
