#include "ui/design/design_view.h"

#include "core/workspace/rulebooks.h"
#include "ui/design/data_picker.h"
#include "ui/design/findings_panel.h"
#include "ui/design/graph/graph_panel.h"
#include "ui/design/inspector/inspector.h"
#include "ui/design/library_actions.h"
#include "ui/design/library_list.h"
#include "ui/design/playbook_document.h"
#include "ui/design/rerun_driver.h"
#include "ui/design/results_panel.h"
#include "ui/design/rulebook/rulebook_overview.h"
#include "ui/design/trades_panel.h"
#include "ui/runs/settings_form.h"
#include "ui/shell/job_bar.h"
#include "ui/shell/preferences.h"
#include "ui/shell/zone_picker.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/figures.h"

#include <QDateTime>

namespace gb::ui {
namespace {

constexpr QLatin1String draftKey("design/draft");
constexpr QLatin1String entryKey("design/entry");
constexpr QLatin1String pathKey("design/path");
constexpr QLatin1String leftAtKey("design/leftAt");

} // namespace

DesignView::DesignView(const Shell& shell)
    : View("design", tr("Design")),
      shell_(shell),
      document_(std::make_unique<PlaybookDocument>()),
      session_(std::make_unique<DesignSession>(*document_, shell.preferences.workspaceFolder(), shell.jobs.storage())),
      reruns_(std::make_unique<RerunDriver>(*document_, shell.jobs)),
      library_(new LibraryActions(*session_, shell, this)),
      data_(new DataPicker(shell, this)) {
    buildCentre();
    buildPanels();
    buildChat();
    buildToolBar();
    reruns_->setData(data_->choice());

    connect(session_.get(), &DesignSession::changed, this, &DesignView::showSession);
    connect(session_.get(), &DesignSession::announced, this, &View::announced);
    connect(session_.get(), &DesignSession::failed, this, &DesignView::showProblem);
    connect(session_.get(), &DesignSession::saved, this, [this] {
        if (document_->isRulebook()) {
            emit rulebookSaved(rulesChoice(session_->draft().base));
        }
    });
    connect(reruns_.get(), &RerunDriver::changed, this, &DesignView::showResults);
    connect(document_.get(), &PlaybookDocument::findingsChanged, this, &DesignView::showFindingCount);
    connect(document_.get(), &PlaybookDocument::editRefused, this,
            [this](const Problem& problem) { emit announced(toQt(problem.cause + ' ' + problem.remedy)); });
    connect(document_.get(), &PlaybookDocument::revealRequested, this, [this] {
        // Only the source can show a place in a text that does not parse.
        if (!document_->parses()) {
            sourcePanel_->show();
            sourcePanel_->raise();
        }
    });
    connect(data_, &DataPicker::reviewChoiceWanted, this, &DesignView::reviewChoiceWanted);
    connect(data_, &DataPicker::chosen, this, [this] {
        form_->refresh();
        reruns_->setData(data_->choice());
    });
    connect(&shell.preferences, &Preferences::themeChanged, this, &DesignView::restyle);
    connect(&shell.zone, &ZonePicker::changed, this, &DesignView::restyle);
}

DesignView::~DesignView() {
    // The panels are children, which would otherwise outlive the document that they observe.
    document_->disconnect();
    session_->disconnect();
    reruns_->disconnect();
    delete takeCentralWidget();
    qDeleteAll(findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly));
}

void DesignView::showEvent(QShowEvent* event) {
    View::showEvent(event);
    const Preferences& preferences = shell_.preferences;
    session_->refresh();
    session_->resume({preferences.value(draftKey).toString().toStdString(), preferences.value(entryKey).toLongLong(),
                      preferences.value(pathKey).toString().toStdString()},
                     preferences.value(leftAtKey).toLongLong());
}

void DesignView::open(const RunChoice& choice) {
    if (!choice.files.empty() || !choice.rateFiles.empty() || !choice.settings.empty() || !choice.calendar.isEmpty()) {
        data_->choice() = choice;
        data_->choice().playbook.clear();
        data_->choice().rules = {};
        data_->confirm();
    }
    if (const QString& path = choice.playbook.isEmpty() ? choice.rules.path : choice.playbook; !path.isEmpty()) {
        session_->refresh();
        session_->open({.path = path.toStdString()});
    }
}

bool DesignView::openFiles(const QStringList& paths) {
    QStringList prices;
    for (const QString& path : paths) {
        if (path.endsWith(u".json", Qt::CaseInsensitive) || workspace::isRulebookPath(path.toStdString())) {
            open({.playbook = path});
        } else if (workspace::isCalendarFile(path.toStdString())) {
            data_->choice().useCalendar(path);
            data_->confirm();
        } else {
            prices.append(path);
        }
    }
    if (!prices.empty()) {
        data_->choice().useData(prices);
        data_->confirm();
    }
    return true;
}

void DesignView::remember() {
    data_->remember();
    if (session_->isOpen()) {
        const PlaybookPlace place = session_->place();
        shell_.preferences.setValue(draftKey, toQt(place.draftId));
        shell_.preferences.setValue(entryKey, static_cast<qlonglong>(place.key));
        shell_.preferences.setValue(pathKey, toQt(place.path));
        shell_.preferences.setValue(leftAtKey, QDateTime::currentMSecsSinceEpoch());
    }
}

