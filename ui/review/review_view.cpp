#include "ui/review/review_view.h"

#include "charts/candle_chart.h"
#include "ui/review/chart_tools.h"
#include "ui/review/export_menu.h"
#include "ui/review/result_panels.h"
#include "ui/review/settings_form.h"
#include "ui/review/source_pickers.h"
#include "ui/review/why_panel.h"
#include "ui/shell/job_bar.h"
#include "ui/shell/preferences.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/content_slot.h"
#include "ui/widgets/figures.h"

namespace gb::ui {
namespace {

/// Where the user was in a run, so that running the same playbook again comes back there.
struct Place {
    Timeframe timeframe = Timeframe::M1;
    UtcSeconds time = 0;
};

struct FinishedRun {
    RunScene scene;
    std::optional<std::size_t> trade;
};

/// The one nearest to the place, or else the last that ended by the playbook's own rules.
std::optional<std::size_t> tradeToShow(const std::vector<engine::Trade>& trades, std::optional<Place> place) {
    if (trades.empty()) {
        return std::nullopt;
    }
    if (place) {
        const auto distance = [&place](const engine::Trade& trade) { return std::abs(trade.entryTime - place->time); };
        return std::ranges::min_element(trades, {}, distance) - trades.begin();
    }
    const bool cutShort = trades.size() > 1 && trades.back().exitReason == engine::ExitReason::EndOfData;
    return trades.size() - (cutShort ? 2 : 1);
}

Result<FinishedRun> runAndChart(const RunChoice& choice, std::optional<Place> place, const Progress& progress) {
    const auto run = choice.request().and_then([&progress](const workspace::BacktestRequest& request) {
        return runBacktest(request, progress.part(0, 0.85));
    });
    if (!run) {
        return fail(run.error());
    }
    const sim::Report& report = (*run)->report;
    const std::optional<std::size_t> trade = tradeToShow(report.trades, place);
    const Timeframe timeframe = place ? std::max(place->timeframe, report.baseTimeframe) : naturalTimeframe(**run);
    return buildScene(*run, trade ? report.trades[*trade].symbol : 0, timeframe, progress.part(0.85, 1))
        .map([trade](const RunScene& scene) { return FinishedRun{scene, trade}; });
}

} // namespace

ReviewView::ReviewView(const Shell& shell)
    : View("review", tr("Review")),
      shell_(shell),
      runJob_(shell.jobs.addJob("runJob", tr("Running the backtest"), [this] { runCancelled(); })),
      chartJob_(shell.jobs.addJob("chartJob", tr("Preparing the chart"), [this] { syncTools(); })) {
    buildCentre();
    buildPanels();
    buildToolBar();
    showNoRun(tr("Choose a playbook and price data, or drop their files here."), runExample_);
    connect(&shell.preferences, &Preferences::themeChanged, this, &ReviewView::restyle);
    connect(&shell.zone, &ZonePicker::changed, this, &ReviewView::restyle);
    restyle();
}

void ReviewView::run(RunChoice choice) {
    choice_ = std::move(choice);
    runChanged();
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

void ReviewView::runChanged() {
    form_->refresh();
    start();
}

void ReviewView::start() {
    problem_.reset();
    errorBanner_->hide();
    sources_->refresh();
    const std::size_t changed = choice_.settings.size();
    settingsPanel_->toggleViewAction()->setIconText(u' ' +
                                                    (changed == 0 ? tr("Settings") : tr("Settings · %1").arg(changed)));

    std::optional<Place> place;
    if (!shown_.run) {
        showNoRun(tr("Running the backtest…"), nullptr);
    } else if (choice_.playbookPath() == shown_.run->request.playbookPath) {
        place =
            Place{shownTimeframe(), selected_ ? shown_.run->report.trades[*selected_].entryTime : chart_->centreTime()};
    }
    runJob_->start([choice = choice_, place](const Progress& progress) { return runAndChart(choice, place, progress); },
                   [this](const Result<FinishedRun>& finished) {
                       if (finished) {
                           showRun(finished->scene, finished->trade);
                       } else {
                           runFailed(finished.error());
                       }
                   });
}

void ReviewView::runFailed(const Problem& problem) {
    if (!shown_.run) {
        showNoRun(tr("The chart appears once a backtest has run. Mend the error above, or start from the example."),
                  runExample_);
    }
    showProblem(shown_.run ? tr("The backtest could not run. The last good run is still shown.")
                           : tr("The backtest could not run."),
                problem);
    if (const QString flag = form_->markFieldsNamedIn(toQt(problem.describe())); !flag.isEmpty()) {
        showField(flag);
    }
}

void ReviewView::runCancelled() {
    if (shown_.run) {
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
    chartSlot_->showHint(hint, action);
    results_->showNoRun(action);
    why_->clear(action);
}

void ReviewView::showField(const QString& flag) {
    settingsPanel_->show();
    settingsPanel_->raise();
    form_->focusField(flag);
}

void ReviewView::showRun(const RunScene& result, std::optional<std::size_t> trade) {
    const workspace::Backtest& run = *result.run;
    const sim::Report& report = run.report;
    chartJob_->cancel();
    selected_.reset();
    chart_->selectTrade(std::nullopt);
    chart_->pickTime(std::nullopt);
    why_->clear(nullptr);
    previousTrade_->setEnabled(false);
    nextTrade_->setEnabled(false);
    form_->markFieldsNamedIn({});
    sources_->noteSuccess(run);
    exports_->setRun(result.run);
    results_->showRun(result.run, sources_->openPlaybook);

    // The first notice about synthetic data says so, which the chart's own tag does in less room.
    QStringList notices;
    for (std::size_t i = report.synthetic ? 1 : 0; i < report.notices.size(); ++i) {
        notices.append(toQt(report.notices[i]));
    }
    if (report.trades.empty()) {
        notices.append(tr("This run made no trade."));
    }
    for (const std::string& reason : run.whyNoTrade) {
        notices.append(toQt(reason));
    }
    noticeBanner_->showSentences(notices);
    setStatus(tr("%1 bars of %2 · trades: %3 · read in %4 ms, run in %5 ms")
                  .arg(countText(report.bars), toQt(nameOf(report.baseTimeframe)), countText(report.metrics.trades),
                       numberText(1'000 * run.loadSeconds, 0), numberText(1'000 * run.engineSeconds, 0)));
    showScene(result);
    if (hasFocus()) {
        chart_->setFocus();
    }
    if (trade) {
        selectTrade(*trade, true);
    }
}

void ReviewView::loadChart(std::size_t symbol, Timeframe timeframe, bool showSelectedTrade) {
    const auto build = [run = shown_.run, symbol, timeframe](const Progress& progress) {
        return buildScene(run, symbol, timeframe, progress);
    };
    chartJob_->start(build, [this, showSelectedTrade](const Result<RunScene>& scene) {
        if (!scene) {
            showProblem(tr("The chart could not be prepared."), scene.error());
            syncTools();
            return;
        }
        showScene(*scene);
        if (showSelectedTrade) {
            chart_->showSelectedTrade();
        }
    });
}

void ReviewView::showScene(const RunScene& scene) {
    shown_ = scene;
    chartSlot_->showContent();
    restyle();
    chart_->setScene(scene.scene);
    syncTools();
}

void ReviewView::syncTools() {
    QStringList symbols;
    for (const SymbolSpec& symbol : shown_.run->report.symbols) {
        symbols.append(toQt(symbol.name));
    }
    tools_->showState(symbols, shown_.symbol, shown_.run->report.baseTimeframe);
}

void ReviewView::selectTrade(std::size_t index, bool bringIntoView) {
    const std::vector<engine::Trade>& trades = shown_.run->report.trades;
    selected_ = index;
    previousTrade_->setEnabled(index > 0);
    nextTrade_->setEnabled(index + 1 < trades.size());
    results_->selectTrade(index);
    chart_->selectTrade(index);
    explain(trades[index].symbol, trades[index].entryTime, trades[index].entryTime + 1);
    if (trades[index].symbol != shown_.symbol) {
        loadChart(trades[index].symbol, shownTimeframe(), true);
    } else if (bringIntoView) {
        // A chart that is on its way for the trade before may be of another symbol.
        chartJob_->cancel();
        syncTools();
        chart_->showSelectedTrade();
    }
}

void ReviewView::explainCandle(std::size_t bar) {
    const Bars& bars = shown_.scene->bars();
    explain(shown_.symbol, bars.time[bar],
            bar + 1 < bars.size() ? bars.time[bar + 1] : std::numeric_limits<UtcSeconds>::max());
    whyPanel_->raise();
}

void ReviewView::explain(std::size_t symbol, UtcSeconds from, UtcSeconds until) {
    chart_->pickTime(from);
    why_->explain(shown_.run, symbol, from, until);
}

void ReviewView::restyle() {
    const DisplayZone zone =
        shell_.zone.zoneFor(shown_.run ? shown_.run->histories[shown_.symbol]->clock : ZoneClock());
    chart_->setColors(colors());
    chart_->setZone(zone.clock, zone.name);
    results_->restyle(zone);
    why_->restyle(zone);
    errorBanner_->restyle();
    noticeBanner_->restyle();
}

} // namespace gb::ui
