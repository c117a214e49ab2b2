#pragma once

#include "core/engine/refusal.h"
#include "core/engine/trade.h"

/// A trader's words for the engine's codes, in the user's language.
namespace gb::sim {

/// "Stop loss", "Trailing stop", "Take profit"…
std::string exitLabel(const engine::Trade& trade);
/// For a name in one of a report's breakdowns, such as `NEW_YORK` or `sl_hit`. A symbol stays as it is.
std::string groupLabel(std::string_view name);
/// A few words for a refusal's code.
std::string refusalLabel(std::string_view code);
/// A sentence with the refusal's numbers.
std::string refusalSentence(const engine::Refusal& refusal, const SymbolSpec& symbol);
/// "3 d 4 h", "2 h 15 min", "45 min".
std::string durationLabel(std::int64_t seconds);

} // namespace gb::sim
