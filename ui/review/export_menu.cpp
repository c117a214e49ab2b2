#include "ui/review/export_menu.h"

#include "charts/candle_chart.h"
#include "core/workspace/exports.h"
#include "ui/shell/job_bar.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/png.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMenu>
#include <QToolBar>

namespace gb::ui {

ExportMenu::ExportMenu(charts::CandleChart* chart, JobBar& jobs, QToolBar* bar)
    : QObject(bar),
      job_(jobs.addJob("saveJob", tr("Saving"))),
      button_(makeMenuButton({"export", tr("Export"), tr("Alt+E"), "export"}, "quiet")) {
    QWidget* view = bar->parentWidget();
    button_->menu()->addActions({
        makeAction(view, {"exportTrades", tr("Save the trades as CSV…"), tr("Ctrl+E")},
                   [this] {
                       save(tr("Trades (*.csv)"), tr("trades.csv"),
                            [run = run_] { return workspace::tradesCsv(*run); });
                   }),
        makeAction(view, {"exportReport", tr("Save the report as JSON…"), tr("Ctrl+Shift+E")},
                   [this] {
                       save(tr("Reports (*.json)"), tr("report.json"),
                            [run = run_] { return workspace::reportJson(*run); });
                   }),
        makeAction(view, {"saveChart", tr("Save the chart as PNG…"), tr("Ctrl+Shift+P")},
                   [this, chart] {
                       save(tr("Pictures (*.png)"), tr("chart.png"),
                            [image = chart->snapshot()] { return asPng(image); });
                   }),
        makeAction(view, {"copyChart", tr("Copy the chart"), tr("Ctrl+Shift+C")},
                   [this, chart] {
                       QGuiApplication::clipboard()->setImage(chart->snapshot());
                       emit done(tr("The chart is on the clipboard."));
                   }),
    });
    bar->addWidget(button_);
    connect(job_, &workspace::LatestJob::finished, this, [this] { setEnabled(true); });
    setEnabled(false);
}

void ExportMenu::setRun(std::shared_ptr<const workspace::Backtest> run) {
    run_ = std::move(run);
    setEnabled(!job_->running());
}

void ExportMenu::save(const QString& filter, const QString& fileName, const std::function<std::string()>& content) {
    askWhereToSave(button_->window(), {tr("Export"), filter, QDir(folder_).filePath(fileName)},
                   [this, content](const QString& path) {
                       folder_ = QFileInfo(path).path();
                       setEnabled(false); // A second export would replace this one.
                       const auto write = [content,
                                           file = path.toStdString()](const Progress& progress) -> Result<void> {
                           const std::string bytes = content();
                           return progress.report(0.8) ? workspace::saveFile(file, bytes) : cancelled();
                       };
                       job_->start(write, [this, path](const Result<void>& saved) {
                           if (saved) {
                               emit done(tr("Saved %1").arg(path));
                           } else {
                               emit failed(saved.error());
                           }
                       });
                   });
}

void ExportMenu::setEnabled(bool enabled) {
    for (QAction* action : button_->menu()->actions()) {
        action->setEnabled(enabled);
    }
}

} // namespace gb::ui
