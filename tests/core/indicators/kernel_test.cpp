#include "core/indicators/kernel/portable_power.h"
#include "tests/core/indicators/fixtures.h"
#include "tests/support/test.h"

using namespace gb;
using namespace gb::indicators;
using namespace gb::test;

namespace {

constexpr double blank = noValue;

Column kernelByDefinition(const Column& inputs, double lookback, double weight, std::size_t start) {
    Column means;
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        double sum = 0;
        double total = 0;
        for (std::size_t lag = 0; lag <= std::min(i, 499 + start); ++lag) {
            const double share = std::pow(1 + double(lag * lag) / (2 * weight * lookback * lookback), -weight);
            sum += share * inputs[i - lag];
            total += share;
        }
        means.push_back(sum / total);
    }
    return means;
}

/// A kernel this narrow is the price itself.
constexpr double narrow = 0.01;

/// The oscillator is then half the close's change.
GivenParams halfChange(const std::string& fastSmoothing, const std::string& slowSmoothing) {
    return {{"fast_lookback", narrow},
            {"slow_lookback", narrow},
            {"slow_weight", 8.0},
            {fastSmoothing, 1.0},
            {slowSmoothing, 2.0}};
}

} // namespace

class KernelTest : public QObject {
    Q_OBJECT

private slots:
    void portablePowerAgreesWithTheLibrary() {
        for (const double base : {1.0, 1.000001, 1.5, 1.999, 2.0, 269.1, 5e15}) {
            for (const double exponent : {-0.01, -1.0, -3.0, -8.0, -12.7}) {
                QVERIFY(std::abs(portablePower(base, exponent) / std::pow(base, exponent) - 1) < 1e-12);
            }
        }
    }

    void theKernelEqualsItsDefinition() {
        const Bars bars = wanderingBars(700);
        for (const auto& [lookback, weight, start] :
             {std::array{8.0, 8.0, 25.0}, {300.0, 0.5, 0.0}, {2.5, 900.0, 7.0}}) {
            const GivenParams params{{"h", lookback}, {"alpha", weight}, {"x_0", start}, {"atr_length", 1.0}};
            VERIFY_SAME(compute("NW_Envelope", params, bars)["yhat"],
                        kernelByDefinition(bars.close, lookback, weight, std::size_t(start)));
        }
    }

    void envelopeBands() {
        // True ranges of 2, 4, 3 and 2.
        const GivenParams params{{"h", narrow}, {"atr_length", 2.0}, {"near_factor", 1.0}, {"far_factor", 3.0}};
        Outputs outputs = compute("NW_Envelope", params, barsAround({20, 23, 21, 22}));
        VERIFY_SAME(outputs["upper_near"], {blank, 26, 24, 24.5});
        VERIFY_SAME(outputs["lower_avg"], {blank, 17, 15, 17});
        VERIFY_SAME(outputs["lower_far"], {blank, 14, 12, 14.5});
        VERIFY_SAME(outputs["is_bullish"], {blank, 0, 0, 1});
        VERIFY_SAME(outputs["is_bearish"], {blank, 0, 1, 0});
    }

    void rsiCrossesItsKernel() {
        GivenParams params{{"rsi_length", 1.0}, {"kernel_lookback", narrow}, {"kernel_smooth_period", 2.0}};
        const Bars bars = barsAround({10, 11, 10, 9, 10, 11});
        Outputs outputs = compute("RSI_Kernel", params, bars);
        VERIFY_SAME(outputs["kernel"], {blank, 75, 50, 0, 50, 100});
        VERIFY_SAME(outputs["rsi_above_kernel"], {blank, 1, 0, 0, 1, 0});
        VERIFY_SAME(outputs["rsi_cross_above"], {blank, 0, 0, 0, 1, 0});
        VERIFY_SAME(outputs["rsi_cross_below"], {blank, 0, 1, 0, 0, 0});
        VERIFY_SAME(outputs["kernel_rising"], {blank, 0, 0, 0, 1, 1});
        VERIFY_SAME(outputs["overbought"], {blank, 1, 0, 0, 1, 1});
        VERIFY_SAME(outputs["oversold"], {blank, 0, 1, 1, 0, 0});
        params["kernel_smooth"] = false;
        VERIFY_SAME(compute("RSI_Kernel", params, bars)["kernel"], outputs["rsi"]);
    }

    void awesomeOscillator() {
        Outputs outputs =
            compute("Kernel_AO", halfChange("fast_smooth_period", "slow_smooth_period"), barsAround({10, 12, 18, 16}));
        VERIFY_SAME(outputs["osc"], {blank, 1, 3, -1});
        VERIFY_SAME(outputs["diff"], {blank, 0, 2, -4});
        VERIFY_SAME(outputs["is_rising"], {blank, 0, 1, 0});
    }

    void aDivergenceComparesALegWithTheOneBefore() {
        // The falls end at closes of 20, 18 and 19, and their steepest bars lose 10, 3 and 11.
        Column closes{30, 20, 24, 21, 21, 18, 25, 30, 19, 20};
        const Column regular{blank, 0, 0, 0, 0, 0, 1, 1, 0, 0};
        const Column hidden{blank, 0, 0, 0, 0, 0, 0, 0, 0, 1};
        Outputs bullish = compute("Kernel_Div", halfChange("fast_sma", "slow_sma"), barsAround(closes));
        VERIFY_SAME(bullish["bull_reg_div"], regular);
        VERIFY_SAME(bullish["bull_hid_div"], hidden);
        std::ranges::transform(closes, closes.begin(), [](double close) { return 50 - close; });
        Outputs bearish = compute("Kernel_Div", halfChange("fast_sma", "slow_sma"), barsAround(closes));
        VERIFY_SAME(bearish["bear_reg_div"], regular);
        VERIFY_SAME(bearish["bear_hid_div"], hidden);
    }
};

GLASSBOX_TEST(KernelTest)
#include "kernel_test.moc"
