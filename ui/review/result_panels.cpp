#include "ui/review/result_panels.h"

#include "charts/equity_chart.h"
#include "ui/review/headline.h"
#include "ui/review/pages.h"
#include "ui/review/trades_table.h"
#include "ui/widgets/content_slot.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QScrollBar>

namespace gb::ui {

ResultPanels::ResultPanels(QObject* parent)
    : QObject(parent),
      headline_(new Headline),
      table_(new TradesTable),
      curve_(new charts::EquityChart),
      tradeSheet_(new Sheet("tradeSheet", tr("Selected trade"))),
      reportSheet_(new Sheet("reportSheet", tr("Report"))),
      tableSlot_(new ContentSlot(table_)),
      curveSlot_(new ContentSlot(curve_)),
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
    connect(curve_, &charts::EquityChart::timeClicked, this, &ResultPanels::timeChosen);
    connect(reportSheet_, &Sheet::linkClicked, this, &ResultPanels::flagClicked);
}

QWidget* ResultPanels::equity() const {
    return curveSlot_;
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
    tradeSlot_->showHint(tr("The trade that you select in a run is described here."), action);
    reportSlot_->showHint(tr("A run's figures, warnings and assumptions are reported here."), action);
}

void ResultPanels::showRun(const std::shared_ptr<const workspace::Backtest>& run, QAction* whenNoTrade) {
    run_ = run;
    selected_.reset();
    const sim::Report& report = run->report;
    headline_->setReport(report);
    table_->setRun(run);
    if (report.trades.empty()) {
        tableSlot_->showHint(tr("This run made no trade. The report says why."), whenNoTrade);
        tradeSlot_->showHint(tr("This run has no trade to describe."), whenNoTrade);
    } else {
        tableSlot_->showContent();
    }

    std::vector<charts::EquitySample> samples;
    samples.reserve(report.equity.size());
    for (const sim::EquityPoint& point : report.equity) {
        samples.push_back({point.time, toMoney(point.equity), toMoney(point.deepestDrawdown)});
    }
    curve_->setCurve(std::move(samples), toMoney(report.settings.account.balance));
    curve_->markTime(std::nullopt);
    curveSlot_->showContent();
    reportSheet_->verticalScrollBar()->setValue(0);
    reportSlot_->showContent();
}

void ResultPanels::selectTrade(std::size_t index) {
    selected_ = index;
    table_->selectTrade(index);
    curve_->markTime(run_->report.trades[index].exitTime);
    tradeSheet_->setPage(tradePage(*run_, index, zone_));
    tradeSlot_->showContent();
}

void ResultPanels::restyle(const DisplayZone& zone) {
    zone_ = zone;
    table_->setZone(zone);
    curve_->setColors(colors());
    curve_->setZone(zone.clock);
    if (run_) {
        reportSheet_->setPage(reportPage(*run_, zone));
    }
    if (selected_) {
        selectTrade(*selected_);
    }
}

} // namespace gb::ui
