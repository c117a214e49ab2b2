#pragma once

#include "core/research/trials/monte_carlo.h"
#include "core/research/trials/ranking.h"
#include "core/research/trials/walk_forward.h"
#include "core/workspace/research/variants.h"

/// Many runs of one strategy. These functions block, so a window calls them through a job.
namespace gb::workspace {

struct StudyRequest {
    BacktestRequest run;
    std::vector<research::Axis> axes;
    std::optional<research::Sample> sample;
    std::size_t threads = 0; ///< 0 is one for each core.
    std::optional<std::size_t> columnBytes;
};

struct Sweep {
    research::SweepTable table;
    Variants variants;
    std::size_t resumedRows = 0;
    std::vector<std::string> warnings;
};

/// Unless `partialPath` is empty, each row is added to that file as it ends, and the rows that an interrupted run of
/// the same sweep left there are not run again. The caller removes it once the results are safe.
Result<Sweep> runSweep(const StudyRequest& request, research::Shard shard = {}, const std::string& partialPath = {},
                       const Progress& progress = {});

struct Walk {
    research::WalkForward result; ///< Its warnings include those about the data.
    Variants variants;
    ZoneClock clock; ///< The feed's.
};

Result<Walk> runWalkForward(const StudyRequest& request, const research::WalkPlan& plan, const Progress& progress = {});

/// Each trade's net result, in the order in which they closed.
std::vector<Cents> tradeProfitsOf(const Backtest& backtest);

/// 0 gives one for each core.
std::size_t threadsOrCores(std::size_t threads);

} // namespace gb::workspace
