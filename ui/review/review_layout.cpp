#include "charts/candle_chart.h"
#include "core/rulebook/regime.h"
#include "ui/chat/chat_panel.h"
#include "ui/review/blockers_panel.h"
#include "ui/review/chart_tools.h"
#include "ui/review/export_menu.h"
#include "ui/review/notes/bookmarks_panel.h"
#include "ui/review/replay/conversation_panel.h"
#include "ui/review/replay/phase_panel.h"
#include "ui/review/replay/run_chart.h"
#include "ui/review/replay/scrubber.h"
#include "ui/review/replay/transport.h"
#include "ui/review/result_panels.h"
#include "ui/review/review_view.h"
#include "ui/review/why_panel.h"
#include "ui/runs/rules_picker.h"
#include "ui/runs/settings_form.h"
#include "ui/runs/source_pickers.h"
#include "ui/widgets/banner.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolBar>

namespace gb::ui {

void ReviewView::buildCentre() {
    errorBanner_ = new Banner("errorBanner", Tone::Down, runFlags());
    noticeBanner_ = new Banner("noticeBanner", Tone::Warning, runFlags());
    chart_ = new RunChart(*cursor_, shell_, this);
    transport_ = new Transport(*cursor_, this);
    transport_->listenTo(chart_->candles());
    QFrame* card = onCard({chart_->widget(), transport_});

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

    connect(chart_, &RunChart::failed, this,
            [this](const Problem& problem) { showProblem(tr("The chart could not be prepared."), problem); });
    connect(transport_, &Transport::tradeChosen, this, &ReviewView::showTrade);
    connect(keeper_, &RunKeeper::notesChanged, transport_, [this] {
        std::vector<engine::Tick> ticks;
        std::ranges::transform(keeper_->notes().bookmarks, std::back_inserter(ticks),
                               &workspace::RunNotes::Bookmark::tick);
        transport_->scrubber().setBookmarks(std::move(ticks));
    });
}

void ReviewView::buildPanels() {
    form_ = new SettingsForm(choice_);
    results_ = new ResultPanels(*cursor_, shell_.jobs, this);
    why_ = new WhyPanel(*cursor_, shell_.jobs, this);
    conversation_ = new ConversationPanel(*cursor_, shell_.jobs);
    bookmarks_ = new BookmarksPanel(*cursor_, *keeper_, this);
    blockers_ = new BlockersPanel(*cursor_, shell_.jobs);
    phases_ = new PhasePanel(*cursor_);
    panels_ = {
        .settings = addPanel({"settings", tr("Run settings"), tr("Ctrl+,")}, form_),
        .why = addPanel({"why", tr("Why"), tr("F4")}, why_->widget()),
        .report = addPanel({"report", tr("Report"), tr("F9")}, results_->report()),
        .conversation = addPanel({"conversation", tr("Conversation"), tr("F3")}, conversation_),
        .trade = addPanel({"trade", tr("Trade"), tr("F8")}, results_->trade()),
        .bookmarks = addPanel({"bookmarks", tr("Bookmarks"), tr("Ctrl+Shift+B")}, bookmarks_),
        .trades = addPanel({"trades", tr("Trades"), tr("F6")}, results_->trades()),
        .blockers = addPanel({"blockers", tr("Blockers"), tr("Ctrl+F6")}, blockers_),
        .returns = addPanel({"returns", tr("Returns"), tr("Ctrl+F7")}, results_->returns()),
        .phases = addPanel({"phases", tr("Phase graph"), tr("Ctrl+F8")}, phases_),
        .equity = addPanel({"equity", tr("Equity"), tr("F7")}, results_->equity()),
    };
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);

    connect(form_, &SettingsForm::runRequested, this, &ReviewView::start);
    connect(form_, &SettingsForm::filesRequested, this, [this](bool rateFiles) { sources_->addFiles(rateFiles); });
    connect(results_, &ResultPanels::tradeChosen, this, &ReviewView::showTrade);
    connect(results_, &ResultPanels::tradeOpened, panels_.trade, &QWidget::raise);
    connect(results_, &ResultPanels::flagClicked, this, &ReviewView::showField);
    connect(chart_, &RunChart::candleChosen, panels_.why, &QWidget::raise);
    connect(chart_, &RunChart::warmUpChosen, why_, &WhyPanel::showWarmUp);
    connect(bookmarks_, &BookmarksPanel::wanted, this, [this] {
        panels_.bookmarks->show();
        panels_.bookmarks->raise();
    });
}

