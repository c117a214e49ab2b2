#pragma once

#include "core/playbook/assist/hints.h"

#include <optional>

/// What an editor shows while a rulebook is typed. They go by lines and indentation, so the text need not be valid.
namespace gb::workspace {

playbook::assist::Completion completeRulebook(std::string_view text, std::size_t caret);
std::optional<playbook::assist::Help> explainRulebook(std::string_view text, std::size_t at);
std::vector<playbook::assist::Inked> inkRulebook(std::string_view text);

} // namespace gb::workspace
