#include "core/workspace/design/rerun.h"

#include "core/document/pointer.h"
#include "core/research/measured_lint.h"
#include "core/research/no_trade.h"
#include "core/workspace/stopwatch.h"

namespace gb::workspace {
namespace {

using document::Node;
using playbook::Playbook;

std::size_t bytesOf(const sim::Feeds& feeds) {
    std::size_t bytes = 0;
    for (const auto& feed : feeds) {
        bytes += feed->columnBytes();
    }
    return bytes;
}

std::vector<const Node*> partsThatRun(const Node& node, bool isRoot) {
    std::vector<const Node*> parts;
    for (const Node& child : node.children) {
        const bool isWords = child.key == "description" && child.is(Node::Kind::String);
        if (!isWords && !(isRoot && (child.key == "ui" || child.key == "id" || child.key == "name"))) {
            parts.push_back(&child);
        }
    }
    return parts;
}

bool nodesRunAlike(const Node& a, const Node& b, bool isRoot) {
    return a.kind == b.kind && a.key == b.key && a.text == b.text &&
           std::ranges::equal(partsThatRun(a, isRoot), partsThatRun(b, isRoot),
                              [](const Node* x, const Node* y) { return nodesRunAlike(*x, *y, false); });
}

/// How often each way out of a phase was taken.
struct Departures {
    std::vector<std::int64_t> transitions;
    std::int64_t timeouts = 0;
    std::int64_t closedTrades = 0;
};

std::vector<Departures> countDepartures(const Backtest& backtest) {
    using Cause = engine::events::PhaseChanged::Cause;
    std::vector<Departures> phases;
    for (const playbook::Phase& phase : backtest.playbook->phases) {
        phases.push_back({std::vector<std::int64_t>(phase.transitions.size())});
    }
    for (const sim::Timeline& timeline : backtest.timelines) {
        for (const sim::Timeline::PhaseChange& change : timeline.phases) {
            Departures& from = phases[change.from];
            if (change.cause == Cause::Transition) {
                ++from.transitions[change.transition];
            }
            from.timeouts += change.cause == Cause::Timeout ? 1 : 0;
            from.closedTrades += change.cause == Cause::TradeClosed ? 1 : 0;
        }
    }
    return phases;
}

Measurements measure(const Backtest& backtest, const research::Census& census) {
    const Playbook& playbook = *backtest.playbook;
    Measurements all{playbook.document};
    const auto at = [&](document::Span span) -> Measure& { return all.parts[playbook.document->pointerTo(span)]; };
    const auto ofCondition = [&](const playbook::Condition& condition, std::int64_t taken = 0) {
        const auto& counts = census.conditions[condition.id];
        return Measure{.evaluations = counts.evaluations, .passed = counts.passed, .taken = taken};
    };
    for (std::size_t rule = 0; rule < playbook.rules.size(); ++rule) {
        const auto& counts = census.rules[rule];
        at(playbook.rules[rule].span) = {counts.evaluations, counts.passed, counts.soleBlocker, counts.withoutValue};
    }
    const std::vector<Departures> departures = countDepartures(backtest);
    for (std::size_t index = 0; index < playbook.phases.size(); ++index) {
        const playbook::Phase& phase = playbook.phases[index];
        const std::string pointer = document::childPointer("/phases", phase.name);
        for (std::size_t tried = 0; tried < phase.transitions.size(); ++tried) {
            const playbook::Transition& transition = phase.transitions[tried];
            at(transition.span) = ofCondition(transition.condition, departures[index].transitions[tried]);
        }
        for (const playbook::ManagementRule& rule : phase.management) {
            at(rule.span) = ofCondition(rule.when);
        }
        for (const playbook::HoldRule& rule : phase.holdRules) {
            // Its span is that of its name.
            all.parts[document::parentPointer(playbook.document->pointerTo(rule.span))] = ofCondition(rule.when);
        }
        if (phase.timeout) {
            all.parts[pointer + "/timeout"].taken = departures[index].timeouts;
        }
        if (phase.onTradeClosed) {
            all.parts[pointer + "/on_trade_closed"].taken = departures[index].closedTrades;
        }
    }
    return all;
}

} // namespace

std::vector<document::Finding> Rerun::findingsFor(const Playbook& playbook,
                                                  std::vector<document::Finding> known) const {
    return research::measuredLint(playbook, census, backtest->report.holds, std::move(known));
}

Result<std::shared_ptr<Rerunner>> Rerunner::open(BacktestRequest request, const std::vector<std::string>& symbols,
                                                 const Progress& progress) {
    auto data = loadData(request.data, symbols, progress);
    if (!data) {
        return fail(data.error());
    }
    return std::make_shared<Rerunner>(std::move(request), std::move(*data));
}

Rerunner::Rerunner(BacktestRequest request, LoadedData data, std::size_t spareBytes)
    : request_(std::move(request)), data_(std::move(data)), spareBytes_(spareBytes) {
    request_.settings.account.drawdownPause = false;
}

std::size_t Rerunner::keptBytes() const {
    const std::scoped_lock lock(preparing_);
    return bytesOf(feeds_);
}

Result<sim::Scenario> Rerunner::prepare(const std::shared_ptr<const Playbook>& playbook, const Progress& progress) {
    const std::scoped_lock lock(preparing_);
    if (mostBytes_ && bytesOf(feeds_) > *mostBytes_) {
        feeds_.clear();
        mostBytes_.reset();
    }
    auto scenario = sim::Scenario::prepare(playbook, data_.markets, request_.settings, progress, &feeds_);
    if (!mostBytes_) {
        mostBytes_ = bytesOf(feeds_) + spareBytes_;
    }
    return scenario;
}

Result<std::shared_ptr<const Rerun>> Rerunner::run(const std::shared_ptr<const Playbook>& playbook,
                                                   const Progress& progress) {
    Stopwatch stopwatch;
    const auto scenario = prepare(playbook, progress.part(0, 0.4));
    if (!scenario) {
        return fail(scenario.error());
    }
    sim::TimelineRecorder timelines(scenario->histories().size());
    auto report = sim::simulate(*scenario, {&timelines}, progress.part(0.4, 0.6));
    auto census = research::takeCensus(*scenario, progress.part(0.6, 1));
    if (!report || !census) {
        return cancelled();
    }
    Backtest backtest{.request = request_, .playbook = playbook};
    backtest.histories.assign(scenario->histories().begin(), scenario->histories().end());
    backtest.timelines = timelines.take();
    backtest.report = std::move(*report);
    backtest.report.warnings.insert(backtest.report.warnings.begin(), data_.warnings.begin(), data_.warnings.end());
    if (backtest.report.trades.empty()) {
        backtest.whyNoTrade = research::explainNoTrade(*scenario, *census);
    }
    auto measurements = std::make_shared<const Measurements>(measure(backtest, *census));
    backtest.engineSeconds = stopwatch.lap();
    return std::make_shared<const Rerun>(
        Rerun{std::make_shared<const Backtest>(std::move(backtest)), std::move(*census), std::move(measurements)});
}

Result<std::shared_ptr<const Rerun>> Rerunner::runUnder(const RulesRequest& rules, const Progress& progress) const {
    const BacktestRequest request{
        .data = request_.data, .settings = request_.settings, .forReview = true, .rules = rules};
    return playbookOf(request)
        .and_then([&](playbook::Loaded standIn) { return runLoaded(request, std::move(standIn), data_, progress); })
        .map([](Backtest backtest) {
            return std::make_shared<const Rerun>(Rerun{std::make_shared<const Backtest>(std::move(backtest))});
        });
}

bool runAlike(const Playbook& a, const Playbook& b) {
    return nodesRunAlike(a.document->root(), b.document->root(), true);
}

} // namespace gb::workspace
