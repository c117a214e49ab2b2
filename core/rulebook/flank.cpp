#include "core/rulebook/flank.h"

namespace gb::rulebook {

Sweep Flank::sweepOf(const Raid& raid) const {
    return {raid.liquidity,
            tape_.time(raid.piercedBar),
            tape_.time(raid.reclaimedBar.value_or(raid.extremeBar)),
            {tape_.time(raid.extremeBar), tape_.flip(tape_.low(raid.extremeBar))}};
}

std::optional<int> Flank::swingBefore(int bar) const {
    const auto found = std::find_if(swingHighs_.rbegin(), swingHighs_.rend(), [bar](int swing) { return swing < bar; });
    return found == swingHighs_.rend() ? std::nullopt : std::optional(*found);
}

void Flank::add(const Liquidity& pool) {
    if (pool.kind < LevelKind::SwingHigh) {
        std::erase_if(pools_, [&](const Liquidity& other) { return other.kind == pool.kind; });
    }
    pools_.push_back(pool);
}

void Flank::forgetSwingsBefore(UtcSeconds time) {
    std::erase_if(pools_,
                  [time](const Liquidity& pool) { return pool.since < time && pool.kind >= LevelKind::SwingHigh; });
}

void Flank::takeIn(int bar) {
    const int reach = rules_->patterns.swingBars;
    if (tape_.isSwingHigh(bar - reach, reach)) {
        swingHighs_.push_back(bar - reach);
    }
    const Ticks low = tape_.low(bar);
    const int longest = std::max(rules_->patterns.shiftBars + 1, rules_->models.silverBulletSweepBars);
    std::erase_if(raids_, [&](const Raid& raid) {
        return raid.reclaimedBar ? low < tape_.low(raid.extremeBar) || bar - *raid.reclaimedBar > longest
                                 : bar - raid.piercedBar >= rules_->patterns.sweepBars;
    });
    std::erase_if(pools_, [&](const Liquidity& pool) {
        const bool passed = low < tape_.flip(pool.price);
        if (passed) {
            raids_.push_back({pool, bar, bar});
        }
        return passed;
    });
    followRaids(bar);
}

void Flank::followRaids(int bar) {
    const Ticks close = tape_.close(bar);
    for (Raid& raid : raids_) {
        if (!raid.reclaimedBar) {
            raid.extremeBar = tape_.low(bar) < tape_.low(raid.extremeBar) ? bar : raid.extremeBar;
            raid.reclaimedBar = close > tape_.flip(raid.liquidity.price) ? std::optional(bar) : std::nullopt;
        }
    }
    for (Raid& raid : raids_) {
        if (!raid.reclaimedBar || raid.shiftBar || bar - *raid.reclaimedBar > rules_->patterns.shiftBars) {
            continue;
        }
        if (const auto swing = swingBefore(raid.extremeBar); swing && close > tape_.high(*swing)) {
            // One low that swept several levels is one sweep, with one shift.
            for (Raid& same : raids_) {
                if (same.extremeBar == raid.extremeBar) {
                    same.shiftBar = bar;
                    same.shiftedSwingBar = *swing;
                }
            }
        }
    }
}

} // namespace gb::rulebook
