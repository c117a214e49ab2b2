#pragma once

#include "core/engine/order.h"
#include "core/rulebook/rulebook.h"

/// What the models find. Prices are the symbol's ticks, and times are the openings of bars.
namespace gb::rulebook {

/// Where several are swept at once, the story names the first of these.
enum class LevelKind : std::uint8_t {
    PreviousDayHigh,
    PreviousDayLow,
    AsianHigh,
    AsianLow,
    LondonHigh,
    LondonLow,
    MidnightOpen,
    SwingHigh,
    SwingLow
};

struct Point {
    UtcSeconds time = 0;
    Ticks price = 0;

    bool operator==(const Point&) const = default;
};

struct Liquidity {
    LevelKind kind = LevelKind::SwingLow;
    Ticks price = 0;
    UtcSeconds since = 0; ///< The bar that made it.

    bool operator==(const Liquidity&) const = default;
};

/// A session's level, for as long as it is the latest of its kind.
struct Level : Liquidity {
    UtcSeconds from = 0;
    UtcSeconds until = std::numeric_limits<UtcSeconds>::max();
};

struct Sweep {
    Liquidity liquidity;
    UtcSeconds pierced = 0;
    UtcSeconds reclaimed = 0; ///< The bar that closed back.
    Point extreme;

    bool operator==(const Sweep&) const = default;
};

/// A close beyond a swing.
struct Shift {
    Point swing;
    UtcSeconds time = 0;

    bool operator==(const Shift&) const = default;
};

struct Displacement {
    UtcSeconds time = 0;
    double bodyRatio = 0; ///< To the mean of the bodies before it.
    double bodyShare = 0; ///< Of its range.

    bool operator==(const Displacement&) const = default;
};

struct Gap {
    UtcSeconds from = 0; ///< The first of its three candles.
    UtcSeconds time = 0; ///< The third.
    Ticks top = 0;
    Ticks bottom = 0;

    bool operator==(const Gap&) const = default;
};

struct Leg {
    Point from;
    Point to;

    bool operator==(const Leg&) const = default;
};

struct Setup {
    std::int32_t bar = 0; ///< The index of the entry bar whose close completed it.
    UtcSeconds time = 0;  ///< That bar's. The setup is known, and is decided on, at the next opening.
    Model model = Model::Ict2022;
    engine::Side side = engine::Side::Buy;
    Ticks entry = 0;
    Ticks stop = 0;
    Ticks target = 0;
    std::optional<Liquidity> targetLiquidity; ///< Nothing for a leg's end, or a target at exactly `min_rr`.
    std::optional<Sweep> sweep;
    std::optional<Shift> shift;
    std::optional<Displacement> displacement;
    std::optional<Gap> gap;
    std::optional<Leg> leg;

    [[nodiscard]] double rewardToRisk() const {
        return static_cast<double>(target - entry) / static_cast<double>(entry - stop);
    }
    bool operator==(const Setup&) const = default;
};

/// How far a model had got on one side at a bar that completed no setup.
struct Miss {
    enum class Lack : std::uint8_t {
        WarmUp,
        Sweep,
        CloseBack,    ///< Liquidity is pierced, and no bar has closed back yet.
        SwingToShift, ///< There is no swing before the sweep.
        Shift,
        Displacement,
        Gap,
        NewSwing,  ///< This close confirmed no swing that could end a leg.
        IntactLeg, ///< The swing is not its leg's extreme, or the leg's start has been passed.
        Break,     ///< The leg did not close beyond the swing before it.
        Window,
        FreshWindow,
    };

    std::int32_t bar = 0;
    Model model = Model::Ict2022;
    engine::Side side = engine::Side::Buy;
    Lack lack = Lack::Sweep;
    std::optional<LevelKind> swept;
    Ticks sweptPrice = 0;
    Ticks swing = 0; ///< To close beyond.
};

} // namespace gb::rulebook
