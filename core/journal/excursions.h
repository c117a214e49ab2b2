#pragma once

#include "core/journal/entry.h"
#include "core/market/history.h"
#include "core/sim/settings.h"

namespace gb::journal {

/// What the bars do not tell of a trade.
struct Fills {
    std::optional<engine::Quote> insideBar; ///< The quote that filled a pending order, unless that was a bar's opening.
    std::vector<Ticks> closes;              ///< With their slippage.
};

struct Excursions {
    Excursion adverse;
    Excursion favourable;
};

/// On the price that would close it: Bid for a long and Ask for a short. Neither is less than 0.
Excursions measureExcursions(const engine::Trade& trade, const Fills& fills, const History& history,
                             const sim::Costs& costs);

} // namespace gb::journal
