#pragma once

#include "core/journal/entry.h"
#include "core/workspace/ai/advice.h"

namespace gb::workspace {

/// An explanation starts with this, which parts it from the user's own words in a stored question.
inline constexpr std::string_view tradeHeading = "# The trade in question";

/// The record of one of the report's trades, and what was decided at its signal and at its exit, rule by rule.
/// `presentText` is the playbook that the question is about. It blocks.
Result<TradeQuestion> questionAbout(const Backtest& run, std::size_t trade, const std::string& presentText,
                                    const Progress& progress = {});
/// For a trade with no run to work it out from: its record alone, which has the entry's rules with their values.
Result<TradeQuestion> questionAbout(const std::string& folder, const journal::Entry& entry);

} // namespace gb::workspace
