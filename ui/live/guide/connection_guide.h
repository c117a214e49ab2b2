#pragma once

#include "ui/shell/view.h"

#include <QDialog>

class QListWidget;

namespace gb::ui {

class GuidePages;
class LiveDesk;

/// Leads from a bare MetaTrader to a working link, and says all along which step is missing.
class ConnectionGuide : public QDialog {
    Q_OBJECT

public:
    /// It stays beside the window, and deletes itself when it is closed. One that was open is closed.
    static ConnectionGuide* open(const Shell& shell, LiveDesk& desk, QWidget* parent);

signals:
    /// A session on the terminal is to be started, or started again, with the saved connection.
    void connectWanted();

private:
    ConnectionGuide(const Shell& shell, LiveDesk& desk, QWidget* parent);

    void refresh();

    int missing_ = 0; ///< The first step that is not done.
    QLabel* headline_;
    QListWidget* steps_;
    QLabel* instructions_;
    GuidePages* pages_;
    QLabel* verdict_;
    QLabel* problem_;
};

} // namespace gb::ui
