#pragma once

#include "charts/scene.h"
#include "core/workspace/backtest.h"

namespace gb::rulebook {
struct Scenery;
}

namespace gb::ui {

/// `trades` are those that the chart's ids stand for; a setup is tied to the one with its ticket.
std::shared_ptr<const charts::RulebookMarks> marksOf(rulebook::Scenery scenery,
                                                     const std::shared_ptr<const rulebook::Regime>& regime,
                                                     const std::shared_ptr<const History>& history,
                                                     std::span<const engine::Trade> trades);

/// Adds the windows, news, levels and setups of a run under a rulebook. It blocks.
Result<void> addRulebook(charts::Scene& scene, const workspace::Backtest& run, std::size_t symbol,
                         const Progress& progress);

} // namespace gb::ui
