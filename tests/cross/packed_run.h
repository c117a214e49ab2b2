#pragma once

#include "core/workspace/runs/coding.h"

#include <fmt/format.h>

/// What the two sides of the cross-check share: a run's inputs in a form that needs no Qt, and its results as text.
namespace gb::cross {

struct PackedZone {
    std::string name;
    std::int64_t firstOffsetSeconds = 0;
    std::vector<std::pair<UtcSeconds, std::int64_t>> changes;
};

struct PackedRun {
    std::string playbook;
    std::string settings;
    std::string markets;
    std::map<std::string, PackedZone> zones; ///< Those that the playbook names.
};

void fields(auto& io, PackedZone& zone) {
    io(zone.name, zone.firstOffsetSeconds, zone.changes);
}

void fields(auto& io, PackedRun& run) {
    io(run.playbook, run.settings, run.markets, run.zones);
}

/// Every number is exact.
inline std::string resultsOf(const sim::Report& report) {
    std::string text;
    for (const engine::Trade& trade : report.trades) {
        text += fmt::format("{} {} {} {} {} {} {} {} {} {} {}\n", trade.symbol, trade.entryTime, signOf(trade.side),
                            trade.lots, trade.entryPrice, trade.finalLevels.stop.value_or(0),
                            trade.finalLevels.target.value_or(0), trade.exitTime, trade.exitTicks,
                            nameOf(trade.exitReason), trade.netProfit());
    }
    return text + fmt::format("balance {}, drawdown {} ({}%)\n", report.finalBalance, report.metrics.maxDrawdown,
                              report.metrics.maxDrawdownPercent);
}

} // namespace gb::cross
