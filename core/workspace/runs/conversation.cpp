#include "core/workspace/runs/conversation.h"

#include "core/base/text.h"

namespace gb::workspace {

const sim::Ticker& tickerOf(const Backtest& backtest) {
    return backtest.replay ? static_cast<const sim::Ticker&>(*backtest.replay) : *backtest.stored;
}

std::shared_ptr<const research::Transcript> transcriptOf(const Backtest& backtest) {
    return backtest.replay ? research::recomputedTranscript(backtest.replay)
                           : research::storedTranscript(backtest.stored, backtest.playbook, backtest.report.symbols);
}

Result<engine::Tick> tickAt(const Backtest& backtest, UtcSeconds time) {
    const sim::Ticker& ticker = tickerOf(backtest);
    const std::int64_t barSeconds = secondsOf(backtest.report.baseTimeframe);
    const engine::Tick next = ticker.firstTickAtOrAfter(time + 1);
    if (next > 0 && time < ticker.timeOf(next - 1) + barSeconds) {
        return next - 1;
    }
    // The first day counts as inside the run, whatever the hour of its first bar.
    if (next < ticker.tickCount() && dayOf(time) >= dayOf(ticker.times.front())) {
        return next;
    }
    return fail(Text::tr("{0} is outside the run.", isoTime(time)),
                Text::tr("Its ticks go from {0} to {1}.", isoTime(ticker.times.front()), isoTime(ticker.times.back())));
}

} // namespace gb::workspace
