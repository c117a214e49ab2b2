#include "core/playbook/lint/flow.h"

namespace gb::playbook {

Flow::Flow(const Playbook& playbook) : playbook_(playbook), reach_(playbook.phases.size()) {
    for (const Phase& phase : playbook.phases) {
        endsUnasked_ = endsUnasked_ || !phase.management.empty() ||
                       std::ranges::any_of(phase.transitions, [](const Transition& transition) {
                           const actions::OpenTrade* entry = transition.entry();
                           return entry != nullptr && (entry->stop || entry->target || entry->expiry);
                       });
    }
    arrive(playbook.initialPhase, false);
    while (!toLeave_.empty()) {
        const auto [phase, holding] = toLeave_.back();
        toLeave_.pop_back();
        leave(phase, holding);
    }
}

std::optional<bool> Flow::holdsAfter(const Transition& transition, bool holding) {
    for (const Action& action : transition.actions) {
        if (std::holds_alternative<actions::OpenTrade>(action) && std::exchange(holding, true)) {
            return std::nullopt;
        }
        holding = holding && !std::holds_alternative<actions::CloseTrade>(action);
    }
    return holding;
}

void Flow::arrive(std::size_t phase, bool holding) {
    if (phase == noPhase) {
        complete_ = false;
        return;
    }
    Reach& reach = reach_[phase];
    reach.visited = true;
    if (!std::exchange(holding ? reach.holding : reach.flat, true)) {
        toLeave_.emplace_back(phase, holding);
    }
}

void Flow::endPosition(std::size_t phase) {
    if (phase != noPhase) {
        reach_[phase].visited = true;
        phase = playbook_.phases[phase].onTradeClosed.value_or(phase);
    }
    arrive(phase, false);
}

void Flow::leave(std::size_t index, bool holding) {
    const Phase& phase = playbook_.phases[index];
    if (holding && (endsUnasked_ || phase.onTradeClosed)) {
        endPosition(index);
    }
    for (const Transition& transition : phase.transitions) {
        complete_ = complete_ && !transition.lostAction;
        const auto after = holdsAfter(transition, holding);
        if (after == false && (holding || transition.entry() != nullptr)) {
            endPosition(transition.to);
        } else if (after) {
            arrive(transition.to, *after);
        }
    }
    if (const auto& timeout = phase.timeout) {
        if (holding && timeout->to != noPhase && playbook_.timeoutCloses(*timeout)) {
            endPosition(timeout->to);
        } else {
            arrive(timeout->to, holding);
        }
    }
}

} // namespace gb::playbook
