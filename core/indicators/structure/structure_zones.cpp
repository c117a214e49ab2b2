#include "core/indicators/structure/structure_zones.h"

#include <utility>

namespace gb::indicators {
namespace {

constexpr double testedShare = 0.3;
constexpr double filledShare = 0.5;
/// The move away from a block overlaps it, so its first bars do not test it.
constexpr std::size_t barsBeforeATest = 4;

/// False when the block is reversed.
bool age(OrderBlocks::Block& block, const Candle& candle, const MarketStructure& structure, MarkLog& log) {
    using State = OrderBlocks::State;
    const bool touched = block.holds(block.pullbackOf(candle));
    if (block.state == State::Breaker) {
        if (block.side.over(candle.close, block.entry)) {
            return false;
        }
        const Level* swingLow = touched ? structure.latestSwing(block.side.opposite()) : nullptr;
        if (swingLow != nullptr && swingLow->bar > block.brokenBar) {
            block.state = State::Tested;
        }
    } else if (block.side.under(candle.close, block.exit)) {
        if (!std::exchange(block.mayBecomeBreaker, false)) {
            return false;
        }
        block.state = State::Breaker;
        block.brokenBar = candle.index;
        block.markAsBreaker(candle.index, log);
    } else if (touched) {
        block.state = State::Tested;
    }
    return true;
}

/// Ends the zones for which `stands` is false, and gives the nearest of the rest.
template <typename ZoneType, typename Stands>
const ZoneType* nearestStanding(std::vector<ZoneType>& zones, const Candle& candle, MarkLog& log, Stands stands) {
    keepWhile(zones, [&](ZoneType& zone) {
        const bool kept = stands(zone);
        if (!kept) {
            log.close(zone.mark, candle.index);
        }
        return kept;
    });
    Nearest<ZoneType> nearest(candle.close);
    for (const ZoneType& zone : zones) {
        nearest.offer(zone);
    }
    return nearest.zone();
}

} // namespace

const OrderBlocks::Block* OrderBlocks::next(const Candle& candle, const MarketStructure& structure, MarkLog& log) {
    for (const MarketStructure::Break& found : structure.breaks()) {
        addForBreak(found, candle, log);
    }
    for (const Side side : bothSides) {
        if (const auto zone = displacementBlock(side, candle)) {
            add({*zone}, candle.index, log);
        }
    }
    return nearestStanding(standing_, candle, log, [&](Block& block) {
        return block.serial + mostKept >= made_ && age(block, candle, structure, log);
    });
}

void OrderBlocks::addForBreak(const MarketStructure::Break& found, const Candle& candle, MarkLog& log) {
    const Bars& bars = *candle.bars;
    const std::optional<Level> dip = dipBetween(found.side, bars, found.level.bar, found.bar);
    if (!dip) {
        return;
    }
    bool leftAGap = false;
    for (std::size_t bar = dip->bar; bar < found.bar && bar + 2 <= candle.index && !leftAGap; ++bar) {
        leftAGap = Zone::between(found.side, bars, bar, bar + 2).has_value();
    }
    if (!leftAGap) {
        return;
    }
    Block block{Zone::ofCandle(found.side, bars, dip->bar), State::Active, true};
    for (std::size_t bar = dip->bar + barsBeforeATest; bar <= found.bar; ++bar) {
        if (block.reachedBy(found.side.lows(bars)[bar], testedShare)) {
            block.state = State::Tested;
        }
    }
    add(block, candle.index, log);
}

void OrderBlocks::add(Block block, std::size_t now, MarkLog& log) {
    if (std::ranges::find(keptCandles_, block.bar) != keptCandles_.end()) {
        return;
    }
    keptCandles_.push_back(block.bar);
    if (keptCandles_.size() > mostKept) {
        keptCandles_.erase(keptCandles_.begin());
    }
    block.serial = made_++;
    block.openMark(MarkKind::OrderBlock, now, log);
    standing_.push_back(block);
}

const FairValueGaps::Gap* FairValueGaps::next(const Candle& candle, MarkLog& log) {
    if (candle.index >= 3) {
        for (const Side side : bothSides) {
            if (auto gap = Zone::between(side, *candle.bars, candle.index - 2, candle.index)) {
                gap->openMark(MarkKind::Gap, candle.index, log);
                standing_.push_back({*gap, made_++});
            }
        }
    }
    return nearestStanding(standing_, candle, log, [&](const Gap& gap) {
        return gap.serial + mostKept >= made_ && !gap.reachedBy(gap.pullbackOf(candle), filledShare);
    });
}

} // namespace gb::indicators
