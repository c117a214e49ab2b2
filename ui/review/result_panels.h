#pragma once

#include "ui/review/replay/run_cursor.h"
#include "ui/shell/zone_picker.h"

class QAction;

namespace gb::charts {
class EquityChart;
}

namespace gb::workspace {
class LatestJob;
}

namespace gb::ui {

class ContentSlot;
class Headline;
class JobBar;
class ReportPlots;
class Sheet;
class TradesTable;

/// The contents of the panels with a run's results. During a replay they show only what has happened so far.
class ResultPanels : public QObject {
    Q_OBJECT

public:
    /// The widgets have no parent until they are put in panels.
    ResultPanels(RunCursor& cursor, JobBar& jobs, QObject* parent);

    [[nodiscard]] QWidget* trades() const { return tradesPage_; }
    [[nodiscard]] QWidget* equity() const;
    [[nodiscard]] QWidget* returns() const;
    [[nodiscard]] QWidget* trade() const;
    [[nodiscard]] QWidget* report() const;

    /// Says what each panel is for, with `action` as the way to fill them.
    void showNoRun(QAction* action);
    /// The ways on from a run with no trade, and from what a replay hides.
    void offer(QAction* whenNoTrade, QAction* endReplay) {
        whenNoTrade_ = whenNoTrade;
        endReplay_ = endReplay;
    }
    /// Writes everything again, in this zone and the present theme.
    void restyle(const DisplayZone& zone);

signals:
    void tradeChosen(std::size_t index);
    /// By a double click or Enter.
    void tradeOpened();
    void flagClicked(const QString& flag);

private:
    void showRun();
    void follow();
    void showHeadline();
    void showTrades();

    RunCursor& cursor_;
    workspace::LatestJob* standingJob_;
    std::optional<std::size_t> described_;
    QAction* whenNoTrade_ = nullptr;
    QAction* endReplay_ = nullptr;
    DisplayZone zone_;
    Headline* headline_;
    TradesTable* table_;
    charts::EquityChart* curve_;
    ReportPlots* plots_;
    Sheet* tradeSheet_;
    Sheet* reportSheet_;
    ContentSlot* tableSlot_;
    ContentSlot* curveSlot_;
    ContentSlot* plotsSlot_;
    ContentSlot* tradeSlot_;
    ContentSlot* reportSlot_;
    QWidget* tradesPage_;
};

} // namespace gb::ui
