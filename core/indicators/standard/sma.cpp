#include "core/indicators/parts/price_formula.h"
#include "core/indicators/parts/rolling.h"

namespace gb::indicators {

IndicatorSpec describeSma() {
    return computedBy<PriceFormula<RollingMean>>({
        .name = "SMA",
        .summary = Text::trLater("The mean price of the last bars."),
        .params = {periodParam(20), appliedPriceParam()},
        .outputs = {priceOutput("value")},
    });
}

} // namespace gb::indicators
