#pragma once

#include "core/workspace/backtest.h"
#include "core/workspace/job.h"

class QToolBar;
class QToolButton;

namespace gb::charts {
class CandleChart;
}

namespace gb::ui {

class JobBar;

/// Saves the shown run's trades, report and chart.
class ExportMenu : public QObject {
    Q_OBJECT

public:
    ExportMenu(charts::CandleChart* chart, JobBar& jobs, QToolBar* bar);

    void setRun(std::shared_ptr<const workspace::Backtest> run);

signals:
    void done(const QString& message);
    void failed(const gb::Problem& problem);

private:
    /// `content` is called on a worker thread.
    void save(const QString& filter, const QString& fileName, const std::function<std::string()>& content);
    void setEnabled(bool enabled);

    workspace::LatestJob* job_;
    QToolButton* button_;
    std::shared_ptr<const workspace::Backtest> run_;
    QString folder_; ///< Of the last file that was saved.
};

} // namespace gb::ui
