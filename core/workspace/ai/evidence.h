#pragma once

#include "core/base/numbers.h"
#include "core/market/symbol.h"
#include "core/market/time.h"

#include <optional>
#include <string>
#include <vector>

namespace gb::workspace {

/// `until` is exclusive.
struct Period {
    UtcSeconds from = 0;
    UtcSeconds until = 0;

    [[nodiscard]] bool empty() const { return from >= until; }
    [[nodiscard]] bool overlaps(const Period& other) const {
        return std::max(from, other.from) < std::min(until, other.until);
    }
    bool operator==(const Period&) const = default;
};

/// How a playbook did before and after a change, on the period that the model was told of and on the one after it.
struct Evidence {
    static constexpr std::int64_t fewestTrades = 30;

    struct Figures {
        std::int64_t trades = 0;
        std::int64_t wins = 0;
        Cents grossProfit = 0;
        Cents grossLoss = 0; ///< These three are positive.
        Cents largestLoss = 0;
        Cents maxDrawdown = 0;

        [[nodiscard]] Cents netProfit() const { return grossProfit - grossLoss; }
        bool operator==(const Figures&) const = default;
    };
    struct Comparison {
        Period period;
        Figures before; ///< All zero for a new playbook.
        Figures after;
    };
    enum class Verdict : std::uint8_t { Untested, Unchanged, TooFewTrades, NoGain, NotCarriedOver, CarriedOver };

    std::string untested; ///< Why there are no figures; empty if there are.
    bool isNew = false;
    bool synthetic = false;
    std::string currency;
    Comparison seen;
    Comparison withheld;

    [[nodiscard]] Verdict verdict() const;
    /// For scripts, such as `not_carried_over`.
    [[nodiscard]] std::string_view verdictName() const;
    /// The verdict in plain sentences, with what limits it.
    [[nodiscard]] std::string verdictText() const;
    /// A label, then before and after on the seen period, then on the withheld one. A new playbook has no "before".
    [[nodiscard]] std::vector<std::vector<std::string>> rows() const;
};

/// `2024-01-02 to 2024-09-13`, in UTC.
std::string periodText(const Period& period);

} // namespace gb::workspace
