#pragma once

#include <bit>
#include <cstdint>

namespace gb {

/// SplitMix64. The standard library's distributions differ from one vendor to the next.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    /// From 0 up to 1.
    double uniform() { return static_cast<double>(static_cast<std::int64_t>(next() >> 11U)) * 0x1p-53; }
    double between(double low, double high) { return low + (high - low) * uniform(); }
    bool chance(double probability) { return uniform() < probability; }

    /// Mean 0 and variance 1, bell-shaped as the sum of four uniform numbers.
    double bell() {
        const std::uint64_t bits = next();
        const std::uint64_t sum = (bits & 0xFFFFU) + (bits >> 16U & 0xFFFFU) + (bits >> 32U & 0xFFFFU) + (bits >> 48U);
        return static_cast<double>(static_cast<std::int64_t>(sum) - 131'070) * (1 / 37'837.23);
    }

    /// From 0 up to `end`, each equally likely.
    std::uint64_t below(std::uint64_t end) {
        const std::uint64_t mask = ~std::uint64_t{0} >> std::countl_zero((end - 1) | 1U);
        std::uint64_t drawn = next() & mask;
        while (drawn >= end) {
            drawn = next() & mask;
        }
        return drawn;
    }

    std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9E37'79B9'7F4A'7C15U;
        bits = (bits ^ bits >> 30U) * 0xBF58'476D'1CE4'E5B9U;
        bits = (bits ^ bits >> 27U) * 0x94D0'49BB'1331'11EBU;
        return bits ^ bits >> 31U;
    }

private:
    std::uint64_t state_;
};

} // namespace gb
