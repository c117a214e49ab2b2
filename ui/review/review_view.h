#pragma once

#include "ui/review/run_choice.h"
#include "ui/review/run_scene.h"
#include "ui/shell/view.h"

namespace gb::charts {
class CandleChart;
}

namespace gb::workspace {
class LatestJob;
}

namespace gb::ui {

class Banner;
class ChartTools;
class ContentSlot;
class ExportMenu;
class ResultPanels;
class SettingsForm;
class SourcePickers;
class WhyPanel;

/// Runs a playbook over history and shows what happened.
class ReviewView : public View {
    Q_OBJECT

public:
    explicit ReviewView(const Shell& shell);

    /// Replaces the choice and runs it.
    void run(RunChoice choice);
    bool openFiles(const QStringList& paths) override;
    void fillMenu(QMenu& menu) override;
    void remember() override;

    /// What went wrong since the last run began, if anything did.
    [[nodiscard]] const std::optional<Problem>& problem() const { return problem_; }

protected:
    void arrangePanels() override;

private:
    void buildCentre();
    void buildToolBar();
    void buildPanels();

    void runChanged();
    void start();
    void runFailed(const Problem& problem);
    void runCancelled();
    void showProblem(const QString& summary, const Problem& problem);
    void showNoRun(const QString& hint, QAction* action);
    void showField(const QString& flag);
    void showRun(const RunScene& result, std::optional<std::size_t> trade);

    void loadChart(std::size_t symbol, Timeframe timeframe, bool showSelectedTrade = false);
    void showScene(const RunScene& scene);
    void syncTools();
    void selectTrade(std::size_t index, bool bringIntoView);
    void explainCandle(std::size_t bar);
    void explain(std::size_t symbol, UtcSeconds from, UtcSeconds until);
    void restyle();
    [[nodiscard]] Timeframe shownTimeframe() const { return shown_.scene->bars().timeframe; }

    Shell shell_;
    RunChoice choice_;
    RunScene shown_; ///< Of the last good run.
    std::optional<std::size_t> selected_;
    std::optional<Problem> problem_;
    workspace::LatestJob* runJob_;
    workspace::LatestJob* chartJob_;

    charts::CandleChart* chart_ = nullptr;
    ContentSlot* chartSlot_ = nullptr;
    Banner* errorBanner_ = nullptr;
    Banner* noticeBanner_ = nullptr;
    SourcePickers* sources_ = nullptr;
    ChartTools* tools_ = nullptr;
    ExportMenu* exports_ = nullptr;
    SettingsForm* form_ = nullptr;
    ResultPanels* results_ = nullptr;
    WhyPanel* why_ = nullptr;
    QAction* runAction_ = nullptr;
    QAction* runExample_ = nullptr;
    QAction* previousTrade_ = nullptr;
    QAction* nextTrade_ = nullptr;
    QDockWidget* settingsPanel_ = nullptr;
    QDockWidget* tradesPanel_ = nullptr;
    QDockWidget* equityPanel_ = nullptr;
    QDockWidget* tradePanel_ = nullptr;
    QDockWidget* reportPanel_ = nullptr;
    QDockWidget* whyPanel_ = nullptr;
};

} // namespace gb::ui
