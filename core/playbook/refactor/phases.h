#pragma once

#include "core/document/edit.h"

namespace gb::playbook {

/// The playbook's text without a phase, the edges into it and its saved position. The initial phase is refused.
Result<std::string> withoutPhase(const std::string& source, std::string_view phase);

enum class Turn : std::uint8_t { Earlier, Later };

/// Lets the transition at `pointer` change turns with its neighbour in the order of trying, by their priorities if
/// that is enough, and else by their places too. Gives its pointer afterwards.
std::string changeTurn(document::JsonEdit& edit, const std::string& pointer, Turn turn);

/// What a new phase, indicator or count of bars starts with: the first timeframe of `phase`, or else of the initial
/// phase or the first indicator.
std::string usualTimeframe(const document::Node& root, std::string_view phase = {});

/// `wanted`, or else `wanted_2`, `wanted_3`…: the first that is not a key of `object`, which may be null.
std::string freeKey(const document::Node* object, const std::string& wanted);

} // namespace gb::playbook
