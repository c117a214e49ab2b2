#pragma once

#include "ui/runs/run_choice.h"
#include "ui/shell/view.h"

class QAction;
class QToolBar;
class QToolButton;

namespace gb::workspace {
struct LibraryEntry;
}

namespace gb::ui {

/// The buttons that choose the playbook and the data: examples, the library, the demo market, recent files and others.
class SourcePickers : public QObject {
    Q_OBJECT

public:
    /// `choice` must outlive the pickers.
    SourcePickers(RunChoice& choice, const Shell& shell, QToolBar* bar);

    /// Shows what is chosen now.
    void refresh();
    /// Puts the run's files among the recent ones, and its playbook's name on the button.
    void noteSuccess(const workspace::Backtest& run);
    /// Puts it among the saved runs in the menu.
    void noteRunFile(const QString& path);
    /// Asks for files to add to the price data or to the rates.
    void addFiles(bool rateFiles);

    QAction* const openPlaybook;
    QAction* const openData;
    QAction* const useDemo;
    QAction* const openRun;

signals:
    void chosen();
    void failed(const gb::Problem& problem);

private:
    void fillPlaybookMenu();
    void chooseFromLibrary(const workspace::LibraryEntry& entry);
    void fillDataMenu();
    void askForPlaybook();
    void askForRun();
    void askForData(const std::function<void(const QStringList&)>& picked);
    void choosePlaybook(const QString& path);
    void chooseRun(const QString& path);
    void chooseData(const QStringList& paths);

    RunChoice& choice_;
    Preferences& preferences_;
    JobBar& jobs_;
    QToolButton* playbookButton_;
    QToolButton* dataButton_;
    std::map<QString, QString> playbookNames_; ///< By path, as far as they are known.
};

} // namespace gb::ui
