#pragma once

#include "core/playbook/load.h"

namespace gb::workspace {

/// Lints a playbook's text, whatever it holds. `name` is only for messages.
playbook::Loaded loadPlaybook(std::string json, const std::string& name);

/// Reads and lints a playbook. The problem is for a file that cannot be read; mistakes in it are findings.
Result<playbook::Loaded> openPlaybook(const std::string& path);

/// The same, but any error among the findings is a problem too.
Result<playbook::Loaded> openRunnablePlaybook(const std::string& path);

/// The file's JSON written again: every key in its order, every number as spelt. Only its syntax must be right.
Result<std::string> formattedPlaybook(const std::string& path);

} // namespace gb::workspace
