#pragma once

#include "core/live/status.h"
#include "ui/shell/view.h"

#include <QElapsedTimer>

#include <deque>

class QCheckBox;
class QLineEdit;
class QListWidget;
class QSystemTrayIcon;

namespace gb::ui {

class DeskTable;
class LiveDesk;

/// Sets price alerts, lists the alerts that have come, and passes each on by sound and to the tray, even while hidden.
class AlertsPanel : public QWidget {
    Q_OBJECT

public:
    AlertsPanel(const Shell& shell, LiveDesk& desk);

signals:
    /// For a signal, which has an order.
    void ticketWanted(const gb::live::Notice& notice);
    /// A signal has come that can fill the ticket.
    void signalled();
    /// The latest of those that came together, in one line.
    void raised(const QString& text);

private:
    QLayout* makeForm();
    QLayout* makeSwitches();
    QCheckBox* makeRememberedSwitch(const char* name, const QString& title, const QString& key);
    void addPriceAlert();
    void refresh();
    void take(const std::vector<live::Notice>& notices);
    void announce(const live::Notice& notice);
    void fillTicket();
    /// Null unless a signal is selected.
    [[nodiscard]] const live::Notice* selectedSignal() const;

    Shell shell_;
    LiveDesk& desk_;
    QLineEdit* symbol_ = nullptr;
    QLineEdit* price_ = nullptr;
    QLineEdit* note_ = nullptr;
    QLabel* refusal_;
    DeskTable* waiting_;
    QListWidget* log_;
    QAction* fill_;
    QCheckBox* sound_ = nullptr;
    QCheckBox* inTray_ = nullptr;
    QCheckBox* phone_ = nullptr;
    bool asksForPhone_ = false;
    QSystemTrayIcon* tray_ = nullptr;
    QElapsedTimer sinceSound_;
    std::deque<live::Notice> heard_; ///< As in the log: the latest first.
};

} // namespace gb::ui
