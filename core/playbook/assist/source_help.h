#pragma once

#include "core/playbook/assist/hints.h"

#include <optional>

/// Help with a playbook's JSON and the expressions in it. The text need not parse.
namespace gb::playbook::assist {

Completion completeSource(std::string_view source, std::size_t caret);
std::optional<Help> explainSource(std::string_view source, std::size_t at);
/// In order, without overlaps. What is left out is punctuation.
std::vector<Inked> inkSource(std::string_view source);

} // namespace gb::playbook::assist
