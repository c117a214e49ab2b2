#pragma once

#include "core/indicators/parts/formula.h"
#include "core/indicators/parts/rolling.h"
#include "core/indicators/structure/mark_log.h"

namespace gb::indicators {

/// Follows swings, and from them the trend with its breaks. The comments describe an uptrend.
class MarketStructure {
public:
    struct Swing : Level {
        Side side = Side::bull(); ///< The side whose high it is.
    };

    struct Break {
        MarkKind kind = MarkKind::BreakOfStructure;
        Side side = Side::bull();
        Level level;
        std::size_t bar = 0; ///< The bar that broke the level, which a late swing may show to be an earlier one.
    };

    struct State {
        std::optional<Side> trend;
        Level strong; ///< The protected low.
        Level ref;    ///< The high to beat.
        double equilibrium = 0;
        double oteTop = 0;
        double oteBottom = 0;
    };

    MarketStructure(std::size_t swingLength, bool breakOnClose);

    void next(const Candle& candle, MarkLog& log);

    [[nodiscard]] const State& state() const { return state_; }
    /// Those that became known on the last bar, in order.
    [[nodiscard]] std::span<const Break> breaks() const { return breaks_; }
    /// The latest swing high of a side, or null.
    [[nodiscard]] const Swing* latestSwing(Side side) const;

private:
    enum class Stage {
        Ready,         ///< A break of `ref` is a break of structure.
        Broken,        ///< `ref` is broken, and the swing that replaces it is still to come.
        AwaitingSwing, ///< The trend has turned, and has no swing high of its own yet.
    };

    [[nodiscard]] bool breaksLevel(Side side, const Bars& bars, std::size_t bar, const Level& level) const;
    void changeCharacter(std::size_t now);
    void breakStructure(const Bars& bars, std::size_t bar);
    bool store(const Swing& swing, std::size_t now, MarkLog& log);
    void followSwing(const Swing& swing, const Candle& candle);
    void findFirstTrend();
    void startTrend(Side side, Level strong, Level ref);
    void placeOte();

    std::size_t swingLength_;
    bool breakOnClose_;
    RollingRange pivotWindow_;
    std::vector<Swing> swings_; ///< Highs and lows by turns.
    MarkLog::Id lastSwingMark_ = 0;
    State state_;
    Stage stage_ = Stage::Ready;
    std::vector<Break> breaks_;
};

} // namespace gb::indicators
