#include "charts/graph/phase_graph.h"

#include <QApplication>
#include <QKeyEvent>
#include <QToolTip>

#include <cmath>

namespace gb::charts {
namespace {

constexpr double zoomStep = 1.2;

} // namespace

bool PhaseGraph::event(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        invalidate();
    } else if (event->type() == QEvent::ShortcutOverride) {
        // With the focus, these keys are the graph's, whatever the view around it does with them.
        const auto* press = static_cast<QKeyEvent*>(event);
        if (press->key() >= Qt::Key_Left && press->key() <= Qt::Key_PageDown &&
            !press->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
            event->accept();
            return true;
        }
    } else if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const std::optional<GraphItem> item = itemAt(help->pos());
        QToolTip::showText(help->globalPos(),
                           item ? QStringLiteral("<p style='white-space:pre-wrap'>%1</p>")
                                      .arg(describe(*item).left(2'000).toHtmlEscaped())
                                : QString(),
                           this);
        return true;
    }
    return QWidget::event(event);
}

void PhaseGraph::wheelEvent(QWheelEvent* event) {
    zoomAbout(event->position(), std::pow(zoomStep, event->angleDelta().y() / 120.0));
}

void PhaseGraph::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton || event->button() == Qt::MiddleButton) {
        pan_ = Pan{event->position()};
    }
}

void PhaseGraph::mouseMoveEvent(QMouseEvent* event) {
    if (!pan_) {
        setHovered(itemAt(event->position()));
        setCursor(marks_.hovered ? Qt::PointingHandCursor : Qt::ArrowCursor);
        return;
    }
    const QPointF shift = event->position() - pan_->last;
    if (pan_->moved || shift.manhattanLength() >= QApplication::startDragDistance()) {
        pan_ = Pan{event->position(), true};
        setCursor(Qt::ClosedHandCursor);
        panBy(shift);
    }
}

void PhaseGraph::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Pan> pan = std::exchange(pan_, std::nullopt);
    unsetCursor();
    if (pan && !pan->moved && event->button() == Qt::LeftButton) {
        const std::optional<GraphItem> item = itemAt(event->position());
        choose(item);
        if (item) {
            announceClick(*item);
        }
    }
}

void PhaseGraph::leaveEvent(QEvent* /*event*/) {
    setHovered(std::nullopt);
}

void PhaseGraph::choose(std::optional<GraphItem> item) {
    setSelected(item);
    if (item) {
        reveal(*item);
    }
    emit selectionChosen();
}

void PhaseGraph::announceClick(GraphItem item) {
    if (item.isEdge) {
        emit edgeClicked(item.index);
    } else {
        emit phaseClicked(item.index);
    }
}

void PhaseGraph::stepToPhase(QPointF direction) {
    if (!marks_.selected) {
        choose(GraphItem::phase(marks_.litPhase.value_or(graph_.start.value_or(0))));
        return;
    }
    const QPointF from = positionOf(*marks_.selected);
    std::optional<GraphItem> best;
    double nearest = std::numeric_limits<double>::max();
    for (std::size_t phase = 0; phase < graph_.phases.size(); ++phase) {
        const QPointF away = positionOf(GraphItem::phase(phase)) - from;
        const double ahead = QPointF::dotProduct(away, direction);
        if (const double cost = ahead + 2 * (away.manhattanLength() - ahead); ahead > 0 && cost < nearest) {
            nearest = cost;
            best = GraphItem::phase(phase);
        }
    }
    if (best) {
        choose(best);
    }
}

/// From a phase, to the first edge out of it; from an edge, to its neighbour in the list.
void PhaseGraph::stepToEdge(bool next) {
    const std::size_t count = graph_.edges.size();
    if (count == 0) {
        return;
    }
    std::size_t edge = 0;
    if (marks_.selected && marks_.selected->isEdge) {
        edge = marks_.selected->index + (next ? 1 : count - 1);
    } else if (marks_.selected) {
        edge = static_cast<std::size_t>(std::ranges::find(graph_.edges, marks_.selected->index, &Graph::Edge::from) -
                                        graph_.edges.begin());
    }
    choose(GraphItem::edge(edge % count));
}

void PhaseGraph::keyPressEvent(QKeyEvent* event) {
    if (graph_.phases.empty()) {
        QWidget::keyPressEvent(event);
        return;
    }
    switch (event->key()) {
    case Qt::Key_Left: stepToPhase({-1, 0}); break;
    case Qt::Key_Right: stepToPhase({1, 0}); break;
    case Qt::Key_Up: stepToPhase({0, -1}); break;
    case Qt::Key_Down: stepToPhase({0, 1}); break;
    case Qt::Key_PageDown: stepToEdge(true); break;
    case Qt::Key_PageUp: stepToEdge(false); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoom(zoomStep); break;
    case Qt::Key_Minus: zoom(1 / zoomStep); break;
    case Qt::Key_0: fit(); break;
    case Qt::Key_Escape: choose(std::nullopt); break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (marks_.selected) {
            announceClick(*marks_.selected);
        }
        break;
    default: QWidget::keyPressEvent(event);
    }
}

} // namespace gb::charts
