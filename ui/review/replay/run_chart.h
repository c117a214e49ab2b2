#pragma once

#include "ui/review/replay/run_cursor.h"
#include "ui/runs/run_scene.h"
#include "ui/shell/view.h"

namespace gb::charts {
class CandleChart;
}

namespace gb::workspace {
class LatestJob;
}

namespace gb::ui {

class ChartTools;
class ContentSlot;

/// A run's candle chart, which follows the cursor and moves it to the candle that is clicked.
class RunChart : public QObject {
    Q_OBJECT

public:
    /// The shortcuts work in `view`. The widget has no parent until it is put in a layout.
    RunChart(RunCursor& cursor, const Shell& shell, QWidget* view);

    [[nodiscard]] ContentSlot* widget() const { return slot_; }
    [[nodiscard]] charts::CandleChart* candles() const { return chart_; }
    [[nodiscard]] ChartTools* tools() const { return tools_; }
    /// It has no run before the first `setRun`.
    [[nodiscard]] const RunScene& shown() const { return shown_; }
    [[nodiscard]] Timeframe timeframe() const { return shown_.scene->bars().timeframe; }

    /// Comes before the cursor is given the same run.
    void setRun(const RunScene& scene);
    /// Brings all of the cursor's trade into view, as soon as its symbol is shown.
    void showTrade();

signals:
    /// Before it is drawn; its symbol may have another feed clock.
    void sceneChanged();
    void candleChosen();
    void warmUpChosen();
    void failed(const gb::Problem& problem);

private:
    void follow();
    void load(Timeframe timeframe);
    void showScene(const RunScene& scene);
    void syncTools();
    void chooseCandle(std::size_t bar);

    RunCursor& cursor_;
    workspace::LatestJob* sceneJob_;
    workspace::LatestJob* candleJob_;
    charts::CandleChart* chart_;
    ContentSlot* slot_;
    ChartTools* tools_;
    RunScene shown_;
    std::size_t wantedSymbol_ = 0; ///< Shown, or on its way.
    bool tradeWanted_ = false;
    bool holdsStill_ = false; ///< While a click on the chart moves the cursor.
};

} // namespace gb::ui
