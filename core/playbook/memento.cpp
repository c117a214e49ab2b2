#include "core/playbook/memento.h"

#include "core/playbook/machine.h"

namespace gb::playbook {
namespace {

bool isAmong(const std::vector<std::string>& names, const std::string& name) {
    return std::ranges::find(names, name) != names.end();
}

Memento::Variables named(const Playbook& playbook, const std::vector<double>& numbers) {
    Memento::Variables variables;
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        const Variable& variable = playbook.variables[index];
        Memento::Value& value = variables.emplace_back(variable.name, numbers[index]).second;
        for (const auto& [text, number] : playbook.tables.texts) {
            if (variable.type == Variable::Type::String && number == numbers[index]) {
                value = text;
            }
        }
    }
    return variables;
}

std::vector<double> numbered(const Playbook& playbook, const Memento::Variables& variables) {
    std::vector<double> numbers;
    for (const Variable& variable : playbook.variables) {
        double& number = numbers.emplace_back(variable.initial);
        const auto saved = std::ranges::find(variables, variable.name, &Memento::Variables::value_type::first);
        if (saved == variables.end()) {
            continue;
        }
        const auto* text = std::get_if<std::string>(&saved->second);
        if (variable.type != Variable::Type::String) {
            number = text == nullptr ? variable.stored(std::get<double>(saved->second)) : number;
        } else if (text != nullptr) {
            // A text that the playbook no longer has is equal to none of those that it does.
            const auto known = playbook.tables.texts.find(*text);
            number = known == playbook.tables.texts.end() ? -1 : known->second;
        }
    }
    return numbers;
}

bool staysInColumns(const engine::Cursor& cursor, const Binding& binding) {
    for (std::size_t slot = 0; const expr::ColumnSource& source : binding.playbook->tables.columns) {
        const std::int32_t closed = cursor.closedBars[indexOf(source.timeframe)];
        if (closed < 0 || closed > std::ssize(*binding.columns[slot++])) {
            return false;
        }
    }
    return true;
}

} // namespace

const Phase* findPhase(const Playbook& playbook, std::string_view name) {
    const auto found = std::ranges::find(playbook.phases, name, &Phase::name);
    return found == playbook.phases.end() ? nullptr : &*found;
}

std::string ruleName(const Phase& phase, std::size_t rule) {
    const std::string& name = phase.management[rule].name;
    const auto earlier = std::ranges::count(std::span(phase.management).first(rule), name, &ManagementRule::name);
    return earlier == 0 ? name : name + " (" + std::to_string(earlier + 1) + ")";
}

Memento Machine::save(bool awaitingEntry) const {
    const auto placeOf = [this](const Memory& memory) {
        const Phase& phase = playbook_->phases[memory.phase];
        Memento::Place place{phase.name, memory.timeoutBars, named(*playbook_, memory.variables)};
        for (std::size_t rule = 0; rule < phase.management.size(); ++rule) {
            if (memory.spentOnce[rule]) {
                place.spentRules.push_back(ruleName(phase, rule));
            }
        }
        return place;
    };
    Memento memento{.place = placeOf(memory_), .exitOnly = exitOnly_};
    if (awaitingEntry) {
        const std::vector<Transition>& all = playbook_->phases[beforeTransition_.phase].transitions;
        const Transition* taken = provisional_.transition;
        memento.move = {placeOf(beforeTransition_),
                        taken == nullptr ? all.size() : static_cast<std::size_t>(taken - all.data()),
                        provisional_.entryAction,
                        provisional_.closedFirst,
                        provisional_.expected,
                        provisional_.cursor,
                        named(*playbook_, variablesAtEntry_)};
    }
    holds_.save(*playbook_, memento);
    return memento;
}

void Machine::restore(const Memento& memento) {
    const auto memoryOf = [this](const Memento::Place& place) {
        Memory memory{.phase = playbook_->initialPhase,
                      .variables = numbered(*playbook_, place.variables),
                      .spentOnce = std::vector<bool>(memory_.spentOnce.size())};
        if (const Phase* phase = findPhase(*playbook_, place.phase)) {
            memory.phase = static_cast<std::size_t>(phase - playbook_->phases.data());
            memory.timeoutBars = place.timeoutBars;
            for (std::size_t rule = 0; rule < phase->management.size(); ++rule) {
                memory.spentOnce[rule] =
                    phase->management[rule].once && isAmong(place.spentRules, ruleName(*phase, rule));
            }
        }
        return memory;
    };
    beforeTransition_ = memory_ = memoryOf(memento.place);
    exitOnly_ = memento.exitOnly;
    if (const auto& move = memento.move) {
        beforeTransition_ = memoryOf(move->before);
        const std::vector<Transition>& all = playbook_->phases[beforeTransition_.phase].transitions;
        const bool known = move->transition < all.size() && move->entryAction < all[move->transition].actions.size() &&
                           staysInColumns(move->cursor, *binding_);
        provisional_ = {known ? &all[move->transition] : nullptr, move->entryAction, move->closedFirst, move->expected,
                        move->cursor};
        variablesAtEntry_ = numbered(*playbook_, move->atEntry);
    }
    holds_.restore(*playbook_, memento);
}

void Holds::save(const Playbook& playbook, Memento& memento) const {
    memento.heldTicket = ticket_;
    memento.streak = streak_;
    for (std::size_t name = 0; name < expired_.size(); ++name) {
        if (name == streakName_) {
            memento.streakRule = playbook.holdNames[name];
        }
        if (expired_[name]) {
            memento.expiredHolds.push_back(playbook.holdNames[name]);
        }
    }
}

void Holds::restore(const Playbook& playbook, const Memento& memento) {
    ticket_ = memento.heldTicket;
    for (std::size_t name = 0; name < expired_.size(); ++name) {
        expired_[name] = isAmong(memento.expiredHolds, playbook.holdNames[name]);
        if (playbook.holdNames[name] == memento.streakRule) {
            streakName_ = name;
            streak_ = memento.streak;
        }
    }
}

} // namespace gb::playbook
