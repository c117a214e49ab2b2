#include "ui/chat/chat_panel.h"
#include "ui/design/data_picker.h"
#include "ui/design/design_session.h"
#include "ui/design/design_view.h"
#include "ui/design/findings_panel.h"
#include "ui/design/graph/graph_panel.h"
#include "ui/design/inspector/inspector.h"
#include "ui/design/library_actions.h"
#include "ui/design/playbook_document.h"
#include "ui/design/results_panel.h"
#include "ui/design/rulebook/rulebook_forms.h"
#include "ui/design/rulebook/rulebook_overview.h"
#include "ui/design/safety_bar.h"
#include "ui/design/source/source_editor.h"
#include "ui/design/trades_panel.h"
#include "ui/runs/settings_form.h"
#include "ui/widgets/banner.h"

#include <QBoxLayout>
#include <QMenu>
#include <QStackedWidget>
#include <QToolBar>
#include <QUndoStack>

namespace gb::ui {
namespace {

/// Shows the one that suits what is open.
QWidget* byKindOf(const PlaybookDocument& document, QWidget* forPlaybook, QWidget* forRulebook) {
    auto* stack = new QStackedWidget;
    stack->addWidget(forPlaybook);
    stack->addWidget(forRulebook);
    QObject::connect(&document, &PlaybookDocument::wasReset, stack,
                     [stack, &document] { stack->setCurrentIndex(document.isRulebook() ? 1 : 0); });
    return stack;
}

} // namespace

void DesignView::buildCentre() {
    errorBanner_ = new Banner("designError", Tone::Down, {});
    graph_ = new GraphPanel(*document_);
    overview_ = new RulebookOverview(*document_);
    QFrame* card = onCard({byKindOf(*document_, graph_, overview_)});

    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(new SafetyBar(*session_, *library_));
    column->addWidget(errorBanner_);
    column->addWidget(card, 1);
    setCentralWidget(centre);
    setFocusPolicy(Qt::ClickFocus);
}

void DesignView::buildPanels() {
    form_ = new SettingsForm(data_->choice());
    // Here the pause is always ignored; the switch is for Open in Review.
    form_->findChild<QWidget*>(noPauseFlag)->setToolTip(tr("For Open in Review. Design always runs past the pause."));
    findings_ = new FindingsPanel(*document_);
    inspector_ = new Inspector(*document_);
    results_ = new ResultsPanel;
    trades_ = new EditTradesPanel(shell_, this);
    libraryPanel_ = addPanel({"library", tr("Library"), tr("Alt+1")}, library_->makePanel());
    sourcePanel_ = addPanel({"source", tr("Source"), tr("Alt+2")}, new SourceEditor(*document_));
    tradesPanel_ = addPanel({"editTrades", tr("Trades"), tr("Alt+3")}, trades_);
    findingsPanel_ = addPanel({"findings", tr("Findings"), tr("Alt+4")}, findings_);
    inspectorPanel_ = addPanel({"inspector", tr("Inspector"), tr("Alt+5")},
                               byKindOf(*document_, inspector_, new RulebookForms(*document_)));
    resultsPanel_ = addPanel({"editResults", tr("Backtest"), tr("Alt+6")}, results_);
    settingsPanel_ = addPanel({"designSettings", tr("Run settings"), tr("Ctrl+,")}, form_);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);

    connect(form_, &SettingsForm::runRequested, data_, &DataPicker::confirm);
    connect(form_, &SettingsForm::filesRequested, data_, &DataPicker::addFiles);
    connect(settingsPanel_->toggleViewAction(), &QAction::triggered, settingsPanel_, &QWidget::raise);
    connect(results_, &ResultsPanel::flagClicked, this, [this](const QString& flag) {
        settingsPanel_->show();
        settingsPanel_->raise();
        form_->focusField(flag);
    });
    connect(document_.get(), &PlaybookDocument::selectionChanged, this, [this](const QObject* origin) {
        if (origin == graph_ && !inspectorPanel_->isFloating()) {
            inspectorPanel_->raise();
        }
    });
    largeGraph_ = makeAction(this, {"largeGraph", tr("Give the graph more room"), tr("F11"), "enlarge"}, [] {});
    largeGraph_->setCheckable(true);
    connect(largeGraph_, &QAction::toggled, this, &DesignView::enlargeGraph);
    nextFinding_ =
        makeAction(this, {"nextFinding", tr("Go to the next finding"), tr("F8")}, [this] { findings_->showNext(); });
    runAgain_ =
        makeAction(this, {"runAgain", tr("Read the data and run again"), tr("F5")}, [this] { data_->confirm(); });
}

void DesignView::buildChat() {
    chat_ = new ChatPanel(shell_, *this, [this] {
        workspace::ChatSubject subject{.trial = [choice = data_->choice()] { return choice.request(); }};
        if (session_->isOpen() && !document_->isRulebook()) {
            subject.id = workspace::chatIdOf(*document_->asRead());
            subject.name = session_->draft().name;
            subject.text = document_->text();
            subject.path = session_->draft().linkedPath;
        }
        return subject;
    });
    chat_->settleIn(addPanel(ChatPanel::panelSpec(), chat_));
    connect(session_.get(), &DesignSession::changed, chat_, &ChatPanel::noteSubject);
}

