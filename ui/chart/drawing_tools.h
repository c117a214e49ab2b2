#pragma once

#include "ui/shell/view.h"

class QToolBar;

namespace gb::charts {
class CandleChart;
}

namespace gb::ui {

class Banner;
class DrawingBook;
class DrawingEditor;

/// A candle chart with a strip of drawing tools on its left. Put it in a layout in place of the chart. It follows the
/// chart's symbol by itself, and its keys work while the chart has the focus.
class DrawingTools : public QWidget {
    Q_OBJECT

public:
    DrawingTools(charts::CandleChart* chart, const Shell& shell) : DrawingTools(chart, shell.preferences, shell.jobs) {}
    DrawingTools(charts::CandleChart* chart, const Preferences& preferences, JobBar& jobs);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QAction* addTool(const ActionSpec& spec, const std::function<void()>& triggered);
    void showState();
    void showProblem();

    charts::CandleChart* chart_;
    DrawingBook& book_;
    DrawingEditor* editor_;
    QToolBar* strip_;
    Banner* banner_;
    QString shownProblem_;
    std::vector<QAction*> kinds_; ///< In the order of `Drawing::Kind`.
    QAction* delete_ = nullptr;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    QAction* hide_ = nullptr;
    QAction* retry_ = nullptr;
    QAction* cancel_ = nullptr;
};

} // namespace gb::ui
