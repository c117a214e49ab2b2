#include "core/workspace/lint.h"

#include "core/research/measured_lint.h"
#include "core/sim/report.h"
#include "core/workspace/rulebooks.h"

namespace gb::workspace {

Result<LintResult> lint(const LintRequest& request, const Progress& progress) {
    if (isRulebookPath(request.playbookPath)) {
        return openRulebook(request.playbookPath).map([](rulebook::Loaded rules) {
            return LintResult{{std::move(rules.document), std::move(rules.findings)}};
        });
    }
    auto loaded = openPlaybook(request.playbookPath);
    if (!loaded) {
        return fail(loaded.error());
    }
    LintResult result{std::move(*loaded)};
    const auto& playbook = result.loaded.playbook;
    if (!playbook || !request.data) {
        return result;
    }
    const auto data = loadData(*request.data, playbook->symbols, progress.part(0, 0.4));
    if (!data) {
        return fail(data.error());
    }
    sim::Settings settings = request.settings;
    settings.account.drawdownPause = false;
    const auto scenario = sim::Scenario::prepare(playbook, data->markets, settings, progress.part(0.4, 0.5));
    if (!scenario) {
        return fail(scenario.error());
    }
    auto report = sim::simulate(*scenario, {}, progress.part(0.5, 0.7));
    auto census = research::takeCensus(*scenario, progress.part(0.7, 1));
    if (!report || !census) {
        return cancelled();
    }
    result.loaded.findings = research::measuredLint(*playbook, *census, report->holds, result.loaded.findings);
    result.measured = {std::move(*census), std::move(report->holds), data->warnings};
    return result;
}

} // namespace gb::workspace
