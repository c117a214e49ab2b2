#include "core/indicators/structure/structure_zones.h"

namespace gb::indicators {
namespace {

enum Param { SwingLength, BreakMode };

enum Output {
    Trend,
    StrongLow,
    RefHigh,
    StrongHigh,
    RefLow,
    Equilibrium,
    PriceZone,
    OteTop,
    OteBottom,
    BosBull,
    BosBear,
    ChochBull,
    ChochBear,
    ObUpper,
    ObLower,
    ObType,
    ObState,
    FvgUpper,
    FvgLower,
    FvgType,
    OutputCount
};

class SmcStructure {
public:
    explicit SmcStructure(const Params& params) : structure_(whole(params[SwingLength]), params[BreakMode] != 0) {}

    static std::size_t firstValueIndex(const Params&) { return 0; }
    [[nodiscard]] static std::size_t workPerBar() { return OrderBlocks::mostKept + FairValueGaps::mostKept; }

    void recordMarksIn(std::vector<Mark>& marks) {
        log_ = MarkLog(marks);
        needsBlocks_ = needsGaps_ = true;
    }

    void computeOnly(OutputSet inUse) {
        needsBlocks_ |= inUse[ObUpper] || inUse[ObLower] || inUse[ObType] || inUse[ObState];
        needsGaps_ |= inUse[FvgUpper] || inUse[FvgLower] || inUse[FvgType];
    }

    Row<OutputCount> next(const Candle& candle) {
        Row<OutputCount> row{};
        structure_.next(candle, log_);
        if (const MarketStructure::State& state = structure_.state(); state.trend) {
            row[Trend] = state.trend->sign();
            row[state.trend->bullish() ? StrongLow : StrongHigh] = state.strong.price;
            row[state.trend->bullish() ? RefHigh : RefLow] = state.ref.price;
            row[Equilibrium] = state.equilibrium;
            row[PriceZone] = above(candle.close, state.equilibrium) ? 1 : -1;
            row[OteTop] = state.oteTop;
            row[OteBottom] = state.oteBottom;
        }
        for (const MarketStructure::Break& found : structure_.breaks()) {
            if (found.kind == MarkKind::BreakOfStructure) {
                row[found.side.bullish() ? BosBull : BosBear] = 1;
            } else {
                row[found.side.bullish() ? ChochBull : ChochBear] = 1;
            }
        }
        if (const auto* block = needsBlocks_ ? blocks_.next(candle, structure_, log_) : nullptr) {
            row[ObUpper] = block->top();
            row[ObLower] = block->bottom();
            row[ObType] = block->side.sign();
            row[ObState] = static_cast<double>(block->state);
        }
        if (const auto* gap = needsGaps_ ? gaps_.next(candle, log_) : nullptr) {
            row[FvgUpper] = gap->top();
            row[FvgLower] = gap->bottom();
            row[FvgType] = gap->side.sign();
        }
        return row;
    }

private:
    MarketStructure structure_;
    OrderBlocks blocks_;
    FairValueGaps gaps_;
    MarkLog log_;
    bool needsBlocks_ = false;
    bool needsGaps_ = false;
};

} // namespace

IndicatorSpec describeSmcStructure() {
    return computedBy<SmcStructure>({
        .name = "SMC_Structure",
        .summary = Text::trLater("The trend by swings, with its breaks, entry zone, order blocks and gaps."),
        .params = {barsParam("swing_length", 5, {"swing_len"}), choiceParam("break_mode", {"Wick", "Close"})},
        .outputs = {codeOutput("trend", -1, 1),
                    levelOutput("strong_low", Plot::Steps),
                    levelOutput("ref_high"),
                    levelOutput("strong_high", Plot::Steps),
                    levelOutput("ref_low"),
                    levelOutput("equilibrium"),
                    codeOutput("zone", -1, 1),
                    levelOutput("ote_top", Plot::Steps),
                    levelOutput("ote_bottom", Plot::Steps),
                    flagOutput("bos_bull"),
                    flagOutput("bos_bear"),
                    flagOutput("choch_bull"),
                    flagOutput("choch_bear"),
                    levelOutput("ob_upper"),
                    levelOutput("ob_lower"),
                    codeOutput("ob_type", -1, 1),
                    codeOutput("ob_state", 0, 3),
                    levelOutput("fvg_upper"),
                    levelOutput("fvg_lower"),
                    codeOutput("fvg_type", -1, 1)},
    });
}

} // namespace gb::indicators
