#include "app/cli/options.h"
#include "app/cli/summary.h"
#include "core/base/text.h"
#include "core/workspace/examples.h"
#include "core/workspace/exports.h"

#include <QFileInfo>

namespace gb::cli {
namespace {

bool sameFile(const std::string& a, const std::string& b) {
    const auto resolved = [](const std::string& path) {
        const QFileInfo file(QString::fromStdString(path));
        return file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
    };
    return !a.empty() && !b.empty() && resolved(a) == resolved(b);
}

std::optional<Problem> checkOutputs(const Flags& flags, const workspace::BacktestRequest& request) {
    if (sameFile(flags.trades, flags.report) && flags.trades != "/dev/null") {
        return Problem{.cause = Text::tr("--trades and --report go to the same place."),
                       .remedy = Text::tr("Give each a file of its own.")};
    }
    std::vector<workspace::DataFile> inputs = request.data.files;
    inputs.insert(inputs.end(), request.data.rateFiles.begin(), request.data.rateFiles.end());
    inputs.push_back({request.playbookPath});
    for (const workspace::DataFile& input : inputs) {
        if (sameFile(input.path, flags.trades) || sameFile(input.path, flags.report)) {
            return Problem{.file = input.path,
                           .cause = Text::tr("An output would replace this input."),
                           .remedy = Text::tr("Write to another file.")};
        }
    }
    return std::nullopt;
}

Result<workspace::BacktestRequest> requestFrom(const Flags& flags) {
    const auto playbook = !flags.playbook.empty()
                              ? flags.playbook
                              : examplePath(flags.example.empty() ? workspace::examples().front().id : flags.example);
    const auto data = dataRequest(flags.data);
    const auto settings = runSettings(flags.run);
    if (!playbook || !data || !settings) {
        return fail(!playbook ? playbook.error() : !data ? data.error() : settings.error());
    }
    return workspace::BacktestRequest{*playbook, *data, *settings};
}

void printWarnings(const workspace::Backtest& backtest, bool withSummary) {
    for (const document::Finding& finding : backtest.lintWarnings) {
        warn(fmt::format("{}:{}:{}: {} [{}]", backtest.playbook->file, finding.start.line, finding.start.column,
                         finding.message(), finding.code));
    }
    std::ranges::for_each(backtest.report.warnings, warn);
    if (!withSummary) {
        std::ranges::for_each(backtest.report.notices, warn);
        std::ranges::for_each(backtest.whyNoTrade, warn);
    }
}

} // namespace

Status backtestCommand(const Flags& flags) {
    if (flags.playbook.empty() && flags.example.empty() && !flags.data.demo) {
        return report({.cause = Text::tr("No playbook is given."),
                       .remedy = Text::tr("Add --playbook FILE or --example ID, or try glassbox-cli backtest --demo.")},
                      Status::BadUsage);
    }
    const auto request = requestFrom(flags);
    if (!request) {
        return report(request.error());
    }
    if (const auto problem = checkOutputs(flags, *request)) {
        return report(*problem, Status::BadUsage);
    }
    const auto result = workspace::runBacktest(*request, ProgressBar(Text::tr("Backtesting")).progress());
    if (!result) {
        return report(result.error());
    }
    const workspace::Backtest& backtest = **result;
    const bool withSummary = flags.trades != "-" && flags.report != "-";
    Status status = withSummary ? deliver("-", summaryText(backtest)) : Status::Done;
    printWarnings(backtest, withSummary);
    if (!flags.trades.empty()) {
        status = std::max(status, deliver(flags.trades, workspace::tradesCsv(backtest)));
    }
    if (!flags.report.empty()) {
        status = std::max(status, deliver(flags.report, workspace::reportJson(backtest)));
    }
    return status;
}

} // namespace gb::cli
