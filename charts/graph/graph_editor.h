#pragma once

#include "charts/graph/phase_graph.h"

namespace gb::charts {

/// A phase graph that turns gestures into requests; whoever owns the playbook makes the change and gives it a new
/// graph. Drag a phase to move it (or Shift and an arrow), its handle to another phase to join them (or Shift and a
/// drag), and a selected edge's arrowhead to lead it elsewhere. Escape gives a drag up.
class GraphEditor : public PhaseGraph {
    Q_OBJECT

public:
    explicit GraphEditor(QWidget* parent = nullptr);

    /// A drag goes on if the phases and edges are the same, as when only a finding has come.
    void showGraph(Graph graph);
    void setEditable(bool editable);

    /// In the widget's pixels: where a new edge is drawn from a phase, or where a selected edge's end is held.
    [[nodiscard]] QPoint handleOf(GraphItem item);
    /// Where each phase is shown, in the graph's own pixels.
    [[nodiscard]] std::vector<QPointF> centres();

signals:
    /// `centres` has the new places.
    void phasesMoved();
    void edgeDrawn(std::size_t from, std::size_t to);
    void edgeRetargeted(std::size_t edge, std::size_t to);
    void phaseDoubleClicked(std::size_t phase);
    /// In the graph's own pixels.
    void spaceDoubleClicked(QPointF place);

protected:
    bool event(QEvent* event) override;
    void paintBackdrop(QPainter& painter) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        GraphItem item;
        bool joins = false; ///< It draws an edge, or leads one elsewhere; otherwise it moves a phase.
        QPointF start;
        QPointF pointer;
        bool moved = false;
        bool wasFitting = false;
        std::vector<QPointF> shown;                ///< Every phase's place when it began,
        std::vector<std::optional<QPointF>> given; ///< and what the graph said of them.
    };

    [[nodiscard]] std::optional<GraphItem> handleAt(QPointF position);
    [[nodiscard]] std::optional<std::size_t> phaseAt(QPointF position);
    void movePhase(std::vector<QPointF> places, std::size_t phase, QPointF shift);
    void cancelDrag();

    bool editable_ = true;
    std::optional<Drag> drag_;
};

} // namespace gb::charts
