#include "core/indicators/parts/formula.h"
#include "core/indicators/parts/rolling.h"

namespace gb::indicators {
namespace {

enum Param { Period, Deviation, Price };

class Bollinger {
public:
    explicit Bollinger(const Params& params)
        : moments_(whole(params[Period])), deviations_(params[Deviation]), price_(toAppliedPrice(params[Price])) {}

    static std::size_t firstValueIndex(const Params& params) { return whole(params[Period]) - 1; }
    [[nodiscard]] AppliedPrice appliedPrice() const { return price_; }

    Row<5> next(const Candle& candle) {
        const double middle = moments_.next(candle.price);
        const double reach = deviations_ * std::sqrt(moments_.variance());
        const double upper = middle + reach;
        const double lower = middle - reach;
        const double percentB = nearlyEqual(upper, lower) ? 0.5 : (candle.price - lower) / (2 * reach);
        return {upper, middle, lower, percentB, middle == 0 ? 0 : 2 * reach / middle};
    }

private:
    RollingMoments<2> moments_;
    double deviations_;
    AppliedPrice price_;
};

} // namespace

IndicatorSpec describeBollinger() {
    return computedBy<Bollinger>({
        .name = "Bollinger",
        .summary = Text::trLater("Bands a number of standard deviations either side of the mean price."),
        .params = {periodParam(20), numberParam("deviation", 2, 0, 100), appliedPriceParam()},
        .outputs = {priceOutput("upper"),
                    priceOutput("middle"),
                    priceOutput("lower"),
                    {.name = "percent_b", .unit = Unit::Oscillator, .plot = Plot::None},
                    {.name = "bandwidth", .unit = Unit::Oscillator, .plot = Plot::None, .lowest = 0}},
    });
}

} // namespace gb::indicators
