#include "ui/chat/chat_panel.h"
#include "ui/journal/annotation_editor.h"
#include "ui/journal/calendar.h"
#include "ui/journal/entry_chart.h"
#include "ui/journal/filter_bar.h"
#include "ui/journal/journal_view.h"
#include "ui/journal/totals.h"
#include "ui/shell/preferences.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/file_dialogs.h"

#include <QBoxLayout>
#include <QMenu>

namespace gb::ui {
namespace {

/// The widget at `stretched` takes the spare room; with none, all share it.
QWidget* boxOf(const char* name, QBoxLayout::Direction direction, const QList<QWidget*>& parts, int stretched = -1) {
    auto* box = new QWidget;
    box->setObjectName(QLatin1String(name));
    auto* layout = new QBoxLayout(direction, box);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    for (QWidget* part : parts) {
        layout->addWidget(part, stretched < 0 || stretched == layout->count() ? 1 : 0);
    }
    return box;
}

QWidget* buttonRow(const QList<QAction*>& actions) {
    auto* box = new QWidget;
    auto* row = new QHBoxLayout(box);
    row->setContentsMargins(10, 6, 10, 4);
    for (QAction* action : actions) {
        row->addWidget(makeButton(action, "plain", Qt::ToolButtonTextOnly));
    }
    row->addStretch();
    return box;
}

} // namespace

void JournalView::buildActions() {
    refresh_ = makeAction(this, {"refreshJournal", tr("Read the journal again"), tr("F5")}, [this] { refresh(); });
    goToReview_ = makeAction(this, {"goToReview", tr("Go to Review"), tr("Alt+G")}, [this] { emit reviewRequested(); });
    export_ =
        makeAction(this, {"exportJournal", tr("Export these trades as CSV…"), tr("Ctrl+Shift+E"), "export"}, [this] {
            askWhereToSave(this, {tr("Export the journal"), tr("CSV files (*.csv)"), QStringLiteral("journal.csv")},
                           [this](const QString& path) { exportCsv(path); });
        });
    addRun_ = makeAction(this, {"addRunFile", tr("Add a run file…"), tr("Ctrl+O")}, [this] {
        askForFiles(this, {tr("Add runs to the journal"), tr("Glassbox runs (*.gbrun)")}, true,
                    [this](const QStringList& paths) { addRuns(paths); });
    });
    openTrade_ = makeAction(this, {"openTrade", tr("Open the trade in Review"), tr("Ctrl+Return"), "candles"}, [this] {
        emit openRunRequested(toQt(runPathOf(*selectedEntry())), selectedEntry()->openTime,
                              toQt(selectedEntry()->setup->symbol));
    });
    openRun_ = makeAction(this, {"openKeptRun", tr("Open the run in Review"), tr("Ctrl+Shift+Return")},
                          [this] { emit openRunRequested(toQt(selectedRun()->path), std::nullopt, {}); });
    onlyRun_ = makeAction(this, {"onlyKeptRun", tr("Show only its trades"), tr("Ctrl+R")},
                          [this] { filters_->chooseRun(selectedRun()->key); });
    deleteRun_ = makeAction(this, {"deleteKeptRun", tr("Delete the run…"), tr("Ctrl+Shift+Del")},
                            [this] { askToDelete(*selectedRun()); });

    filters_ = new FilterBar;
    addToolBar(filters_);
    addActions({filters_->find, filters_->clearFilters});
    filters_->addSeparator();
    openTrade_->setIconText(u' ' + tr("Open in Review"));
    filters_->addWidget(makeButton(openTrade_, "plain", Qt::ToolButtonTextBesideIcon));
    filters_->addWidget(makeButton(export_, "quiet"));
}

void JournalView::buildCentre() {
    errorBanner_ = new Banner("journalError", Tone::Down, {});
    noteBanner_ = new Banner("journalNoteError", Tone::Down, {});
    totals_ = new Totals;
    table_ = new RecordTable("journalTable", tr("Trades"), 0);
    tableSlot_ = new ContentSlot(boxOf("journalTrades", QBoxLayout::TopToBottom, {totals_, table_}, 1));
    QFrame* card = onCard({tableSlot_});
    setCentralWidget(boxOf("journalCentre", QBoxLayout::TopToBottom, {errorBanner_, noteBanner_, card}, 2));
    centralWidget()->layout()->setSpacing(6);
}

QWidget* JournalView::buildRuns() {
    runsTable_ = new RecordTable("keptRunsTable", tr("Kept runs"), 0);
    return boxOf("keptRuns", QBoxLayout::TopToBottom,
                 {buttonRow({openRun_, onlyRun_, addRun_, deleteRun_}), runsTable_}, 1);
}

void JournalView::buildPanels() {
    entrySheet_ = new Sheet("journalEntry", tr("Selected trade"));
    editor_ = new AnnotationEditor(shell_, stored_.journal);
    breakdowns_ = new Sheet("journalBreakdowns", tr("Figures by group"));
    management_ = new Sheet("journalManagement", tr("Management and excursions"));
    conditions_ = new Sheet("journalConditions", tr("Win rates by entry condition"));
    chart_ = new EntryChart(shell_);
    calendar_ = new ProfitCalendar;
    entrySlot_ = new ContentSlot(boxOf("journalRecord", QBoxLayout::TopToBottom, {entrySheet_, editor_}, 0));
    analyticsSlot_ = new ContentSlot(boxOf("journalFigures", QBoxLayout::LeftToRight, {breakdowns_, management_}));
    conditionsSlot_ = new ContentSlot(conditions_);
    calendarSlot_ = new ContentSlot(calendar_);
    runsSlot_ = new ContentSlot(buildRuns());

    entryPanel_ = addPanel({"record", tr("Selected trade"), tr("F8")}, entrySlot_);
    lowerPanels_ = {addPanel({"entryChart", tr("Chart"), tr("F4")}, chart_),
                    addPanel({"analytics", tr("Analytics"), tr("F9")}, analyticsSlot_),
                    addPanel({"conditions", tr("Conditions"), tr("F3")}, conditionsSlot_),
                    addPanel({"calendar", tr("Calendar"), tr("F7")}, calendarSlot_),
                    addPanel({"keptRuns", tr("Kept runs"), tr("F6")}, runsSlot_)};
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
}

void JournalView::buildChat() {
    chat_ = new ChatPanel(shell_, *this, [this] {
        const journal::Entry* entry = selectedEntry();
        if (entry == nullptr) {
            return workspace::ChatSubject();
        }
        const std::string runFile = runPathOf(*entry);
        return workspace::ChatSubject{
            .id = entry->setup->playbookId,
            .name = entry->setup->playbookName,
            .runFile = entry->source == journal::Source::Backtest ? runFile : "",
            .trade = workspace::ChatTrade{std::to_string(entry->ticket), nullptr, entry->ticket, *entry, runFile}};
    });
    chat_->settleIn(addPanel(ChatPanel::panelSpec(), chat_));
    chat_->addAskAboutTrade(*entryPanel_);
    filters_->addWidget(chat_->makeToggle());
}

void JournalView::connectParts() {
    connect(filters_, &FilterBar::changed, this, &JournalView::applyFilter);
    connect(filters_, &FilterBar::sourceChanged, this, &JournalView::refresh);
    connect(table_, &RecordTable::recordChosen, this, &JournalView::showSelected);
    connect(table_, &RecordTable::doubleClicked, openTrade_, &QAction::trigger);
    connect(runsTable_, &RecordTable::recordChosen, this, [this] { selectedRunKey_ = selectedRun()->key; });
    connect(runsTable_, &RecordTable::doubleClicked, openRun_, &QAction::trigger);
    connect(calendar_, &ProfitCalendar::daysChosen, filters_, &FilterBar::chooseDays);
    connect(chart_, &EntryChart::ticketClicked, this, [this](engine::Ticket ticket) {
        selectWhere([ticket, run = selectedEntry()->run](const journal::Entry& entry) {
            return entry.run == run && entry.ticket == ticket;
        });
        showSelected();
    });
    connect(editor_, &AnnotationEditor::edited, table_->viewport(), qOverload<>(&QWidget::update));
    connect(editor_, &AnnotationEditor::tagsSettled, this, [this] {
        if (filters_->offer(stored_.journal, stored_.runs)) {
            applyFilter();
        }
    });
    connect(editor_, &AnnotationEditor::saved, noteBanner_, &QWidget::hide);
    connect(editor_, &AnnotationEditor::failed, this, [this](const Problem& problem) {
        noteBanner_->showProblem(tr("Your note or tags are not saved yet. They are held here and tried again."),
                                 problem);
    });
    connect(&shell_.preferences, &Preferences::themeChanged, this, &JournalView::restyle);
    connect(&shell_.zone, &ZonePicker::changed, this, &JournalView::applyFilter);
}

void JournalView::arrangePanels() {
    addDockWidget(Qt::RightDockWidgetArea, entryPanel_);
    entryPanel_->show();
    QDockWidget* first = lowerPanels_.front();
    for (QDockWidget* panel : std::as_const(lowerPanels_)) {
        addDockWidget(Qt::BottomDockWidgetArea, panel);
        if (panel != first) {
            tabifyDockWidget(first, panel);
        }
        panel->show();
    }
    first->raise();
    chat_->arrange(nullptr);
    const QSize room = window()->size();
    const int line = fontMetrics().height();
    resizeDocks({entryPanel_}, {std::clamp(room.width() * 26 / 100, 22 * line, 30 * line)}, Qt::Horizontal);
    resizeDocks({first}, {room.height() * 47 / 100}, Qt::Vertical);
}

void JournalView::fillMenu(QMenu& menu) {
    menu.addActions({filters_->find, filters_->clearFilters, refresh_, export_});
    menu.addSeparator();
    menu.addActions({openTrade_, chat_->askAboutTrade(), editor_->editNote, editor_->editTags, calendar_->previousMonth,
                     calendar_->nextMonth});
    menu.addSeparator();
    menu.addActions({addRun_, openRun_, onlyRun_, deleteRun_, goToReview_});
    menu.addSeparator();
}

} // namespace gb::ui
