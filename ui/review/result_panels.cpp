#include "ui/review/result_panels.h"

#include "charts/equity_chart.h"
#include "core/research/standing.h"
#include "ui/chart/report_plots.h"
#include "ui/review/headline.h"
#include "ui/review/pages.h"
#include "ui/review/trades_table.h"
#include "ui/shell/job_bar.h"
#include "ui/widgets/content_slot.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QScrollBar>

namespace gb::ui {

ResultPanels::ResultPanels(RunCursor& cursor, JobBar& jobs, QObject* parent)
    : QObject(parent),
      cursor_(cursor),
      standingJob_(
          jobs.addBriefJob("standingJob", tr("Adding up the run so far"), [this] { headline_->setMetrics(nullptr); })),
      headline_(new Headline),
      table_(new TradesTable),
      curve_(new charts::EquityChart),
      plots_(new ReportPlots),
      tradeSheet_(new Sheet("tradeSheet", tr("Selected trade"))),
      reportSheet_(new Sheet("reportSheet", tr("Report"))),
      tableSlot_(new ContentSlot(table_)),
      curveSlot_(new ContentSlot(curve_)),
      plotsSlot_(new ContentSlot(plots_)),
      tradeSlot_(new ContentSlot(tradeSheet_)),
      reportSlot_(new ContentSlot(reportSheet_)),
      tradesPage_(new QWidget) {
    curve_->setObjectName(QStringLiteral("equityChart"));
    auto* column = new QVBoxLayout(tradesPage_);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(headline_);
    column->addWidget(tableSlot_, 1);
    connect(table_, &TradesTable::tradeChosen, this, &ResultPanels::tradeChosen);
    connect(table_, &TradesTable::activated, this, &ResultPanels::tradeOpened);
    connect(curve_, &charts::EquityChart::timeClicked, this,
            [this](UtcSeconds time) { cursor_.inspect(cursor_.tickFrom(time)); });
    connect(reportSheet_, &Sheet::linkClicked, this, &ResultPanels::flagClicked);
    connect(&cursor, &RunCursor::runChanged, this, &ResultPanels::showRun);
    connect(&cursor, &RunCursor::moved, this, [this] { curve_->setHorizon(cursor_.horizonTime()); });
    connect(&cursor, &RunCursor::rested, this, &ResultPanels::follow);
}

QWidget* ResultPanels::equity() const {
    return curveSlot_;
}

QWidget* ResultPanels::returns() const {
    return plotsSlot_;
}

QWidget* ResultPanels::trade() const {
    return tradeSlot_;
}

QWidget* ResultPanels::report() const {
    return reportSlot_;
}

void ResultPanels::showNoRun(QAction* action) {
    tableSlot_->showHint(tr("A run's trades are listed here."), action);
    curveSlot_->showHint(tr("A run's equity and drawdown are drawn here."), action);
    plotsSlot_->showHint(tr("A run's monthly returns and R multiples are drawn here."), action);
    tradeSlot_->showHint(tr("The trade that you select in a run is described here."), action);
    reportSlot_->showHint(tr("A run's figures, warnings and assumptions are reported here."), action);
}

void ResultPanels::showRun() {
    const sim::Report& report = cursor_.run()->report;
    described_.reset();
    headline_->setCurrency(toQt(report.settings.account.currency));
    table_->setRun(cursor_.run());
    plots_->setRun(cursor_.run());

    std::vector<charts::EquitySample> samples;
    samples.reserve(report.equity.size());
    for (const sim::EquityPoint& point : report.equity) {
        samples.push_back({point.time, toMoney(point.equity), toMoney(point.deepestDrawdown)});
    }
    curve_->setCurve(std::move(samples), toMoney(report.settings.account.balance));
    curveSlot_->showContent();
    reportSheet_->setPage(reportPage(*cursor_.run(), zone_));
    reportSheet_->verticalScrollBar()->setValue(0);
}

void ResultPanels::follow() {
    showHeadline();
    showTrades();
    curve_->markTime(cursor_.playing() ? std::nullopt : std::optional(cursor_.time()));
    for (ContentSlot* slot : {reportSlot_, plotsSlot_}) {
        if (cursor_.horizon()) {
            slot->showHint(tr("This is about the whole run, so it is hidden during a replay."), endReplay_);
        } else {
            slot->showContent();
        }
    }
}

void ResultPanels::showHeadline() {
    const std::shared_ptr<const sim::Replay>& replay = cursor_.run()->replay;
    const std::optional<engine::Tick> horizon = cursor_.horizon();
    if (!horizon || !replay) {
        standingJob_->cancel();
        headline_->setMetrics(horizon ? nullptr : &cursor_.run()->report.metrics);
    } else if (!cursor_.playing() || !standingJob_->running()) {
        standingJob_->start(
            [replay, tick = *horizon](const Progress& /*progress*/) -> Result<sim::Metrics> {
                return research::standingAfter(*replay, tick).metrics;
            },
            [this](const Result<sim::Metrics>& metrics) { headline_->setMetrics(metrics ? &*metrics : nullptr); });
    }
}

void ResultPanels::showTrades() {
    const workspace::Backtest& run = *cursor_.run();
    const std::optional<UtcSeconds> horizon = cursor_.horizonTime();
    table_->setHorizon(horizon);
    if (table_->model()->rowCount() > 0) {
        tableSlot_->showContent();
    } else if (horizon) {
        tableSlot_->showHint(tr("No trade has closed so far."), nullptr);
    } else {
        tableSlot_->showHint(tr("This run made no trade. Blockers says why."), whenNoTrade_);
    }

    const std::optional<std::size_t> trade = cursor_.trade();
    if (horizon && (!trade || run.report.trades[*trade].exitTime > *horizon)) {
        tradeSlot_->showHint(tr("A trade is described here once the replay has passed its exit."), endReplay_);
    } else if (!trade) {
        tradeSlot_->showHint(run.report.trades.empty() ? tr("This run has no trade to describe.")
                                                       : tr("Select a trade to have it described."),
                             run.report.trades.empty() ? whenNoTrade_ : nullptr);
    } else {
        table_->selectTrade(*trade);
        if (std::exchange(described_, trade) != trade) {
            tradeSheet_->setPage(tradePage(run, *trade, zone_));
        }
        tradeSlot_->showContent();
    }
}

void ResultPanels::restyle(const DisplayZone& zone) {
    zone_ = zone;
    table_->setZone(zone);
    curve_->setColors(colors());
    curve_->setZone(zone.clock);
    plots_->restyle();
    if (cursor_.run()) {
        reportSheet_->setPage(reportPage(*cursor_.run(), zone));
        described_.reset();
        showTrades();
    }
}

} // namespace gb::ui