void DesignView::prepareToClose() {
    largeGraph_->setChecked(false);
    document_->flush();
    session_->keeper().writeNow();
}

QString DesignView::workAtRisk() const {
    QStringList risks;
    if (const std::optional<Problem>& trouble = session_->keeper().trouble()) {
        risks.append(tr("Unsaved edits of a playbook could not be written, so quitting would lose them. Make room on "
                        "the disk, or export a copy to another.\n\n%1")
                         .arg(toQt(trouble->describe())));
    }
    const QStringList names = inspector_->namesNotEntered() + QStringList{graph_->nameNotEntered()};
    for (const QString& name : names) {
        if (!name.isEmpty()) {
            risks.append(tr("The new name “%1” was not accepted, so quitting would lose it.").arg(name.left(200)));
        }
    }
    return risks.join(u"\n\n");
}

std::optional<Problem> DesignView::problem() const {
    return problem_ ? problem_ : reruns_->problem();
}

void DesignView::showProblem(const QString& summary, const Problem& problem) {
    problem_ = problem;
    errorBanner_->showProblem(summary, problem);
}

QString DesignView::savedName() const {
    const workspace::LibraryEntry* entry = session_->entry();
    if (entry != nullptr && session_->fileState() != DesignSession::FileState::Conflict) {
        return tr("v%1").arg(entry->version);
    }
    return session_->example().empty() ? tr("the text as opened") : tr("the example");
}

void DesignView::showSession() {
    const workspace::Draft& draft = session_->draft();
    const workspace::LibraryEntry* entry = session_->entry();
    const QString title = LibraryList::titleOf(draft.name, draft.linkedPath);
    title_->setText(session_->isOpen() ? title_->fontMetrics().elidedText(title, Qt::ElideRight, 260) : QString());
    title_->setToolTip(tipText((title + u'\n' + toQt(draft.linkedPath)).trimmed()));
    if (entry != nullptr) {
        state_->setText((draft.isEdited() ? tr("v%1 · edited") : tr("v%1 · saved")).arg(entry->version));
    } else if (draft.isEdited()) {
        state_->setText(tr("not saved"));
    } else {
        state_->setText(!session_->example().empty() ? tr("example") : session_->isOpen() ? tr("file") : QString());
    }
    reruns_->setBaseline(draft.base);
    showResults();
}

void DesignView::showResults() {
    const auto& latest = reruns_->latest();
    const bool valid = document_->isValid();
    review_->setEnabled(valid);
    trades_->setRun(latest ? latest->backtest : nullptr);
    if (document_->isRulebook()) {
        overview_->showRun(latest ? latest->backtest : nullptr);
    }
    const auto& problem = reruns_->problem();
    form_->markFieldsNamedIn(problem ? toQt(problem->describe()) : QString());
    if (!latest) {
        resultsPanel_->setWindowTitle(tr("Backtest"));
        setStatus({});
        if (problem && problem->cancelled) {
            results_->showHint(tr("The run was cancelled."), runAgain_);
        } else if (problem) {
            results_->showProblem(*problem);
        } else {
            results_->showHint(valid ? tr("Running the backtest…") : tr("The backtest runs once there are no errors."),
                               valid ? nullptr : nextFinding_);
        }
        return;
    }
    const workspace::Backtest& run = *latest->backtest;
    const bool compared = reruns_->baseline() && session_->draft().isEdited();
    results_->showRun(latest->backtest, compared ? reruns_->baseline()->backtest : nullptr,
                      shell_.zone.zoneFor(run.histories.front()->clock));
    const QString subject = valid ? tr("Backtest") : tr("Last valid edit");
    resultsPanel_->setWindowTitle(compared ? tr("%1, against %2").arg(subject, savedName()) : subject);
    setStatus(tr("%1 bars of %2 · run in %3 ms")
                  .arg(countText(run.report.bars), toQt(nameOf(run.report.baseTimeframe)),
                       numberText(1'000 * run.engineSeconds, 0)));
}

void DesignView::showFindingCount() {
    const std::size_t count = document_->findings().size();
    findingsPanel_->setWindowTitle(count == 0 ? tr("Findings") : tr("Findings (%1)").arg(count));
    nextFinding_->setEnabled(count > 0);
}

RulesChoice DesignView::rulesChoice(const std::string& text) const {
    const workspace::Draft& draft = session_->draft();
    return {.path = LibraryList::titleOf(draft.name, draft.linkedPath),
            .source = toQt(text),
            .linkedFile = toQt(draft.linkedPath),
            .libraryKey = draft.key,
            .draftId = toQt(draft.id)};
}

void DesignView::openInReview() {
    document_->flush();
    const workspace::Draft& draft = session_->draft();
    RunChoice choice = data_->choice();
    if (document_->isRulebook()) {
        choice.rules = rulesChoice(document_->text());
    } else {
        choice.playbook = LibraryList::titleOf(draft.name, draft.linkedPath);
        choice.playbookSource = toQt(document_->text());
    }
    emit reviewRequested(choice);
}

void DesignView::restyle() {
    errorBanner_->restyle();
    findings_->refresh();
    trades_->restyle();
    showResults();
}

} // namespace gb::ui
