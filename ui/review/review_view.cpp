#include "ui/review/review_view.h"

#include "charts/candle_chart.h"
#include "ui/review/blockers_panel.h"
#include "ui/review/notes/bookmarks_panel.h"
#include "ui/review/replay/conversation_panel.h"
#include "ui/review/replay/phase_panel.h"
#include "ui/review/replay/run_chart.h"
#include "ui/review/replay/transport.h"
#include "ui/review/result_panels.h"
#include "ui/review/rules/rules_watch.h"
#include "ui/review/why_panel.h"
#include "ui/runs/finished_run.h"
#include "ui/runs/rules_picker.h"
#include "ui/runs/settings_form.h"
#include "ui/runs/source_pickers.h"
#include "ui/shell/job_bar.h"
#include "ui/shell/preferences.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/figures.h"

namespace gb::ui {

ReviewView::ReviewView(const Shell& shell)
    : View("review", tr("Review")),
      shell_(shell),
      runJob_(shell.jobs.addJob("runJob", tr("Running the backtest"), [this] { runCancelled(); })),
      cursor_(new RunCursor(this)),
      keeper_(new RunKeeper(shell, this)) {
    buildCentre();
    buildPanels();
    buildChat();
    buildToolBar();
    showNoRun(tr("Choose a playbook and price data, or drop their files here."), runExample_);
    connect(keeper_, &RunKeeper::kept, this, &ReviewView::runKept);
    connect(keeper_, &RunKeeper::savedIn, sources_, &SourcePickers::noteRunFile);
    connect(keeper_, &RunKeeper::done, this, &View::announced);
    connect(keeper_, &RunKeeper::failed, this, &ReviewView::showProblem);
    connect(chart_, &RunChart::sceneChanged, this, &ReviewView::restyle);
    connect(&shell.preferences, &Preferences::themeChanged, this, &ReviewView::restyle);
    connect(&shell.zone, &ZonePicker::changed, this, &ReviewView::restyle);
    restyle();
}

void ReviewView::run(RunChoice choice) {
    if (choice.runFile.isEmpty()) {
        choice_ = std::move(choice);
    } else {
        choice_ = RunChoice::remembered(shell_.preferences);
        choice_.runFile = choice.runFile;
    }
    runChanged();
}

void ReviewView::openRun(const QString& path, std::optional<UtcSeconds> time, const QString& symbol) {
    choice_.runFile = path;
    startAt(time ? std::optional(RunPlace{*time, symbol.toStdString()}) : std::nullopt);
}

bool ReviewView::openFiles(const QStringList& paths) {
    if (const auto used = choice_.useFiles(paths); used) {
        runChanged();
    } else {
        showProblem(tr("These files were not opened."), used.error());
    }
    return true;
}

void ReviewView::remember() {
    choice_.remember(shell_.preferences);
}

void ReviewView::prepareToClose() {
    bookmarks_->finishEditing();
    keeper_->retry();
}

QString ReviewView::workAtRisk() const {
    return keeper_->hasUnwrittenNotes() ? tr("Some bookmarks could not be saved in their run's file.") : QString();
}

void ReviewView::runChanged() {
    form_->refresh();
    start();
}

void ReviewView::start() {
    const std::shared_ptr<const workspace::Backtest>& shown = cursor_->run();
    const bool again = shown && choice_.runFile == shownFile_ &&
                       (!shownFile_.isEmpty() || choice_.playbookPath() == shown->request.playbookPath);
    startAt(again ? std::optional(
                        RunPlace{cursor_->time(), shown->report.symbols[cursor_->symbol()].name, chart_->timeframe()})
                  : std::nullopt);
}

void ReviewView::startAt(const std::optional<RunPlace>& place) {
    problem_.reset();
    showsChoice_ = playsAfterReload_ = false;
    errorBanner_->hide();
    showChoice();
    if (!cursor_->run()) {
        showNoRun(tr("Running the backtest…"), nullptr);
    }
    runJob_->start([choice = choice_, place](const Progress& progress) { return runAndChart(choice, place, progress); },
                   [this](const Result<FinishedRun>& finished) {
                       if (finished) {
                           showRun(*finished);
                       } else {
                           runFailed(finished.error());
                       }
                   });
}

void ReviewView::showChoice() {
    sources_->refresh();
    rules_->refresh();
    rulesWatch_->follow(choice_.runFile.isEmpty() ? choice_.rules.file() : QString());
    // A saved run's settings are in its report, and cannot be changed.
    const bool saved = !choice_.runFile.isEmpty();
    const std::size_t changed = saved ? 0 : choice_.settings.size();
    QAction* toggle = panels_.settings->toggleViewAction();
    toggle->setIconText(u' ' + (changed == 0 ? tr("Settings") : tr("Settings · %1").arg(changed)));
    toggle->setEnabled(!saved);
    form_->setEnabled(!saved);
    if (saved) {
        panels_.settings->hide();
    }
}

void ReviewView::runFailed(const Problem& problem) {
    if (!cursor_->run()) {
        showNoRun(tr("The chart appears once a backtest has run. Mend the error above, or start from the example."),
                  runExample_);
    }
    if (!choice_.runFile.isEmpty()) {
        choice_.runFile = shownFile_;
        showChoice();
        showProblem(tr("The saved run could not be opened."), problem);
        return;
    }
    showProblem(cursor_->run() ? tr("The backtest could not run. The last good run is still shown.")
                               : tr("The backtest could not run."),
                problem);
    if (const QString flag = form_->markFieldsNamedIn(toQt(problem.describe())); !flag.isEmpty()) {
        showField(flag);
    }
}

void ReviewView::runCancelled() {
    playsAfterReload_ = false;
    if (cursor_->run()) {
        errorBanner_->showSentences({tr("The run was cancelled. The run before it is still shown.")});
    } else {
        showNoRun(tr("The run was cancelled."), runAction_);
    }
}

void ReviewView::showProblem(const QString& summary, const Problem& problem) {
    problem_ = problem;
    errorBanner_->showProblem(summary, problem);
}

void ReviewView::showNoRun(const QString& hint, QAction* action) {
    chart_->widget()->showHint(hint, action);
    results_->showNoRun(action);
    why_->clear(action);
}

void ReviewView::showField(const QString& flag) {
    if (!choice_.runFile.isEmpty()) {
        emit announced(tr("A saved run's settings cannot be changed."));
        return;
    }
    panels_.settings->show();
    panels_.settings->raise();
    form_->focusField(flag);
}

void ReviewView::showRun(const FinishedRun& finished) {
    const workspace::Backtest& run = *finished.opened.backtest;
    bookmarks_->finishEditing();
    shownFile_ = finished.file;
    form_->markFieldsNamedIn({});
    showsChoice_ = true;
    sources_->noteSuccess(run);
    rules_->noteSuccess(run);
    if (!run.request.hasPlaybook() && !panels_.phases->visibleRegion().isEmpty()) {
        panels_.equity->raise();
    }
    chart_->setRun(finished.scene);
    cursor_->setRun(finished.opened.backtest, finished.trade, finished.time);
    keeper_->setRun(finished.opened, finished.file);
    showNotices();
    setStatus(tr("%1 bars of %2 · trades: %3 · read in %4 ms, run in %5 ms")
                  .arg(countText(run.report.bars), toQt(nameOf(run.report.baseTimeframe)),
                       countText(run.report.metrics.trades), numberText(1'000 * run.loadSeconds, 0),
                       numberText(1'000 * run.engineSeconds, 0)));
    if (hasFocus()) {
        chart_->candles()->setFocus();
    }
    if (finished.trade) {
        chart_->showTrade();
    }
    if (finished.opened.notes != workspace::RunNotes()) {
        panels_.bookmarks->raise();
    }
}

void ReviewView::showNotices() {
    const workspace::Backtest& run = *cursor_->run();
    // The first notice about synthetic data says so, which the chart's own tag does in less room.
    QStringList notices;
    for (std::size_t i = run.report.synthetic ? 1 : 0; i < run.report.notices.size(); ++i) {
        notices.append(toQt(run.report.notices[i]));
    }
    if (run.report.trades.empty()) {
        notices.append(tr("This run made no trade."));
    }
    for (const std::string& reason : run.whyNoTrade) {
        notices.append(toQt(reason));
    }
    noticeBanner_->showSentences(notices);
}

void ReviewView::showTrade(std::size_t index) {
    cursor_->selectTrade(index);
    chart_->showTrade();
}

void ReviewView::restyle() {
    const RunScene& shown = chart_->shown();
    const DisplayZone zone = shell_.zone.zoneFor(shown.run ? shown.run->histories[shown.symbol]->clock : ZoneClock());
    chart_->candles()->setColors(colors());
    chart_->candles()->setZone(zone.clock, zone.name);
    phases_->setColors(colors());
    transport_->restyle(zone);
    results_->restyle(zone);
    why_->restyle(zone);
    conversation_->restyle(zone);
    bookmarks_->restyle(zone);
    blockers_->restyle();
    errorBanner_->restyle();
    noticeBanner_->restyle();
}

} // namespace gb::ui
