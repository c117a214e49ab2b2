#include "core/workspace/backtest.h"

#include "core/research/no_trade.h"
#include "core/workspace/playbooks.h"
#include "core/workspace/stopwatch.h"

namespace gb::workspace {
namespace {

void putFirst(std::vector<std::string>& sentences, const std::vector<std::string>& first) {
    sentences.insert(sentences.begin(), first.begin(), first.end());
}

} // namespace

Result<std::shared_ptr<const Backtest>> runBacktest(const BacktestRequest& request, const Progress& progress) {
    Stopwatch stopwatch;
    auto loaded = openRunnablePlaybook(request.playbookPath);
    if (!loaded) {
        return fail(loaded.error());
    }
    const auto data = loadData(request.data, loaded->playbook->symbols, progress.part(0, 0.6));
    if (!data) {
        return fail(data.error());
    }
    Backtest backtest{.request = request,
                      .playbook = loaded->playbook,
                      .lintWarnings = std::move(loaded->findings),
                      .loadSeconds = stopwatch.lap()};

    const auto scenario =
        sim::Scenario::prepare(backtest.playbook, data->markets, request.settings, progress.part(0.6, 0.75));
    if (!scenario) {
        return fail(scenario.error());
    }
    sim::TimelineRecorder timelines(scenario->histories().size());
    auto report = sim::simulate(*scenario, std::vector<engine::Recorder*>(request.forReview ? 1 : 0, &timelines),
                                progress.part(0.75, 0.85));
    if (!report) {
        return fail(report.error());
    }
    backtest.engineSeconds = stopwatch.lap();
    backtest.completedAt = std::chrono::system_clock::to_time_t(std::chrono::system_clock::now());

    backtest.histories.assign(scenario->histories().begin(), scenario->histories().end());
    backtest.timelines = timelines.take();
    backtest.report = std::move(*report);
    putFirst(backtest.report.assumptions, data->assumptions);
    putFirst(backtest.report.warnings, data->warnings);
    if (backtest.report.trades.empty()) {
        const auto census = research::takeCensus(*scenario, progress.part(0.85, 0.9));
        if (!census) {
            return fail(census.error());
        }
        backtest.whyNoTrade = research::explainNoTrade(*scenario, *census);
    }
    if (request.forReview) {
        auto replay = sim::Replay::prepare(*scenario, progress.part(0.9, 1));
        if (!replay) {
            return fail(replay.error());
        }
        backtest.replay = std::make_shared<const sim::Replay>(std::move(*replay));
    }
    return std::make_shared<const Backtest>(std::move(backtest));
}

} // namespace gb::workspace
