#include "core/indicators/parts/formula.h"

#include <utility>

namespace gb::indicators {
namespace {

enum Param { Period, Price };

/// Gives the values of `ExponentialAverage`, bit for bit. Each of its steps waits for the last, so a long range is cut
/// into lanes that step side by side. An average forgets its start, so a lane that starts early enough from a guess
/// arrives at the true value; that is checked afterwards, and put right where it did not.
class Ema final : public Indicator {
public:
    explicit Ema(const Params& params)
        : period_(whole(params[Period])), share_(2 / (params[Period] + 1)), price_(toAppliedPrice(params[Price])) {}

    static std::size_t firstValueIndex(const Params& params) { return whole(params[Period]) - 1; }

    void append(const Bars& bars, std::size_t from, std::size_t to, std::span<double* const> outputs) override {
        if (outputs[0] == nullptr || from == to) {
            return;
        }
        const std::span<const double> prices = appliedPrices(price_, bars, from, to, scratch_);
        double* const values = outputs[0] + from;
        double average = from == 0 ? prices[0] : average_;
        std::size_t bar = 0;
        if (const std::size_t length = prices.size() / lanes; length >= periodsToForget * period_) {
            fillLanes(average, prices.data(), values, length);
            bar = lanes * length;
            average = values[bar - 1];
        }
        for (; bar < prices.size(); ++bar) {
            values[bar] = average = step(average, prices[bar]);
        }
        average_ = average;
        std::fill(values, outputs[0] + std::clamp(period_ - 1, from, to), noValue);
    }

    [[nodiscard]] std::size_t workPerBar() const override { return 1; }
    bool recordMarksIn(std::vector<Mark>& /*marks*/) override { return false; }

private:
    static constexpr std::size_t lanes = 4;
    static constexpr std::size_t periodsToForget = 16;

    [[nodiscard]] double step(double average, double price) const { return average + share_ * (price - average); }

    void fillLanes(double first, const double* prices, double* __restrict values, std::size_t length) const {
        const std::size_t lead = periodsToForget * period_;
        std::array<double, lanes> averages{first};
        for (std::size_t lane = 1; lane < lanes; ++lane) {
            averages[lane] = prices[lane * length - lead];
        }
        for (std::size_t back = lead; back > 0; --back) {
#pragma GCC unroll 4
            for (std::size_t lane = 1; lane < lanes; ++lane) {
                averages[lane] = step(averages[lane], prices[lane * length - back]);
            }
        }
        for (std::size_t bar = 0; bar < length; ++bar) {
#pragma GCC unroll 4
            for (std::size_t lane = 0; lane < lanes; ++lane) {
                values[lane * length + bar] = averages[lane] = step(averages[lane], prices[lane * length + bar]);
            }
        }
        for (std::size_t lane = 1; lane < lanes; ++lane) {
            for (std::size_t bar = lane * length; bar < (lane + 1) * length; ++bar) {
                const double truth = step(values[bar - 1], prices[bar]);
                if (std::exchange(values[bar], truth) == truth) {
                    break;
                }
            }
        }
    }

    std::size_t period_;
    double share_;
    AppliedPrice price_;
    double average_ = 0;
    Column scratch_;
};

} // namespace

IndicatorSpec describeEma() {
    return {
        .name = "EMA",
        .summary = Text::trLater("A moving average in which newer prices weigh more."),
        .params = {periodParam(20), appliedPriceParam()},
        .outputs = {priceOutput("value")},
        .firstValueIndex = Ema::firstValueIndex,
        .create = [](const Params& params) -> std::unique_ptr<Indicator> { return std::make_unique<Ema>(params); },
    };
}

} // namespace gb::indicators
