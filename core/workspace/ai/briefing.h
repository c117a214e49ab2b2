#pragma once

#include "core/workspace/ai/trial.h"

namespace gb::workspace {

/// `playbook` is the request's, or null for a new one. `trial` may be null.
Result<Briefing> writeBriefing(const AdviceRequest& request, const playbook::Loaded* playbook, const Trial* trial,
                               const Progress& progress);

/// Each on a line with its JSON pointer, which means more to a model than a line number.
std::string findingsText(const std::vector<document::Finding>& findings);

} // namespace gb::workspace
