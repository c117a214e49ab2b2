#pragma once

#include "charts/chart_state.h"

#include <QObject>

class QAction;
class QActionGroup;
class QMenu;
class QToolBar;
class QToolButton;

namespace gb::charts {
class CandleChart;
}

namespace gb::ui {

class Preferences;

/// The buttons that belong with a candle chart: symbol, timeframe, overlays, go to date and reset.
class ChartTools : public QObject {
    Q_OBJECT

public:
    /// The chart's hidden overlays are remembered under the name of `view`, in which the shortcuts work.
    ChartTools(charts::CandleChart* chart, Preferences& preferences, QWidget* view);

    void addPickersTo(QToolBar* bar);
    void addButtonsTo(QToolBar* bar);
    void fillMenu(QMenu& menu) const;

    /// Shows what the chart has now. No timeframe finer than `finest` is offered.
    void showState(const QStringList& symbols, std::size_t symbol, Timeframe finest);

signals:
    void symbolChosen(std::size_t symbol);
    void timeframeChosen(gb::Timeframe timeframe);

private:
    void addOverlays();
    void listStudies();
    void askForDate();
    void setEnabled(bool enabled);

    charts::CandleChart* chart_;
    Preferences& preferences_;
    QWidget* view_;
    QToolButton* symbolButton_;
    QAction* symbolItem_ = nullptr; ///< The toolbar's handles, through which it shows and hides buttons.
    std::vector<QAction*> timeframeItems_;
    QActionGroup* timeframes_;
    QToolButton* overlayButton_;
    QList<QAction*> studyActions_;
    QAction* goToDate_;
    QAction* reset_;
    QAction* zoomIn_;
    QAction* zoomOut_;
};

} // namespace gb::ui
