#include "core/workspace/ai/trial.h"

#include "core/base/text.h"
#include "core/research/measured_lint.h"
#include "core/workspace/ai/changes.h"
#include "core/workspace/runs/run_file.h"
#include "core/workspace/stored/kept_runs.h"

namespace gb::workspace {
namespace {

constexpr std::size_t seenPercent = 70;

/// Null if there is none, or its file cannot be read any more.
std::shared_ptr<const Backtest> lastKeptRun(const std::string& folder, const std::string& id,
                                            const Progress& progress) {
    const auto runs = listKeptRuns(folder).value_or(std::vector<KeptRun>());
    const auto run = std::ranges::find(runs, id, &KeptRun::playbookId);
    return run == runs.end() ? nullptr : openRun(run->path, progress).value_or(OpenedRun()).backtest;
}

Evidence::Figures evidenceFigures(const sim::Metrics& metrics) {
    return {metrics.trades,    metrics.wins,        metrics.grossProfit,
            metrics.grossLoss, metrics.largestLoss, metrics.maxDrawdown};
}

} // namespace

Trial::Trial(sim::Markets markets, sim::Settings settings)
    : markets_(std::move(markets)), settings_(std::move(settings)) {
    markets_.recording.reset();
    settings_.account.drawdownPause = false;
}

Result<std::optional<Trial>> Trial::open(const AdviceRequest& request, const playbook::Playbook& playbook,
                                         const Progress& progress) {
    std::optional<Trial> trial;
    if (request.trial && !request.trialRun) {
        auto data = loadData(request.trial->data, playbook.symbols, progress);
        if (!data) {
            return fail(data.error());
        }
        trial = Trial(std::move(data->markets), request.trial->settings);
    } else if (const auto run = request.trialRun || request.playbook.empty()
                                    ? request.trialRun
                                    : lastKeptRun(request.folder, playbook.id, progress)) {
        trial =
            Trial(run->replay ? run->replay->scenario().markets() : sim::Markets{run->histories}, run->report.settings);
    } else {
        return trial;
    }
    return trial->cut(request).map([&trial] { return std::move(trial); });
}

Result<void> Trial::cut(const AdviceRequest& request) {
    // On a bar of the slowest symbol, so that no seen bar reaches into the withheld period.
    const Bars& bars =
        (*std::ranges::max_element(markets_.traded, {}, [](const auto& each) { return each->bars.timeframe; }))->bars;
    const auto [first, end] = sim::barsInPeriod(bars, settings_);
    if (end - first < 2) {
        return fail(Text::tr("The period has too few bars to withhold a part of it."),
                    Text::tr("Choose more data, or a longer period."));
    }
    const UtcSeconds from = bars.time[first];
    const UtcSeconds until = bars.time[end - 1] + secondsOf(bars.timeframe);
    UtcSeconds cutAt = bars.time[first + (end - first) * seenPercent / 100];
    const auto reveal = [&](UtcSeconds time) {
        const std::size_t bar = bars.firstAtOrAfter(time);
        cutAt = std::max(cutAt, bar < end ? bars.time[bar] : until);
    };
    // What this chat has told of the same data is withheld no longer.
    for (const ChatTurn& turn : request.turns) {
        if (!turn.seen.empty() && turn.seen.front().from == from && turn.seen.front().until <= until) {
            reveal(turn.seen.front().until);
        }
    }
    if (request.trade && request.trade->period.overlaps({cutAt, until})) {
        if (!request.trade->mayShortenWithheld) {
            return fail(Text::tr("This trade is in the period that is withheld from the model ({0}).",
                                 periodText({cutAt, until})),
                        Text::tr("Ask about an earlier one, or allow the withheld period to start after it."));
        }
        reveal(request.trade->period.until);
    }
    seen_ = {from, cutAt};
    withheld_ = {cutAt, until};
    return {};
}

Result<sim::Scenario> Trial::on(const Period& period, std::shared_ptr<const playbook::Playbook> playbook,
                                const Progress& progress) const {
    sim::Settings settings = settings_;
    settings.from = period.from;
    settings.to = period.until;
    return sim::Scenario::prepare(std::move(playbook), markets_, settings, progress);
}

Result<sim::Scenario> Trial::onSeen(std::shared_ptr<const playbook::Playbook> playbook,
                                    const Progress& progress) const {
    return on(seen_, std::move(playbook), progress);
}

Result<void> Trial::test(const std::shared_ptr<const playbook::Playbook>& before, Proposal& proposal,
                         const Progress& progress) const {
    const auto& after = proposal.loaded.playbook;
    Evidence& evidence = proposal.evidence = {.isNew = !before,
                                              .synthetic = markets_.traded.front()->synthetic,
                                              .currency = settings_.account.currency,
                                              .seen = {seen_},
                                              .withheld = {withheld_}};
    const auto run = [&](const std::shared_ptr<const playbook::Playbook>& playbook, const Period& period,
                         Evidence::Figures& figures) -> Result<void> {
        if (!playbook || period.empty()) {
            return {};
        }
        const auto scenario = on(period, playbook, progress);
        const auto report = scenario.and_then([&](const auto& ready) { return sim::simulate(ready, {}, progress); });
        if (!report) {
            return fail(report.error());
        }
        figures = evidenceFigures(report->metrics);
        if (&figures != &evidence.seen.after) {
            return {};
        }
        return research::takeCensus(*scenario, progress).map([&](const research::Census& census) {
            proposal.warnings =
                placedMessages(*after, research::measuredLint(*after, census, report->holds, proposal.loaded.findings));
        });
    };
    Result<void> tested;
    for (Evidence::Comparison* part : {&evidence.seen, &evidence.withheld}) {
        tested = tested.and_then([&] { return run(after, part->period, part->after); }).and_then([&] {
            return run(before, part->period, part->before);
        });
    }
    if (!tested && !tested.error().cancelled) {
        evidence.untested = tested.error().describe();
        return {};
    }
    return tested;
}

} // namespace gb::workspace
