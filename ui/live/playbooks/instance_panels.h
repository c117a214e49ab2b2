#pragma once

#include "core/live/commentary.h"
#include "core/live/status.h"
#include "ui/chart/playbook_graph.h"
#include "ui/shell/view.h"
#include "ui/shell/zone_picker.h"

namespace gb::charts {
class PhaseGraph;
}

namespace gb::ui {

class ContentSlot;
class ConversationList;
class DeskTable;
class LiveDesk;
class Sheet;

/// One armed playbook's graph, variables, Why and conversation, as it runs.
class InstancePanels : public QObject {
    Q_OBJECT

public:
    /// The widgets have no parent until they are put in panels.
    InstancePanels(const Shell& shell, LiveDesk& desk, QWidget* view);

    [[nodiscard]] QWidget* graph() const;
    [[nodiscard]] QWidget* variables() const;
    [[nodiscard]] QWidget* why() const;
    [[nodiscard]] QWidget* conversation() const;

    /// It may be null. Only what has changed is drawn again.
    void show(const live::InstanceStatus* instance);
    /// Holds Why on the most telling bar of this span.
    void explain(UtcSeconds from, UtcSeconds until);

signals:
    /// A line of the conversation has been clicked, and is explained.
    void whyWanted();

private:
    void showVariables(const live::InstanceStatus& instance);
    void describeEmptyGraph();
    void followLatest();
    void showWhy();
    void showConversation();
    void restyle();
    [[nodiscard]] DisplayZone zone() const;

    Shell shell_;
    LiveDesk& desk_;
    charts::PhaseGraph* graph_;
    DeskTable* variables_;
    Sheet* sheet_;
    QLabel* onPaper_;
    ConversationList* list_;
    QAction* follow_;
    QToolButton* followButton_;
    ContentSlot* variablesSlot_;
    ContentSlot* whySlot_ = nullptr;
    ContentSlot* listSlot_;

    std::shared_ptr<const playbook::Playbook> playbook_;
    std::string symbol_;
    PlaybookGraph source_;
    std::shared_ptr<const live::Remarks> remarks_;
    std::shared_ptr<const live::Remark> explained_;
    bool held_ = false; ///< Why stays on what the user chose.
    UtcSeconds heldUntil_ = 0;
};

} // namespace gb::ui
