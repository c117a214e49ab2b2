#pragma once

#include "core/workspace/html/markup.h"

/// The larger parts of the HTML report. Each is some cards, or nothing when it would have nothing to show.
namespace gb::workspace::html {

Html equityCard(const sim::Report& report);
Html monthsCard(const sim::Report& report);
Html distributionCards(const sim::Report& report);
Html priceCards(const Backtest& backtest);
Html bestAndWorstCards(const Backtest& backtest);
Html playbookCard(const playbook::Playbook& playbook);

/// `Buy` or `Sell`.
std::string sideText(const engine::Trade& trade);

} // namespace gb::workspace::html
