#pragma once

#include "core/research/census.h"
#include "ui/review/replay/run_cursor.h"
#include "ui/widgets/content_slot.h"

class QTreeWidget;

namespace gb::workspace {
class LatestJob;
}

namespace gb::ui {

class JobBar;

/// For each rule, how often it was true, and how often it alone stopped its condition. Counting runs the backtest
/// again with every rule explained, so it waits until the panel is in sight.
class BlockersPanel : public ContentSlot {
    Q_OBJECT

public:
    BlockersPanel(RunCursor& cursor, JobBar& jobs) : BlockersPanel(cursor, jobs, makeTree()) {}

    void restyle();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    BlockersPanel(RunCursor& cursor, JobBar& jobs, QTreeWidget* tree);
    static QTreeWidget* makeTree();

    void showState();
    void count();
    void addCondition(const QString& title, const playbook::Condition& condition);

    RunCursor& cursor_;
    workspace::LatestJob* job_;
    QTreeWidget* tree_;
    std::optional<research::Census> census_;
    bool uncounted_ = false;
};

} // namespace gb::ui
