#pragma once

#include "core/rulebook/tape.h"

namespace gb::rulebook {

/// The swings, liquidity and sweeps of one side. It speaks of longs: its prices are its tape's, so for a sell "low"
/// means high. Only the `Liquidity` and `Sweep` values hold the market's own prices.
class Flank {
public:
    /// Liquidity that a low has gone under.
    struct Raid {
        Liquidity liquidity;
        int piercedBar = 0;
        int extremeBar = 0;
        std::optional<int> reclaimedBar; ///< From then on it is a sweep.
        std::optional<int> shiftBar;
        int shiftedSwingBar = 0;
    };

    Flank(const Rules& rules, Tape tape) : rules_(&rules), tape_(tape) {}

    [[nodiscard]] const Tape& tape() const { return tape_; }
    /// Sell-side liquidity that price has not passed.
    [[nodiscard]] const std::vector<Liquidity>& pools() const { return pools_; }
    /// Oldest first. One ends when its time is up, or a later low goes under its own.
    [[nodiscard]] const std::vector<Raid>& raids() const { return raids_; }
    [[nodiscard]] Sweep sweepOf(const Raid& raid) const;
    /// The last known swing high before that bar.
    [[nodiscard]] std::optional<int> swingBefore(int bar) const;

    /// A session's level replaces the one of its kind.
    void add(const Liquidity& pool);
    void forgetSwingsBefore(UtcSeconds time);
    void takeIn(int bar);

private:
    void followRaids(int bar);

    const Rules* rules_;
    Tape tape_;
    std::vector<int> swingHighs_;
    std::vector<Liquidity> pools_;
    std::vector<Raid> raids_;
};

} // namespace gb::rulebook
