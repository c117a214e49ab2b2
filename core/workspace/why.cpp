#include "core/workspace/why.h"

namespace gb::workspace {

std::optional<research::Why> explainCandle(const Backtest& backtest, std::size_t symbol, UtcSeconds from,
                                           UtcSeconds until) {
    const auto moment = research::mostTellingMoment(*backtest.replay, symbol, from, until);
    return moment ? std::optional(research::explain(*backtest.playbook, backtest.report.symbols[symbol], *moment))
                  : std::nullopt;
}

} // namespace gb::workspace
