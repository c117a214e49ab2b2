#include "charts/candle_chart.h"
#include "ui/review/chart_tools.h"
#include "ui/review/export_menu.h"
#include "ui/review/result_panels.h"
#include "ui/review/review_view.h"
#include "ui/review/settings_form.h"
#include "ui/review/source_pickers.h"
#include "ui/review/why_panel.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/content_slot.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolBar>

namespace gb::ui {

void ReviewView::buildCentre() {
    errorBanner_ = new Banner("errorBanner", Tone::Down, runFlags());
    noticeBanner_ = new Banner("noticeBanner", Tone::Warning, runFlags());
    chart_ = new charts::CandleChart;
    chart_->setObjectName(QStringLiteral("chart"));
    chartSlot_ = new ContentSlot(chart_);
    auto* card = new QFrame;
    setRole(card, "card");
    auto* inside = new QVBoxLayout(card);
    inside->setContentsMargins(2, 2, 2, 2);
    inside->addWidget(chartSlot_);

    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins(0, 0, 0, 0);
    for (Banner* banner : {errorBanner_, noticeBanner_}) {
        column->addWidget(banner);
        connect(banner, &Banner::linkClicked, this, &ReviewView::showField);
    }
    column->addWidget(card, 1);
    setCentralWidget(centre);
    setFocusPolicy(Qt::ClickFocus);
    connect(chart_, &charts::CandleChart::tradeClicked, this, [this](std::size_t index) {
        selectTrade(index, false);
        tradePanel_->raise();
    });
    connect(chart_, &charts::CandleChart::candleChosen, this, &ReviewView::explainCandle);
}

void ReviewView::buildPanels() {
    form_ = new SettingsForm(choice_);
    results_ = new ResultPanels(this);
    why_ = new WhyPanel(shell_.jobs, this);
    settingsPanel_ = addPanel({"settings", tr("Run settings"), tr("Ctrl+,")}, form_);
    whyPanel_ = addPanel({"why", tr("Why"), tr("F4")}, why_->widget());
    tradesPanel_ = addPanel({"trades", tr("Trades"), tr("F6")}, results_->trades());
    equityPanel_ = addPanel({"equity", tr("Equity"), tr("F7")}, results_->equity());
    tradePanel_ = addPanel({"trade", tr("Selected trade"), tr("F8")}, results_->trade());
    reportPanel_ = addPanel({"report", tr("Report"), tr("F9")}, results_->report());
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);

    connect(form_, &SettingsForm::runRequested, this, &ReviewView::start);
    connect(form_, &SettingsForm::filesRequested, this, [this](bool rateFiles) { sources_->addFiles(rateFiles); });
    connect(results_, &ResultPanels::tradeChosen, this, [this](std::size_t index) {
        selectTrade(index, true);
        tradePanel_->raise();
    });
    connect(results_, &ResultPanels::timeChosen, chart_, &charts::CandleChart::showTime);
    connect(results_, &ResultPanels::flagClicked, this, &ReviewView::showField);
}

void ReviewView::buildToolBar() {
    QToolBar* bar = addToolBar(windowTitle());
    bar->setObjectName(QStringLiteral("reviewBar"));
    bar->setMovable(false);
    bar->setIconSize(buttonIconSize);
    bar->setContentsMargins(0, 0, 0, 6);

    sources_ = new SourcePickers(choice_, shell_.preferences, bar);
    connect(sources_, &SourcePickers::chosen, this, &ReviewView::runChanged);
    QAction* settings = settingsPanel_->toggleViewAction();
    settings->setIcon(themedIcon(QStringLiteral("settings"), Tone::Dim));
    settings->setIconVisibleInMenu(false);
    settings->setToolTip(tr("Run settings (%1)").arg(settings->shortcut().toString(QKeySequence::NativeText)));
    bar->addWidget(makeButton(settings, "plain", Qt::ToolButtonTextBesideIcon));
    runAction_ = makeAction(this, {"run", tr("Run"), tr("F5"), "run"}, [this] { start(); });
    runAction_->setIcon(themedIcon(QStringLiteral("run"), Tone::Accent));
    runAction_->setIconText(u' ' + runAction_->text());
    runExample_ = makeAction(this, {"runExample", tr("Run the example"), tr("Ctrl+F5")}, [this] { run({}); });
    bar->addWidget(makeButton(runAction_, "primary", Qt::ToolButtonTextBesideIcon));
    bar->addSeparator();

    tools_ = new ChartTools(chart_, shell_.preferences, this);
    tools_->addPickersTo(bar);
    connect(tools_, &ChartTools::symbolChosen, this, [this](std::size_t symbol) {
        chart_->pickTime(std::nullopt);
        why_->clear(nullptr);
        loadChart(symbol, shownTimeframe());
    });
    connect(tools_, &ChartTools::timeframeChosen, this,
            [this](Timeframe timeframe) { loadChart(shown_.symbol, timeframe); });
    bar->addSeparator();

    previousTrade_ = makeAction(this, {"previousTrade", tr("Previous trade"), tr("Alt+Left"), "previous"},
                                [this] { selectTrade(*selected_ - 1, true); });
    nextTrade_ = makeAction(this, {"nextTrade", tr("Next trade"), tr("Alt+Right"), "next"},
                            [this] { selectTrade(*selected_ + 1, true); });
    for (QAction* step : {previousTrade_, nextTrade_}) {
        step->setEnabled(false);
        bar->addWidget(makeButton(step, "plain"));
    }

    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    tools_->addButtonsTo(bar);
    exports_ = new ExportMenu(chart_, shell_.jobs, bar);
    connect(exports_, &ExportMenu::done, this, &View::announced);
    connect(exports_, &ExportMenu::failed, this,
            [this](const Problem& problem) { showProblem(tr("Nothing was saved."), problem); });
}

void ReviewView::arrangePanels() {
    addDockWidget(Qt::LeftDockWidgetArea, settingsPanel_);
    addDockWidget(Qt::BottomDockWidgetArea, tradesPanel_);
    splitDockWidget(tradesPanel_, equityPanel_, Qt::Horizontal);
    addDockWidget(Qt::RightDockWidgetArea, whyPanel_);
    splitDockWidget(whyPanel_, reportPanel_, Qt::Vertical);
    tabifyDockWidget(reportPanel_, tradePanel_);
    for (QDockWidget* panel : {tradesPanel_, equityPanel_, whyPanel_, tradePanel_, reportPanel_}) {
        panel->show();
    }
    reportPanel_->raise();
    settingsPanel_->hide();

    const QSize room = window()->size();
    const int line = fontMetrics().height();
    const int side = std::clamp(room.width() * 25 / 100, 20 * line, 30 * line);
    const int bottom = room.width() - side;
    resizeDocks({whyPanel_, tradesPanel_, equityPanel_}, {side, bottom * 65 / 100, bottom * 35 / 100}, Qt::Horizontal);
    const int details = room.height() * 44 / 100;
    resizeDocks({tradesPanel_, whyPanel_, reportPanel_},
                {room.height() * 29 / 100, details, room.height() - details - 9 * line}, Qt::Vertical);
}

void ReviewView::fillMenu(QMenu& menu) {
    menu.addActions({sources_->openPlaybook, sources_->openData, runAction_, runExample_});
    menu.addSeparator();
    menu.addActions({previousTrade_, nextTrade_});
    tools_->fillMenu(menu);
    menu.addSeparator();
}

} // namespace gb::ui
