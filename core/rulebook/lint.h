#pragma once

#include "core/document/finding.h"
#include "core/rulebook/rulebook.h"

namespace gb::rulebook {

/// Reports values that are each right but do not go together. `root` is the tree that the rules were read from.
void lint(const Rules& rules, const document::Node& root, document::Findings& findings);

} // namespace gb::rulebook
