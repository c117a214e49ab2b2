#pragma once

#include "charts/indexed_scene.h"
#include "core/workspace/backtest.h"

namespace gb::workspace {
struct ChartData;
}

namespace gb::ui {

/// The scene must have its bars and digits. It takes the marks out of `data`.
void addIndicators(charts::Scene& scene, const std::shared_ptr<workspace::ChartData>& data);

/// One symbol of a run on one timeframe, ready for the chart. A trade's id is its index in the report.
struct RunScene {
    std::shared_ptr<const workspace::Backtest> run;
    std::size_t symbol = 0;
    std::shared_ptr<const charts::IndexedScene> scene;
};

/// It blocks, so call it through a job.
Result<RunScene> buildScene(const std::shared_ptr<const workspace::Backtest>& run, std::size_t symbol,
                            Timeframe timeframe, const Progress& progress);

/// The fastest that the playbook decides on, which shows every one of its entries on a candle of its own.
Timeframe naturalTimeframe(const workspace::Backtest& run);

} // namespace gb::ui
