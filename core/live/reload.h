#pragma once

#include "core/sim/recording.h"

namespace gb::live {

/// Why `next` could not take over from `now` in this instance without harm to what it holds; nothing if it can.
std::optional<Problem> objectToReload(const playbook::Playbook& now, const playbook::Playbook& next,
                                      const sim::SavedInstance& instance);

/// Why the playbook could not manage a position that it did not open, from that phase on; nothing if it can.
std::optional<Problem> objectToHandOver(const playbook::Playbook& playbook, const std::string& phase,
                                        engine::Side side);

/// Whether `next` allows anything that `now` does not.
bool loosens(const engine::RiskLimits& now, const engine::RiskLimits& next);

} // namespace gb::live
