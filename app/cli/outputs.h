#pragma once

#include "app/cli/commands.h"
#include "core/workspace/backtest.h"

/// The files that a run can be written to.
namespace gb::cli {

bool anyOutput(const OutputFlags& flags);
bool takesStdout(const OutputFlags& flags);
/// Whether the backtest must be one for review.
bool needsReplay(const OutputFlags& flags);

struct Output {
    std::string_view flag;
    std::string path; ///< Empty when it is not asked for.
};

/// A problem of usage: two outputs in one place, or one in place of an input.
std::optional<Problem> checkPlaces(std::vector<Output> outputs, const std::vector<std::string>& inputs);
/// The same, or a time that cannot be read.
std::optional<Problem> checkOutputs(const OutputFlags& flags, const std::vector<std::string>& inputs);

/// One that fails does not keep the others from being written.
Status writeOutputs(const workspace::Backtest& backtest, const OutputFlags& flags);

} // namespace gb::cli
