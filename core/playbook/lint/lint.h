#pragma once

#include "core/playbook/codes.h"
#include "core/playbook/playbook.h"

namespace gb::playbook {

/// Adds the warnings that need no data. The playbook may have errors; whatever they leave in doubt is not warned of.
void lint(const Playbook& playbook, document::Findings& findings);

} // namespace gb::playbook
