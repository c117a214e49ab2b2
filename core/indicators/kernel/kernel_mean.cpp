#include "core/indicators/kernel/kernel_mean.h"

#include "core/indicators/kernel/portable_power.h"

namespace gb::indicators {
namespace {

std::vector<double> kernelWeights(double lookback, double weight, double start) {
    // Far too small to change a sum; lighter ones would end as subnormal numbers, which are slow.
    constexpr double lightest = 1e-30;
    const auto taps = static_cast<std::size_t>(500 + start);
    std::vector<double> weights;
    while (weights.size() < taps) {
        const auto lag = static_cast<double>(weights.size());
        const double share = portablePower(1 + lag * lag / (2 * weight * lookback * lookback), -weight);
        if (share < lightest) {
            break;
        }
        weights.push_back(share);
    }
    return weights;
}

/// Σ weight × (value − origin). The lanes fix the order of the additions, so it vectorises with the same result.
double weightedOffsets(std::span<const double> values, const double* weights, double origin) {
    constexpr std::size_t lanes = 16;
    std::array<double, lanes> sums{};
    std::size_t i = 0;
    for (; i + lanes <= values.size(); i += lanes) {
#pragma GCC unroll 16
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            sums[lane] += weights[i + lane] * (values[i + lane] - origin);
        }
    }
    double total = 0;
    for (; i < values.size(); ++i) {
        total += weights[i] * (values[i] - origin);
    }
    for (const double sum : sums) {
        total += sum;
    }
    return total;
}

} // namespace

KernelMean::KernelMean(const Params& params, std::size_t first)
    : weights_(kernelWeights(params[first], params[first + 1], params[first + 2])), recent_(weights_.size()) {}

double KernelMean::next(double input) {
    if (tapsInUse_ < weights_.size()) {
        totalWeight_ += weights_[tapsInUse_++];
    }
    // Offsets from the newest input make the mean of flat prices exactly that price.
    return input + weightedOffsets(recent_.next(input), weights_.data(), input) / totalWeight_;
}

ParamSpec kernelLookbackParam(std::string_view name, double byDefault, Names aliases) {
    return numberParam(name, byDefault, 0.01, longestPeriod, aliases);
}

ParamSpec kernelWeightParam(std::string_view name, double byDefault, Names aliases) {
    return numberParam(name, byDefault, 0.01, 1'000, aliases);
}

ParamSpec kernelStartParam(std::string_view name, int byDefault, Names aliases) {
    return wholeParam(name, byDefault, 0, longestPeriod, aliases);
}

} // namespace gb::indicators
