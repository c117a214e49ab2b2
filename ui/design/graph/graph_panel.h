#pragma once

#include "ui/chart/playbook_graph.h"
#include "ui/design/graph/graph_edits.h"

#include <QWidget>

class QLabel;
class QMenu;

namespace gb::charts {
class GraphEditor;
}

namespace gb::ui {

class Banner;
class PhaseNameBox;

/// The document's playbook as a graph that can be edited, with its buttons and menus. It shares the document's
/// selection, shows its findings as badges and its last backtest as counts, and follows the theme.
class GraphPanel : public QWidget {
    Q_OBJECT

public:
    explicit GraphPanel(PlaybookDocument& document, QWidget* parent = nullptr);
    ~GraphPanel() override;

    [[nodiscard]] charts::GraphEditor* editor() const { return editor_; }
    /// Adds its actions to the view's menu.
    void fillMenu(QMenu& menu) const;
    /// What is typed as a phase's new name, and has not been accepted; empty for none.
    [[nodiscard]] QString nameNotEntered() const;

protected:
    void changeEvent(QEvent* event) override;

private:
    void makeActions();
    void layOutWidgets();
    void followEditor();

    void showGraph();
    void showCounts();
    void showSelection();
    void showContextMenu(QPoint position);
    void showTargets();
    /// An item for each phase, which leads the selected edge there, or a new edge of that kind.
    void fillTargets(QMenu& menu, charts::Graph::Edge::Kind kind);
    void addOtherExits(QMenu& menu);

    void addPhase(std::optional<QPointF> place);
    void beginRename();
    void removeSelected();
    void changeTurn(playbook::Turn turn);
    void mirror(bool fromSelected);

    /// Null unless a transition is selected.
    [[nodiscard]] const charts::Graph::Edge* selectedTransition() const;
    [[nodiscard]] std::string selectedPointer() const;
    [[nodiscard]] std::string nameOf(std::size_t phase) const;
    [[nodiscard]] GraphEdits::Places places() const;

    PlaybookDocument& document_;
    GraphEdits edits_;
    PlaybookGraph graph_;
    charts::GraphEditor* editor_;
    Banner* notice_;
    QLabel* hint_;
    PhaseNameBox* nameBox_;
    int noticeStep_ = 0; ///< Undoing past it takes the notice away.

    QAction* add_ = nullptr;
    QAction* join_ = nullptr;
    QAction* rename_ = nullptr;
    QAction* start_ = nullptr;
    QAction* earlier_ = nullptr;
    QAction* later_ = nullptr;
    QAction* remove_ = nullptr;
    QAction* mirror_ = nullptr;
    QAction* mirrorFrom_ = nullptr;
    QAction* tidy_ = nullptr;
    QAction* fit_ = nullptr;
};

} // namespace gb::ui
