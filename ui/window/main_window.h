#pragma once

#include "ui/shell/view.h"

class QActionGroup;
class QBoxLayout;
class QStackedWidget;

namespace gb::ui {

/// The top bar, the views and the status bar.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Preferences& preferences);

    /// Makes a view and gives it a tab, a shortcut, its part of the menu and its remembered layout.
    template <typename Kind>
    Kind* addView() {
        auto* view = new Kind(Shell{preferences_, *jobs_, *zone_});
        adopt(view);
        return view;
    }

    /// False when no view has this name.
    bool showView(const QString& name);
    [[nodiscard]] View* currentView() const;
    [[nodiscard]] JobBar& jobs() const { return *jobs_; }

protected:
    void showEvent(QShowEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeTopBar();
    void adopt(View* view);
    void viewChanged();
    void layOutCurrentView();
    void saveSettings();
    void askToQuit(const View* view, const QString& workAtRisk);
    [[nodiscard]] QList<View*> views() const;

    Preferences& preferences_;
    JobBar* jobs_;
    ZonePicker* zone_;
    QStackedWidget* pages_;
    QActionGroup* tabs_;
    QBoxLayout* tabRow_ = nullptr;
    QBoxLayout* partRow_ = nullptr;
    QMenu* menu_ = nullptr;
    QLabel* status_;
    QAction* resetLayout_;
    QList<QAction*> windowActions_;
    bool closing_ = false;             ///< It waits only for the last writes.
    QList<const View*> quitConfirmed_; ///< Each view that has something at risk asks for itself.
};

} // namespace gb::ui
