#pragma once

#include "core/live/status.h"
#include "ui/theme/theme.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace gb::ui {

class LiveDesk;

/// What the top bar always shows of the desk: whose money it is, the link's state and the kill switch.
class AccountBar : public QWidget {
    Q_OBJECT

public:
    /// `guard` is put first.
    AccountBar(LiveDesk& desk, QWidget* guard);

    /// It works in every view. While the switch is on, it resets it.
    [[nodiscard]] QAction* killAction() const { return kill_; }
    /// What is wrong with the link, or what the kill switch has left open, as sentences; empty when all is well.
    [[nodiscard]] QString trouble() const;

signals:
    /// The switch has been thrown, so what it leaves open should be in sight.
    void killed();

private:
    struct Sign {
        QString text;
        Tone tone = Tone::Dim;
    };

    [[nodiscard]] Sign accountSign() const;
    [[nodiscard]] Sign linkSign() const;
    [[nodiscard]] QString killReport() const;
    void askToSwitch();
    void refresh();

    LiveDesk& desk_;
    QLabel* badge_;
    QLabel* link_;
    QAction* kill_;
    QToolButton* killButton_;
};

} // namespace gb::ui
