#include "app/cli/layout.h"
#include "app/cli/options.h"
#include "app/cli/summary.h"
#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/workspace/examples.h"
#include "core/workspace/rulebooks.h"

namespace gb::cli {
namespace {

bool isError(const document::Finding& finding) {
    return finding.severity == document::Severity::Error;
}

std::string findingsText(const std::string& file, const std::vector<document::Finding>& findings) {
    std::string text;
    for (const document::Finding& finding : findings) {
        text += printable(fmt::format("{}:{}:{}: {}: {} [{}]", file, finding.start.line, finding.start.column,
                                      isError(finding) ? Text::tr("error") : Text::tr("warning"), finding.message(),
                                      finding.code)) +
                "\n";
    }
    const auto errors = std::ranges::count_if(findings, isError);
    return text +
           (findings.empty() ? Text::tr("Nothing is wrong with {0}.", printable(file))
                             : Text::tr("Errors: {0}. Warnings: {1}.", errors, std::ssize(findings) - errors)) +
           "\n";
}

} // namespace

Status lintCommand(const Flags& flags) {
    const auto data = dataRequest(flags.data);
    const auto settings = runSettings(flags.run);
    if (!data || !settings) {
        return report(data ? settings.error() : data.error());
    }
    const bool measures = data->demo || !data->files.empty() || !data->symbol.empty();
    const auto result = workspace::lint({flags.playbook, measures ? std::optional(*data) : std::nullopt, *settings},
                                        ProgressBar(Text::tr("Measuring")).progress());
    if (!result) {
        return report(result.error());
    }
    const playbook::Loaded& loaded = result->loaded;
    std::string text;
    if (result->measured) {
        std::ranges::for_each(result->measured->dataWarnings, warn);
        text = measuresText(*loaded.playbook, *result->measured);
    } else if (measures && workspace::isRulebookPath(flags.playbook)) {
        warn(Text::tr("The data was not used: to measure a rulebook, run backtest --rules."));
    }
    const Status printed =
        deliver("-", flags.json ? workspace::lintJson(*result) : text + findingsText(flags.playbook, loaded.findings));
    return std::ranges::any_of(loaded.findings, isError) ? Status::BadInput : printed;
}

Status formatCommand(const Flags& flags) {
    const auto text = workspace::formattedPlaybook(flags.playbook);
    return text ? deliver(flags.out, *text) : report(text.error());
}

Status examplesCommand(const Flags& flags) {
    const auto& rulebooks = workspace::exampleRulebooks();
    if (const auto found = std::ranges::find(rulebooks, flags.example, &workspace::Example::id);
        found != rulebooks.end()) {
        return deliver("-", workspace::openRulebook(found->path).value().document->source());
    }
    if (!flags.example.empty()) {
        const auto loaded = examplePath(flags.example).and_then(workspace::openPlaybook);
        return loaded ? deliver("-", loaded->document->source()) : report(loaded.error());
    }
    std::string text;
    for (const auto* kind : {&workspace::examples(), &rulebooks}) {
        for (const workspace::Example& example : *kind) {
            text += fmt::format("{}: {}\n{}", example.id, example.name, wrapped("    ", example.description));
        }
    }
    return deliver("-", text);
}

} // namespace gb::cli
