#include "core/indicators/parts/formula.h"
#include "core/indicators/parts/rolling.h"

namespace gb::indicators {
namespace {

enum Param { Period };

class WilliamsR {
public:
    explicit WilliamsR(const Params& params) : first_(firstValueIndex(params)), range_(whole(params[Period])) {}

    static std::size_t firstValueIndex(const Params& params) { return whole(params[Period]) - 1; }

    Row<1> next(const Candle& candle) {
        const auto range = range_.next(candle.high, candle.low);
        if (candle.index >= first_ && !range.flat()) {
            value_ = 100 * ((candle.close - range.highest) / (range.highest - range.lowest));
        }
        return {value_};
    }

private:
    std::size_t first_;
    RollingRange range_;
    double value_ = -50;
};

} // namespace

IndicatorSpec describeWilliamsR() {
    return computedBy<WilliamsR>({
        .name = "WilliamsR",
        .summary = Text::trLater("Where the close lies in the recent range, from -100 at the low to 0 at the high."),
        .params = {periodParam(14)},
        .outputs = {oscillatorOutput("value", -100, 0)},
        .placement = Placement::OwnPane,
        .guideLevels = {-80, -20},
    });
}

} // namespace gb::indicators
