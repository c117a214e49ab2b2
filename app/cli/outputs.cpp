#include "app/cli/outputs.h"

#include "app/cli/options.h"
#include "core/base/text.h"
#include "core/workspace/html/html_report.h"
#include "core/workspace/runs/conversation.h"
#include "core/workspace/runs/run_file.h"

#include <QFileInfo>
#include <QOperatingSystemVersion>

namespace gb::cli {
namespace {

std::vector<Output> outputsOf(const OutputFlags& flags) {
    std::vector<Output> all{{"--trades", flags.trades},
                            {"--report", flags.report},
                            {"--html", flags.html},
                            {"--log", flags.log},
                            {"--save", flags.save}};
    std::erase_if(all, [](const Output& output) { return output.path.empty(); });
    return all;
}

bool sameFile(const std::string& a, const std::string& b) {
    const auto resolved = [](const std::string& path) {
        const QFileInfo file(QString::fromStdString(path));
        return file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
    };
    const bool ignoresCase = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;
    return resolved(a).compare(resolved(b), ignoresCase ? Qt::CaseInsensitive : Qt::CaseSensitive) == 0;
}

Result<workspace::LogRequest> logRequest(const OutputFlags& flags) {
    workspace::LogRequest request{.changesOnly = flags.logChangesOnly};
    for (const auto& problem :
         {readInstant("--log-from", flags.logFrom, request.from), readInstant("--log-to", flags.logTo, request.to)}) {
        if (problem) {
            return fail(*problem);
        }
    }
    return request;
}

Status deliverLog(const workspace::Backtest& backtest, const OutputFlags& flags) {
    ProgressBar bar(Text::tr("Writing the log"));
    const auto source = [&](const workspace::TextSink& sink) {
        return workspace::writeLog(backtest, *logRequest(flags), sink, bar.progress());
    };
    const auto toStdout = [&](std::string_view text) {
        bar.makeWayForOutput();
        return deliver("-", text) == Status::Done;
    };
    const Result<void> written = flags.log == "-" ? source(toStdout) : workspace::saveStream(flags.log, source);
    bar.clear();
    if (!written) {
        return written.error().cancelled ? Status::BadInput : report(written.error());
    }
    return Status::Done;
}

} // namespace

bool anyOutput(const OutputFlags& flags) {
    return !outputsOf(flags).empty();
}

bool takesStdout(const OutputFlags& flags) {
    return std::ranges::count(outputsOf(flags), "-", &Output::path) > 0;
}

bool needsReplay(const OutputFlags& flags) {
    return !flags.log.empty() || !flags.save.empty() || !flags.html.empty();
}

std::optional<Problem> checkPlaces(std::vector<Output> outputs, const std::vector<std::string>& inputs) {
    std::erase_if(outputs, [](const Output& output) { return output.path.empty(); });
    for (auto output = outputs.begin(); output != outputs.end(); ++output) {
        const auto isSame = std::bind_front(sameFile, output->path);
        if (const auto other = std::ranges::find_if(output + 1, outputs.end(), isSame, &Output::path);
            other != outputs.end() && output->path != "/dev/null") {
            return Problem{.cause = Text::tr("{0} and {1} go to the same place.", output->flag, other->flag),
                           .remedy = Text::tr("Give each a file of its own.")};
        }
        if (const auto input = std::ranges::find_if(inputs, isSame); input != inputs.end()) {
            return Problem{.file = *input,
                           .cause = Text::tr("An output would replace this input."),
                           .remedy = Text::tr("Write to another file.")};
        }
    }
    return std::nullopt;
}

std::optional<Problem> checkOutputs(const OutputFlags& flags, const std::vector<std::string>& inputs) {
    if (auto problem = checkPlaces(outputsOf(flags), inputs)) {
        return problem;
    }
    const auto log = logRequest(flags);
    return log ? std::nullopt : std::optional(log.error());
}

Status writeOutputs(const workspace::Backtest& backtest, const OutputFlags& flags) {
    Status status = Status::Done;
    if (!flags.save.empty()) {
        const auto bytes = workspace::runFileBytes(backtest, ProgressBar(Text::tr("Saving the run")).progress());
        status = bytes ? deliver(flags.save, *bytes) : report(bytes.error());
    }
    if (!flags.trades.empty()) {
        status = std::max(status, deliver(flags.trades, workspace::tradesCsv(backtest)));
    }
    if (!flags.html.empty()) {
        status = std::max(status, deliver(flags.html, workspace::htmlReport(backtest)));
    }
    const bool logged = !flags.log.empty() && deliverLog(backtest, flags) == Status::Done;
    if (!flags.report.empty()) {
        const std::string logFile = logged && flags.log != "-" ? flags.log : "";
        status = std::max(status, deliver(flags.report, workspace::reportJson(backtest, logFile)));
    }
    return logged || flags.log.empty() ? status : std::max(status, Status::BadInput);
}

} // namespace gb::cli
