#include "ui/journal/journal_view.h"

#include "core/workspace/exports.h"
#include "core/workspace/stored/journal_exports.h"
#include "ui/chat/chat_panel.h"
#include "ui/journal/annotation_editor.h"
#include "ui/journal/calendar.h"
#include "ui/journal/entry_chart.h"
#include "ui/journal/filter_bar.h"
#include "ui/journal/totals.h"
#include "ui/shell/job_bar.h"
#include "ui/shell/preferences.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/confirmation.h"
#include "ui/widgets/figures.h"

#include <QShowEvent>

namespace gb::ui {

using journal::Entry;
using workspace::KeptRun;

JournalView::JournalView(const Shell& shell)
    : View("journal", tr("Journal")),
      shell_(shell),
      filterJob_(shell.jobs.addBriefJob("journalFilterJob", tr("Working out the figures"), [this] {
          showNothing(tr("Working out the figures was cancelled."), refresh_);
      })) {
    buildActions();
    buildCentre();
    buildPanels();
    buildChat();
    connectParts();
    showNothing(tr("Reading the journal…"), nullptr);
    showRuns();
}

void JournalView::showEvent(QShowEvent* event) {
    View::showEvent(event);
    if (!event->spontaneous()) {
        refresh();
    }
}

void JournalView::refresh() {
    readAgain_ = reading_;
    if (!isVisible() || std::exchange(reading_, true)) {
        return;
    }
    const auto read = [folder = shell_.preferences.workspaceFolder(), source = filters_->source()] {
        return workspace::readJournal(folder, source).and_then([&folder](workspace::Journal journal) {
            return workspace::listKeptRuns(folder).map(
                [&journal](std::vector<KeptRun> runs) { return Stored{std::move(journal), std::move(runs)}; });
        });
    };
    shell_.jobs.storage().add(this, read, [this](Result<Stored> stored) {
        reading_ = false;
        if (readAgain_) {
            refresh();
        } else if (stored && stored->journal.entries->empty() && !stored->journal.sourcesInUse.empty()) {
            filters_->chooseSource(stored->journal.sourcesInUse.front());
        } else {
            adopt(std::move(stored));
        }
    });
}

void JournalView::adopt(Result<Stored> read) {
    if (!read) {
        showProblem(tr("The journal could not be read."), read.error());
    } else if (!readable_) {
        errorBanner_->hide();
    }
    readable_ = read.has_value();
    stored_ = read ? std::move(*read) : Stored();
    if (readable_) {
        editor_->forgetDeleted(stored_.runs);
    }
    editor_->restoreUnsaved();
    filters_->offer(stored_.journal, stored_.runs);
    showRuns();
    if (readable_) {
        applyFilter();
    } else {
        filterJob_->cancel();
        showNothing(tr("The trades appear once the workspace can be read."), refresh_);
    }
}

void JournalView::applyFilter() {
    if (!readable_ || stored_.journal.source != filters_->source()) {
        return;
    }
    workspace::JournalFilter filter = filters_->filter();
    // The picker hands a clock back only when it is set to the server's.
    if (const ZoneClock clock = shell_.zone.zoneFor(ZoneClock("", 0)).clock; !clock.name().empty()) {
        filter.zone = clock;
    }
    filterJob_->start(
        [journal = stored_.journal, filter](const Progress&) -> Result<SharedExtract> {
            return std::make_shared<const workspace::JournalExtract>(workspace::extract(journal, filter));
        },
        [this](const Result<SharedExtract>& extract) {
            if (extract) {
                showExtract(*extract);
            } else {
                showProblem(tr("The figures could not be worked out."), extract.error());
            }
        });
}

void JournalView::showExtract(SharedExtract extract) {
    const std::vector<Entry>& all = *extract->journal.entries;
    if (all.empty()) {
        showNothing(tr("Close a trade in Live, or keep a run in Review, and it is journalled here."), goToReview_);
    } else if (extract->entries.empty()) {
        showNothing(tr("No trade passes the filters."), filters_->clearFilters);
    } else {
        extract_ = extract;
        table_->setRecords(extract->entries.size(), entryColumns(extract, stored_.journal, shell_.zone));
        for (ContentSlot* slot : {tableSlot_, entrySlot_, analyticsSlot_, conditionsSlot_}) {
            slot->showContent();
        }
        export_->setEnabled(true);
        totals_->setFigures(extract->analytics);
        table_->selectRecord(std::nullopt);
        selectWhere([this](const Entry& entry) { return entry.key == selectedKey_; });
        showSelected();
        restyle();
    }
    setStatus(tr("Trades shown: %1 of %2 · kept runs: %3")
                  .arg(countText(std::ssize(extract->entries)), countText(std::ssize(all)),
                       countText(std::ssize(stored_.runs))));
    if (!extract->calendar.empty()) {
        calendarSlot_->showContent();
    }
    calendar_->setExtract(std::move(extract), filters_->filter().days);
}

void JournalView::showNothing(const QString& hint, QAction* action) {
    extract_.reset();
    table_->setRecords(0, {});
    tableSlot_->showHint(hint, action);
    entrySlot_->showHint(tr("A selected trade shows its conditions, management, indicators and your notes here."),
                         nullptr);
    chart_->showHint(tr("A selected trade is shown on its chart here."), action);
    analyticsSlot_->showHint(tr("Trades are grouped here by exit, session, volatility and management."), action);
    conditionsSlot_->showHint(tr("Each entry condition's win rate is shown here."), action);
    calendarSlot_->showHint(tr("The profit of each day is shown here."), action);
    editor_->showEntry(nullptr);
    export_->setEnabled(false);
    openTrade_->setEnabled(false);
    chat_->askAboutTrade()->setEnabled(false);
    chat_->noteSubject();
}

void JournalView::selectWhere(const std::function<bool(const Entry&)>& wanted) {
    const journal::Selection& entries = extract_->entries;
    if (const auto found = std::ranges::find_if(entries, [&](const Entry* entry) { return wanted(*entry); });
        found != entries.end()) {
        table_->selectRecord(found - entries.begin());
    }
}

const Entry* JournalView::selectedEntry() const {
    const auto record = table_->currentRecord();
    return record ? extract_->entries[*record] : nullptr;
}

const KeptRun* JournalView::selectedRun() const {
    const auto record = runsTable_->currentRecord();
    return record ? &stored_.runs[*record] : nullptr;
}

std::string JournalView::runPathOf(const Entry& entry) const {
    const auto run = std::ranges::find(stored_.runs, entry.run, &KeptRun::key);
    return run == stored_.runs.end() ? std::string() : run->path;
}

void JournalView::showSelected() {
    const Entry& entry = *selectedEntry();
    selectedKey_ = entry.key;
    openTrade_->setEnabled(!runPathOf(entry).empty());
    chat_->askAboutTrade()->setEnabled(!entry.setup->playbookId.empty());
    chat_->noteSubject();
    editor_->showEntry(&entry);
    chart_->showEntry(entry, runPathOf(entry));
    showEntryPage();
    if (snapshots_ && snapshots_->first == entry.key) {
        return;
    }
    shell_.jobs.storage().add(
        this,
        [folder = shell_.preferences.workspaceFolder(), entry] { return workspace::readSnapshots(folder, {&entry}); },
        [this, key = entry.key](Result<std::vector<journal::Snapshots>> read) {
            if (key == selectedKey_ && read) {
                snapshots_.emplace(key, std::move(read->front()));
                showEntryPage();
            } else if (key == selectedKey_) {
                showProblem(tr("The trade's indicators could not be read."), read.error());
            }
        });
}

void JournalView::showEntryPage() {
    if (const Entry* entry = selectedEntry()) {
        const bool known = snapshots_ && snapshots_->first == entry->key;
        entrySheet_->setPage(
            entryPage(*entry, known ? &snapshots_->second : nullptr, shell_.zone.zoneFor(entry->setup->serverClock)));
    }
}

void JournalView::showRuns() {
    runsTable_->setRecords(stored_.runs.size(), runColumns(stored_.runs));
    const auto selected = std::ranges::find(stored_.runs, selectedRunKey_, &KeptRun::key);
    runsTable_->selectRecord(
        selected == stored_.runs.end() ? std::nullopt : std::optional<std::size_t>(selected - stored_.runs.begin()));
    for (QAction* action : {openRun_, onlyRun_, deleteRun_}) {
        action->setEnabled(!stored_.runs.empty());
    }
    if (stored_.runs.empty()) {
        runsSlot_->showHint(tr("Runs that you keep in Review are listed here. A saved run can be added too."), addRun_);
    } else {
        runsSlot_->showContent();
    }
}

void JournalView::restyle() {
    errorBanner_->restyle();
    noteBanner_->restyle();
    chart_->restyle();
    showEntryPage();
    if (extract_) {
        breakdowns_->setPage(breakdownsPage(extract_->analytics));
        management_->setPage(managementPage(extract_->analytics));
        conditions_->setPage(conditionsPage(extract_->analytics));
    }
}

void JournalView::showProblem(const QString& summary, const Problem& problem) {
    errorBanner_->showProblem(summary, problem);
}

void JournalView::prepareToClose() {
    editor_->saveNow();
}

QString JournalView::workAtRisk() const {
    return editor_->hasUnsaved() ? tr("A note or tags in the journal could not be saved.") : QString();
}

void JournalView::addRuns(const QStringList& paths) {
    errorBanner_->hide();
    for (const QString& path : paths) {
        emit announced(tr("Keeping the run…"));
        shell_.jobs.storage().add(
            this,
            [folder = shell_.preferences.workspaceFolder(), file = path.toStdString()] {
                return workspace::keepRunFile(folder, file);
            },
            [this](const Result<workspace::Kept>& kept) {
                if (!kept) {
                    emit announced({});
                    showProblem(tr("The run was not added."), kept.error());
                    return;
                }
                selectedRunKey_ = kept->run.key;
                emit announced(kept->alreadyKept ? tr("It is kept already, as run %1.").arg(kept->run.key)
                                                 : tr("It is kept as run %1.").arg(kept->run.key));
                refresh();
            });
    }
}

void JournalView::exportCsv(const QString& path) {
    if (!extract_) {
        return;
    }
    errorBanner_->hide();
    workspace::JournalExtract shown{extract_->journal, extract_->entries};
    shown.journal.annotations = stored_.journal.annotations;
    shell_.jobs.storage().add(
        this,
        [folder = shell_.preferences.workspaceFolder(), file = path.toStdString(), shown = std::move(shown)] {
            return workspace::checkCsvPath(folder, file)
                .and_then([&] { return journalCsv(folder, shown); })
                .and_then([&](const std::string& csv) { return workspace::saveFile(file, csv); });
        },
        [this, path](const Result<void>& saved) {
            if (saved) {
                emit announced(tr("Saved %1").arg(path));
            } else {
                showProblem(tr("Nothing was exported."), saved.error());
            }
        });
}

void JournalView::askToDelete(const workspace::KeptRun& run) {
    const auto annotated = std::ranges::count_if(*stored_.journal.entries, [&](const journal::Entry& entry) {
        return entry.run == run.key && stored_.journal.annotationOf(entry) != workspace::Annotation();
    });
    QString text = tr("Delete run %1 of %2?\n\nIts file goes, with its bookmarks and its trades in the journal (%3).")
                       .arg(QString::number(run.key), toQt(run.playbookName).left(100), countText(run.trades));
    if (annotated > 0) {
        text += u' ' + tr("Trades that lose your notes or tags: %1.").arg(countText(annotated));
    }
    askToConfirm(this, {tr("Delete the run"), text, tr("Delete")}, [this, key = run.key] {
        errorBanner_->hide();
        shell_.jobs.storage().add(
            this,
            [folder = shell_.preferences.workspaceFolder(), key] { return workspace::deleteKeptRun(folder, key); },
            [this, key](const Result<void>& deleted) {
                if (deleted) {
                    emit announced(tr("Run %1 is deleted.").arg(key));
                } else {
                    showProblem(tr("The run could not be deleted."), deleted.error());
                }
                refresh();
            });
    });
}

} // namespace gb::ui
