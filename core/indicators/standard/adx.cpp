#include "core/indicators/parts/averages.h"
#include "core/indicators/parts/formula.h"
#include "core/indicators/parts/true_range.h"

namespace gb::indicators {
namespace {

enum Param { Period, Smoothing, Price };

double percent(double part, double total) {
    return total == 0 ? 0 : std::min(100 * (part / total), 100.0);
}

class Adx {
public:
    explicit Adx(const Params& params)
        : textbook_(params[Smoothing] != 0),
          plus_(whole(params[Period]), params[Smoothing]),
          minus_(plus_),
          adx_(plus_),
          range_(whole(params[Period])),
          price_(toAppliedPrice(params[Price])) {}

    static std::size_t firstValueIndex(const Params& params) { return 2 * whole(params[Period]); }
    [[nodiscard]] AppliedPrice appliedPrice() const { return price_; }

    Row<3> next(const Candle& candle) {
        const Candle before = candle.index == 0 ? candle : previous_;
        previous_ = candle;
        if (textbook_ && candle.index == 0) {
            return {};
        }
        // No tolerance: where the two moves are equal in decimals, the terminal counts the larger double.
        const double up = std::max(candle.high - before.high, 0.0);
        const double down = std::max(before.low - candle.low, 0.0);
        const double plusMove = up * flag(up > down);
        const double minusMove = down * flag(down > up);
        const double range = trueRange(candle.high, candle.low, before.price);
        if (textbook_) {
            const double meanRange = range_.next(range);
            return withAdx(percent(plus_.next(plusMove), meanRange), percent(minus_.next(minusMove), meanRange));
        }
        return withAdx(plus_.next(percent(plusMove, range)), minus_.next(percent(minusMove, range)));
    }

private:
    using Average = EitherAverage<ExponentialAverage, WilderAverage>;

    Row<3> withAdx(double plus, double minus) {
        const double adx = adx_.next(percent(std::abs(plus - minus), plus + minus));
        return {std::min(adx, 100.0), std::min(plus, 100.0), std::min(minus, 100.0)};
    }

    bool textbook_;
    Average plus_;
    Average minus_;
    Average adx_;
    WilderAverage range_;
    AppliedPrice price_;
    Candle previous_;
};

} // namespace

IndicatorSpec describeAdx() {
    return computedBy<Adx>({
        .name = "ADX",
        .summary = Text::trLater("The strength of a trend, with its upward and downward parts."),
        .params = {periodParam(14), choiceParam("smoothing", {"ema", "wilder"}), appliedPriceParam()},
        .outputs = {oscillatorOutput("adx", 0, 100, {"value"}), oscillatorOutput("plus_di", 0, 100),
                    oscillatorOutput("minus_di", 0, 100)},
        .placement = Placement::OwnPane,
        .guideLevels = {25},
    });
}

} // namespace gb::indicators
