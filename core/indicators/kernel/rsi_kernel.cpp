#include "core/indicators/kernel/kernel_mean.h"
#include "core/indicators/parts/formula.h"
#include "core/indicators/parts/relative_strength.h"

namespace gb::indicators {
namespace {

enum Param { RsiLength, Kernel, Smooth = 4, SmoothPeriod, OverboughtLevel, OversoldLevel };
enum Output { Rsi, Smoothed, Above, CrossAbove, CrossBelow, Overbought, Oversold, Rising, OutputCount };

std::size_t smoothingOf(const Params& params) {
    return params[Smooth] != 0 ? whole(params[SmoothPeriod]) : 1;
}

class RsiKernel {
public:
    explicit RsiKernel(const Params& params)
        : first_(firstValueIndex(params)),
          overbought_(params[OverboughtLevel]),
          oversold_(params[OversoldLevel]),
          rsi_(whole(params[RsiLength])),
          kernel_(params, Kernel),
          smoothing_(smoothingOf(params)) {}

    static std::size_t firstValueIndex(const Params& params) {
        return std::max(whole(params[RsiLength]), smoothingOf(params) - 1);
    }

    [[nodiscard]] std::size_t workPerBar() const { return kernel_.taps(); }
    void computeOnly(OutputSet inUse) { needsKernel_ = inUse.reset(Rsi).reset(Overbought).reset(Oversold).any(); }

    Row<OutputCount> next(const Candle& candle) {
        const double rsi = rsi_.next(candle.close);
        const double kernel =
            needsKernel_ ? std::clamp(smoothing_.next(kernel_.next(hasValue(rsi) ? rsi : 50)), 0.0, 100.0) : 0;
        const Reading now{kernel, above(rsi, kernel), below(rsi, kernel)};
        const Reading before = candle.index > first_ ? previous_ : now;
        previous_ = now;
        return {rsi,
                kernel,
                flag(now.rsiAbove),
                flag(now.rsiAbove && !before.rsiAbove),
                flag(now.rsiBelow && !before.rsiBelow),
                flag(above(rsi, overbought_)),
                flag(below(rsi, oversold_)),
                flag(above(kernel, before.kernel))};
    }

private:
    struct Reading {
        double kernel = 0;
        bool rsiAbove = false;
        bool rsiBelow = false;
    };

    std::size_t first_;
    double overbought_;
    double oversold_;
    RelativeStrength rsi_;
    KernelMean kernel_;
    RollingMean smoothing_;
    Reading previous_;
    bool needsKernel_ = true;
};

} // namespace

IndicatorSpec describeRsiKernel() {
    return computedBy<RsiKernel>({
        .name = "RSI_Kernel",
        .summary = Text::trLater("RSI with a kernel mean of it as a signal line."),
        .params = {barsParam("rsi_length", 14), kernelLookbackParam("kernel_lookback", 8),
                   kernelWeightParam("kernel_weight", 8), kernelStartParam("kernel_start", 25),
                   flagParam("kernel_smooth", true), barsParam("kernel_smooth_period", 4),
                   numberParam("ob_level", 70, 0, 100), numberParam("os_level", 30, 0, 100)},
        .outputs = {oscillatorOutput("rsi", 0, 100), oscillatorOutput("kernel", 0, 100), flagOutput("rsi_above_kernel"),
                    flagOutput("rsi_cross_above"), flagOutput("rsi_cross_below"), flagOutput("overbought"),
                    flagOutput("oversold"), flagOutput("kernel_rising")},
        .placement = Placement::OwnPane,
        .guideLevels = {30, 70},
    });
}

} // namespace gb::indicators
