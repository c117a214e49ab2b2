#include "app/cli/backtest_command.h"

#include "app/cli/journal_command.h"
#include "app/cli/options.h"
#include "app/cli/outputs.h"
#include "app/cli/summary.h"
#include "core/base/text.h"
#include "core/workspace/examples.h"
#include "core/workspace/input_paths.h"

namespace gb::cli {
namespace {

void warnOfFindings(const std::vector<document::Finding>& findings, const std::string& file) {
    for (const document::Finding& finding : findings) {
        warn(fmt::format("{}:{}:{}: {} [{}]", file, finding.start.line, finding.start.column, finding.message(),
                         finding.code));
    }
}

void printWarnings(const workspace::Backtest& backtest, bool withSummary) {
    warnOfFindings(backtest.lintWarnings, backtest.playbook->file);
    if (const auto& rules = backtest.request.rules) {
        warnOfFindings(backtest.rulesWarnings, rules->path);
    }
    std::ranges::for_each(backtest.report.warnings, warn);
    if (!withSummary) {
        std::ranges::for_each(backtest.report.notices, warn);
        std::ranges::for_each(backtest.whyNoTrade, warn);
    }
}

} // namespace

std::optional<Problem> checkStrategyGiven(const Flags& flags) {
    if (flags.playbook.empty() && flags.example.empty() && flags.rules.path.empty() && !flags.data.demo) {
        return Problem{.cause = Text::tr("No playbook is given."),
                       .remedy = Text::tr(
                           "Add --playbook FILE, --rules FILE or --example ID, or try glassbox-cli backtest --demo.")};
    }
    return std::nullopt;
}

Result<workspace::BacktestRequest> requestFrom(const Flags& flags) {
    const bool modelsTrade = flags.example.empty() && !flags.rules.path.empty();
    const auto playbook = !flags.playbook.empty() || modelsTrade
                              ? flags.playbook
                              : examplePath(flags.example.empty() ? workspace::examples().front().id : flags.example);
    const auto data = dataRequest(flags.data);
    const auto settings = runSettings(flags.run);
    if (!playbook || !data || !settings) {
        return fail(!playbook ? playbook.error() : !data ? data.error() : settings.error());
    }
    return workspace::BacktestRequest{
        *playbook, *data, *settings, needsReplay(flags.outputs) || flags.keepRun, {}, rulesRequest(flags.rules)};
}

Status backtestCommand(const Flags& flags) {
    if (const auto problem = checkStrategyGiven(flags)) {
        return report(*problem, Status::BadUsage);
    }
    const auto request = requestFrom(flags);
    if (!request) {
        return report(request.error());
    }
    if (const auto problem = checkOutputs(flags.outputs, inputPathsOf(*request))) {
        return report(*problem, Status::BadUsage);
    }
    const auto result = workspace::runBacktest(*request, ProgressBar(Text::tr("Backtesting")).progress());
    if (!result) {
        return report(result.error());
    }
    const workspace::Backtest& backtest = **result;
    const bool withSummary = !takesStdout(flags.outputs);
    const Status status = withSummary ? deliver("-", summaryText(backtest)) : Status::Done;
    printWarnings(backtest, withSummary);
    const Status written = writeOutputs(backtest, flags.outputs);
    return std::max({status, written, flags.keepRun ? keepInJournal(backtest, flags, withSummary) : Status::Done});
}

} // namespace gb::cli
