#pragma once

#include "ui/journal/journal_words.h"
#include "ui/shell/view.h"

namespace gb::workspace {
class LatestJob;
}

namespace gb::ui {

class AnnotationEditor;
class Banner;
class ChatPanel;
class ContentSlot;
class EntryChart;
class FilterBar;
class ProfitCalendar;
class Totals;

/// Every journalled trade, with its record, the user's notes, and the figures of whatever passes the filters.
class JournalView : public View {
    Q_OBJECT

public:
    explicit JournalView(const Shell& shell);

    /// Reads the workspace again, if it is in sight. It does so by itself whenever it comes into sight.
    void refresh();

    bool openFiles(const QStringList& /*paths*/) override { return false; }
    void fillMenu(QMenu& menu) override;
    void remember() override {}
    void prepareToClose() override;
    [[nodiscard]] QString workAtRisk() const override;

signals:
    /// `time` and `symbol` are those of a trade's entry.
    void openRunRequested(const QString& path, std::optional<gb::UtcSeconds> time, const QString& symbol);
    /// From the button of an empty journal.
    void reviewRequested();

protected:
    void arrangePanels() override;
    void showEvent(QShowEvent* event) override;

private:
    struct Stored {
        workspace::Journal journal;
        std::vector<workspace::KeptRun> runs;
    };

    void buildActions();
    void buildCentre();
    void buildPanels();
    void buildChat();
    QWidget* buildRuns();
    void connectParts();

    void adopt(Result<Stored> read);
    void applyFilter();
    void showExtract(SharedExtract extract);
    void showNothing(const QString& hint, QAction* action);
    void showSelected();
    void showEntryPage();
    void showRuns();
    void restyle();
    void showProblem(const QString& summary, const Problem& problem);
    void selectWhere(const std::function<bool(const journal::Entry&)>& wanted);
    [[nodiscard]] const journal::Entry* selectedEntry() const;
    [[nodiscard]] const workspace::KeptRun* selectedRun() const;
    [[nodiscard]] std::string runPathOf(const journal::Entry& entry) const;

    void exportCsv(const QString& path);
    void addRuns(const QStringList& paths);
    void askToDelete(const workspace::KeptRun& run);

    Shell shell_;
    workspace::LatestJob* filterJob_;
    Stored stored_;
    SharedExtract extract_;                                                ///< Null while there is nothing to show.
    std::optional<std::pair<std::int64_t, journal::Snapshots>> snapshots_; ///< With their entry's key.
    std::optional<std::int64_t> selectedKey_;
    std::optional<std::int64_t> selectedRunKey_;
    bool reading_ = false;
    bool readAgain_ = false;
    bool readable_ = false;

    FilterBar* filters_ = nullptr;
    Banner* errorBanner_ = nullptr;
    Banner* noteBanner_ = nullptr;
    Totals* totals_ = nullptr;
    RecordTable* table_ = nullptr;
    RecordTable* runsTable_ = nullptr;
    Sheet* entrySheet_ = nullptr;
    Sheet* breakdowns_ = nullptr;
    Sheet* management_ = nullptr;
    Sheet* conditions_ = nullptr;
    AnnotationEditor* editor_ = nullptr;
    EntryChart* chart_ = nullptr;
    ProfitCalendar* calendar_ = nullptr;
    ContentSlot* tableSlot_ = nullptr;
    ContentSlot* entrySlot_ = nullptr;
    ContentSlot* analyticsSlot_ = nullptr;
    ContentSlot* conditionsSlot_ = nullptr;
    ContentSlot* calendarSlot_ = nullptr;
    ContentSlot* runsSlot_ = nullptr;
    ChatPanel* chat_ = nullptr;
    QDockWidget* entryPanel_ = nullptr;
    QList<QDockWidget*> lowerPanels_;

    QAction* refresh_ = nullptr;
    QAction* export_ = nullptr;
    QAction* addRun_ = nullptr;
    QAction* goToReview_ = nullptr;
    QAction* openTrade_ = nullptr;
    QAction* openRun_ = nullptr;
    QAction* onlyRun_ = nullptr;
    QAction* deleteRun_ = nullptr;
};

} // namespace gb::ui
