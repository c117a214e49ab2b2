#pragma once

#include "core/indicators/marks.h"
#include "core/workspace/backtest.h"

namespace gb::workspace {

/// One of the playbook's indicators, laid over the bars that are shown.
struct ChartIndicator {
    struct Line {
        const indicators::OutputSpec* output = nullptr;
        Column values; ///< For each shown bar, what was known when it closed; `noValue` for an absent level too.
    };

    std::string id;
    const indicators::IndicatorSpec* spec = nullptr;
    Timeframe timeframe = Timeframe::M1; ///< Its own, which may differ from that of the shown bars.
    std::vector<Line> lines;             ///< The outputs that the catalog plots.
    std::vector<indicators::Mark> marks; ///< Their bar indices are those of the shown bars.
    std::vector<Line> divergences;       ///< Flags that are worth an arrow.
    Column shades;                       ///< For a histogram in four colours, each bar's code; else empty.
};

struct ChartData {
    std::shared_ptr<const Bars> bars; ///< From the data's start, so with the warm-up, to the run's end.
    std::vector<ChartIndicator> indicators;
    std::shared_ptr<const Bars> baseBars; ///< Those that `bars` were made from.
};

/// `timeframe` must not be finer than the report's base timeframe. It blocks, so a window calls it through a job.
Result<std::shared_ptr<ChartData>> chartData(const Backtest& backtest, std::size_t symbol, Timeframe timeframe,
                                             const Progress& progress = {});

/// The closed bars and then the forming one, which the indicators do not read. They are all of the bars' timeframe.
Result<std::shared_ptr<ChartData>> liveChartData(const Bars& closed, const Bar& forming,
                                                 const std::vector<playbook::Indicator>& indicators,
                                                 const Progress& progress = {});

} // namespace gb::workspace
