#include "core/indicators/parts/averages.h"
#include "core/indicators/parts/price_formula.h"

namespace gb::indicators {

IndicatorSpec describeEma() {
    return computedBy<PriceFormula<ExponentialAverage>>({
        .name = "EMA",
        .summary = Text::trLater("A moving average in which newer prices weigh more."),
        .params = {periodParam(20), appliedPriceParam()},
        .outputs = {priceOutput("value")},
    });
}

} // namespace gb::indicators
