#pragma once

#include "core/research/trials/score.h"
#include "ui/runs/run_choice.h"
#include "ui/shell/view.h"

class QStackedWidget;
class QTabBar;

namespace gb::workspace {
class LatestJob;
}

namespace gb::ui {

class AnalysisPage;
class Banner;
class NumbersForm;
class RulesPicker;
class SettingsForm;
class SourcePickers;
class SweepPage;
class WalkPage;
struct Candidate;

/// Many runs of one strategy: sweeps, walk-forward, Monte Carlo, and two runs side by side.
class ResearchView : public View {
    Q_OBJECT

public:
    explicit ResearchView(const Shell& shell);

    /// Replaces the strategy, the data and the settings. It runs nothing.
    void open(RunChoice choice);
    bool openFiles(const QStringList& paths) override;
    void fillMenu(QMenu& menu) override;
    void remember() override;

signals:
    void reviewRequested(const gb::ui::RunChoice& choice);
    /// Asks Review to put its choice into the preferences, where it is read at once.
    void reviewChoiceWanted();

protected:
    void arrangePanels() override;
    void showEvent(QShowEvent* event) override;

private:
    void buildCentre();
    void addPage(AnalysisPage* page);
    void buildToolBar();
    void takeReviewChoice();
    void chooseObjective(research::Objective objective);
    void readKnobs();
    void showProblem(const QString& summary, const Problem& problem);
    void showField(const QString& flag);
    void restyle();
    [[nodiscard]] Candidate unchanged() const;

    Shell shell_;
    RunChoice choice_;
    bool hasChoice_ = false;
    QString strategyName_;
    research::Objective objective_ = research::Objective::NetProfit;
    workspace::LatestJob* knobJob_;
    NumbersForm* numbers_;
    SettingsForm* form_;
    Banner* errorBanner_;
    Banner* noticeBanner_;
    QTabBar* tabs_;
    QStackedWidget* stack_;
    QList<AnalysisPage*> pages_;
    SweepPage* sweep_ = nullptr;
    WalkPage* walk_ = nullptr;
    RulesPicker* rules_ = nullptr;
    SourcePickers* sources_ = nullptr;
    QToolButton* objectiveButton_ = nullptr;
    QAction* fromReview_ = nullptr;
    QDockWidget* numbersPanel_ = nullptr;
    QDockWidget* settingsPanel_ = nullptr;
    QDockWidget* detailsPanel_ = nullptr;
};

} // namespace gb::ui
