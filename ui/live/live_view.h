#pragma once

#include "ui/shell/view.h"

namespace gb {
struct Problem;
}

namespace gb::ui {

class AccountBar;
class AlertsPanel;
class ArmedPanel;
class Banner;
class ChartGrid;
class GuardStrip;
class InstancePanels;
class LiveDesk;
class MarketPicker;
class PositionsPanel;
class TicketPanel;
class Watchlist;

/// The desk: prices, charts, the ticket, positions and armed playbooks, on paper or on a terminal's account.
/// If no market has been started when it is first shown, the demo market is.
class LiveView : public View {
    Q_OBJECT

public:
    explicit LiveView(const Shell& shell);

    /// Goes back to the terminal, if the desk was on it last time. False if it was not.
    bool resume();
    [[nodiscard]] LiveDesk& desk() const { return *desk_; }
    [[nodiscard]] MarketPicker& markets() const { return *markets_; }

    /// For an armed rulebook of the library.
    void takeSavedRulebook(std::int64_t libraryKey, const QString& source);

    /// While it is in front: a playbook or rulebook is offered for arming, and price files are practised on.
    bool openFiles(const QStringList& paths) override;
    void fillMenu(QMenu& menu) override;
    void remember() override;
    [[nodiscard]] QString workAtRisk() const override;
    [[nodiscard]] QString quitVerb() const override;
    [[nodiscard]] QWidget* topBarPart() const override;

signals:
    /// Something here must be seen.
    void wanted();
    /// Review's choice must be in the preferences when this returns.
    void reviewChoiceWanted();
    /// The charts show their candles, or why they cannot. It is sent again with each change.
    void settled();
    /// A trade has gone into the journal.
    void journalled();
    void openRunRequested(const QString& path);

protected:
    void arrangePanels() override;
    void showEvent(QShowEvent* event) override;

private:
    struct Panels {
        QDockWidget* watchlist = nullptr;
        QDockWidget* ticket = nullptr;
        QDockWidget* positions = nullptr;
        QDockWidget* armed = nullptr;
        QDockWidget* graph = nullptr;
        QDockWidget* variables = nullptr;
        QDockWidget* why = nullptr;
        QDockWidget* conversation = nullptr;
        QDockWidget* alerts = nullptr;
    };

    void buildCentre();
    void buildPanels();
    void buildToolBar();
    void connectParts();
    void askToArm(const QString& path);
    void showProblem(const QString& summary, const Problem& problem);
    void refresh();

    Shell shell_;
    LiveDesk* desk_;
    MarketPicker* markets_;
    GuardStrip* guard_;
    AccountBar* account_;
    Watchlist* watchlist_;
    TicketPanel* ticket_;
    PositionsPanel* positions_;
    ChartGrid* charts_;
    QAction* arm_;
    QAction* openDay_;
    ArmedPanel* armed_;
    InstancePanels* instance_;
    AlertsPanel* alerts_;
    Banner* errors_;
    QLabel* trouble_;
    Panels panels_;
};

} // namespace gb::ui
