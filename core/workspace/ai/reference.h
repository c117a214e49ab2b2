#pragma once

#include <string>

namespace gb::workspace {

/// The playbook format, the words of its expressions and the indicator catalog, for a prompt. It is written from the
/// tables that the editor and the engine use, so it cannot fall behind them.
std::string playbookReference();

} // namespace gb::workspace
