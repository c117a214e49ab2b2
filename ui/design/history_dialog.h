#pragma once

#include "core/workspace/design/line_diff.h"
#include "core/workspace/stored/library.h"
#include "ui/shell/view.h"

#include <QCoreApplication>
#include <QDialog>

class QListWidget;
class QPlainTextEdit;

namespace gb::ui {

class DesignSession;

/// The versions of the open playbook, each with its difference from the present text or from the version before it.
class HistoryDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(HistoryDialog)

public:
    /// The playbook must be in the library. The dialog deletes itself when it closes.
    HistoryDialog(DesignSession& session, const Shell& shell, QWidget* parent);

private:
    struct Comparison {
        std::string text; ///< Of the chosen version.
        std::vector<workspace::DiffLine> lines;
    };

    void showVersions(const std::vector<workspace::PlaybookVersion>& versions);
    void compare();
    void showComparison(const Comparison& comparison, const QString& from, const QString& to);
    void restore();

    DesignSession& session_;
    Shell shell_;
    QListWidget* list_;
    QPlainTextEdit* diff_;
    QLabel* summary_;
    QAction* withPresent_;
    QAction* restore_;
    std::vector<workspace::PlaybookVersion> versions_;
    std::string chosenText_;
    int comparisons_ = 0; ///< Asked for so far; only the last is shown.
};

} // namespace gb::ui
