#include "core/rulebook/models.h"

#include "core/base/numbers.h"

#include <tuple>

namespace gb::rulebook {
namespace {

using Lack = Miss::Lack;
using Raid = Flank::Raid;
using Found = std::variant<Setup, Miss>;

Ticks nearestTick(double ticks) {
    return static_cast<Ticks>(std::floor(std::clamp(ticks, -largestWhole, largestWhole) + 0.5 + 1e-6));
}

/// One model's try. It speaks of longs, in its tape's prices, and hands back the market's own.
class Attempt {
public:
    Attempt(const Hunt& hunt, Model model)
        : hunt_(hunt), rules_(hunt.rules), tape_(hunt.own.tape()), bar_(hunt.bar), model_(model) {}

    [[nodiscard]] Found ict2022() const {
        // A gap around the candle that shifts is known only a bar later, so a shift has that bar too.
        if (const Raid* shifted = bestRaid([&](const Raid& raid) {
                return raid.reclaimedBar && raid.shiftBar && bar_ - *raid.shiftBar <= 1 && isComplete(raid);
            })) {
            Setup setup = blank();
            setup.sweep = hunt_.own.sweepOf(*shifted);
            setup.shift = Shift{highAt(shifted->shiftedSwingBar), tape_.time(shifted->shiftBar.value_or(bar_))};
            setup.displacement = displacementIn(*shifted);
            return atGap(setup, openGapIn(*shifted, bar_).value_or(bar_), rules_.models.fvgEntry, shifted->extremeBar);
        }
        if (const Raid* raid = bestRaid([&](const Raid& each) { return each.reclaimedBar && each.shiftBar == bar_; })) {
            const bool lacksPush = rules_.models.requireDisplacement && !displacementIn(*raid);
            return miss(lacksPush ? Lack::Displacement : Lack::Gap, raid);
        }
        if (const Raid* raid = bestRaid([&](const Raid& each) {
                return each.reclaimedBar && !each.shiftBar && bar_ - *each.reclaimedBar <= rules_.patterns.shiftBars;
            })) {
            const auto swing = hunt_.own.swingBefore(raid->extremeBar);
            return miss(swing ? Lack::Shift : Lack::SwingToShift, raid, swing);
        }
        return withoutSweep();
    }

    [[nodiscard]] Found optimalEntry() const {
        const int top = bar_ - rules_.patterns.swingBars;
        const auto bottom = hunt_.own.swingBefore(top + 1) == top ? hunt_.opposite.swingBefore(top) : std::nullopt;
        const auto swing = bottom ? hunt_.own.swingBefore(*bottom) : std::nullopt;
        if (!bottom || !swing) {
            return miss(Lack::NewSwing);
        }
        std::optional<int> breakBar;
        for (int each = bar_; each >= *bottom; --each) {
            if (tape_.low(each) < tape_.low(*bottom) || tape_.high(each) > tape_.high(top)) {
                return miss(Lack::IntactLeg);
            }
            breakBar = each <= top && tape_.close(each) > tape_.high(*swing) ? each : breakBar;
        }
        if (!breakBar) {
            return miss(Lack::Break, nullptr, swing);
        }
        Setup setup = blank();
        setup.shift = Shift{highAt(*swing), tape_.time(*breakBar)};
        setup.leg = Leg{{tape_.time(*bottom), tape_.flip(tape_.low(*bottom))}, highAt(top)};
        const double depth = (rules_.models.fibRange[0] + rules_.models.fibRange[1]) / 2;
        const auto height = static_cast<double>(tape_.high(top) - tape_.low(*bottom));
        return priced(setup, tape_.high(top) + nearestTick(-depth * height), *bottom, tape_.high(top));
    }

    [[nodiscard]] Found gapOnly() const {
        if (!tape_.endsGap(bar_)) {
            return miss(Lack::Gap);
        }
        Setup setup = blank();
        setup.displacement = tape_.displacement(bar_ - 1, rules_.patterns);
        return setup.displacement ? atGap(setup, bar_, GapEntry::Midpoint, bar_ - 2) : miss(Lack::Displacement);
    }

    [[nodiscard]] Found silverBullet() const {
        if (!hunt_.inWindow || hunt_.windowSpent) {
            return miss(hunt_.inWindow ? Lack::FreshWindow : Lack::Window);
        }
        const Raid* swept = bestRaid([&](const Raid& raid) {
            return raid.reclaimedBar && bar_ - *raid.reclaimedBar <= rules_.models.silverBulletSweepBars;
        });
        if (swept == nullptr) {
            return withoutSweep();
        }
        if (swept->extremeBar == bar_ || !tape_.endsGap(bar_)) {
            return miss(Lack::Gap, swept);
        }
        Setup setup = blank();
        setup.sweep = hunt_.own.sweepOf(*swept);
        return atGap(setup, bar_, GapEntry::Midpoint, swept->extremeBar);
    }

    [[nodiscard]] Miss miss(Lack lack, const Raid* raid = nullptr, std::optional<int> swing = {}) const {
        Miss missed{bar_, model_, tape_.side(), lack};
        if (raid != nullptr) {
            missed.swept = raid->liquidity.kind;
            missed.sweptPrice = raid->liquidity.price;
        }
        missed.swing = swing ? highAt(*swing).price : 0;
        return missed;
    }

private:
    [[nodiscard]] Setup blank() const { return {bar_, tape_.time(bar_), model_, tape_.side()}; }
    [[nodiscard]] Point highAt(int bar) const { return {tape_.time(bar), tape_.flip(tape_.high(bar))}; }

