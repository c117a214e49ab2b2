#pragma once

#include "core/workspace/job.h"
#include "core/workspace/live/database.h"
#include "ui/shell/view.h"

#include <QDialog>

namespace gb::ui {

class ContentSlot;
class DeskTable;

/// Lists the days that armed playbooks have recorded, the latest first, and makes a run file of the chosen one.
class RecordedDays : public QDialog {
    Q_OBJECT

public:
    using Chosen = std::function<void(const QString& runFile)>;

    /// It returns at once.
    static void ask(const Shell& shell, QWidget* parent, Chosen chosen);

private:
    using Days = std::vector<std::pair<workspace::Book, workspace::RecordedDay>>;

    RecordedDays(const Shell& shell, QWidget* parent, Chosen chosen);

    static Result<Days> read(const std::string& folder);
    void list(const Result<Days>& days);
    void openDay(const QString& key);

    Shell shell_;
    Chosen chosen_;
    DeskTable* table_;
    ContentSlot* slot_;
    QLabel* state_;
    QPushButton* open_ = nullptr;
    workspace::LatestJob job_;
    Days days_;
};

} // namespace gb::ui
