#pragma once

#include "ui/runs/run_choice.h"
#include "ui/shell/view.h"

class QToolBar;
class QToolButton;

namespace gb::workspace {
struct LibraryEntry;
}

namespace gb::ui {

/// The button that chooses a run's rulebook, whether it gates the playbook, and its calendar.
class RulesPicker : public QObject {
    Q_OBJECT

public:
    /// `choice` must outlive the picker.
    RulesPicker(RunChoice& choice, const Shell& shell, QToolBar* bar);

    void refresh();
    /// Puts the rulebook's file among the recent ones, and its name on the button.
    void noteSuccess(const workspace::Backtest& run);

    QAction* const openRules;
    QAction* const openCalendar;

signals:
    void chosen();
    void calendarWanted();
    void failed(const gb::Problem& problem);

private:
    void fillMenu();
    void chooseFromLibrary(const workspace::LibraryEntry& entry);
    void askForRules();
    void choose(RulesChoice rules);

    RunChoice& choice_;
    Shell shell_;
    QToolButton* button_;
    QAction* none_;
    QAction* gate_;
    std::map<QString, QString> names_; ///< By path, as far as they are known.
};

} // namespace gb::ui
