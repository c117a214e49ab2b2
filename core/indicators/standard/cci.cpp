#include "core/indicators/parts/formula.h"
#include "core/indicators/parts/recent_values.h"
#include "core/indicators/parts/rolling.h"

namespace gb::indicators {
namespace {

enum Param { Period, Price };

class Cci {
public:
    explicit Cci(const Params& params)
        : period_(whole(params[Period])), mean_(period_), recent_(period_), price_(toAppliedPrice(params[Price])) {}

    static std::size_t firstValueIndex(const Params& params) { return whole(params[Period]) - 1; }
    [[nodiscard]] AppliedPrice appliedPrice() const { return price_; }
    [[nodiscard]] std::size_t workPerBar() const { return period_; }

    Row<1> next(const Candle& candle) {
        const double mean = mean_.next(candle.price);
        const std::span<const double> prices = recent_.next(candle.price);
        if (!hasValue(mean)) {
            return {};
        }
        double distances = 0;
        for (const double price : prices) {
            distances += std::abs(price - mean);
        }
        const double deviation = distances / static_cast<double>(period_);
        return {nearlyEqual(deviation, 0) ? 0 : (candle.price - mean) / (0.015 * deviation)};
    }

private:
    std::size_t period_;
    RollingMean mean_;
    RecentValues recent_;
    AppliedPrice price_;
};

} // namespace

IndicatorSpec describeCci() {
    return computedBy<Cci>({
        .name = "CCI",
        .summary = Text::trLater("How far price is from its mean, measured against its usual distance."),
        .params = {periodParam(14), appliedPriceParam(AppliedPrice::Typical)},
        .outputs = {{.name = "value", .unit = Unit::Oscillator}},
        .placement = Placement::OwnPane,
        .guideLevels = {-100, 100},
    });
}

} // namespace gb::indicators
