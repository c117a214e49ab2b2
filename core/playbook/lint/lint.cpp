#include "core/playbook/lint/lint.h"

#include "core/playbook/lint/checks.h"

namespace gb::playbook {

void lint(const Playbook& playbook, document::Findings& findings) {
    if (playbook.phases.empty() || findings.full()) {
        return;
    }
    const Flow flow(playbook);
    checkPhases(playbook, flow, findings);
    checkConditions(playbook, flow, findings);
    checkUnits(playbook, findings);
    checkUse(playbook, findings);
    checkHoldRules(playbook, findings);
}

} // namespace gb::playbook
