#pragma once

#include "ui/widgets/controls.h"

#include <QDockWidget>
#include <QMainWindow>

namespace gb::ui {

class JobBar;
class Preferences;
class ZonePicker;

/// What the window lends to each view.
struct Shell {
    Preferences& preferences;
    JobBar& jobs;
    ZonePicker& zone;
};

/// One of the window's pages, with panels of its own that can be moved, floated and closed.
class View : public QMainWindow {
    Q_OBJECT

public:
    /// `name` is the view's in the settings and for `--view`.
    View(const char* name, const QString& title);
    ~View() override;

    /// False when these files are not for this view.
    virtual bool openFiles(const QStringList& paths) = 0;
    /// Adds the view's part of the main menu.
    virtual void fillMenu(QMenu& menu) = 0;
    /// Puts into the preferences what the next start should find.
    virtual void remember() = 0;
    /// Queues the writes that quitting must wait for.
    virtual void prepareToClose() {}
    /// Once those are done: what quitting would lose, as a sentence; empty for nothing.
    [[nodiscard]] virtual QString workAtRisk() const { return {}; }
    /// On the button that quits all the same.
    [[nodiscard]] virtual QString quitVerb() const { return tr("Quit and lose it"); }
    /// For the top bar, where it stays in sight whichever view is in front. It may be null.
    [[nodiscard]] virtual QWidget* topBarPart() const { return nullptr; }

    void resetLayout();
    /// A layout from before some of the panels existed is arranged afresh, and only what it had closed stays closed.
    void restoreLayout(const QByteArray& saved);
    [[nodiscard]] bool isLaidOut() const { return laidOut_; }
    [[nodiscard]] const QList<QAction*>& panelToggles() const { return panelToggles_; }
    [[nodiscard]] const QString& status() const { return status_; }

signals:
    void statusChanged();
    /// For the status bar, for a few seconds.
    void announced(const QString& message);

protected:
    /// The spec is that of the action which shows and hides it.
    QDockWidget* addPanel(const ActionSpec& spec, QWidget* content);
    /// Docks every panel in its usual place and size.
    virtual void arrangePanels() = 0;
    void setStatus(const QString& status);

    QMenu* createPopupMenu() override { return nullptr; }

private:
    void showStacksSoon();
    void showStacks();

    QList<QAction*> panelToggles_;
    QString status_;
    bool laidOut_ = false;
    bool stacksAreStale_ = false;
};

} // namespace gb::ui
