#include "core/indicators/parts/averages.h"
#include "core/indicators/parts/formula.h"
#include "core/indicators/parts/true_range.h"

namespace gb::indicators {
namespace {

enum Param { Period, Smoothing };

class Atr {
public:
    explicit Atr(const Params& params) : average_(whole(params[Period]), params[Smoothing]) {}

    static std::size_t firstValueIndex(const Params& params) { return whole(params[Period]); }

    Row<1> next(const Candle& candle) {
        const double range = candle.index == 0 ? noValue : trueRange(candle.high, candle.low, previousClose_);
        previousClose_ = candle.close;
        return {average_.next(range)};
    }

private:
    EitherAverage<RollingMean, WilderAverage> average_;
    double previousClose_ = 0;
};

} // namespace

IndicatorSpec describeAtr() {
    return computedBy<Atr>({
        .name = "ATR",
        .summary = Text::trLater("The average distance that price covers in a bar, gaps included."),
        .params = {periodParam(14), choiceParam("smoothing", {"sma", "wilder"})},
        .outputs = {{.name = "value", .unit = Unit::Distance, .lowest = 0}},
        .placement = Placement::OwnPane,
    });
}

} // namespace gb::indicators
