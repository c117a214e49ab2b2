#pragma once

#include "core/playbook/assist/declared.h"
#include "core/playbook/assist/hints.h"

/// Help with one expression, which need not be valid.
namespace gb::playbook::assist {

/// What can stand at the caret, one part of a dotted name at a time.
Completion completeExpression(std::string_view text, std::size_t caret, const Declared& declared);
std::optional<Help> explainExpression(std::string_view text, std::size_t at, const Declared& declared);
std::vector<Inked> inkExpression(std::string_view text, const Declared& declared);

} // namespace gb::playbook::assist
