#pragma once

#include "core/playbook/binding.h"
#include "core/playbook/memento.h"
#include "core/rulebook/rulebook.h"

/// How a rulebook's models sit in an engine. Each is an instance of a playbook that has no rules, and rests in the
/// phase of its own name; the `rulebook::Referee` gives it its orders. So all that follows instances follows models
/// too.
namespace gb::sim {

/// The name of the rulebook's file, without its folders and its ending.
std::string standInId(const std::string& file);
/// Its document is the rulebook's. It has no limits of its own.
std::shared_ptr<const playbook::Playbook> standInFor(const rulebook::Rulebook& rules);

/// What the instance that holds a model's orders starts from.
playbook::Memento seatOf(rulebook::Model model);
/// Nothing for a phase that is not a model's name.
std::optional<rulebook::Model> modelNamed(std::string_view phase);

} // namespace gb::sim
