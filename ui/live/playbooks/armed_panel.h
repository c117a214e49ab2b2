#pragma once

#include "core/live/status.h"
#include "ui/shell/view.h"

namespace gb::ui {

class ContentSlot;
class DeskTable;
class LiveDesk;

/// The armed playbooks, a row for each symbol, of which one is always selected.
class ArmedPanel : public QWidget {
    Q_OBJECT

public:
    /// The shortcuts work while `view` is in sight. `arm` is offered while nothing is armed.
    ArmedPanel(LiveDesk& desk, QAction* arm, QAction* openDay, QWidget* view);

    /// Null while nothing is armed. It lasts until the desk changes.
    [[nodiscard]] const live::InstanceStatus* selected() const;
    /// Selects one that runs on this symbol, unless the selected one does.
    void selectOn(const std::string& symbol);
    [[nodiscard]] QList<QAction*> commands() const { return {disarm_, resume_}; }

signals:
    /// By the user.
    void chosen();

private:
    void refresh();

    LiveDesk& desk_;
    QAction* arm_;
    QAction* disarm_;
    QAction* resume_;
    DeskTable* table_;
    ContentSlot* slot_ = nullptr;
};

} // namespace gb::ui
