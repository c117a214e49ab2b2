#include "ui/review/export_menu.h"

#include "charts/candle_chart.h"
#include "core/workspace/exports.h"
#include "core/workspace/html/html_report.h"
#include "core/workspace/runs/conversation.h"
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

ExportMenu::ExportMenu(RunCursor& cursor, charts::CandleChart* chart, JobBar& jobs, QToolBar* bar,
                       const QList<QAction*>& leading)
    : QObject(bar),
      cursor_(cursor),
      chart_(chart),
      job_(jobs.addJob("saveJob", tr("Saving"))),
      button_(makeMenuButton({"export", tr("Save and export"), tr("Alt+E"), "export"}, "quiet")) {
    button_->menu()->addActions(leading);
    for (const auto addGroup : {&ExportMenu::addReports, &ExportMenu::addLogs, &ExportMenu::addPictures}) {
        button_->menu()->addSeparator();
        (this->*addGroup)(bar->parentWidget());
    }
    bar->addWidget(button_);
    connect(job_, &workspace::LatestJob::finished, this, [this] { setEnabled(true); });
    connect(&cursor, &RunCursor::runChanged, this, [this] { setEnabled(!job_->running()); });
    setEnabled(false);
}

void ExportMenu::addReports(QWidget* view) {
    add(view, {"exportHtml", tr("Save the report as a web page…"), tr("Ctrl+Shift+H")}, [this] {
        save(tr("Web pages (*.html)"), tr("report.html"),
             [run = cursor_.run()] { return workspace::htmlReport(*run); });
    });
    add(view, {"exportReport", tr("Save the report as JSON…"), tr("Ctrl+Shift+E")}, [this] {
        save(tr("Reports (*.json)"), tr("report.json"), [run = cursor_.run()] { return workspace::reportJson(*run); });
    });
    add(view, {"exportTrades", tr("Save the trades as CSV…"), tr("Ctrl+E")}, [this] {
        save(tr("Trades (*.csv)"), tr("trades.csv"), [run = cursor_.run()] { return workspace::tradesCsv(*run); });
    });
}

void ExportMenu::addLogs(QWidget* view) {
    const auto saveLog = [this](const workspace::LogRequest& request) {
        stream(tr("Logs (*.json)"), tr("log.json"),
               [run = cursor_.run(), request](const workspace::TextSink& sink, const Progress& progress) {
                   return workspace::writeLog(*run, request, sink, progress);
               });
    };
    add(view, {"exportLogInView", tr("Save the log of the candles in view…"), tr("Ctrl+J")}, [this, saveLog] {
        const charts::Frame& frame = chart_->frame();
        const std::optional<UtcSeconds> horizon = cursor_.horizonTime();
        saveLog({frame.startTime, horizon ? std::min(frame.endTime, *horizon + 1) : frame.endTime});
    });
    add(view, {"exportLogOfChanges", tr("Save the log of every change…"), tr("Ctrl+Shift+J")},
        [saveLog] { saveLog({.changesOnly = true}); });
}

void ExportMenu::addPictures(QWidget* view) {
    add(view, {"saveChart", tr("Save the chart as PNG…"), tr("Ctrl+Shift+P")}, [this] {
        save(tr("Pictures (*.png)"), tr("chart.png"), [image = chart_->snapshot()] { return asPng(image); });
    });
    add(view, {"copyChart", tr("Copy the chart"), tr("Ctrl+Shift+C")}, [this] {
        QGuiApplication::clipboard()->setImage(chart_->snapshot());
        emit done(tr("The chart is on the clipboard."));
    });
}

void ExportMenu::add(QWidget* view, const ActionSpec& spec, const std::function<void()>& triggered) {
    exports_.append(makeAction(view, spec, triggered));
    button_->menu()->addAction(exports_.back());
}

void ExportMenu::save(const QString& filter, const QString& fileName, const std::function<std::string()>& content) {
    stream(filter, fileName, [content](const workspace::TextSink& sink, const Progress& progress) -> Result<void> {
        const std::string bytes = content();
        if (!progress.report(0.8)) {
            return cancelled();
        }
        sink(bytes);
        return {};
    });
}

void ExportMenu::stream(const QString& filter, const QString& fileName, const Writer& writer) {
    const auto start = [this, writer](const QString& path) {
        folder_ = QFileInfo(path).path();
        setEnabled(false); // A second export would replace this one.
        const auto write = [writer, file = path.toStdString()](const Progress& progress) {
            return workspace::saveStream(file, [&](const workspace::TextSink& sink) { return writer(sink, progress); });
        };
        job_->start(write, [this, path](const Result<void>& saved) {
            if (saved) {
                emit done(tr("Saved %1").arg(path));
            } else {
                emit failed(saved.error());
            }
        });
    };
    askWhereToSave(button_->window(), {tr("Export"), filter, QDir(folder_).filePath(fileName)}, start);
}

void ExportMenu::setEnabled(bool enabled) {
    for (QAction* action : std::as_const(exports_)) {
        action->setEnabled(enabled);
    }
}

} // namespace gb::ui
