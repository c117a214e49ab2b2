#pragma once

#include "ui/runs/run_choice.h"
#include "ui/shell/view.h"

namespace gb::ui {

class Banner;
class ChatPanel;
class DataPicker;
class DesignSession;
class EditTradesPanel;
class FindingsPanel;
class GraphPanel;
class Inspector;
class LibraryActions;
class PlaybookDocument;
class RerunDriver;
class ResultsPanel;
class RulebookOverview;
class SettingsForm;

/// The library, and one playbook or rulebook as a picture, as forms and as source, with a backtest that follows each
/// edit. It reads and runs nothing until it is first shown.
class DesignView : public View {
    Q_OBJECT

public:
    explicit DesignView(const Shell& shell);
    ~DesignView() override;

    /// Opens the choice's playbook if it names one, and runs on its data and settings if it has any.
    void open(const RunChoice& choice);
    /// A playbook or a rulebook is opened, a calendar is used, and all other files are price data.
    bool openFiles(const QStringList& paths) override;
    void fillMenu(QMenu& menu) override;
    void remember() override;
    void prepareToClose() override;
    [[nodiscard]] QString workAtRisk() const override;

    [[nodiscard]] PlaybookDocument& document() const { return *document_; }
    [[nodiscard]] DesignSession& session() const { return *session_; }
    [[nodiscard]] const RerunDriver& reruns() const { return *reruns_; }
    /// Why something could not be opened, saved or run, if that is so.
    [[nodiscard]] std::optional<Problem> problem() const;

signals:
    void reviewRequested(const gb::ui::RunChoice& choice);
    /// Review is to put its present choice into the preferences.
    void reviewChoiceWanted();
    void rulebookSaved(const gb::ui::RulesChoice& saved);

protected:
    void arrangePanels() override;
    void showEvent(QShowEvent* event) override;

private:
    void buildCentre();
    void buildPanels();
    void buildChat();
    void buildToolBar();
    void enlargeGraph(bool large);

    void showSession();
    void showResults();
    void showFindingCount();
    void showProblem(const QString& summary, const Problem& problem);
    void openInReview();
    void restyle();
    [[nodiscard]] QString savedName() const;
    [[nodiscard]] RulesChoice rulesChoice(const std::string& text) const;

    Shell shell_;
    std::unique_ptr<PlaybookDocument> document_;
    std::unique_ptr<DesignSession> session_;
    std::unique_ptr<RerunDriver> reruns_;
    LibraryActions* library_;
    DataPicker* data_;
    std::optional<Problem> problem_;

    Banner* errorBanner_ = nullptr;
    QLabel* title_ = nullptr;
    QLabel* state_ = nullptr;
    GraphPanel* graph_ = nullptr;
    Inspector* inspector_ = nullptr;
    RulebookOverview* overview_ = nullptr;
    SettingsForm* form_ = nullptr;
    FindingsPanel* findings_ = nullptr;
    ResultsPanel* results_ = nullptr;
    EditTradesPanel* trades_ = nullptr;
    ChatPanel* chat_ = nullptr;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    QAction* runAgain_ = nullptr;
    QAction* nextFinding_ = nullptr;
    QAction* review_ = nullptr;
    QAction* largeGraph_ = nullptr;
    QByteArray usualLayout_; ///< While the graph is large.
    QDockWidget* libraryPanel_ = nullptr;
    QDockWidget* settingsPanel_ = nullptr;
    QDockWidget* sourcePanel_ = nullptr;
    QDockWidget* tradesPanel_ = nullptr;
    QDockWidget* findingsPanel_ = nullptr;
    QDockWidget* inspectorPanel_ = nullptr;
    QDockWidget* resultsPanel_ = nullptr;
};

} // namespace gb::ui
