#include "app/cli/layout.h"
#include "app/cli/options.h"
#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/workspace/history/store.h"

namespace gb::cli {
namespace {

using workspace::Inspection;
using workspace::StoredSymbol;

Result<std::vector<Inspection>> inspected(const Flags& flags) {
    return dataRequest(flags.data).and_then([](const workspace::DataRequest& request) {
        return workspace::inspectFiles(request, ProgressBar(Text::tr("Reading")).progress());
    });
}

std::string barLine(const History& history, std::size_t index) {
    const Bar bar = history.bars.at(index);
    const auto price = [&](double value) { return history.symbol.formatPrice(value); };
    return Text::tr("{0}  open {1}  high {2}  low {3}  close {4}", isoTime(bar.time), price(bar.open), price(bar.high),
                    price(bar.low), price(bar.close));
}

std::string qualityText(const std::vector<workspace::QualityLine>& quality) {
    std::string text;
    for (const workspace::QualityLine& line : quality) {
        text += line.count > 0 ? wrapped("  ", line.title + ": " + count(line.count)) : "";
        for (const std::string& example : line.examples) {
            text += wrapped("    - ", example);
        }
    }
    return heading(Text::tr("Quality")) + (text.empty() ? wrapped("  ", Text::tr("Nothing odd was found.")) : text);
}

std::string inspectionText(const Inspection& inspection) {
    const History& history = *inspection.history;
    const std::string bars = count(std::ssize(history.bars.time)) + ' ' + std::string(nameOf(history.bars.timeframe));
    const std::int64_t ticks = inspection.understanding.ticks;
    return wrapped("", history.source) +
           table({{Text::tr("Symbol"), history.symbol.name.empty() ? Text::tr("not named") : history.symbol.name},
                  {Text::tr("Layout"), inspection.layout()},
                  {Text::tr("Columns"), joined(inspection.understanding.columns, ",")},
                  {Text::tr("Bars"), ticks > 0 ? Text::tr("{0}, of {1} ticks", bars, count(ticks)) : bars},
                  {Text::tr("Digits"), std::to_string(history.symbol.digits)},
                  {Text::tr("Spread"), history.hasSpread ? Text::tr("in the file") : Text::tr("none")},
                  {Text::tr("Feed clock"), inspection.clockText()},
                  {Text::tr("First"), barLine(history, 0)},
                  {Text::tr("Last"), barLine(history, history.bars.size() - 1)}},
                 "<<") +
           qualityText(inspection.quality) + sentences(Text::tr("Assumptions"), inspection.assumptions) +
           sentences(Text::tr("Warnings"), inspection.warnings);
}

std::string storedText(const std::vector<StoredSymbol>& symbols) {
    std::vector<Row> rows{{Text::tr("Symbol"), Text::tr("Timeframe"), Text::tr("Bars"), Text::tr("First"),
                           Text::tr("Last"), Text::tr("Holes"), Text::tr("Feed clock")}};
    for (const StoredSymbol& stored : symbols) {
        if (stored.problem) {
            rows.push_back({stored.symbol.name, Text::tr("unreadable")});
            warn(stored.problem->describe());
            continue;
        }
        rows.push_back({stored.symbol.name, std::string(nameOf(stored.timeframe)), count(stored.bars),
                        isoTime(stored.periods.front().first), isoTime(stored.periods.back().last),
                        count(std::ssize(stored.periods) - 1), stored.clock.name()});
    }
    return table(rows, "<<><<><");
}

std::string mergeText(const workspace::Merge& merge, workspace::OnConflict onConflict) {
    return sentences(onConflict == workspace::OnConflict::Keep
                         ? Text::tr("Conflicts, in which the stored bar was kept")
                         : Text::tr("Conflicts, in which the file's bar was taken"),
                     merge.firstConflicts) +
           sentences(Text::tr("Mind"), merge.warnings) + '\n' +
           wrapped("", merge.summary() + (merge.changes ? "" : ' ' + Text::tr("Nothing changed."))) + '\n';
}

} // namespace

Status inspectCommand(const Flags& flags) {
    const auto inspections = inspected(flags);
    if (!inspections) {
        return report(inspections.error());
    }
    std::vector<std::string> texts(inspections->size());
    std::ranges::transform(*inspections, texts.begin(), inspectionText);
    return deliver("-", flags.json ? inspectionJson(*inspections) : joined(texts, "\n"));
}

Status importCommand(const Flags& flags) {
    using enum workspace::OnConflict;
    const auto onConflict = flags.onConflict == "keep" ? Keep : flags.onConflict == "replace" ? Replace : Refuse;
    const auto inspections = inspected(flags);
    const auto merges = inspections.and_then([&](const std::vector<Inspection>& read) {
        return importHistory(flags.workspace, read, onConflict, ProgressBar(Text::tr("Storing")).progress());
    });
    if (!merges) {
        return report(merges.error());
    }
    if (flags.json) {
        return deliver("-", importJson(*inspections, *merges));
    }
    std::string text;
    std::vector<StoredSymbol> stored;
    for (std::size_t i = 0; i < merges->size(); ++i) {
        text += inspectionText((*inspections)[i]) + mergeText((*merges)[i], onConflict);
        stored.push_back((*merges)[i].stored);
    }
    return deliver("-", text + storedText(stored));
}

Status historyCommand(const Flags& flags) {
    if (const auto deleted =
            flags.deleted.empty() ? Result<void>() : workspace::deleteHistory(flags.workspace, flags.deleted);
        !deleted) {
        return report(deleted.error());
    }
    const std::vector<StoredSymbol> symbols = workspace::listHistory(flags.workspace);
    if (flags.json) {
        return deliver("-", historyJson(symbols));
    }
    return deliver("-",
                   symbols.empty()
                       ? wrapped("", Text::tr("There is no imported history. Add some with glassbox-cli import FILE."))
                       : storedText(symbols));
}

} // namespace gb::cli
