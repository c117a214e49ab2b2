#pragma once

#include "charts/scene.h"

#include <span>

namespace gb::charts {

/// A kill zone or a Silver Bullet window.
struct WindowMark {
    UtcSeconds from = 0;
    UtcSeconds until = 0;
    QString name;
    bool allowed = false;
    bool silverBullet = false;
};

/// An event, in the time around it in which no order is placed.
struct NewsMark {
    UtcSeconds from = 0;
    UtcSeconds until = 0;
    UtcSeconds time = 0;
    QString name;
};

/// A session's high, low or open, for as long as it is the latest of its kind.
struct LevelMark {
    UtcSeconds from = 0;
    UtcSeconds until = 0;
    double price = 0;
    QString name;
};

/// One step of a setup, from the candle of one time to that of another.
struct SetupPart {
    enum class Kind { Sweep, Shift, Displacement, Gap, Leg, Entry, Stop, Target };

    Kind kind = Kind::Sweep;
    PriceAt from;
    PriceAt to;
    QString name;
};

struct SetupMark {
    std::size_t id = 0;
    UtcSeconds from = 0;                ///< The opening at which it was decided on.
    std::optional<UtcSeconds> orderEnd; ///< When its order filled or ended; nothing if it was refused.
    std::optional<std::size_t> trade;
    bool buy = true;
};

/// What a rulebook adds to a scene. Each list is in the order of `from`.
struct RulebookMarks {
    std::vector<WindowMark> windows;
    std::vector<NewsMark> news;
    std::vector<LevelMark> levels;
    std::vector<SetupMark> setups;
    /// A year has thousands of setups, so these are made only for those in view. Neither tells what came of one.
    std::function<std::vector<SetupPart>(std::size_t id)> partsOf;
    std::function<QString(std::size_t id)> storyOf;
};

/// Those that had begun at a horizon.
struct VisibleRulebook {
    std::span<const WindowMark> windows;
    std::span<const NewsMark> news;
    std::span<const LevelMark> levels;
    std::span<const SetupMark> setups;
    std::function<std::vector<SetupPart>(std::size_t id)> partsOf;
    std::function<QString(std::size_t id)> storyOf;
};

} // namespace gb::charts
