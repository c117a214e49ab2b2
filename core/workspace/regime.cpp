#include "core/workspace/regime.h"

#include "core/base/text.h"
#include "core/workspace/rulebooks.h"

namespace gb::workspace {

Result<LoadedRules> rulesOf(const BacktestRequest& request) {
    if (!request.rules) {
        return LoadedRules{};
    }
    const RulesRequest& rules = *request.rules;
    auto first =
        rules.source.empty() ? openRunnableRulebook(rules.path) : loadRunnableRulebook(rules.source, rules.path);
    if (!first) {
        return fail(first.error());
    }
    rulebook::Regime regime{{{.rulebook = first->rulebook}}, rules.calendar, !request.hasPlaybook()};
    for (const RulesRequest::Change& change : rules.changes) {
        const auto next = loadRunnableRulebook(change.source, rules.path);
        if (!next || change.from <= regime.versions.back().from) {
            return next ? fail(Text::tr("The rulebook's changes are not in time order."), {}) : fail(next.error());
        }
        regime.versions.push_back({change.from, next->rulebook});
    }
    if (!regime.calendar && !rules.calendarPath.empty()) {
        auto calendar = openCalendar(rules.calendarPath, rules.calendarZone);
        if (!calendar) {
            return fail(calendar.error());
        }
        regime.calendar = std::make_shared<const rulebook::Calendar>(std::move(*calendar));
    }
    return LoadedRules{std::make_shared<const rulebook::Regime>(std::move(regime)), std::move(first->findings)};
}

RulesRequest requestFor(const rulebook::Regime& regime) {
    RulesRequest request{.path = regime.first().file,
                         .source = std::string(regime.first().document->source()),
                         .calendar = regime.calendar};
    for (const rulebook::Regime::Version& version : std::span(regime.versions).subspan(1)) {
        request.changes.push_back({version.from, std::string(version.rulebook->document->source())});
    }
    return request;
}

Result<std::shared_ptr<const Backtest>> changeRules(const std::shared_ptr<const Backtest>& backtest, engine::Tick tick,
                                                    const std::string& source, const Progress& progress) {
    const auto& replay = backtest->replay;
    if (!backtest->rules || !backtest->request.rules || !replay || replay->scenario().markets().recording) {
        return fail(Text::tr("This run cannot take new rules."), Text::tr("Run a backtest under the rulebook."));
    }
    const rulebook::Regime& regime = *backtest->rules;
    const auto next = loadRunnableRulebook(source, regime.first().file);
    if (!next) {
        return fail(next.error());
    }
    if (tick + 1 >= replay->tickCount()) {
        return fail(Text::tr("The run has no tick left for the new rules."), Text::tr("Step back, or run it again."));
    }
    const UtcSeconds from = replay->timeOf(std::max<engine::Tick>(tick + 1, 0));
    const rulebook::Rules& wanted = *next->rulebook;
    if (regime.versions.back().from <= from && wanted == regime.at(from)) {
        return backtest;
    }
    RulesRequest rules = requestFor(regime);
    rules.calendarPath = backtest->request.rules->calendarPath;
    rules.calendarZone = backtest->request.rules->calendarZone;
    std::erase_if(rules.changes, [from](const RulesRequest::Change& change) { return change.from >= from; });
    if (wanted != regime.at(from - 1)) {
        rules.changes.push_back({from, source});
    }
    BacktestRequest request = backtest->request;
    request.rules = std::move(rules);
    return runLoaded(request, {backtest->playbook->document, backtest->lintWarnings, backtest->playbook},
                     {replay->scenario().markets()}, progress)
        .map([&](Backtest changed) {
            // These also tell of how the price files were read, which is not done again.
            changed.report.warnings = backtest->report.warnings;
            changed.report.assumptions = backtest->report.assumptions;
            changed.loadSeconds = backtest->loadSeconds;
            return std::make_shared<const Backtest>(std::move(changed));
        });
}

} // namespace gb::workspace
