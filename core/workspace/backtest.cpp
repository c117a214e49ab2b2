#include "core/workspace/backtest.h"

#include "core/research/no_trade.h"
#include "core/sim/loss_limits.h"
#include "core/sim/models.h"
#include "core/sim/recording.h"
#include "core/workspace/playbooks.h"
#include "core/workspace/regime.h"
#include "core/workspace/stopwatch.h"

namespace gb::workspace {
namespace {

void putFirst(std::vector<std::string>& sentences, const std::vector<std::string>& first) {
    sentences.insert(sentences.begin(), first.begin(), first.end());
}

/// A recording starts in whatever phase its instance was in.
void showFirstPhase(const sim::Recording& recording, Backtest& backtest) {
    const playbook::Playbook& playbook = *backtest.playbook;
    const playbook::Phase* phase = findPhase(playbook, recording.start.machine.place.phase);
    const auto index =
        phase == nullptr ? playbook.initialPhase : static_cast<std::size_t>(phase - playbook.phases.data());
    if (index != playbook.initialPhase) {
        auto& changes = backtest.timelines.front().phases;
        changes.insert(changes.begin(), {backtest.request.settings.from.value_or(0) - 1, index, index,
                                         engine::events::PhaseChanged::Cause::EntryRefused});
    }
}

Result<void> addRules(Backtest& backtest, const sim::Markets& markets) {
    auto rules = rulesOf(backtest.request);
    if (!rules || !rules->regime) {
        return rules ? Result<void>() : fail(rules.error());
    }
    rulebook::Regime regime = *rules->regime;
    regime.needsCalendar = markets.recording != nullptr;
    if (regime.tradesAlone) {
        backtest.playbook = sim::standInFor(regime.first()); // Its file may have changed while the data was read.
    }
    backtest.rules = std::make_shared<const rulebook::Regime>(std::move(regime));
    backtest.rulesWarnings = std::move(rules->warnings);
    return {};
}

Result<void> addLossVerdicts(const sim::Scenario& scenario, sim::Report& report, const Progress& progress) {
    const engine::LossLimits& limits = scenario.settings().lossLimits;
    if (!limits.any()) {
        return {};
    }
    return clockForZone(limits.resetZone).and_then([&](const ZoneClock& clock) {
        return sim::judgeLossLimits(scenario, clock, report, progress) ? Result<void>() : Result<void>(cancelled());
    });
}

} // namespace

Result<playbook::Loaded> playbookOf(const BacktestRequest& request) {
    if (request.rules && !request.hasPlaybook()) {
        return rulesOf(request).map([](const LoadedRules& rules) {
            const rulebook::Rulebook& first = rules.regime->first();
            return playbook::Loaded{first.document, {}, sim::standInFor(first)};
        });
    }
    if (request.playbookSource.empty()) {
        return openRunnablePlaybook(request.playbookPath);
    }
    playbook::Loaded loaded = playbook::load(request.playbookSource, request.playbookPath, clockForZone);
    if (auto problem = document::errorsAsProblem(loaded.findings, request.playbookPath)) {
        return fail(std::move(*problem));
    }
    return loaded;
}

Result<std::shared_ptr<const Backtest>> runBacktest(const BacktestRequest& request, const Progress& progress) {
    Stopwatch stopwatch;
    auto loaded = playbookOf(request);
    if (!loaded) {
        return fail(loaded.error());
    }
    const auto data = loadData(request.data, loaded->playbook->symbols, progress.part(0, 0.6));
    if (!data) {
        return fail(data.error());
    }
    const double loadSeconds = stopwatch.lap();
    return runLoaded(request, std::move(*loaded), *data, progress.part(0.6, 1)).map([&](Backtest backtest) {
        backtest.loadSeconds = loadSeconds;
        return std::make_shared<const Backtest>(std::move(backtest));
    });
}

Result<Backtest> runLoaded(const BacktestRequest& request, playbook::Loaded playbook, const LoadedData& data,
                           const Progress& progress) {
    Stopwatch stopwatch;
    Backtest backtest{.request = request, .playbook = playbook.playbook, .lintWarnings = std::move(playbook.findings)};
    if (const auto read = addRules(backtest, data.markets); !read) {
        return fail(read.error());
    }
    const auto scenario = sim::Scenario::prepare(backtest.playbook, backtest.rules, data.markets, request.settings,
                                                 progress.part(0, 0.4));
    if (!scenario) {
        return fail(scenario.error());
    }
    sim::TimelineRecorder timelines(scenario->histories().size());
    auto report = sim::simulate(*scenario, std::vector<engine::Recorder*>(request.forReview ? 1 : 0, &timelines),
                                progress.part(0.4, 0.65));
    if (!report) {
        return fail(report.error());
    }
    backtest.engineSeconds = stopwatch.lap();
    if (const auto judged = addLossVerdicts(*scenario, *report, progress.part(0.65, 0.7)); !judged) {
        return fail(judged.error());
    }
    backtest.completedAt = std::chrono::system_clock::to_time_t(std::chrono::system_clock::now());

    backtest.histories.assign(scenario->histories().begin(), scenario->histories().end());
    backtest.timelines = timelines.take();
    if (const auto& recording = data.markets.recording; recording && request.hasPlaybook()) {
        showFirstPhase(*recording, backtest);
    }
    backtest.report = std::move(*report);
    putFirst(backtest.report.assumptions, data.assumptions);
    putFirst(backtest.report.warnings, data.warnings);
    if (backtest.report.trades.empty()) {
        const auto census = research::takeCensus(*scenario, progress.part(0.7, 0.75));
        if (!census) {
            return fail(census.error());
        }
        backtest.whyNoTrade = research::explainNoTrade(*scenario, *census);
    }
    if (request.forReview) {
        auto replay = sim::Replay::prepare(*scenario, progress.part(0.75, 1));
        if (!replay) {
            return fail(replay.error());
        }
        backtest.replay = std::make_shared<const sim::Replay>(std::move(*replay));
    }
    return backtest;
}

} // namespace gb::workspace
