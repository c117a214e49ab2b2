#include "app/cli/journal_command.h"

#include "app/cli/layout.h"
#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/journal/wording.h"
#include "core/workspace/environment.h"
#include "core/workspace/stored/journal_exports.h"
#include "core/workspace/stored/kept_runs.h"

#include <set>

namespace gb::cli {
namespace {

using workspace::JournalExtract;
using workspace::KeptRun;

Row titlesUnder(const std::string& first) {
    return {first, Text::tr("Trades"), Text::tr("Won"), Text::tr("95% range"), Text::tr("Average R"), Text::tr("Net")};
}

void addRows(std::vector<Row>& rows, const journal::Rows& groups, bool withMoney) {
    for (const auto& [name, tally] : groups) {
        const auto [least, most] = tally.winRateRange();
        rows.push_back({"  " + name, count(tally.trades), orDash(tally.winRate(), 1, "%", 100),
                        fmt::format("{:.0f}-{:.0f}%", 100 * least, 100 * most), orDash(tally.averageR(), 2),
                        withMoney ? signedMoney(tally.netProfit()) : "-"});
    }
}

std::string runsText(const std::vector<KeptRun>& runs, const JournalExtract& extract) {
    std::set<std::optional<std::int64_t>> shown;
    for (const journal::Entry* entry : extract.entries) {
        shown.insert(entry->run);
    }
    std::vector<Row> rows{{Text::tr("Run"), Text::tr("Playbook"), Text::tr("Symbols"), Text::tr("From"), Text::tr("To"),
                           Text::tr("Trades"), Text::tr("Net")}};
    for (const KeptRun& run : runs) {
        if (shown.contains(run.key)) {
            rows.push_back({std::to_string(run.key), run.playbookId, run.symbols, isoDate(run.firstBar),
                            isoDate(run.lastBar), count(run.trades), signedMoney(run.netProfit) + " " + run.currency});
        }
    }
    return rows.size() == 1 ? labelOf(extract.journal.source) + "\n"
                            : Text::tr("Kept runs") + "\n" + table(rows, "><<<<>>");
}

std::string conditionsText(const journal::Analytics& analytics) {
    std::string text;
    std::string lastTitle;
    for (const journal::ConditionFigures& figures : analytics.conditions) {
        if (const std::string title = setupTitle(figures); std::exchange(lastTitle, title) != title) {
            text += heading(Text::tr("Entry conditions: {0}", printable(title)));
        }
        std::vector<Row> rows{titlesUnder("")};
        addRows(rows, rowsOf(figures), analytics.oneCurrency());
        rows[0][0].resize(26, ' '); // So that the tables line up.
        text += wrapped("  ", Text::tr("{0}: {1}.", figures.rule.text(), verdictOn(figures))) + table(rows, "<>>>>>");
    }
    return text;
}

std::string analyticsText(const journal::Analytics& analytics) {
    std::vector<Row> rows{titlesUnder(Text::tr("Account"))};
    addRows(rows, analytics.byCurrency, true);
    std::vector<journal::Section> sections = breakdownsOf(analytics);
    sections.push_back(managementOf(analytics));
    for (const journal::Section& section : sections) {
        rows.push_back({section.title});
        addRows(rows, section.rows, analytics.oneCurrency());
    }
    std::vector<Row> excursions;
    for (const auto& [name, value] : excursionLines(analytics.excursions)) {
        excursions.push_back({name, value});
    }
    return sentences(Text::tr("Mind"), noticesFor(analytics)) + heading(Text::tr("Figures")) + table(rows, "<>>>>>") +
           (excursions.empty() ? "" : heading(Text::tr("Excursions")) + table(excursions, "<>")) +
           conditionsText(analytics);
}

/// A name that matches nothing is more likely a slip than a wish for an empty answer.
Result<workspace::JournalFilter> filterFrom(const JournalFlags& flags, const std::vector<KeptRun>& runs,
                                            const workspace::Journal& journal) {
    workspace::JournalFilter filter{.playbookId = flags.playbook, .symbol = flags.symbol};
    std::set<std::string> playbooks;
    std::set<std::string> symbols;
    for (const KeptRun& run : runs) {
        playbooks.insert(run.playbookId);
        filter.run = flags.run == std::to_string(run.key) ? run.key : filter.run;
    }
    for (const journal::Entry& entry : *journal.entries) {
        playbooks.insert(entry.setup->playbookId);
        symbols.insert(entry.setup->symbol);
    }
    const auto unknown = [](const char* cause, const std::string& word, const std::set<std::string>& known) {
        return fail(Text::tr(cause, inQuotes(word)), known.empty() ? Text::tr("Keep a run with backtest --journal.")
                                                                   : suggestion(word, {known.begin(), known.end()}));
    };
    if (flags.playbook && !playbooks.contains(*flags.playbook)) {
        return unknown(Text::trLater("The journal has nothing of the playbook {0}."), *flags.playbook, playbooks);
    }
    if (flags.symbol && std::ranges::none_of(symbols, [&](const std::string& symbol) {
            return sameInstrument(symbol, *flags.symbol);
        })) {
        return unknown(Text::trLater("The journal has no trade on {0}."), *flags.symbol, symbols);
    }
    if (flags.run && !filter.run) {
        return fail(Text::tr("There is no kept run {0}.", inQuotes(*flags.run)),
                    Text::tr("See their numbers with glassbox-cli journal."));
    }
    return filter;
}

Status tell(const Result<workspace::Kept>& kept, const std::string& name, bool announce) {
    if (!kept) {
        return report(kept.error());
    }
    const std::string line = kept->alreadyKept
                                 ? Text::tr("{0} is in the journal already, as run {1}.", name, kept->run.key)
                                 : Text::tr("{0} is now in the journal, as run {1}.", name, kept->run.key);
    return announce ? deliver("-", printable(line) + "\n") : Status::Done;
}

Status deliverIfMade(const std::string& path, const Result<std::string>& text) {
    return text ? deliver(path, *text) : report(text.error());
}

std::string summaryOf(const std::vector<KeptRun>& runs, const JournalExtract& extract) {
    if (!extract.entries.empty()) {
        return runsText(runs, extract) + analyticsText(extract.analytics);
    }
    if (extract.journal.entries->empty() && extract.journal.source != journal::Source::Backtest) {
        return Text::tr("{0}: none in the journal.", labelOf(extract.journal.source)) + "\n";
    }
    return wrapped("", extract.journal.entries->empty()
                           ? Text::tr("The journal has no trades. Keep a run with backtest --journal, or add a saved "
                                      "one with journal --add F.gbrun.")
                           : Text::tr("No trade in the journal matches."));
}

} // namespace

Status keepInJournal(const workspace::Backtest& backtest, const Flags& flags, bool announce) {
    const auto kept = workspace::keepRun(workspace::workspaceFolder(flags.workspace), backtest, {},
                                         ProgressBar(Text::tr("Keeping the run")).progress());
    return tell(kept, Text::tr("This run"), announce && kept && deliver("-", "\n") == Status::Done);
}

Status journalCommand(const Flags& flags) {
    const JournalFlags& own = flags.journal;
    const std::string folder = workspace::workspaceFolder(flags.workspace);
    const auto source = std::ranges::find(journal::allSources, own.source, [](auto each) { return nameOf(each); });
    if (source == journal::allSources.end()) {
        return report({.cause = Text::tr("There is no source {0}.", inQuotes(own.source)),
                       .remedy = Text::tr("Use backtest, paper, live, manual or practice.")},
                      Status::BadUsage);
    }
    if (flags.json && own.csv == "-") {
        return report({.cause = Text::tr("--json and --csv go to the same place."),
                       .remedy = Text::tr("Give --csv a file of its own.")},
                      Status::BadUsage);
    }
    if (const auto allowed = workspace::checkCsvPath(folder, own.csv); !allowed) {
        return report(allowed.error(), Status::BadUsage);
    }
    const bool withSummary = !flags.json && own.csv != "-";
    Status status = Status::Done;
    for (const std::string& path : own.add) {
        const auto kept = workspace::keepRunFile(folder, path, ProgressBar(Text::tr("Keeping the run")).progress());
        status = std::max(status, tell(kept, path, withSummary));
    }
    if (status != Status::Done) {
        return status;
    }
    const auto runs = workspace::listKeptRuns(folder);
    const auto journal = workspace::readJournal(folder, *source);
    if (!runs || !journal) {
        return report(runs ? journal.error() : runs.error());
    }
    const auto filter = filterFrom(own, *runs, *journal);
    if (!filter) {
        return report(filter.error());
    }
    const JournalExtract extract = workspace::extract(*journal, *filter);
    if (flags.json) {
        status = deliverIfMade("-", journalJson(folder, extract));
    } else if (withSummary) {
        status = deliver("-", (own.add.empty() ? "" : "\n") + summaryOf(*runs, extract));
    } else {
        std::ranges::for_each(noticesFor(extract.analytics), warn);
    }
    return own.csv.empty() ? status : std::max(status, deliverIfMade(own.csv, journalCsv(folder, extract)));
}

} // namespace gb::cli
