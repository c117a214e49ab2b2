#pragma once

#include "core/workspace/backtest.h"

namespace gb::workspace {

/// The playbook's and every price file's.
std::vector<std::string> inputPathsOf(const BacktestRequest& request);

/// The text with each input called by its name alone. What is passed on to others should not show the user's folders.
std::string withoutFolders(std::string text, const BacktestRequest& request);

} // namespace gb::workspace
