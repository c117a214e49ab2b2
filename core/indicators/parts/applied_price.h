#pragma once

#include "core/indicators/catalog.h"

namespace gb::indicators {

enum class AppliedPrice { Close, Open, High, Low, Median, Typical, Weighted };

ParamSpec appliedPriceParam(AppliedPrice byDefault = AppliedPrice::Close);

inline AppliedPrice toAppliedPrice(double param) {
    return static_cast<AppliedPrice>(static_cast<int>(param));
}

/// The prices of the bars in [from, to). Those that are not a column of `bars` are worked out in `scratch`.
std::span<const double> appliedPrices(AppliedPrice kind, const Bars& bars, std::size_t from, std::size_t to,
                                      Column& scratch);

} // namespace gb::indicators
