#include "core/workspace/scenery.h"

#include "core/rulebook/reading.h"

namespace gb::workspace {

Result<rulebook::Scenery> sceneryOf(const Backtest& backtest, std::size_t symbol, const Progress& progress) {
    const sim::Scenario& scenario = backtest.replay->scenario();
    const rulebook::Reading& reading = scenario.reading(symbol);
    const sim::Report& report = backtest.report;
    rulebook::Scenery scenery = rulebook::sceneryOf(reading, report.settings.account.currency, report.firstBar,
                                                    report.lastBar + secondsOf(report.baseTimeframe));
    if (reading.regime().tradesAlone) {
        rulebook::ProposalRecorder recorder(reading, symbol);
        const auto run = scenario.start();
        run->attach(recorder);
        if (!run->runToEnd(progress)) {
            return cancelled();
        }
        scenery.setups = recorder.take();
    }
    return scenery;
}

} // namespace gb::workspace
