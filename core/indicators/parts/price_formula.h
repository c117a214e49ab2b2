#pragma once

#include "core/indicators/parts/formula.h"

namespace gb::indicators {

/// The formula of an indicator that passes its applied price through one `Filter`, and has the parameters `period` and
/// `applied_price`. The filter needs `period + ExtraBars` prices for its first value.
template <typename Filter, std::size_t ExtraBars = 0>
class PriceFormula {
public:
    explicit PriceFormula(const Params& params)
        : filter_(whole(params[Period])), price_(toAppliedPrice(params[Price])) {}

    static std::size_t firstValueIndex(const Params& params) { return whole(params[Period]) + ExtraBars - 1; }
    [[nodiscard]] AppliedPrice appliedPrice() const { return price_; }
    Row<1> next(const Candle& candle) { return {filter_.next(candle.price)}; }

private:
    enum Param { Period, Price };

    Filter filter_;
    AppliedPrice price_;
};

} // namespace gb::indicators
