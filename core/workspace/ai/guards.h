#pragma once

#include "core/workspace/ai/proposal.h"

namespace gb::workspace {

/// What cannot be shown to be harmless counts as guarded. `before` may have errors.
std::vector<GuardedChange> guardedChanges(const playbook::Playbook& before, const playbook::Playbook& after);

/// What to know before arming a new playbook: its limits that are looser than the defaults, and entries with no stop.
std::vector<std::string> cautionsFor(const playbook::Playbook& playbook);

} // namespace gb::workspace
