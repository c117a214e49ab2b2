#include "core/indicators/kernel/kernel_mean.h"
#include "core/indicators/parts/averages.h"
#include "core/indicators/parts/formula.h"
#include "core/indicators/parts/true_range.h"

namespace gb::indicators {
namespace {

enum Param { Kernel = 0, AtrLength = 3, NearFactor, FarFactor };
enum Output { UpperNear = 1, LowerNear, UpperFar, LowerFar, UpperAvg, LowerAvg };

class NwEnvelope {
public:
    explicit NwEnvelope(const Params& params)
        : first_(firstValueIndex(params)),
          nearFactor_(params[NearFactor]),
          farFactor_(params[FarFactor]),
          close_(params, Kernel),
          high_(close_),
          low_(close_),
          range_(whole(params[AtrLength])) {}

    static std::size_t firstValueIndex(const Params& params) { return whole(params[AtrLength]) - 1; }
    [[nodiscard]] std::size_t workPerBar() const { return 3 * close_.taps(); }

    void computeOnly(OutputSet inUse) {
        needsBands_ = inUse[UpperNear] || inUse[LowerNear] || inUse[UpperFar] || inUse[LowerFar] || inUse[UpperAvg] ||
                      inUse[LowerAvg];
    }

    Row<9> next(const Candle& candle) {
        const double yhat = close_.next(candle.close);
        double range = 0;
        if (needsBands_) {
            const double high = high_.next(candle.high);
            const double low = low_.next(candle.low);
            range = range_.next(trueRange(high, low, candle.index == 0 ? low : previous_));
        }
        const double before = candle.index > first_ ? previous_ : yhat;
        previous_ = yhat;
        const double inner = nearFactor_ * range;
        const double outer = farFactor_ * range;
        const double midway = (inner + outer) / 2;
        return {yhat,
                yhat + inner,
                yhat - inner,
                yhat + outer,
                yhat - outer,
                yhat + midway,
                yhat - midway,
                flag(above(yhat, before)),
                flag(below(yhat, before))};
    }

private:
    std::size_t first_;
    double nearFactor_;
    double farFactor_;
    KernelMean close_;
    KernelMean high_;
    KernelMean low_;
    WilderAverage range_;
    double previous_ = 0;
    bool needsBands_ = true;
};

} // namespace

IndicatorSpec describeNwEnvelope() {
    return computedBy<NwEnvelope>({
        .name = "NW_Envelope",
        .summary = Text::trLater("A kernel mean of price that never repaints, with near and far bands."),
        .params = {kernelLookbackParam("lookback_window", 8, {"h"}),
                   kernelWeightParam("relative_weighting", 8, {"alpha"}), kernelStartParam("start_bar", 25, {"x_0"}),
                   barsParam("atr_length", 60), numberParam("near_factor", 1.5, 0, 1'000),
                   numberParam("far_factor", 8, 0, 1'000)},
        .outputs = {priceOutput("yhat"), priceOutput("upper_near"), priceOutput("lower_near"), priceOutput("upper_far"),
                    priceOutput("lower_far"), priceOutput("upper_avg", Plot::None),
                    priceOutput("lower_avg", Plot::None), flagOutput("is_bullish"), flagOutput("is_bearish")},
    });
}

} // namespace gb::indicators