void ReviewView::buildChat() {
    static const auto hasPlaybook = [](const auto& run) { return run && !(run->rules && run->rules->tradesAlone); };
    chat_ = new ChatPanel(shell_, *this, [this] {
        const auto& run = cursor_->run();
        workspace::ChatSubject subject{.run = run};
        if (!hasPlaybook(run)) {
            return subject;
        }
        subject.id = workspace::chatIdOf(*run->playbook);
        subject.name = run->playbook->name;
        subject.text = run->playbook->document->source();
        subject.path = shownFile_.isEmpty() && run->request.playbookSource.empty() ? run->request.playbookPath : "";
        if (const auto trade = cursor_->trade()) {
            subject.trade = {std::to_string(*trade + 1), run, run->report.trades[*trade].ticket};
        }
        return subject;
    });
    chat_->settleIn(addPanel(ChatPanel::panelSpec(), chat_));
    QAction* ask = chat_->addAskAboutTrade(*panels_.trade);
    connect(cursor_, &RunCursor::runChanged, chat_, &ChatPanel::noteSubject);
    connect(cursor_, &RunCursor::rested, ask,
            [this, ask] { ask->setEnabled(cursor_->trade() && hasPlaybook(cursor_->run())); });
    connect(&chat_->session(), &ChatSession::applied, this, [this](const workspace::Proposal& proposal) {
        if (proposal.base.empty() || !choice_.runFile.isEmpty()) {
            return;
        }
        // A file has the new text already.
        if (!choice_.playbookSource.isEmpty() || choice_.playbookPath().starts_with(':')) {
            choice_.playbook = toQt(proposal.loaded.playbook->name);
            choice_.playbookSource = toQt(proposal.source());
        }
        start();
    });
}

void ReviewView::buildToolBar() {
    QToolBar* bar = addToolBar(windowTitle());
    bar->setObjectName(QStringLiteral("reviewBar"));
    bar->setMovable(false);
    bar->setIconSize(buttonIconSize);
    bar->setContentsMargins(0, 0, 0, 6);

    sources_ = new SourcePickers(choice_, shell_, bar);
    connect(sources_, &SourcePickers::failed, this,
            [this](const Problem& problem) { showProblem(tr("The library could not be read."), problem); });
    connect(sources_, &SourcePickers::chosen, this, &ReviewView::runChanged);
    addRulesTo(bar);
    results_->offer(sources_->openPlaybook, transport_->endReplay());
    QAction* settings = panels_.settings->toggleViewAction();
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
    chart_->tools()->addPickersTo(bar);

    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    chart_->tools()->addButtonsTo(bar);
    bar->addSeparator();
    bar->addWidget(chat_->makeToggle());
    bar->addWidget(makeButton(keeper_->keep, "quiet"));
    const auto* exports =
        new ExportMenu(*cursor_, chart_->candles(), shell_.jobs, bar, {keeper_->keep, keeper_->saveAs});
    connect(exports, &ExportMenu::done, this, &View::announced);
    connect(exports, &ExportMenu::failed, this,
            [this](const Problem& problem) { showProblem(tr("Nothing was saved."), problem); });
}

void ReviewView::arrangePanels() {
    addDockWidget(Qt::LeftDockWidgetArea, panels_.settings);
    addDockWidget(Qt::BottomDockWidgetArea, panels_.trades);
    splitDockWidget(panels_.trades, panels_.phases, Qt::Horizontal);
    addDockWidget(Qt::RightDockWidgetArea, panels_.why);
    splitDockWidget(panels_.why, panels_.conversation, Qt::Vertical);
    const QList<QList<QDockWidget*>> stacks{{panels_.why, panels_.report},
                                            {panels_.conversation, panels_.trade, panels_.bookmarks},
                                            {panels_.trades, panels_.blockers, panels_.returns},
                                            {panels_.phases, panels_.equity}};
    for (const QList<QDockWidget*>& stack : stacks) {
        stack.front()->show();
        for (QDockWidget* panel : stack.mid(1)) {
            tabifyDockWidget(stack.front(), panel);
            panel->show();
        }
        stack.front()->raise();
    }
    chat_->arrange(panels_.settings);
    panels_.settings->hide();

    const QSize room = window()->size();
    const int line = fontMetrics().height();
    const int side = std::clamp(room.width() * 26 / 100, 20 * line, 30 * line);
    const int bottom = room.width() - side;
    resizeDocks({panels_.why, panels_.trades, panels_.phases}, {side, bottom * 59 / 100, bottom * 41 / 100},
                Qt::Horizontal);
    const int details = room.height() * 40 / 100;
    resizeDocks({panels_.trades, panels_.why, panels_.conversation},
                {room.height() * 28 / 100, details, room.height() - details - 9 * line}, Qt::Vertical);
}

void ReviewView::fillMenu(QMenu& menu) {
    menu.addActions({sources_->openPlaybook, sources_->openData, rules_->openRules, rules_->openCalendar,
                     sources_->openRun, runAction_, runExample_});
    menu.addSeparator();
    QMenu* replay = menu.addMenu(tr("Replay"));
    transport_->fillMenu(*replay);
    replay->addSeparator();
    replay->addActions({bookmarks_->addBookmark, bookmarks_->addCheckpoint});
    chart_->tools()->fillMenu(menu);
    menu.addAction(chat_->askAboutTrade());
    menu.addSeparator();
}

} // namespace gb::ui
