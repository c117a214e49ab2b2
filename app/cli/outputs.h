#pragma once

#include "app/cli/commands.h"
#include "core/workspace/backtest.h"

/// The files that a run can be written to.
namespace gb::cli {

bool anyOutput(const OutputFlags& flags);
bool takesStdout(const OutputFlags& flags);
/// Whether the backtest must be one for review.
bool needsReplay(const OutputFlags& flags);

/// A problem of usage: two outputs in one place, one in place of an input, or a time that cannot be read.
std::optional<Problem> checkOutputs(const OutputFlags& flags, const std::vector<std::string>& inputs);

/// One that fails does not keep the others from being written.
Status writeOutputs(const workspace::Backtest& backtest, const OutputFlags& flags);

} // namespace gb::cli
