#include "core/indicators/parts/averages.h"
#include "core/indicators/parts/formula.h"

namespace gb::indicators {
namespace {

enum Param { KPeriod, DPeriod, Slowing, DMethod };

class Stochastic {
public:
    explicit Stochastic(const Params& params)
        : period_(whole(params[KPeriod])),
          range_(period_),
          rise_(whole(params[Slowing])),
          height_(whole(params[Slowing])),
          d_(whole(params[DPeriod]), params[DMethod]) {}

    static std::size_t firstValueIndex(const Params& params) {
        return whole(params[KPeriod] + params[Slowing] + params[DPeriod]) - 3;
    }

    Row<2> next(const Candle& candle) {
        const auto [highest, lowest] = range_.next(candle.high, candle.low);
        if (candle.index + 1 < period_) {
            return {};
        }
        const double rise = rise_.next(candle.close - lowest);
        const double height = height_.next(highest - lowest);
        const double k = height == 0 ? 100 : std::min(100 * (rise / height), 100.0);
        return {k, std::min(d_.next(k), 100.0)};
    }

private:
    std::size_t period_;
    RollingRange range_;
    RollingMean rise_;
    RollingMean height_;
    EitherAverage<RollingMean, ExponentialAverage> d_;
};

} // namespace

IndicatorSpec describeStochastic() {
    return computedBy<Stochastic>({
        .name = "Stochastic",
        .summary = Text::trLater("Where the close lies in the recent range, from 0 at the low to 100 at the high."),
        .params = {barsParam("k_period", 5), barsParam("d_period", 3), barsParam("slowing", 3),
                   choiceParam("d_method", {"sma", "ema"})},
        .outputs = {oscillatorOutput("k", 0, 100), oscillatorOutput("d", 0, 100)},
        .placement = Placement::OwnPane,
        .guideLevels = {20, 80},
    });
}

} // namespace gb::indicators
