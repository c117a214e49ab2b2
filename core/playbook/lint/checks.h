#pragma once

#include "core/playbook/codes.h"
#include "core/playbook/lint/flow.h"

namespace gb::playbook {

/// unreachable-phase, dead-end-phase, no-stop-loss, unmanaged-position, timeout-keeps-position
void checkPhases(const Playbook& playbook, const Flow& flow, document::Findings& findings);
/// empty-conditions, always-true, never-true, shadowed-transition
void checkConditions(const Playbook& playbook, const Flow& flow, document::Findings& findings);
/// unit-mismatch
void checkUnits(const Playbook& playbook, document::Findings& findings);
/// unused-indicator, unused-variable
void checkUse(const Playbook& playbook, document::Findings& findings);
/// broad-hold-rule
void checkHoldRules(const Playbook& playbook, document::Findings& findings);

/// Calls `visit(action)` for every action of that kind in any transition.
template <typename Kind, typename Visit>
void forEachAction(const Playbook& playbook, Visit visit) {
    for (const Phase& phase : playbook.phases) {
        for (const Transition& transition : phase.transitions) {
            for (const Action& action : transition.actions) {
                if (const auto* found = std::get_if<Kind>(&action)) {
                    visit(*found);
                }
            }
        }
    }
}

} // namespace gb::playbook
