#include "core/workspace/ai/trade_question.h"

#include "core/base/text.h"
#include "core/journal/recorder.h"
#include "core/workspace/stored/journal_exports.h"
#include "core/workspace/why.h"

namespace gb::workspace {
namespace {

std::string tickSection(const char* title, const std::optional<research::Why>& why) {
    if (!why) {
        return {};
    }
    std::string text = fmt::format("\n## {}, {}\n\n{}\n{}\n", title, isoTime(why->time), why->headline, why->context);
    for (const std::string& event : why->events) {
        text += event + '\n';
    }
    for (const research::Why::Check& check : why->checks) {
        text += fmt::format("- {}: {}\n", check.title, check.outcome);
        for (const research::Why::Line& line : check.lines) {
            text += fmt::format("{:{}}{}\n", "", 2 + 2 * line.depth, research::lineFor(line));
        }
    }
    return text;
}

} // namespace

Result<TradeQuestion> questionAbout(const Backtest& run, std::size_t trade, const std::string& presentText,
                                    const Progress& progress) {
    const auto unexplained = fail(Text::tr("This trade's rules cannot be worked out, as its run does not reproduce."),
                                  Text::tr("Run the playbook again, and ask about a trade of that run."));
    if (!run.replay) {
        return unexplained;
    }
    const auto records = journal::recordTrades(run.replay->scenario(), progress);
    if (!records) {
        return fail(records.error());
    }
    const engine::Trade& asked = run.report.trades.at(trade);
    const auto record =
        std::ranges::find(*records, asked.ticket, [](const journal::Record& each) { return each.entry.ticket; });
    if (record == records->end()) {
        return unexplained;
    }
    const UtcSeconds signal = std::min(record->entry.signalTime, asked.entryTime);
    std::string text = fmt::format("{}\n\n{}\n", tradeHeading, briefEntryJson(record->entry, record->snapshots));
    if (run.playbook->document->source() != presentText) {
        text += "\nIt was made by another version of the playbook.\n";
    }
    text += tickSection("Its signal", explainCandle(run, asked.symbol, signal, signal + 1));
    if (asked.exitTime > signal) {
        text += tickSection("Its exit", explainCandle(run, asked.symbol, asked.exitTime, asked.exitTime + 1));
    }
    return TradeQuestion{text, {signal, asked.exitTime + 1}};
}

Result<TradeQuestion> questionAbout(const std::string& folder, const journal::Entry& entry) {
    return readSnapshots(folder, {&entry}).map([&entry](const std::vector<journal::Snapshots>& snapshots) {
        return TradeQuestion{fmt::format("{}\n\n{}\n", tradeHeading, briefEntryJson(entry, snapshots.front())),
                             {std::min(entry.signalTime, entry.openTime), entry.lastTime() + 1}};
    });
}

} // namespace gb::workspace
