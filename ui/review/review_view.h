#pragma once

#include "ui/runs/run_choice.h"
#include "ui/shell/view.h"

namespace gb::workspace {
class LatestJob;
}

namespace gb::ui {

class Banner;
class BlockersPanel;
class BookmarksPanel;
class ChatPanel;
class ConversationPanel;
class PhasePanel;
class ResultPanels;
class RulesPicker;
class RulesWatch;
class RunChart;
class RunCursor;
class RunKeeper;
class SettingsForm;
class SourcePickers;
class Transport;
class WhyPanel;
struct FinishedRun;
struct RunPlace;
struct RunScene;

/// Runs a playbook or a rulebook over history or opens a saved run, and shows what happened.
class ReviewView : public View {
    Q_OBJECT

public:
    explicit ReviewView(const Shell& shell);

    /// Replaces the choice and runs it.
    void run(RunChoice choice);
    /// Opens a `.gbrun`, at the trade that was entered nearest to `time`, on `symbol` if there are several.
    void openRun(const QString& path, std::optional<UtcSeconds> time = {}, const QString& symbol = {});
    /// Reloads the rules, if these are the ones that run.
    void takeSavedRulebook(const RulesChoice& saved);
    bool openFiles(const QStringList& paths) override;
    void fillMenu(QMenu& menu) override;
    void remember() override;
    void prepareToClose() override;
    [[nodiscard]] QString workAtRisk() const override;

    /// What went wrong since the last run began, if anything did.
    [[nodiscard]] const std::optional<Problem>& problem() const { return problem_; }

signals:
    /// A run has gone into the workspace and its journal.
    void runKept();

protected:
    void arrangePanels() override;

private:
    void buildCentre();
    void buildToolBar();
    void buildPanels();
    void addRulesTo(QToolBar* bar);
    void buildChat();

    void runChanged();
    void start();
    void startAt(const std::optional<RunPlace>& place);
    void showChoice();
    void runFailed(const Problem& problem);
    void runCancelled();
    void showProblem(const QString& summary, const Problem& problem);
    void showNoRun(const QString& hint, QAction* action);
    void showField(const QString& flag);
    void showRun(const FinishedRun& finished);
    void takeRules(const std::string& source);
    void showReloaded(const RunScene& scene, engine::Tick lastOldTick);
    void showNotices();
    void showTrade(std::size_t index);
    void restyle();

    Shell shell_;
    RunChoice choice_;
    QString shownFile_;        ///< If the last good run came from one.
    bool showsChoice_ = false; ///< The run in sight is the one that was last started.
    bool playsAfterReload_ = false;
    std::optional<Problem> problem_;
    workspace::LatestJob* runJob_;
    RunCursor* cursor_;
    RunKeeper* keeper_;

    RunChart* chart_ = nullptr;
    Transport* transport_ = nullptr;
    Banner* errorBanner_ = nullptr;
    Banner* noticeBanner_ = nullptr;
    SourcePickers* sources_ = nullptr;
    RulesPicker* rules_ = nullptr;
    RulesWatch* rulesWatch_ = nullptr;
    SettingsForm* form_ = nullptr;
    ResultPanels* results_ = nullptr;
    WhyPanel* why_ = nullptr;
    ConversationPanel* conversation_ = nullptr;
    BookmarksPanel* bookmarks_ = nullptr;
    BlockersPanel* blockers_ = nullptr;
    PhasePanel* phases_ = nullptr;
    ChatPanel* chat_ = nullptr;
    QAction* runAction_ = nullptr;
    QAction* runExample_ = nullptr;

    struct {
        QDockWidget* settings = nullptr;
        QDockWidget* why = nullptr;
        QDockWidget* report = nullptr;
        QDockWidget* conversation = nullptr;
        QDockWidget* trade = nullptr;
        QDockWidget* bookmarks = nullptr;
        QDockWidget* trades = nullptr;
        QDockWidget* blockers = nullptr;
        QDockWidget* returns = nullptr;
        QDockWidget* phases = nullptr;
        QDockWidget* equity = nullptr;
    } panels_;
};

} // namespace gb::ui
