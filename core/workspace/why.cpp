#include "core/workspace/why.h"

#include "core/workspace/runs/conversation.h"

namespace gb::workspace {

std::optional<research::Why> explainCandle(const Backtest& backtest, std::size_t symbol, UtcSeconds from,
                                           UtcSeconds until) {
    const auto moment = research::mostTellingMoment(*backtest.replay, symbol, from, until);
    return moment ? std::optional(research::explain(*backtest.playbook, backtest.report.symbols[symbol], *moment))
                  : std::nullopt;
}

std::optional<engine::Tick> tellingTick(const Backtest& backtest, std::size_t symbol, UtcSeconds from,
                                        UtcSeconds until) {
    if (backtest.replay) {
        const auto moment = research::mostTellingMoment(*backtest.replay, symbol, from, until);
        return moment ? std::optional(moment->tick) : std::nullopt;
    }
    const sim::Ticker& ticker = tickerOf(backtest);
    const engine::Tick first = ticker.firstTickAtOrAfter(from);
    const engine::Tick end = ticker.firstTickAtOrAfter(until);
    if (first >= end) {
        return std::nullopt;
    }
    const auto landmark = std::ranges::lower_bound(ticker.landmarks, first, {}, &sim::Landmark::tick);
    return landmark != ticker.landmarks.end() && landmark->tick < end ? landmark->tick : first;
}

} // namespace gb::workspace
