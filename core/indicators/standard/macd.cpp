#include "core/indicators/parts/averages.h"
#include "core/indicators/parts/formula.h"

namespace gb::indicators {
namespace {

enum Param { Fast, Slow, Signal, SignalMethod, Price };

class Macd {
public:
    explicit Macd(const Params& params)
        : fast_(whole(params[Fast])),
          slow_(whole(params[Slow])),
          signal_(whole(params[Signal]), params[SignalMethod]),
          price_(toAppliedPrice(params[Price])) {}

    static std::size_t firstValueIndex(const Params& params) { return whole(params[Slow] + params[Signal]) - 2; }
    [[nodiscard]] AppliedPrice appliedPrice() const { return price_; }

    Row<3> next(const Candle& candle) {
        const double macd = fast_.next(candle.price) - slow_.next(candle.price);
        const double signal = signal_.next(macd);
        return {macd, signal, macd - signal};
    }

private:
    ExponentialAverage fast_;
    ExponentialAverage slow_;
    EitherAverage<RollingMean, ExponentialAverage> signal_;
    AppliedPrice price_;
};

} // namespace

IndicatorSpec describeMacd() {
    return computedBy<Macd>({
        .name = "MACD",
        .summary = Text::trLater("The distance between a fast and a slow EMA, with its own average."),
        .params = {barsParam("fast_ema", 12), barsParam("slow_ema", 26), barsParam("signal", 9),
                   choiceParam("signal_method", {"sma", "ema"}), appliedPriceParam()},
        .outputs = {distanceOutput("macd"), distanceOutput("signal"), distanceOutput("histogram", Plot::Histogram)},
        .placement = Placement::OwnPane,
        .guideLevels = {0},
    });
}

} // namespace gb::indicators
