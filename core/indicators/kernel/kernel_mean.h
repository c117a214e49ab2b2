#pragma once

#include "core/indicators/parts/recent_values.h"
#include "core/indicators/parts/spec_builders.h"

namespace gb::indicators {

/// Nadaraya–Watson regression with a rational quadratic kernel, looking backwards only: the mean of the last
/// 500 + `start` inputs, in which the one `l` bars back weighs (1 + l² / (2 weight lookback²))^−weight.
class KernelMean {
public:
    /// From the three parameters at `first`: lookback, weight and start.
    KernelMean(const Params& params, std::size_t first);

    double next(double input);
    [[nodiscard]] std::size_t taps() const { return weights_.size(); }

private:
    std::vector<double> weights_;
    RecentValues recent_;
    std::size_t tapsInUse_ = 0;
    double totalWeight_ = 0;
};

ParamSpec kernelLookbackParam(std::string_view name, double byDefault, Names aliases = {});
ParamSpec kernelWeightParam(std::string_view name, double byDefault, Names aliases = {});
ParamSpec kernelStartParam(std::string_view name, int byDefault, Names aliases = {});

} // namespace gb::indicators
