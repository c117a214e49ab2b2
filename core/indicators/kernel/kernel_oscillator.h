#pragma once

#include "core/indicators/kernel/kernel_mean.h"
#include "core/indicators/parts/formula.h"
#include "core/indicators/parts/rolling.h"

namespace gb::indicators {

/// A fast kernel mean less a slow one, each smoothed by an SMA. Its parameters are the indicator's only ones.
class KernelOscillator {
public:
    explicit KernelOscillator(const Params& params)
        : fast_(params, FastKernel),
          slow_(params, SlowKernel),
          fastMean_(whole(params[FastSmoothing])),
          slowMean_(whole(params[SlowSmoothing])) {}

    static std::vector<ParamSpec> params(const ParamSpec& fastSmoothing, const ParamSpec& slowSmoothing) {
        return {kernelLookbackParam("fast_lookback", 5),  kernelWeightParam("fast_weight", 8),
                kernelStartParam("fast_start", 25),       fastSmoothing,
                kernelLookbackParam("slow_lookback", 34), kernelWeightParam("slow_weight", 3),
                kernelStartParam("slow_start", 120),      slowSmoothing};
    }

    static std::size_t firstValueIndex(const Params& params) {
        return whole(std::max(params[FastSmoothing], params[SlowSmoothing])) - 1;
    }

    [[nodiscard]] std::size_t workPerBar() const { return fast_.taps() + slow_.taps(); }

protected:
    /// `noValue` before the first value.
    double oscillate(double close) { return fastMean_.next(fast_.next(close)) - slowMean_.next(slow_.next(close)); }

private:
    enum Param { FastKernel = 0, FastSmoothing = 3, SlowKernel = 4, SlowSmoothing = 7 };

    KernelMean fast_;
    KernelMean slow_;
    RollingMean fastMean_;
    RollingMean slowMean_;
};

} // namespace gb::indicators
