#pragma once

#include "charts/indexed_scene.h"

namespace gb::charts {

struct VisibleRulebook;

/// A scene as far as it had happened at a horizon. The layers read a scene only through this, so that the future
/// cannot reach the picture. Making one copies no bars. The scene must outlive it.
class VisibleScene {
public:
    /// `horizon` is the opening of the newest base bar that shows. `liveBar` stands in for the last bar of all.
    VisibleScene(const IndexedScene& scene, std::optional<UtcSeconds> horizon, std::optional<Bar> liveBar = {});

    /// The horizon is before the first bar, and nothing may be drawn.
    [[nodiscard]] bool empty() const { return empty_; }
    [[nodiscard]] bool hasHappened(UtcSeconds time) const { return time <= horizon_; }
    /// When something ends; never, if that is yet to come.
    [[nodiscard]] UtcSeconds knownEnd(UtcSeconds end) const { return hasHappened(end) ? end : never; }

    [[nodiscard]] const QString& symbol() const { return content().symbol; }
    [[nodiscard]] const QString& tag() const { return content().tag; }
    [[nodiscard]] int digits() const { return content().digits; }
    [[nodiscard]] Timeframe timeframe() const { return all_.bars().timeframe; }

    [[nodiscard]] std::size_t barCount() const { return closedCount_ + (forming_ ? 1 : 0); }
    [[nodiscard]] bool isForming(std::size_t bar) const { return bar >= closedCount_; }
    [[nodiscard]] UtcSeconds timeOf(std::size_t bar) const { return all_.bars().time[bar]; }
    [[nodiscard]] Bar bar(std::size_t index) const { return index < closedCount_ ? all_.bars().at(index) : *forming_; }
    /// When the next bar opens, or would if there were one.
    [[nodiscard]] UtcSeconds closeOf(std::size_t bar) const;
    /// The last bar that opened at or before `time`, or the first.
    [[nodiscard]] std::size_t barAt(UtcSeconds time) const { return std::min(all_.barAt(time), barCount() - 1); }
    /// A time that is yet to come is at the end of the newest bar.
    [[nodiscard]] double positionOf(UtcSeconds time) const;
    [[nodiscard]] Range prices(std::size_t first, std::size_t end) const;
    [[nodiscard]] Range volumes(std::size_t first, std::size_t end) const;

    /// For their names and styles. Their values come from the two functions below.
    [[nodiscard]] std::span<const Study> studies() const { return content().studies; }
    /// A candle that is still forming has none.
    [[nodiscard]] double value(const StudyLine& line, std::size_t bar) const {
        return bar < closedCount_ ? (*line.values)[bar] : noValue;
    }
    [[nodiscard]] Range values(std::size_t study, std::size_t line, std::size_t first, std::size_t end) const {
        return all_.line(study, line).over(first, std::min(end, closedCount_));
    }

    /// For their names. Their marks come from `visitMarks`, and end at `knownEnd`.
    [[nodiscard]] std::span<const Structure> structures() const { return content().structures; }
    /// Visits those of these kinds that are drawn in this stretch of time, newest first, until `visit` gives false.
    void visitMarks(std::size_t structure, unsigned kinds, UtcSeconds from, UtcSeconds before,
                    const std::function<bool(const StructureMark&)>& visit) const;
    /// Those that overlap this stretch of time. One that is still open has lost all that was to come.
    [[nodiscard]] std::vector<const TradeMark*> tradesBetween(UtcSeconds from, UtcSeconds before) const;
    /// Null when no trade that has begun has this id.
    [[nodiscard]] const TradeMark* findTrade(std::optional<std::size_t> id) const;
    /// They end at `knownEnd`.
    [[nodiscard]] std::span<const OrderMark> orders() const;
    [[nodiscard]] std::span<const RefusalMark> refusals() const;
    [[nodiscard]] QString explain(const RefusalMark& refusal) const { return content().explainRefusal(refusal.id); }
    [[nodiscard]] std::span<const PhaseChange> phaseChanges() const;
    [[nodiscard]] std::span<const QString> phaseNames() const { return content().phaseNames; }
    [[nodiscard]] std::size_t restingPhase() const { return content().restingPhase; }
    [[nodiscard]] UtcSeconds phasesEnd() const { return knownEnd(content().phasesEnd); }
    [[nodiscard]] bool hasRulebook() const { return content().rulebook != nullptr; }
    /// Empty without one. Its marks end at `knownEnd`.
    [[nodiscard]] VisibleRulebook rulebook() const;

private:
    static constexpr UtcSeconds never = std::numeric_limits<UtcSeconds>::max();

    [[nodiscard]] const Scene& content() const { return all_.content(); }
    void cutBars();
    void cutOpenTrades();

    const IndexedScene& all_;
    UtcSeconds horizon_;
    bool empty_ = false;
    std::size_t closedCount_;
    std::optional<Bar> forming_;
    std::vector<TradeMark> openTrades_;
};

} // namespace gb::charts
