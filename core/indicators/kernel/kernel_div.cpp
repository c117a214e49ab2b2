#include "core/indicators/kernel/kernel_oscillator.h"

namespace gb::indicators {
namespace {

/// Follows the oscillator's negative legs. For the positive ones, give it everything negated.
class DivergenceFinder {
public:
    void next(double osc, double low) {
        if (above(osc, 0) && inLeg_) {
            inLeg_ = false;
            regular_ = below(leg_.low, previous_.low) && above(leg_.osc, previous_.osc);
            hidden_ = above(leg_.low, previous_.low) && below(leg_.osc, previous_.osc);
            previous_ = leg_;
        } else if (inLeg_) {
            leg_ = {std::min(leg_.low, low), std::min(leg_.osc, osc)};
        } else if (below(osc, 0)) {
            inLeg_ = true;
            regular_ = hidden_ = false;
            leg_ = {low, osc};
        }
    }

    [[nodiscard]] bool regular() const { return regular_; }
    [[nodiscard]] bool hidden() const { return hidden_; }

private:
    struct Trough {
        double low = noValue;
        double osc = noValue;
    };

    Trough leg_;
    Trough previous_;
    bool inLeg_ = false;
    bool regular_ = false;
    bool hidden_ = false;
};

class KernelDiv : public KernelOscillator {
public:
    using KernelOscillator::KernelOscillator;

    Row<5> next(const Candle& candle) {
        const double osc = oscillate(candle.close);
        bull_.next(osc, candle.low);
        bear_.next(-osc, -candle.high);
        return {osc, flag(bull_.regular()), flag(bull_.hidden()), flag(bear_.regular()), flag(bear_.hidden())};
    }

private:
    DivergenceFinder bull_;
    DivergenceFinder bear_;
};

} // namespace

IndicatorSpec describeKernelDiv() {
    return computedBy<KernelDiv>({
        .name = "Kernel_Div",
        .summary = Text::trLater("Divergences between price and a kernel oscillator, from one leg to the next."),
        .params = KernelDiv::params(barsParam("fast_sma", 5), barsParam("slow_sma", 5)),
        .outputs = {distanceOutput("osc", Plot::Histogram), flagOutput("bull_reg_div"), flagOutput("bull_hid_div"),
                    flagOutput("bear_reg_div"), flagOutput("bear_hid_div")},
        .placement = Placement::OwnPane,
        .guideLevels = {0},
    });
}

} // namespace gb::indicators
