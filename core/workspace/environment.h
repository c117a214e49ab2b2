#pragma once

#include <string>

namespace gb::workspace {

/// Where the user's own data lives: `chosen` if given, else GLASSBOX_WORKSPACE, else the per-user data folder.
/// It is not created until something is stored. Paths are UTF-8.
std::string workspaceFolder(const std::string& chosen = {});

std::string version();

} // namespace gb::workspace
