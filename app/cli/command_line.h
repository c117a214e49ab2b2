#pragma once

#include "app/cli/terminal.h"

#include <string>
#include <vector>

namespace gb::cli {

/// `arguments` are UTF-8, without the program's name.
Status runCommandLine(std::vector<std::string> arguments);

} // namespace gb::cli
