#pragma once

#include "core/engine/events.h"
#include "core/playbook/playbook.h"

namespace gb::research {

/// One rule at one tick, in words.
struct RuleAccount {
    bool passed = false;
    std::string description; ///< The playbook's own; it may be empty.
    std::string comparison;  ///< Both expressions, each with its value.
    std::string remark;      ///< How far it was from passing, or what had no value or was absent.
};

/// On one line, after a tick or a cross.
std::string lineFor(const RuleAccount& account);

/// To six significant digits, or "no value".
std::string valueText(double value);

/// The text that a string variable's value stands for; nothing for another kind of variable.
std::optional<std::string> textOf(const playbook::Playbook& playbook, const playbook::Variable& variable, double value);

RuleAccount accountFor(const playbook::Playbook& playbook, const engine::events::RuleChecked& checked);

} // namespace gb::research
