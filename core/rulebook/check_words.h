#pragma once

#include "core/rulebook/referee.h"

/// The checklist in words, in the user's language.
namespace gb::rulebook {

/// What the check with this code asks for: "In a trading window". Empty for a code that is not on the checklist.
std::string demandOf(std::string_view code);
/// The numbers with which it was passed. It may be empty.
std::string passSentence(const engine::Refusal& facts);

} // namespace gb::rulebook
