#pragma once

#include "core/base/problem.h"
#include "core/base/progress.h"
#include "core/engine/state.h"
#include "core/sim/hold_figures.h"
#include "core/sim/metrics.h"
#include "core/sim/settings.h"

namespace gb::sim {

class Scenario;

/// Totals for each value of something that trades differ in, under the names that reports use.
using Breakdown = std::vector<std::pair<std::string, TradeStats>>;

/// How a run stood against one of the account guard's limits.
struct LimitVerdict {
    std::optional<UtcSeconds> breachedAt; ///< The opening of the first bar that reached it.
    Cents leastRoom = 0;                  ///< Negative past it.
    UtcSeconds leastRoomAt = 0;
};

/// What a finished run came to. Trades name their symbol by its index in `symbols`.
struct Report {
    std::vector<SymbolSpec> symbols;
    Settings settings;
    Timeframe baseTimeframe = Timeframe::M1;
    UtcSeconds firstBar = 0;
    UtcSeconds lastBar = 0;
    std::int64_t bars = 0; ///< Over all symbols, without the warm-up.
    bool synthetic = false;

    Cents finalBalance = 0;
    Metrics metrics;
    std::vector<engine::Trade> trades; ///< In the order in which they closed.
    std::vector<EquityPoint> equity;
    std::vector<MonthEnd> monthEnds;
    engine::Tallies tallies;
    std::optional<engine::Ledger::Drawdown> drawdownReached; ///< It paused entries unless the settings turned that off.
    HoldFigures holds;
    std::optional<LimitVerdict> dailyLoss; ///< Each only if the settings have that limit.
    std::optional<LimitVerdict> totalLoss;

    Breakdown bySymbol;
    Breakdown byModel;   ///< Empty unless a rulebook's models traded.
    Breakdown bySession; ///< By the entry's hour in UTC; under a rulebook, by the window of the order's placing.
    Breakdown byWeekday; ///< Of the entry, in UTC.
    Breakdown byDirection;
    Breakdown byExitReason;

    std::vector<std::string> notices;  ///< What changes the meaning of every figure, to be shown before them.
    std::vector<std::string> warnings; ///< What makes the figures less to be trusted.
    std::vector<std::string> assumptions;

    [[nodiscard]] double netProfitPercent() const {
        return 100 * static_cast<double>(metrics.netProfit()) / static_cast<double>(settings.account.balance);
    }
};

/// For the trades of a rulebook's models.
Breakdown breakdownByModel(const std::vector<engine::Trade>& trades);

/// Runs the scenario, and once more for each hold rule that blocked, to find the profit without it.
/// The recorders are attached to the first run only.
Result<Report> simulate(const Scenario& scenario, const std::vector<engine::Recorder*>& recorders = {},
                        const Progress& progress = {});

} // namespace gb::sim
