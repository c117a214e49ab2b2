#pragma once

#include "core/playbook/evaluation.h"

namespace gb::playbook {

/// What a management rule whose condition holds comes to.
struct Managed {
    std::optional<engine::Intent> intent;
    bool spendsOnce = false;
};

/// Records why, if the action is skipped.
Managed manage(const ManagementRule& rule, std::size_t index, const Evaluation& evaluation, const engine::Desk& desk);

} // namespace gb::playbook
