#pragma once

#include "ui/live/live_desk.h"

class QActionGroup;
class QToolBar;

namespace gb::ui {

struct RunChoice;

/// Chooses what the desk runs on, and plays a replay.
class MarketPicker : public QObject {
    Q_OBJECT

public:
    enum class Market : std::uint8_t { Demo, Practice, Terminal, TerminalOnPaper };

    /// The shortcuts work while `view` is in sight.
    MarketPicker(const Shell& shell, LiveDesk& desk, QWidget* view);

    void addToolsTo(QToolBar* bar);
    [[nodiscard]] QMenu* menu() const { return button_->menu(); }
    [[nodiscard]] QAction* guideAction() const { return guide_; }

    /// Goes back to the terminal, if the desk was on it last time. False if it was not.
    bool resume();
    /// Starts the demo market, unless some market has been started before.
    void startFirst();
    /// It asks first if that would leave something unmanaged.
    void start(Market market, LiveDesk::Preparation prepare);
    void practiseOn(const QStringList& paths);
    /// What ending the session would lose or leave unmanaged, as sentences; empty for nothing.
    [[nodiscard]] QString leftUnmanaged() const;

signals:
    /// Review's choice must be in the preferences when this returns.
    void reviewChoiceWanted();

private:
    void addMarkets();
    void addTransport();
    void startDemo();
    void startTerminal(Market market);
    void change(Market market, std::function<void()> begin);
    void practise(const RunChoice& choice);
    /// There must be a session.
    [[nodiscard]] Market running() const;
    void noteRestart();
    void refresh();

    Shell shell_;
    LiveDesk& desk_;
    QWidget* view_;
    QToolButton* button_;
    QToolButton* speedButton_;
    QActionGroup* speeds_;
    QAction* guide_ = nullptr;
    QAction* play_ = nullptr;
    QList<QAction*> transport_; ///< The toolbar's places for what only a replay has.
    std::optional<Market> wanted_;
    bool showsPause_ = false;
};

} // namespace gb::ui
