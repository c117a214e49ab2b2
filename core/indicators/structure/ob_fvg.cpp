#include "core/indicators/structure/zone.h"

namespace gb::indicators {
namespace {

enum Param { FillPercent, MostBlocks };

enum Output {
    ObUpper,
    ObLower,
    ObType,
    ObState,
    FvgUpper,
    FvgLower,
    FvgFilled,
    BullBlocks,
    BearBlocks,
    BullBreakers,
    BearBreakers,
    OutputCount
};

struct Block : Zone {
    Zone gap;
    bool gapFilled = false;
    bool breaker = false;
};

class ObFvg {
public:
    explicit ObFvg(const Params& params)
        : filledShare_(params[FillPercent] / 100), mostBlocks_(whole(params[MostBlocks])) {}

    static std::size_t firstValueIndex(const Params&) { return 0; }
    [[nodiscard]] std::size_t workPerBar() const { return 4 * mostBlocks_; }
    void recordMarksIn(std::vector<Mark>& marks) { log_ = MarkLog(marks); }

    Row<OutputCount> next(const Candle& candle) {
        keepWhile(blocks_, [&](Block& block) { return age(block, candle); });
        for (const Side side : bothSides) {
            if (const auto zone = displacementBlock(side, candle)) {
                Block block{*zone, *Zone::between(side, *candle.bars, zone->bar, candle.index)};
                block.openMark(MarkKind::OrderBlock, candle.index, log_);
                block.gap.openMark(MarkKind::Gap, candle.index, log_);
                ++countOf(block);
                blocks_.push_back(block);
            }
        }
        while (blocks_.size() > mostBlocks_) {
            retire(blocks_.front(), candle.index);
            blocks_.erase(blocks_.begin());
        }
        return describe(candle.close);
    }

private:
    double& countOf(const Block& block) {
        if (block.breaker) {
            return counts_[block.side.bullish() ? BullBreakers : BearBreakers];
        }
        return counts_[block.side.bullish() ? BullBlocks : BearBlocks];
    }

    void retire(const Block& block, std::size_t now) {
        --countOf(block);
        log_.close(block.mark, now);
        if (!block.gapFilled) {
            log_.close(block.gap.mark, now);
        }
    }

    /// False when the block is gone.
    bool age(Block& block, const Candle& candle) {
        if (!block.gapFilled && block.gap.reachedBy(block.pullbackOf(candle), filledShare_)) {
            block.gapFilled = true;
            log_.close(block.gap.mark, candle.index);
        }
        if (block.breaker && block.side.over(candle.close, block.entry)) {
            retire(block, candle.index);
            return false;
        }
        if (!block.breaker && block.side.under(candle.close, block.exit)) {
            --countOf(block);
            block.breaker = true;
            ++countOf(block);
            block.markAsBreaker(candle.index, log_);
        }
        return true;
    }

    [[nodiscard]] Row<OutputCount> describe(double close) const {
        Nearest<Block> nearestBlock(close);
        Nearest<Zone> nearestGap(close);
        for (const Block& block : blocks_) {
            nearestBlock.offer(block);
            if (!block.gapFilled) {
                nearestGap.offer(block.gap);
            }
        }
        Row<OutputCount> row = counts_;
        if (const Block* block = nearestBlock.zone()) {
            row[ObUpper] = block->top();
            row[ObLower] = block->bottom();
            row[ObType] = block->side.sign();
            row[ObState] = block->breaker ? 3 : 1;
            row[FvgFilled] = flag(block->gapFilled);
        }
        if (const Zone* gap = nearestGap.zone()) {
            row[FvgUpper] = gap->top();
            row[FvgLower] = gap->bottom();
        }
        return row;
    }

    double filledShare_;
    std::size_t mostBlocks_;
    std::vector<Block> blocks_;
    Row<OutputCount> counts_{}; ///< The four counts, in their places in a row.
    MarkLog log_;
};

} // namespace

IndicatorSpec describeObFvg() {
    return computedBy<ObFvg>({
        .name = "OB_FVG",
        .summary = Text::trLater("Order blocks that a fast move left behind, each with its fair value gap."),
        .params = {numberParam("fill_percent", 50, 0, 100), wholeParam("max_obs", 500, 1, 10'000),
                   numberParam("test_percent", 30, 0, 100)},
        .outputs = {levelOutput("ob_upper"), levelOutput("ob_lower"), codeOutput("ob_type", -1, 1),
                    codeOutput("ob_state", 0, 3), levelOutput("fvg_upper"), levelOutput("fvg_lower"),
                    flagOutput("fvg_filled"), countOutput("bull_ob_count"), countOutput("bear_ob_count"),
                    countOutput("bull_breaker_count"), countOutput("bear_breaker_count")},
    });
}

} // namespace gb::indicators
