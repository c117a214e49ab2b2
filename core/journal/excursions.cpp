#include "core/journal/excursions.h"

namespace gb::journal {
namespace {

using engine::ExitReason;

/// The worst and best of some gains, in ticks.
struct Reach {
    Ticks worst = 0;
    Ticks best = 0;

    void add(Ticks gain) {
        worst = std::min(worst, gain);
        best = std::max(best, gain);
    }
};

/// A bar's closing prices as gains.
struct Gains {
    Ticks open = 0;
    Ticks worst = 0;
    Ticks best = 0;
    Ticks close = 0;
};

} // namespace

Excursions measureExcursions(const engine::Trade& trade, const Fills& fills, const History& history,
                             const sim::Costs& costs) {
    const Bars& bars = history.bars;
    const bool isLong = trade.side == engine::Side::Buy;
    const auto gainAt = [&](Ticks price) { return signOf(trade.side) * (price - trade.entryPrice); };
    const auto gainsOf = [&](std::size_t bar) {
        const Ticks toAsk =
            isLong ? 0 : std::max(costs.spreadPoints.value_or(bars.spreadPoints[bar]), costs.minSpreadPoints);
        const auto of = [&](const Column& bids) { return gainAt(history.symbol.toTicks(bids[bar]) + toAsk); };
        return Gains{of(bars.open), of(isLong ? bars.low : bars.high), of(isLong ? bars.high : bars.low),
                     of(bars.close)};
    };
    const auto& [stop, target] = trade.finalLevels;
    const Ticks atStop = stop ? gainAt(*stop) : std::numeric_limits<Ticks>::min();
    const Ticks atTarget = target ? gainAt(*target) : std::numeric_limits<Ticks>::max();
    const bool stopped = trade.exitReason == ExitReason::StopHit;
    const bool atLevel = stopped || trade.exitReason == ExitReason::TargetHit;

    Reach certain;
    Reach possible;
    const std::size_t first = bars.firstAtOrAfter(trade.entryTime);
    const std::size_t last = bars.firstAtOrAfter(trade.exitTime);
    for (std::size_t bar = first; bar <= last; ++bar) {
        const Gains gains = gainsOf(bar);
        const bool filledInside = bar == first && fills.insideBar;
        certain.add(filledInside ? gainAt(fills.insideBar->closingPrice(trade.side)) : gains.open);
        if (bar == last && trade.exitReason != ExitReason::EndOfData) {
            // Every other exit is at the opening, as is one at a level that the opening has passed.
            if (atLevel && (filledInside || (gains.open > atStop && gains.open < atTarget))) {
                certain.add(stopped ? atStop : atTarget);
                possible.add(std::max(gains.worst, atStop));
                possible.add(std::min(gains.best, atTarget));
            }
        } else if (filledInside) {
            // The extreme that lies beyond the order came after the fill. The other may have come before.
            if (trade.entryType != engine::OrderType::Market) {
                certain.add(trade.entryType == engine::OrderType::Limit ? gains.worst : gains.best);
            }
            certain.add(gains.close);
            possible.add(gains.worst);
            possible.add(gains.best);
        } else {
            certain.add(gains.worst);
            certain.add(gains.best);
        }
    }
    for (const Ticks close : fills.closes) {
        certain.add(gainAt(close));
    }
    possible.add(certain.worst);
    possible.add(certain.best);
    const SymbolSpec& symbol = history.symbol;
    return {{symbol.toPrice(-certain.worst), symbol.toPrice(-possible.worst)},
            {symbol.toPrice(certain.best), symbol.toPrice(possible.best)}};
}

} // namespace gb::journal
