#pragma once

#include "core/playbook/evaluation.h"

namespace gb::playbook {

/// What a transition's actions come to. They are all worked out before anything is sent, because a transition is
/// all or nothing.
struct Plan {
    bool closesFirst = false;
    std::optional<engine::Order> entry; ///< Approved by the gate.
    std::size_t entryAction = 0;
    bool closesEntry = false; ///< A `close_trade` follows the `open_trade`.

    bool isVoid = false;
    std::string_view lacking; ///< The part of an expression that had no value; empty if the gate refused.
};

/// Runs the actions against `variables`, which the evaluation reads. The caller restores them if the plan is void.
/// `variablesAtEntry` gets a copy of them as they are just after an `open_trade`.
Plan planTransition(const Playbook& playbook, const Phase& phase, const Transition& transition, Evaluation& evaluation,
                    engine::Desk& desk, std::vector<double>& variables, std::vector<double>& variablesAtEntry);

} // namespace gb::playbook
