#pragma once

#include "core/document/finding.h"
#include "core/research/census.h"
#include "core/sim/hold_figures.h"

namespace gb::research {

/// Adds to `known`, the playbook's own findings, the warnings that only a run can show. It repeats none of them.
std::vector<document::Finding> measuredLint(const playbook::Playbook& playbook, const Census& census,
                                            const sim::HoldFigures& holds, std::vector<document::Finding> known);

} // namespace gb::research
