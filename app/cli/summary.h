#pragma once

#include "core/workspace/backtest.h"
#include "core/workspace/lint.h"

/// Results as text for a terminal.
namespace gb::cli {

std::string summaryText(const workspace::Backtest& backtest);
/// How often each rule and hold rule was true.
std::string measuresText(const playbook::Playbook& playbook, const workspace::LintResult::Measured& measured);

} // namespace gb::cli
