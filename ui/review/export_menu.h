#pragma once

#include "core/workspace/files.h"
#include "core/workspace/job.h"
#include "ui/review/replay/run_cursor.h"

class QAction;
class QToolBar;
class QToolButton;

namespace gb::charts {
class CandleChart;
}

namespace gb::ui {

class JobBar;
struct ActionSpec;

/// Saves the shown run's trades, report, log and chart.
class ExportMenu : public QObject {
    Q_OBJECT

public:
    /// `leading` are put first in the menu.
    ExportMenu(RunCursor& cursor, charts::CandleChart* chart, JobBar& jobs, QToolBar* bar,
               const QList<QAction*>& leading);

signals:
    void done(const QString& message);
    void failed(const gb::Problem& problem);

private:
    /// It is called on a worker thread.
    using Writer = std::function<Result<void>(const workspace::TextSink& sink, const Progress& progress)>;

    void addReports(QWidget* view);
    void addLogs(QWidget* view);
    void addPictures(QWidget* view);
    void add(QWidget* view, const ActionSpec& spec, const std::function<void()>& triggered);
    void save(const QString& filter, const QString& fileName, const std::function<std::string()>& content);
    void stream(const QString& filter, const QString& fileName, const Writer& writer);
    void setEnabled(bool enabled);

    RunCursor& cursor_;
    charts::CandleChart* chart_;
    workspace::LatestJob* job_;
    QToolButton* button_;
    QList<QAction*> exports_;
    QString folder_; ///< Of the last file that was saved.
};

} // namespace gb::ui
