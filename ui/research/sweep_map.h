#pragma once

#include "charts/heat_map.h"
#include "ui/research/experiment.h"

namespace gb::ui {

struct FinishedSweep {
    Experiment experiment;
    workspace::Sweep sweep;
};

/// A sweep as one objective ranks it, over two of its numbers.
struct SweepMap {
    std::shared_ptr<const FinishedSweep> finished;
    research::Objective objective = research::Objective::NetProfit;
    research::Ranking ranking;
    charts::HeatMap::Content content;
    std::vector<std::size_t> cellOfRow;
    std::vector<std::size_t> rowOfCell; ///< The best of those that fall in it.
};

/// With `across` and `up` the same, it has one row. It blocks, so call it through a job.
SweepMap mapSweep(std::shared_ptr<const FinishedSweep> finished, research::Objective objective, std::size_t across,
                  std::size_t up);

} // namespace gb::ui
