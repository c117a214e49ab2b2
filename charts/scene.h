#pragma once

#include "core/base/numbers.h"
#include "core/market/bars.h"

#include <QString>

#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <vector>

namespace gb::charts {

/// A flag is marked with an arrow on each bar on which it comes on.
enum class LineStyle { Line, Steps, Histogram, BullishFlag, BearishFlag };

struct StudyLine {
    QString name;
    LineStyle style = LineStyle::Line;
    std::shared_ptr<const Column> values; ///< One for each bar.
    /// For a histogram in four colours: 1 and 2 above zero, 3 and 4 below it; 2 and 4 are paler.
    std::shared_ptr<const Column> shades;
    bool hollow = false; ///< For a flag's arrow.

    [[nodiscard]] bool isFlag() const { return style == LineStyle::BullishFlag || style == LineStyle::BearishFlag; }
};

/// An indicator's lines, on the price or in a pane of their own.
struct Study {
    QString name;
    bool ownPane = false;
    int digits = 2;
    std::vector<StudyLine> lines;
    std::vector<double> guideLevels;
};

enum class StructureKind { SwingHigh, SwingLow, BreakOfStructure, ChangeOfCharacter, OrderBlock, Breaker, Gap };

constexpr bool isZone(StructureKind kind) {
    return kind == StructureKind::OrderBlock || kind == StructureKind::Breaker || kind == StructureKind::Gap;
}

struct StructureMark {
    StructureKind kind = StructureKind::SwingHigh;
    bool bullish = false;
    UtcSeconds origin = 0; ///< Its own candle, which is only hinted at.
    UtcSeconds known = 0;  ///< It is drawn from here.
    UtcSeconds end = std::numeric_limits<UtcSeconds>::max();
    double top = 0;
    double bottom = 0;

    [[nodiscard]] UtcSeconds drawnUntil() const { return isZone(kind) ? end : known; }
};

/// What one indicator found, in the order in which it became known.
struct Structure {
    QString name;
    std::vector<StructureMark> marks;
};

struct PriceAt {
    UtcSeconds time = 0;
    double price = noValue;
};

struct TradeMark {
    std::size_t id = 0; ///< The caller's own number for it.
    bool buy = true;
    bool won = false;
    PriceAt entry;
    PriceAt exit;
    std::vector<PriceAt> stops; ///< The first level, then each move; empty when there never was one.
    std::vector<PriceAt> targets;
    std::vector<PriceAt> partialCloses;
    QString result; ///< For its badge.
    QString description;
    QString descriptionWhileOpen;   ///< It must not give away how the trade ends.
    std::vector<QString> stopRules; ///< Empty, or for each of `stops` the rule that moved it there.
    bool open = false;              ///< `exit` is only where it stands now.
};

/// A limit or stop order while it waited.
struct OrderMark {
    PriceAt placed;
    UtcSeconds ended = 0;
    QString description;
    QString descriptionWhileWaiting; ///< It must not give away whether it fills.
};

struct RefusalMark {
    std::size_t id = 0;
    UtcSeconds time = 0;
    bool buy = true;
};

struct PhaseChange {
    UtcSeconds time = 0;
    std::size_t phase = 0; ///< An index into `Scene::phaseNames`.
};

struct RulebookMarks;

/// All that a candle chart draws. Every list is in time order, and every text is plain text.
struct Scene {
    QString symbol;
    QString tag; ///< A word of caution beside the symbol, such as "Synthetic".
    bool synthetic = false;
    int digits = 5;
    std::shared_ptr<const Bars> bars;
    /// The finer bars that `bars` were made from, if any. With a horizon, the newest candle is formed from them.
    std::shared_ptr<const Bars> baseBars;
    std::vector<Study> studies;
    std::vector<Structure> structures;
    std::vector<TradeMark> trades;
    std::vector<OrderMark> orders;
    std::vector<RefusalMark> refusals;
    /// A run can be refused on every bar, so the words are made only for the marker under the pointer.
    std::function<QString(std::size_t id)> explainRefusal;
    std::vector<QString> phaseNames;
    std::size_t restingPhase = 0; ///< Drawn in grey.
    std::vector<PhaseChange> phaseChanges;
    UtcSeconds phasesEnd = std::numeric_limits<UtcSeconds>::max();
    std::shared_ptr<const RulebookMarks> rulebook; ///< Null without one. Its windows take the sessions' place.
};

} // namespace gb::charts
