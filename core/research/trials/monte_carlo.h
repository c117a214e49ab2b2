#pragma once

#include "core/base/problem.h"
#include "core/base/progress.h"
#include "core/market/symbol.h"

#include <span>

namespace gb::research {

struct MonteCarloPlan {
    enum class Method : std::uint8_t {
        Resample, ///< Each trade is drawn from them all, so some come twice and some never.
        Shuffle,  ///< The same trades in another order.
    };

    Method method = Method::Resample;
    std::size_t runs = 10'000;
    std::uint64_t seed = 1;
    std::optional<std::size_t> trades; ///< In each run; else as many as there were.
    std::optional<Cents> lossLimit;
};

/// Money (`5000`), or a share of the balance (`10%`). What is not a number reads as 0.
struct TypedLoss {
    explicit TypedLoss(std::string_view typed);

    [[nodiscard]] double unroundedCents(Cents balance) const { return number * (isShare ? toMoney(balance) : 100); }

    bool isShare;
    double number;
};

Result<Cents> parseLossLimit(std::string_view typed, Cents balance);

/// What other luck could have made of the same trades. Falls are measured from one trade's close to another's.
struct MonteCarlo {
    static constexpr std::array percentiles{5, 25, 50, 75, 95, 99};
    using Percentiles = std::array<Cents, percentiles.size()>;

    /// The profit after so many trades.
    struct Band {
        std::size_t trades = 0;
        Percentiles profit{};
        std::optional<Cents> actual;

        bool operator==(const Band&) const = default;
    };

    std::size_t runs = 0;
    std::size_t trades = 0;
    Cents actualProfit = 0;
    Cents actualDrawdown = 0;
    Percentiles profit{};
    Percentiles drawdown{};
    double chanceOfLoss = 0;
    std::optional<Cents> lossLimit;
    double chanceOfLimit = 0;         ///< Of falling that far under the first balance.
    double chanceOfTrailingLimit = 0; ///< Of falling that far from any peak.
    std::vector<Band> bands;          ///< From the first 2,000 runs.

    bool operator==(const MonteCarlo&) const = default;
};

/// `profits` are the trades' net results, in the order in which they closed.
Result<MonteCarlo> monteCarlo(std::span<const Cents> profits, const MonteCarloPlan& plan, std::size_t threads,
                              const Progress& progress = {});

} // namespace gb::research
