#include "ui/runs/finished_run.h"

namespace gb::ui {
namespace {

/// The one nearest to the place, or else the last that ended by the playbook's own rules.
std::optional<std::size_t> tradeToShow(const sim::Report& report, const std::optional<RunPlace>& place) {
    const std::vector<engine::Trade>& trades = report.trades;
    if (trades.empty()) {
        return std::nullopt;
    }
    if (place) {
        const auto distance = [&](const engine::Trade& trade) {
            return std::pair(std::abs(trade.entryTime - place->time),
                             report.symbols[trade.symbol].name != place->symbol);
        };
        return std::ranges::min_element(trades, {}, distance) - trades.begin();
    }
    const bool cutShort = trades.size() > 1 && trades.back().exitReason == engine::ExitReason::EndOfData;
    return trades.size() - (cutShort ? 2 : 1);
}

} // namespace

Result<workspace::OpenedRun> runOrOpen(const RunChoice& choice, const Progress& progress) {
    if (!choice.runFile.isEmpty()) {
        return workspace::openRun(choice.runFile.toStdString(), progress);
    }
    return choice.request()
        .and_then([&progress](const workspace::BacktestRequest& request) { return runBacktest(request, progress); })
        .map([](const std::shared_ptr<const workspace::Backtest>& run) { return workspace::OpenedRun{run}; });
}

Result<FinishedRun> runAndChart(const RunChoice& choice, const std::optional<RunPlace>& place,
                                const Progress& progress) {
    const auto opened = runOrOpen(choice, progress.part(0, 0.85));
    if (!opened) {
        return fail(opened.error());
    }
    const sim::Report& report = opened->backtest->report;
    const std::optional<std::size_t> trade = tradeToShow(report, place);
    const Timeframe timeframe = place && place->timeframe ? std::max(*place->timeframe, report.baseTimeframe)
                                                          : naturalTimeframe(*opened->backtest);
    const UtcSeconds time = place ? place->time : std::numeric_limits<UtcSeconds>::max();
    return buildScene(opened->backtest, trade ? report.trades[*trade].symbol : 0, timeframe, progress.part(0.85, 1))
        .map([&](const RunScene& scene) { return FinishedRun{*opened, choice.runFile, scene, trade, time}; });
}

} // namespace gb::ui
