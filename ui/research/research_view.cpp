#include "ui/research/research_view.h"

#include "ui/research/compare_page.h"
#include "ui/research/luck_page.h"
#include "ui/research/numbers_form.h"
#include "ui/research/sweep_page.h"
#include "ui/research/walk_page.h"
#include "ui/runs/rules_picker.h"
#include "ui/runs/settings_form.h"
#include "ui/runs/source_pickers.h"
#include "ui/shell/preferences.h"
#include "ui/shell/zone_picker.h"
#include "ui/widgets/banner.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QMenu>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolBar>

namespace gb::ui {
namespace {
constexpr QLatin1String researchGroup("research");
constexpr QLatin1String objectiveKey("research/objective");
} // namespace

ResearchView::ResearchView(const Shell& shell)
    : View("research", tr("Research")),
      shell_(shell),
      knobJob_(shell.jobs.addBriefJob("knobJob", tr("Reading the strategy"))),
      numbers_(new NumbersForm(this)),
      form_(new SettingsForm(choice_)),
      errorBanner_(new Banner("researchError", Tone::Down, runFlags())),
      noticeBanner_(new Banner("researchNotice", Tone::Warning, runFlags())),
      tabs_(new QTabBar),
      stack_(new QStackedWidget) {
    buildCentre();
    numbersPanel_ = addPanel({"numbers", tr("Numbers to vary"), tr("F3")}, numbers_);
    settingsPanel_ = addPanel({"researchSettings", tr("Run settings"), tr("Ctrl+,")}, form_);
    detailsPanel_ = addPanel({"selectedCombination", tr("Selected combination"), tr("F4")}, sweep_->details());
    buildToolBar();
    numbers_->restore(shell.preferences);
    const auto objective = research::parseObjective(shell.preferences.value(objectiveKey).toString().toStdString());
    chooseObjective(objective.value_or(objective_));

    const auto startPage = [this] { pages_[tabs_->currentIndex()]->startAction()->trigger(); };
    connect(numbers_, &NumbersForm::runRequested, this,
            [this] { (stack_->currentWidget() == walk_ ? walk_->startAction() : sweep_->startAction())->trigger(); });
    connect(form_, &SettingsForm::runRequested, this, startPage);
    connect(form_, &SettingsForm::filesRequested, sources_, &SourcePickers::addFiles);
    connect(&shell.preferences, &Preferences::themeChanged, this, &ResearchView::restyle);
    connect(&shell.zone, &ZonePicker::changed, this, &ResearchView::restyle);
    restyle();
}

void ResearchView::buildCentre() {
    tabs_->setObjectName(QStringLiteral("researchTabs"));
    tabs_->setAccessibleName(tr("Analyses"));
    tabs_->setExpanding(false);
    const ResearchSources sources{
        [this] { return numbers_->experimentOn(unchanged()); }, [this] { return unchanged(); },
        [this] { return sweep_->selected().value_or(unchanged()); }, [this] { return objective_; }};
    addPage(sweep_ = new SweepPage(this, shell_, sources));
    addPage(walk_ = new WalkPage(this, shell_, sources));
    addPage(new LuckPage(this, shell_, sources));
    addPage(new ComparePage(this, shell_, sources));
    connect(tabs_, &QTabBar::currentChanged, stack_, &QStackedWidget::setCurrentIndex);

    QFrame* card = onCard({tabs_, stack_}, 1);
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins(0, 0, 0, 0);
    for (Banner* banner : {errorBanner_, noticeBanner_}) {
        column->addWidget(banner);
        connect(banner, &Banner::linkClicked, this, &ResearchView::showField);
    }
    column->addWidget(card, 1);
    setCentralWidget(centre);
}

void ResearchView::addPage(AnalysisPage* page) {
    pages_.append(page);
    stack_->addWidget(page);
    const int tab = tabs_->addTab(page->windowTitle());
    connect(page, &AnalysisPage::starting, this, [this, tab] {
        errorBanner_->hide();
        noticeBanner_->hide();
        form_->markFieldsNamedIn({});
        tabs_->setCurrentIndex(tab);
    });
    connect(page, &AnalysisPage::failed, this, &ResearchView::showProblem);
    connect(page, &AnalysisPage::warned, noticeBanner_, &Banner::showSentences);
    connect(page, &AnalysisPage::announced, this, &View::announced);
    connect(page, &AnalysisPage::reviewRequested, this, &ResearchView::reviewRequested);
}

void ResearchView::buildToolBar() {
    QToolBar* bar = addToolBar(windowTitle());
    bar->setObjectName(QStringLiteral("researchBar"));
    bar->setMovable(false);
    bar->setIconSize(buttonIconSize);
    bar->setContentsMargins(0, 0, 0, 6);
    sources_ = new SourcePickers(choice_, shell_, bar);
    rules_ = new RulesPicker(choice_, shell_, bar);
    const auto libraryFailed = [this](const Problem& problem) {
        showProblem(tr("The library could not be read."), problem);
    };
    connect(sources_, &SourcePickers::failed, this, libraryFailed);
    connect(rules_, &RulesPicker::failed, this, libraryFailed);
    connect(rules_, &RulesPicker::calendarWanted, form_, &SettingsForm::askForCalendar);
    connect(rules_, &RulesPicker::chosen, this, [this] { open(choice_); });
    connect(sources_, &SourcePickers::chosen, this, [this] { open(choice_); });
    fromReview_ = makeAction(this, {"sameAsReview", tr("Same as Review"), tr("Alt+G")}, [this] { takeReviewChoice(); });
    bar->addWidget(makeButton(fromReview_, "plain", Qt::ToolButtonTextOnly));
    bar->addSeparator();
    objectiveButton_ = makeMenuButton({"objective", tr("What makes a combination the best"), tr("Alt+O")}, "picker");
    for (const research::Objective objective : research::allObjectives) {
        objectiveButton_->menu()
            ->addAction(toQt(titleOf(objective)), this, [this, objective] { chooseObjective(objective); })
            ->setObjectName(toQt(keyOf(objective)));
    }
    bar->addWidget(objectiveButton_);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    sweep_->openSelected->setIconText(u' ' + sweep_->openSelected->text());
    bar->addWidget(makeButton(sweep_->openSelected, "plain", Qt::ToolButtonTextBesideIcon));
}

void ResearchView::arrangePanels() {
    addDockWidget(Qt::LeftDockWidgetArea, numbersPanel_);
    splitDockWidget(numbersPanel_, detailsPanel_, Qt::Vertical);
    tabifyDockWidget(numbersPanel_, settingsPanel_);
    for (QDockWidget* panel : {numbersPanel_, settingsPanel_, detailsPanel_}) {
        panel->show();
    }
    numbersPanel_->raise();
    const QSize room = window()->size();
    const int line = fontMetrics().height();
    resizeDocks({numbersPanel_}, {std::clamp(room.width() * 24 / 100, 20 * line, 28 * line)}, Qt::Horizontal);
    resizeDocks({numbersPanel_, detailsPanel_}, {room.height() * 42 / 100, room.height() * 42 / 100}, Qt::Vertical);
}

void ResearchView::fillMenu(QMenu& menu) {
    menu.addActions({sources_->openPlaybook, sources_->openData, rules_->openRules, rules_->openCalendar,
                     sources_->openRun, fromReview_, numbers_->addNumber});
    menu.addSeparator();
    for (const AnalysisPage* page : std::as_const(pages_)) {
        menu.addAction(page->startAction());
    }
    menu.addSeparator();
    menu.addActions({sweep_->openSelected, walk_->openTest, sweep_->exportRows, walk_->exportWindows});
    menu.addSeparator();
}

void ResearchView::showEvent(QShowEvent* event) {
    View::showEvent(event);
    if (hasChoice_) {
        readKnobs(); // The file may have been edited meanwhile.
    } else if (shell_.preferences.value(objectiveKey).isValid()) {
        RunChoice own;
        shell_.preferences.within(researchGroup, [&] { own = RunChoice::remembered(shell_.preferences); });
        open(std::move(own));
    } else {
        takeReviewChoice();
    }
}

void ResearchView::takeReviewChoice() {
    emit reviewChoiceWanted();
    open(RunChoice::remembered(shell_.preferences));
}

void ResearchView::open(RunChoice choice) {
    choice_ = std::move(choice);
    hasChoice_ = true;
    strategyName_.clear();
    errorBanner_->hide();
    sources_->refresh();
    rules_->refresh();
    form_->refresh();
    form_->setEnabled(choice_.runFile.isEmpty());
    // The last sweep stays in sight, but further analyses are of what is chosen now.
    sweep_->select(std::nullopt);
    readKnobs();
}

bool ResearchView::openFiles(const QStringList& paths) {
    if (const auto used = choice_.useFiles(paths); used) {
        open(choice_);
    } else {
        showProblem(tr("These files were not opened."), used.error());
    }
    return true;
}

void ResearchView::remember() {
    if (hasChoice_) {
        shell_.preferences.within(researchGroup, [this] { choice_.remember(shell_.preferences); });
        shell_.preferences.setValue(objectiveKey, toQt(keyOf(objective_)));
        numbers_->remember(shell_.preferences);
    }
}

void ResearchView::readKnobs() {
    if (!choice_.runFile.isEmpty()) {
        knobJob_->cancel();
        numbers_->setKnobs({});
        return;
    }
    RunChoice strategy = choice_;
    strategy.settings.clear(); // A mistake among them does not hide the numbers.
    knobJob_->start(
        [strategy](const Progress& /*progress*/) { return strategy.request().and_then(workspace::knobsOf); },
        [this](Result<workspace::StrategyKnobs> read) {
            if (!read) {
                numbers_->setKnobs({});
                showProblem(tr("The strategy could not be read."), read.error());
                return;
            }
            strategyName_ = toQt(read->name);
            numbers_->setKnobs(std::move(read->knobs));
        });
}

Candidate ResearchView::unchanged() const {
    return {choice_.runFile.isEmpty() ? strategyName_ : QFileInfo(choice_.runFile).fileName(), choice_};
}

void ResearchView::chooseObjective(research::Objective objective) {
    objective_ = objective;
    setPicked(objectiveButton_, tr("Best by: %1").arg(toQt(titleOf(objective))));
    sweep_->rankAgain();
}

void ResearchView::showProblem(const QString& summary, const Problem& problem) {
    errorBanner_->showProblem(summary, problem);
    if (const QString flag = form_->markFieldsNamedIn(toQt(problem.describe())); !flag.isEmpty()) {
        showField(flag);
    }
}

void ResearchView::showField(const QString& flag) {
    settingsPanel_->show();
    settingsPanel_->raise();
    form_->focusField(flag);
}

void ResearchView::restyle() {
    for (AnalysisPage* page : std::as_const(pages_)) {
        page->restyle();
    }
    errorBanner_->restyle();
    noticeBanner_->restyle();
}

} // namespace gb::ui
