#pragma once

#include "core/sim/replay.h"

namespace gb::research {

/// How a run stands after one of its ticks.
struct Standing {
    struct Symbol {
        std::size_t phase = 0;
        int timeoutBars = 0;
        std::vector<double> variables;
        std::optional<engine::Order> position;
        std::optional<engine::Order> pendingOrder;
        Cents floatingProfit = 0;
        std::vector<Symbol> others; ///< The further models of a rulebook, each of which is in the phase of its name.
    };

    engine::Tick tick = 0;
    UtcSeconds time = 0;
    Cents balance = 0;
    Cents marginUsed = 0;
    sim::Metrics metrics; ///< So far; they hold the equity.
    std::vector<Symbol> symbols;
};

Standing standingAfter(const sim::Replay& replay, engine::Tick tick);

} // namespace gb::research
