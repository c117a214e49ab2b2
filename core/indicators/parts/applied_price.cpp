#include "core/indicators/parts/applied_price.h"

namespace gb::indicators {

ParamSpec appliedPriceParam(AppliedPrice byDefault) {
    return {.name = "applied_price",
            .kind = ParamKind::Choice,
            .defaultValue = static_cast<double>(byDefault),
            .lowest = 0,
            .highest = static_cast<double>(AppliedPrice::Weighted),
            .choices = {"close", "open", "high", "low", "median", "typical", "weighted"}};
}

std::span<const double> appliedPrices(AppliedPrice kind, const Bars& bars, std::size_t from, std::size_t to,
                                      Column& scratch) {
    const auto part = [&](const Column& column) { return std::span(column).subspan(from, to - from); };
    const auto blend = [&](double closeWeight) {
        scratch.resize(to - from);
        for (std::size_t i = from; i < to; ++i) {
            scratch[i - from] = (bars.high[i] + bars.low[i] + closeWeight * bars.close[i]) / (2 + closeWeight);
        }
        return std::span<const double>(scratch);
    };
    switch (kind) {
    case AppliedPrice::Open: return part(bars.open);
    case AppliedPrice::High: return part(bars.high);
    case AppliedPrice::Low: return part(bars.low);
    case AppliedPrice::Median: return blend(0);
    case AppliedPrice::Typical: return blend(1);
    case AppliedPrice::Weighted: return blend(2);
    case AppliedPrice::Close: break;
    }
    return part(bars.close);
}

} // namespace gb::indicators
