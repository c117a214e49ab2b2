#include "core/indicators/parts/averages.h"
#include "core/indicators/parts/formula.h"

namespace gb::indicators {
namespace {

enum Param { Fast, Slow };

class Macd4c {
public:
    explicit Macd4c(const Params& params) : fast_(whole(params[Fast])), slow_(whole(params[Slow])) {}

    static std::size_t firstValueIndex(const Params& params) { return whole(params[Slow]); }

    Row<4> next(const Candle& candle) {
        const double value = fast_.next(candle.close) - slow_.next(candle.close);
        const bool rising = above(value, previous_);
        const bool falling = below(value, previous_);
        const bool aboveZero = above(value, 0);
        previous_ = value;
        return {value, flag(rising), flag(aboveZero), aboveZero ? 2 - flag(rising) : 4 - flag(falling)};
    }

private:
    ExponentialAverage fast_;
    ExponentialAverage slow_;
    double previous_ = 0;
};

} // namespace

IndicatorSpec describeMacd4c() {
    return computedBy<Macd4c>({
        .name = "MACD_4C",
        .summary = Text::trLater("The MACD line in four colours, by its sign and its slope."),
        .params = {barsParam("fast", 12), barsParam("slow", 26)},
        .outputs = {distanceOutput("value", Plot::Histogram), flagOutput("rising"), flagOutput("above_zero"),
                    codeOutput("color", 1, 4)},
        .placement = Placement::OwnPane,
        .guideLevels = {0},
    });
}

} // namespace gb::indicators
