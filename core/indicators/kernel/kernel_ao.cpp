#include "core/indicators/kernel/kernel_oscillator.h"

namespace gb::indicators {
namespace {

class KernelAo : public KernelOscillator {
public:
    using KernelOscillator::KernelOscillator;

    Row<3> next(const Candle& candle) {
        const double osc = oscillate(candle.close);
        const double before = hasValue(previous_) ? previous_ : osc;
        previous_ = osc;
        return {osc, osc - before, flag(above(osc, before))};
    }

private:
    double previous_ = noValue;
};

} // namespace

IndicatorSpec describeKernelAo() {
    return computedBy<KernelAo>({
        .name = "Kernel_AO",
        .summary = Text::trLater("Momentum as the distance between a fast and a slow kernel mean."),
        .params = KernelAo::params(barsParam("fast_smooth_period", 4), barsParam("slow_smooth_period", 40)),
        .outputs = {distanceOutput("osc", Plot::Histogram), distanceOutput("diff", Plot::None),
                    flagOutput("is_rising")},
        .placement = Placement::OwnPane,
        .guideLevels = {0},
    });
}

} // namespace gb::indicators
