#pragma once

#include "core/engine/refusal.h"
#include "core/rulebook/bias.h"

/// A trader's words for what a rulebook finds and refuses, in the user's language. Times are New York's.
namespace gb::rulebook {

/// "Asian low"
std::string labelOf(LevelKind kind);
/// "Silver Bullet", for the name of a model or a session.
std::string sessionLabel(std::string_view name);
/// "09:35"
std::string clockText(int minuteOfDay);

/// A sentence for each step, from the sweep to the order's levels.
std::vector<std::string> storyOf(const Setup& setup, const Rulebook& rules, const SymbolSpec& symbol);
/// What the model still lacked, as a sentence.
std::string sentenceFor(const Miss& miss, const Rules& rules, const SymbolSpec& symbol);

/// "bullish, 0.60"
std::string labelOf(const Bias& bias);
/// The swings or displacements behind it.
std::string reasonsFor(const Bias& bias, const BiasRules& rules);

/// Both are empty for a code that is not a rulebook's.
std::string refusalLabel(std::string_view code);
std::string refusalSentence(const engine::Refusal& refusal, const SymbolSpec& symbol);

} // namespace gb::rulebook
