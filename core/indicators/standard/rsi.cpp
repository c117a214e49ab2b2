#include "core/indicators/parts/price_formula.h"
#include "core/indicators/parts/relative_strength.h"

namespace gb::indicators {

IndicatorSpec describeRsi() {
    return computedBy<PriceFormula<RelativeStrength, 1>>({
        .name = "RSI",
        .summary = Text::trLater("The share of recent movement that was upward, from 0 to 100."),
        .params = {periodParam(14), appliedPriceParam()},
        .outputs = {oscillatorOutput("value", 0, 100)},
        .placement = Placement::OwnPane,
        .guideLevels = {30, 70},
    });
}

} // namespace gb::indicators
