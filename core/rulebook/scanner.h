#pragma once

#include "core/indicators/sessions/session_levels.h"
#include "core/rulebook/models.h"

namespace gb::rulebook {

/// The enabled models, in the order in which they are tried.
std::vector<Model> modelsByPriority(const Rules& rules);

/// Finds one rulebook's levels and setups on one symbol, a closed entry bar at a time. What it has found for a bar
/// never changes, and depends on no later bar.
class Scanner {
public:
    /// All of these must outlive it, and the bars may grow. `liquidity` must not be finer than `entry`.
    Scanner(const Rulebook& rules, std::vector<Model> models, const Bars& entry, const Bars& liquidity,
            const SymbolSpec& symbol);

    void catchUp(std::int32_t closedBars);

    [[nodiscard]] const std::vector<Model>& models() const { return models_; }
    /// In the order of their bars, and within a bar of their models.
    [[nodiscard]] const std::vector<Setup>& setups() const { return setups_; }
    [[nodiscard]] std::span<const Setup> setupsAt(std::int32_t bar) const;
    /// For a model and side that has no setup at that bar.
    [[nodiscard]] Miss missAt(std::int32_t bar, Model model, engine::Side side) const;
    /// The tracked ones, in the order in which they came to exist.
    [[nodiscard]] const std::vector<Level>& levels() const { return levels_; }
    /// The latest of each kind once that bar had closed.
    [[nodiscard]] std::vector<Level> levelsAt(std::int32_t bar) const;

private:
    void addLevels(std::span<const indicators::SessionLevels::Level> fresh, UtcSeconds known);
    void addSwings(UtcSeconds opening, UtcSeconds known);
    void hunt(int bar);

    const Rulebook* rules_;
    std::vector<Model> models_;
    const Bars* entry_;
    const Bars* liquidity_;
    indicators::SessionLevels sessions_;
    std::array<Flank, 2> flanks_;   ///< Of buys, then of sells.
    std::array<Tape, 2> slowTapes_; ///< Likewise, on the liquidity's bars.
    std::int32_t seen_ = 0;
    std::int32_t slowSeen_ = 0;
    std::optional<BulletWindow> spentWindow_;

    std::vector<Level> levels_;
    std::vector<std::int32_t> levelBars_; ///< For each level, the bar that was being read.
    std::vector<Setup> setups_;
    std::vector<Miss> misses_; ///< Only where a model had got somewhere.
};

} // namespace gb::rulebook
