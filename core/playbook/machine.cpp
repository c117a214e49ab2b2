#include "core/playbook/machine.h"

#include "core/playbook/management.h"
#include "core/playbook/plan.h"

namespace gb::playbook {

namespace events = engine::events;
namespace intents = engine::intents;

Machine::Machine(std::shared_ptr<const Binding> binding, const std::vector<std::size_t>& ignoredHolds)
    : binding_(std::move(binding)),
      playbook_(binding_->playbook.get()),
      memory_{.phase = playbook_->initialPhase},
      holds_(playbook_->holdNames.size(), ignoredHolds) {
    std::ranges::transform(playbook_->variables, std::back_inserter(memory_.variables), &Variable::initial);
    for (const Phase& phase : playbook_->phases) {
        memory_.spentOnce.resize(std::max(memory_.spentOnce.size(), phase.management.size()));
    }
}

void Machine::step(engine::Desk& desk) {
    const Phase& phase = playbook_->phases[memory_.phase];
    const engine::Cursor& cursor = desk.cursor();
    if (phase.timeout && cursor.justClosed.contains(phase.timeout->timeframe) &&
        ++memory_.timeoutBars >= phase.timeout->bars) {
        timeOut(*phase.timeout, desk);
        return;
    }
    if (cursor.justClosed.overlaps(phase.evaluateOn)) {
        if (phase.transitions.empty() && phase.management.empty() && phase.holdRules.empty()) {
            holds_.finish();
        } else {
            evaluate(phase, desk);
        }
    }
}

[[gnu::always_inline]] inline bool Machine::tryTransitions(const Phase& phase, Evaluation& evaluation,
                                                           engine::Desk& desk) {
    for (const Transition& transition : phase.transitions) {
        if (!evaluation.holds(transition.condition)) {
            continue;
        }
        const bool held = transition.closes && !transition.emergency && desk.position().isOpen() &&
                          holds_.block(phase, evaluation, desk);
        if (!held && fire(phase, transition, evaluation, desk)) {
            return true;
        }
    }
    return false;
}

void Machine::evaluate(const Phase& phase, engine::Desk& desk) {
    Evaluation evaluation(*binding_, desk, desk.cursor(), memory_.variables.data());
    if (!phase.holdRules.empty()) {
        holds_.begin(phase, evaluation, desk);
    }
    if (!tryTransitions(phase, evaluation, desk) && !phase.management.empty()) {
        managePosition(phase, evaluation, desk);
    }
    holds_.finish();
}

std::size_t Machine::quietOpenings(const engine::Cursor& cursor, std::size_t most) const {
    return binding_->screens[memory_.phase].quietOpenings(
        {binding_->columns.data(), cursor.closedBars.data(), memory_.variables.data()}, most, false);
}

std::size_t Machine::quietOpeningsInPosition(const engine::Cursor& cursor, std::size_t most) const {
    if (holds_.inStreak()) {
        return 0; // Even a fruitless evaluation ends it.
    }
    return binding_->screens[memory_.phase].quietOpenings(
        {binding_->columns.data(), cursor.closedBars.data(), memory_.variables.data()}, most, true);
}

void Machine::timeOut(const Timeout& timeout, engine::Desk& desk) {
    moveTo(timeout.to, Cause::Timeout, desk);
    if (playbook_->timeoutCloses(timeout) && desk.position().exists()) {
        desk.send(intents::Exit{engine::ExitReason::Timeout});
    }
}

bool Machine::fire(const Phase& phase, const Transition& transition, Evaluation& evaluation, engine::Desk& desk) {
    const auto index = static_cast<std::size_t>(&transition - phase.transitions.data());
    beforeTransition_ = memory_;
    const Plan plan =
        planTransition(*playbook_, phase, transition, evaluation, desk, memory_.variables, variablesAtEntry_);
    if (plan.isVoid) {
        std::ranges::copy(beforeTransition_.variables, memory_.variables.begin());
        desk.recordChange<events::TransitionVoid>(memory_.phase, index, plan.lacking);
        if (!transition.closes || !desk.position().exists()) {
            return false;
        }
        exitOnly_ = true;
        desk.send(intents::Exit{transition.exitReason});
        return true;
    }
    for (const Action& action : transition.actions) {
        if (const auto* log = std::get_if<actions::Log>(&action)) {
            desk.recordChange<events::Logged>(log->message);
        }
    }
    moveTo(transition.to, Cause::Transition, desk, index);
    // The intents go last, because an answer that comes at once may take the move back.
    if (plan.closesFirst) {
        desk.send(intents::Exit{transition.exitReason});
    }
    if (plan.entry) {
        provisional_ = {&transition, plan.entryAction, plan.closesFirst, *plan.entry, desk.cursor()};
        desk.send(intents::Enter{*plan.entry});
    }
    if (plan.closesEntry) {
        desk.send(intents::Exit{transition.exitReason});
    }
    return true;
}

void Machine::managePosition(const Phase& phase, const Evaluation& evaluation, engine::Desk& desk) {
    bool open = desk.position().isOpen();
    for (std::size_t index = 0; open && index < phase.management.size(); ++index) {
        const ManagementRule& rule = phase.management[index];
        if (memory_.spentOnce[index] || !evaluation.holds(rule.when)) {
            continue;
        }
        const Managed managed = manage(rule, index, evaluation, desk);
        memory_.spentOnce[index] = rule.once && managed.spendsOnce;
        if (managed.intent) {
            desk.send(*managed.intent);
            open = desk.position().isOpen();
        }
    }
}

void Machine::onEntryAccepted(engine::Desk& desk) {
    const engine::Position filled = desk.position();
    const engine::Order& expected = provisional_.expected;
    if (!filled.isOpen() || provisional_.transition == nullptr || expected.type != engine::OrderType::Market ||
        (filled.entryPrice == expected.price && filled.lots == expected.lots)) {
        return;
    }
    // Actions after the entry saw the fill that was expected. They are worked out again with the real one, against
    // the market as it was then.
    std::vector<double>& variables = variablesAtEntry_;
    Evaluation evaluation(*binding_, desk, provisional_.cursor, variables.data());
    const std::vector<Action>& all = provisional_.transition->actions;
    for (const Action& action : std::span(all).subspan(provisional_.entryAction + 1)) {
        if (const auto* set = std::get_if<actions::SetVariable>(&action)) {
            const double value = evaluation.value(set->value);
            if (!hasValue(value)) {
                return;
            }
            variables[set->variable] = playbook_->variables[set->variable].stored(value);
        }
    }
    std::ranges::copy(variables, memory_.variables.begin());
}

void Machine::onEntryRefused(engine::Desk& desk) {
    desk.recordChange<events::PhaseChanged>(memory_.phase, beforeTransition_.phase, Cause::EntryRefused);
    memory_ = beforeTransition_;
    exitOnly_ = provisional_.closedFirst;
}

void Machine::onChangeRefused(const engine::RuleTag& rule) {
    // The phase may have moved since the request, and its rules with it.
    const std::vector<ManagementRule>& rules = playbook_->phases[memory_.phase].management;
    if (rule.index < rules.size() && rules[rule.index].name.data() == rule.name.data()) {
        memory_.spentOnce[rule.index] = false;
    }
}

void Machine::onPositionEnded(engine::Desk& desk) {
    const auto next = playbook_->phases[memory_.phase].onTradeClosed;
    if (std::exchange(exitOnly_, false) || next) {
        moveTo(next.value_or(playbook_->initialPhase), next ? Cause::TradeClosed : Cause::ExitOnly, desk);
    }
}

void Machine::moveTo(std::size_t phase, Cause cause, const engine::Desk& desk, std::size_t transition) {
    desk.recordChange<events::PhaseChanged>(memory_.phase, phase, cause, transition);
    memory_.phase = phase;
    memory_.timeoutBars = 0;
    std::fill(memory_.spentOnce.begin(), memory_.spentOnce.end(), false);
}

} // namespace gb::playbook