    /// The latest that passes the test; of those with one low, a session's level before a swing, and then the deepest.
    template <typename Test>
    [[nodiscard]] const Raid* bestRaid(Test test) const {
        const auto rank = [&](const Raid& raid) {
            return std::tuple(-raid.extremeBar, raid.liquidity.kind, tape_.flip(raid.liquidity.price));
        };
        const Raid* best = nullptr;
        for (const Raid& raid : hunt_.own.raids()) {
            best = test(raid) && (best == nullptr || rank(raid) < rank(*best)) ? &raid : best;
        }
        return best;
    }

    [[nodiscard]] Miss withoutSweep() const {
        const Raid* pierced = bestRaid([](const Raid& raid) { return !raid.reclaimedBar; });
        return miss(pierced != nullptr ? Lack::CloseBack : Lack::Sweep, pierced);
    }

    /// The leg's last.
    [[nodiscard]] std::optional<Displacement> displacementIn(const Raid& shifted) const {
        std::optional<Displacement> found;
        for (int each = shifted.shiftBar.value_or(bar_); !found && each >= shifted.extremeBar; --each) {
            found = tape_.displacement(each, rules_.patterns);
        }
        return found;
    }

    /// The third candle of the newest gap whose middle one is in the leg, and whose far edge no low has reached since.
    [[nodiscard]] std::optional<int> openGapIn(const Raid& shifted, int lastBar) const {
        Ticks lowest = std::numeric_limits<Ticks>::max();
        for (int each = lastBar; each > shifted.extremeBar; --each) {
            if (tape_.endsGap(each) && lowest > tape_.high(each - 2)) {
                return each;
            }
            lowest = std::min(lowest, tape_.low(each));
        }
        return std::nullopt;
    }

    /// Whether this is the first bar at which its leg has all that the model needs.
    [[nodiscard]] bool isComplete(const Raid& shifted) const {
        return (!rules_.models.requireDisplacement || displacementIn(shifted)) && openGapIn(shifted, bar_) &&
               (shifted.shiftBar == bar_ || !openGapIn(shifted, bar_ - 1));
    }

    [[nodiscard]] Found atGap(Setup setup, int third, GapEntry place, int stopBar) const {
        const Ticks near = tape_.low(third);
        const Ticks far = tape_.high(third - 2);
        setup.gap = Gap{tape_.time(third - 2), tape_.time(third), std::max(tape_.flip(near), tape_.flip(far)),
                        std::min(tape_.flip(near), tape_.flip(far))};
        const Ticks entry = place == GapEntry::Top      ? near
                            : place == GapEntry::Bottom ? far
                                                        : far + (near - far + 1) / 2;
        return priced(setup, entry, stopBar, std::nullopt);
    }

    [[nodiscard]] Found priced(Setup setup, Ticks entry, int stopBar, std::optional<Ticks> target) const {
        const double buffer = rules_.orders.stopBufferAtr * tape_.averageTrueRange(bar_, rules_.orders.atrPeriod);
        const Ticks stop = std::min(tape_.low(stopBar) - nearestTick(buffer), entry - 1);
        if (!target) {
            const double least = rules_.risk.minRewardToRisk * static_cast<double>(entry - stop);
            const Ticks enough = entry + std::max<Ticks>(1, nearestTick(std::ceil(least - 1e-6)));
            setup.targetLiquidity = liquidityFor(entry, enough);
            target = setup.targetLiquidity ? tape_.flip(setup.targetLiquidity->price) : enough;
        }
        setup.entry = tape_.flip(entry);
        setup.stop = tape_.flip(stop);
        setup.target = tape_.flip(*target);
        return setup;
    }

    /// The nearest at or beyond `enough`, else the farthest beyond the entry.
    [[nodiscard]] std::optional<Liquidity> liquidityFor(Ticks entry, Ticks enough) const {
        const auto rank = [&](const Liquidity& pool) {
            const Ticks beyond = tape_.flip(pool.price) - enough;
            return std::tuple(beyond < 0, std::abs(beyond), pool.kind);
        };
        std::optional<Liquidity> best;
        for (const Liquidity& pool : hunt_.opposite.pools()) {
            best = tape_.flip(pool.price) > entry && (!best || rank(pool) < rank(*best)) ? pool : best;
        }
        return best;
    }

    const Hunt& hunt_;
    const Rulebook& rules_;
    const Tape& tape_;
    int bar_;
    Model model_;
};

} // namespace

std::variant<Setup, Miss> Hunt::tryModel(Model model) const {
    const Attempt attempt(*this, model);
    if (bar < rules.orders.atrPeriod) {
        return attempt.miss(Lack::WarmUp);
    }
    switch (model) {
    case Model::Ict2022: return attempt.ict2022();
    case Model::Ote: return attempt.optimalEntry();
    case Model::FvgOnly: return attempt.gapOnly();
    default: return attempt.silverBullet();
    }
}

Miss::Lack firstLackOf(Model model) {
    constexpr std::array lacks{Lack::Sweep, Lack::NewSwing, Lack::Gap, Lack::Window};
    return lacks[static_cast<std::size_t>(model)];
}

} // namespace gb::rulebook
