#pragma once

#include "core/indicators/catalog.h"

namespace gb::playbook::assist {

/// A sentence on a word of the language: a fact, a function, a family such as `ind.`, a bar's field or an operator.
/// Empty for any other word.
std::string meaningOf(std::string_view word);

std::string meaningOf(const indicators::IndicatorSpec& indicator, const indicators::OutputSpec& output);
/// Its range and its default.
std::string meaningOf(const indicators::ParamSpec& param);
/// The default as a playbook would spell it, without quotes.
std::string defaultOf(const indicators::ParamSpec& param);

} // namespace gb::playbook::assist
