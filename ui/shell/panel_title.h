#pragma once

#include <QCoreApplication>
#include <QFrame>

class QDockWidget;
class QLabel;
class QTabBar;

namespace gb::ui {

/// A panel's title bar. Where panels lie on each other it holds their tabs, which saves the row that Qt would give
/// them.
class PanelTitle : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(PanelTitle)

public:
    explicit PanelTitle(QDockWidget* panel);

    /// `stack` is the panels that share this one's place, itself included.
    void showStack(const QList<QDockWidget*>& stack);

private:
    QDockWidget* panel_;
    QLabel* title_;
    QTabBar* tabs_;
    QList<QDockWidget*> stack_;
};

} // namespace gb::ui
