#pragma once

#include "core/workspace/runs/run_file.h"
#include "ui/runs/run_choice.h"
#include "ui/runs/run_scene.h"

namespace gb::ui {

/// Where to open a run: where the user was in the one before it, or at a journal entry.
struct RunPlace {
    UtcSeconds time = 0;
    std::string symbol;
    std::optional<Timeframe> timeframe;
};

struct FinishedRun {
    workspace::OpenedRun opened;
    QString file; ///< Empty for a new backtest.
    RunScene scene;
    std::optional<std::size_t> trade;
    UtcSeconds time = 0; ///< For the cursor, when there is no trade.
};

/// Runs or opens what was chosen. It blocks, so call it through a job.
Result<workspace::OpenedRun> runOrOpen(const RunChoice& choice, const Progress& progress);
/// The same, and makes its first chart.
Result<FinishedRun> runAndChart(const RunChoice& choice, const std::optional<RunPlace>& place,
                                const Progress& progress);

} // namespace gb::ui
