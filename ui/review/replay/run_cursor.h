#pragma once

#include "core/research/virtual_clock.h"
#include "core/workspace/backtest.h"

#include <QElapsedTimer>
#include <QTimer>

namespace gb::ui {

/// The one place in a run that the chart and every panel show. During a replay there is also a horizon, after which
/// nothing is shown; the cursor may look back from it. All but `run` and `setRun` need a run.
class RunCursor : public QObject {
    Q_OBJECT

public:
    using Direction = research::VirtualClock::Direction;

    explicit RunCursor(QObject* parent);

    /// Shows all of it, with the cursor on the trade's entry, or else at `time`.
    void setRun(std::shared_ptr<const workspace::Backtest> run, std::optional<std::size_t> trade, UtcSeconds time);
    /// Another run over the same ticks. The cursor and the horizon stay.
    void replaceRun(std::shared_ptr<const workspace::Backtest> run);

    [[nodiscard]] const std::shared_ptr<const workspace::Backtest>& run() const { return run_; }
    [[nodiscard]] const sim::Ticker& ticker() const;
    [[nodiscard]] engine::Tick tick() const { return tick_; }
    [[nodiscard]] UtcSeconds time() const { return ticker().timeOf(tick_); }
    [[nodiscard]] std::size_t symbol() const { return symbol_; }
    [[nodiscard]] std::optional<std::size_t> trade() const { return trade_; }
    /// The last tick that may be shown; nothing unless a replay is under way.
    [[nodiscard]] std::optional<engine::Tick> horizon() const;
    [[nodiscard]] std::optional<UtcSeconds> horizonTime() const;
    [[nodiscard]] bool playing() const { return frames_.isActive(); }
    /// The first tick at or after this time, or else the last.
    [[nodiscard]] engine::Tick tickFrom(UtcSeconds time) const;

    /// Moves the cursor, and the horizon only if it is in the way.
    void inspect(engine::Tick tick, std::optional<std::size_t> symbol = {});
    void selectTrade(std::size_t index);
    void showSymbol(std::size_t symbol);
    [[nodiscard]] std::optional<std::size_t> nearestTrade(Direction direction) const;
    [[nodiscard]] const sim::Landmark* nearestRefusal(Direction direction) const;

    /// These three begin a replay, which ends at the run's last tick.
    void seek(engine::Tick tick);
    void step(int ticks);
    void play();
    void pause();
    void hideFuture(bool hidden);
    void setSpeed(double ticksPerSecond) { speed_ = ticksPerSecond; }

signals:
    /// Before `moved`.
    void runChanged();
    /// For what is cheap to redraw: it comes with every frame of a replay.
    void moved();
    /// For what is not: it comes after each move by hand, and a few times a second in a replay.
    void rested();

private:
    void take(std::shared_ptr<const workspace::Backtest> run);
    void stop();
    void advance();
    void announce();

    std::shared_ptr<const workspace::Backtest> run_;
    std::optional<research::VirtualClock> clock_; ///< At the horizon, or with none at the cursor.
    bool replaying_ = false;
    engine::Tick tick_ = 0;
    std::size_t symbol_ = 0;
    std::optional<std::size_t> trade_;
    std::vector<std::pair<UtcSeconds, std::size_t>> entries_; ///< Each trade's time and index, in order.
    double speed_ = 1;
    QTimer frames_;
    QElapsedTimer sinceFrame_;
    QElapsedTimer sinceRest_;
};

} // namespace gb::ui
