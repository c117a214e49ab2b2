#pragma once

#include "core/playbook/playbook.h"

namespace gb::workspace {

/// A sentence for each stop of `after` that cannot be shown, without data, to be as near as it was. A stop that is
/// removed or put at a fixed price is left to `guardedChanges`. `before` may have errors.
std::vector<std::string> widerStops(const playbook::Playbook& before, const playbook::Playbook& after);

} // namespace gb::workspace