void DesignView::buildToolBar() {
    QToolBar* bar = addToolBar(windowTitle());
    bar->setObjectName(QStringLiteral("designBar"));
    bar->setMovable(false);
    bar->setIconSize(buttonIconSize);
    bar->setContentsMargins(0, 0, 0, 6);

    const QUndoStack& stack = document_->undoStack();
    undo_ = makeAction(this, {"undo", tr("Undo"), tr("Ctrl+Z"), "undo"}, [this] {
        document_->flush();
        document_->undoStack().undo();
    });
    redo_ = makeAction(this, {"redo", tr("Redo"), tr("Ctrl+Y"), "redo"}, [this] { document_->undoStack().redo(); });
    redo_->setShortcuts({redo_->shortcut(), tr("Ctrl+Shift+Z")});
    const auto showSteps = [this, &stack] {
        const auto show = [](QAction* action, bool enabled, const QString& text) {
            action->setEnabled(enabled);
            action->setText(captionText(text));
            action->setToolTip(
                tipText(tr("%1 (%2)").arg(text.trimmed(), action->shortcut().toString(QKeySequence::NativeText))));
        };
        show(undo_, stack.canUndo(), tr("Undo %1").arg(stack.undoText()));
        show(redo_, stack.canRedo(), tr("Redo %1").arg(stack.redoText()));
    };
    connect(&stack, &QUndoStack::indexChanged, this, showSteps);
    bar->addWidget(makeButton(library_->save, "plain", Qt::ToolButtonTextOnly));
    bar->addWidget(makeButton(library_->history, "plain", Qt::ToolButtonTextBesideIcon));
    bar->addWidget(makeButton(undo_, "plain"));
    bar->addWidget(makeButton(redo_, "plain"));
    bar->addWidget(makeButton(largeGraph_, "plain"));
    bar->addSeparator();
    showSteps();

    title_ = makeLabel({}, Tone::Plain, scaledFont(1.1, QFont::DemiBold));
    title_->setObjectName(QStringLiteral("playbookTitle"));
    state_ = makeLabel({}, Tone::Dim);
    state_->setObjectName(QStringLiteral("playbookState"));
    state_->setIndent(6);
    state_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(title_);
    bar->addWidget(state_);

    bar->addWidget(chat_->makeToggle());
    bar->addWidget(data_->button());
    QAction* settings = settingsPanel_->toggleViewAction();
    settings->setIcon(themedIcon(QStringLiteral("settings"), Tone::Dim));
    settings->setIconVisibleInMenu(false);
    settings->setIconText(u' ' + tr("Settings"));
    bar->addWidget(makeButton(settings, "plain", Qt::ToolButtonTextBesideIcon));
    review_ = makeAction(this, {"openInReview", tr("Open in Review"), tr("Ctrl+R")}, [this] { openInReview(); });
    bar->addWidget(makeButton(review_, "primary", Qt::ToolButtonTextOnly));
}

void DesignView::enlargeGraph(bool large) {
    if (!large) {
        restoreState(std::exchange(usualLayout_, {}));
        return;
    }
    usualLayout_ = saveState();
    for (QDockWidget* panel : {libraryPanel_, sourcePanel_, tradesPanel_, findingsPanel_}) {
        if (!panel->isFloating()) {
            panel->hide();
        }
    }
}

void DesignView::arrangePanels() {
    usualLayout_.clear();
    largeGraph_->setChecked(false);
    addDockWidget(Qt::LeftDockWidgetArea, libraryPanel_);
    addDockWidget(Qt::BottomDockWidgetArea, sourcePanel_);
    splitDockWidget(sourcePanel_, findingsPanel_, Qt::Vertical);
    tabifyDockWidget(sourcePanel_, tradesPanel_);
    addDockWidget(Qt::RightDockWidgetArea, inspectorPanel_);
    splitDockWidget(inspectorPanel_, resultsPanel_, Qt::Vertical);
    tabifyDockWidget(inspectorPanel_, settingsPanel_);
    for (QDockWidget* panel :
         {libraryPanel_, sourcePanel_, tradesPanel_, findingsPanel_, inspectorPanel_, resultsPanel_}) {
        panel->show();
    }
    sourcePanel_->raise();
    settingsPanel_->hide();
    chat_->arrange(libraryPanel_);

    const QSize room = size();
    const int line = fontMetrics().height();
    resizeDocks({libraryPanel_, inspectorPanel_},
                {std::clamp(room.width() * 13 / 100, 10 * line, 16 * line),
                 std::clamp(room.width() * 28 / 100, 22 * line, 32 * line)},
                Qt::Horizontal);
    const int results = std::max(room.height() * 26 / 100, 12 * line);
    resizeDocks({sourcePanel_, findingsPanel_, inspectorPanel_, resultsPanel_},
                {room.height() * 32 / 100, room.height() * 15 / 100, room.height() - results - 3 * line, results},
                Qt::Vertical);
}

void DesignView::fillMenu(QMenu& menu) {
    library_->fillMenu(menu);
    menu.addSeparator();
    menu.addActions({undo_, redo_, nextFinding_});
    graph_->fillMenu(menu);
    menu.addAction(largeGraph_);
    menu.addSeparator();
    menu.addMenu(data_->button()->menu());
    menu.addActions(trades_->steps());
    menu.addActions({runAgain_, review_});
    menu.addSeparator();
}

} // namespace gb::ui
