#include "core/workspace/ai/subject.h"

#include "core/base/text.h"
#include "core/workspace/ai/trade_question.h"
#include "core/workspace/runs/run_file.h"

namespace gb::workspace {
namespace {

Result<std::string> presentTextOf(const std::string& folder, const std::string& id, const Backtest* run) {
    return listLibrary(folder).and_then([&](const std::vector<LibraryEntry>& library) -> Result<std::string> {
        if (const auto entry = std::ranges::find(library, id, &LibraryEntry::id); entry != library.end()) {
            return readVersion(folder, entry->key);
        }
        if (run != nullptr && run->playbook) {
            return run->playbook->document->source();
        }
        return fail(Text::tr("This playbook is not in the library."), Text::tr("Open it in Design, and ask there."));
    });
}

Result<TradeQuestion> explanationOf(const ChatTrade& trade, const ChatSubject& subject, const AdviceRequest& request,
                                    const Progress& progress) {
    std::shared_ptr<const Backtest> run = trade.run;
    if (!trade.runFile.empty()) {
        run = trade.runFile == subject.runFile ? request.trialRun
                                               : openRun(trade.runFile, progress).value_or(OpenedRun()).backtest;
    }
    if (trade.entry && !(run && run->replay)) {
        return questionAbout(request.folder, *trade.entry);
    }
    const auto& trades = run->report.trades;
    const auto found = std::ranges::find(trades, trade.ticket, &engine::Trade::ticket);
    return found == trades.end() ? questionAbout(request.folder, trade.entry.value())
                                 : questionAbout(*run, found - trades.begin(), request.playbook, progress);
}

} // namespace

Result<AdviceRequest> requestAbout(const std::string& folder, const ChatSubject& subject, std::vector<ChatTurn> turns,
                                   const Progress& progress) {
    AdviceRequest request{.folder = folder, .turns = std::move(turns), .trialRun = subject.run};
    Result<void> read;
    if (!subject.run && !subject.runFile.empty()) {
        read = openRun(subject.runFile, progress).map([&](const OpenedRun& run) { request.trialRun = run.backtest; });
    } else if (!subject.run && subject.trial) {
        read = subject.trial().map([&](const BacktestRequest& trial) { request.trial = trial; });
    }
    if (read && !subject.id.empty()) {
        read = (subject.text.empty() ? presentTextOf(folder, subject.id, request.trialRun.get()) : subject.text)
                   .map([&](const std::string& text) { request.playbook = text; });
    }
    if (read && !subject.id.empty() && subject.trade) {
        read = explanationOf(*subject.trade, subject, request, progress).map([&](const TradeQuestion& trade) {
            request.trade = trade;
            request.trade->mayShortenWithheld = subject.trade->mayShortenWithheld;
        });
    }
    return read.map([&request] { return std::move(request); });
}

} // namespace gb::workspace
