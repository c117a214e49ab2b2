#pragma once

#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/indicators/parts/applied_price.h"
#include "core/indicators/parts/spec_builders.h"
#include "core/indicators/specs.h"

#include <array>

namespace gb::indicators {

/// The bar that has just closed.
struct Candle {
    std::size_t index = 0;
    double high = 0;
    double low = 0;
    double close = 0;
    double price = 0;           ///< The formula's applied price, or else the close.
    const Bars* bars = nullptr; ///< For looking back: nothing after `index` may be read.
};

/// One bar's outputs, in catalog order.
template <std::size_t Outputs>
using Row = std::array<double, Outputs>;

/// Makes an `Indicator` of a formula, which sees one bar at a time and so cannot tell how the range was cut. It has:
///  - a constructor from `Params`, and `static std::size_t firstValueIndex(const Params&)`;
///  - `Row<N> next(const Candle&)`, whose answers before that index are thrown away;
///  - if it needs them, `appliedPrice()`, `workPerBar()`, `recordMarksIn(marks)`, and `computeOnly(OutputSet)` to learn
///    which outputs are in use.
template <typename Formula>
class FormulaIndicator final : public Indicator {
public:
    explicit FormulaIndicator(const Params& params) : formula_(params), firstValue_(Formula::firstValueIndex(params)) {}

    void append(const Bars& bars, std::size_t from, std::size_t to, std::span<double* const> outputs) override {
        std::array<double*, outputCount> columns{};
        OutputSet inUse;
        for (std::size_t output = 0; output < outputCount; ++output) {
            columns[output] = outputs[output];
            inUse[output] = outputs[output] != nullptr;
        }
        if constexpr (requires { formula_.computeOnly(inUse); }) {
            formula_.computeOnly(inUse);
        }
        compute(bars, from, to, columns);
        for (double* column : columns) {
            if (column != nullptr && from < firstValue_) {
                std::fill(column + from, column + std::min(to, firstValue_), noValue);
            }
        }
    }

    [[nodiscard]] std::size_t workPerBar() const override {
        if constexpr (requires { formula_.workPerBar(); }) {
            return formula_.workPerBar();
        }
        return 1;
    }

    bool recordMarksIn(std::vector<Mark>& marks) override {
        if constexpr (requires { formula_.recordMarksIn(marks); }) {
            formula_.recordMarksIn(marks);
            return true;
        }
        return false;
    }

private:
    static constexpr std::size_t outputCount = std::tuple_size_v<decltype(std::declval<Formula>().next(Candle{}))>;

    [[gnu::flatten]] void compute(const Bars& bars, std::size_t from, std::size_t to,
                                  const std::array<double*, outputCount> columns) {
        AppliedPrice kind = AppliedPrice::Close;
        if constexpr (requires { formula_.appliedPrice(); }) {
            kind = formula_.appliedPrice();
        }
        const std::span<const double> prices = appliedPrices(kind, bars, from, to, scratch_);
        // As a local its state stays in registers; a member might be changed by any store to a column.
        Formula formula = std::move(formula_);
        for (std::size_t i = from; i < to; ++i) {
            const auto row = formula.next({i, bars.high[i], bars.low[i], bars.close[i], prices[i - from], &bars});
#pragma GCC unroll 8
            for (std::size_t output = 0; output < outputCount; ++output) {
                if (columns[output] != nullptr) {
                    columns[output][i] = row[output];
                }
            }
        }
        formula_ = std::move(formula);
    }

    Formula formula_;
    std::size_t firstValue_;
    Column scratch_;
};

/// Completes a catalog entry with its formula.
template <typename Formula>
IndicatorSpec computedBy(IndicatorSpec spec) {
    spec.firstValueIndex = Formula::firstValueIndex;
    spec.create = [](const Params& params) -> std::unique_ptr<Indicator> {
        return std::make_unique<FormulaIndicator<Formula>>(params);
    };
    return spec;
}

/// A parameter of the kind `Whole`.
inline std::size_t whole(double param) {
    return static_cast<std::size_t>(param);
}

inline double flag(bool raised) {
    return raised ? 1 : 0;
}

} // namespace gb::indicators
