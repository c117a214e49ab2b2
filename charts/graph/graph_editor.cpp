#include "charts/graph/graph_editor.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

#include <cmath>

namespace gb::charts {
namespace {

constexpr double handleRadius = 7;
constexpr double dotPitch = 24;

} // namespace

GraphEditor::GraphEditor(QWidget* parent) : PhaseGraph(parent) {
    setObjectName("graphEditor");
    keepInFull();
}

void GraphEditor::showGraph(Graph graph) {
    const auto sameEnds = [](const Graph::Edge& a, const Graph::Edge& b) { return a.from == b.from && a.to == b.to; };
    if (!std::ranges::equal(graph.phases, this->graph().phases, {}, &Graph::Phase::name, &Graph::Phase::name) ||
        !std::ranges::equal(graph.edges, this->graph().edges, sameEnds)) {
        drag_.reset();
    }
    for (std::size_t phase = 0; drag_ && phase < graph.phases.size(); ++phase) {
        drag_->given[phase] = std::exchange(graph.phases[phase].centre, this->graph().phases[phase].centre);
    }
    // Most keystrokes in the source leave it as it is, and painting it is their largest cost.
    if (graph != this->graph()) {
        setGraph(std::move(graph));
    }
}

void GraphEditor::setEditable(bool editable) {
    if (!editable) {
        cancelDrag();
    }
    if (std::exchange(editable_, editable) != editable) {
        update();
    }
}

QPoint GraphEditor::handleOf(GraphItem item) {
    if (item.isEdge) {
        return view().map(arrangement().edges[item.index].points.back()).toPoint();
    }
    const QRectF& box = arrangement().nodes[item.index];
    return view().map(QPointF(box.right(), box.center().y())).toPoint();
}

std::vector<QPointF> GraphEditor::centres() {
    std::vector<QPointF> places;
    std::ranges::transform(arrangement().nodes, std::back_inserter(places), &QRectF::center);
    return places;
}

std::optional<GraphItem> GraphEditor::handleAt(QPointF position) {
    const auto isNear = [&](GraphItem item) { return QLineF(handleOf(item), position).length() <= handleRadius + 2; };
    if (selected() && isNear(*selected())) {
        return selected();
    }
    for (std::size_t phase = 0; phase < graph().phases.size(); ++phase) {
        if (isNear(GraphItem::phase(phase))) {
            return GraphItem::phase(phase);
        }
    }
    return std::nullopt;
}

std::optional<std::size_t> GraphEditor::phaseAt(QPointF position) {
    const std::optional<GraphItem> item = itemAt(position);
    return item && !item->isEdge ? std::optional(item->index) : std::nullopt;
}

void GraphEditor::movePhase(std::vector<QPointF> places, std::size_t phase, QPointF shift) {
    places[phase] += shift;
    setCentres({places.begin(), places.end()});
}

void GraphEditor::cancelDrag() {
    if (const std::optional<Drag> drag = std::exchange(drag_, std::nullopt)) {
        setCentres(drag->given);
        if (drag->wasFitting) {
            fit();
        }
    }
}

bool GraphEditor::event(QEvent* event) {
    // The window has its own use for Escape, which waits until there is nothing here to give up.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape &&
        (drag_ || selected())) {
        event->accept();
        return true;
    }
    return PhaseGraph::event(event);
}

void GraphEditor::mousePressEvent(QMouseEvent* event) {
    cancelDrag();
    const QPointF position = event->position();
    const std::optional<GraphItem> handle = handleAt(position);
    const std::optional<std::size_t> phase = phaseAt(position);
    if (event->button() == Qt::RightButton) {
        choose(itemAt(position));
    } else if (editable_ && event->button() == Qt::LeftButton && (handle || phase)) {
        drag_ = Drag{.item = handle ? *handle : GraphItem::phase(*phase),
                     .joins = handle || event->modifiers().testFlag(Qt::ShiftModifier),
                     .start = position,
                     .wasFitting = isFitting(),
                     .shown = centres()};
        std::ranges::transform(graph().phases, std::back_inserter(drag_->given), &Graph::Phase::centre);
    } else {
        PhaseGraph::mousePressEvent(event);
    }
}

void GraphEditor::mouseMoveEvent(QMouseEvent* event) {
    const QPointF position = event->position();
    if (!drag_) {
        PhaseGraph::mouseMoveEvent(event);
        if (const auto handle = handleAt(position); editable_ && handle && event->buttons() == Qt::NoButton) {
            setHovered(handle);
            setCursor(Qt::CrossCursor);
        }
        return;
    }
    drag_->pointer = position;
    drag_->moved = drag_->moved || (position - drag_->start).manhattanLength() >= QApplication::startDragDistance();
    if (drag_->moved && drag_->joins) {
        const std::optional<std::size_t> target = phaseAt(position);
        setHovered(target ? std::optional(GraphItem::phase(*target)) : std::nullopt);
        update();
    } else if (drag_->moved) {
        holdView();
        setCursor(Qt::ClosedHandCursor);
        movePhase(drag_->shown, drag_->item.index, (position - drag_->start) / view().m11());
    }
}

void GraphEditor::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    if (!drag) {
        PhaseGraph::mouseReleaseEvent(event);
        return;
    }
    unsetCursor();
    update();
    if (!drag->moved) {
        choose(drag->item);
    } else if (!drag->joins) {
        if (drag->wasFitting && !rect().contains(view().mapRect(arrangement().bounds).toRect())) {
            fit();
        }
        emit phasesMoved();
        choose(drag->item);
    } else if (const std::optional<std::size_t> target = phaseAt(event->position())) {
        if (drag->item.isEdge) {
            emit edgeRetargeted(drag->item.index, *target);
        } else {
            emit edgeDrawn(drag->item.index, *target);
        }
    }
}

void GraphEditor::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!editable_ || event->button() != Qt::LeftButton) {
        return;
    }
    if (const std::optional<GraphItem> item = itemAt(event->position()); !item) {
        emit spaceDoubleClicked(view().inverted().map(event->position()));
    } else if (!item->isEdge) {
        choose(item);
        emit phaseDoubleClicked(item->index);
    }
}

void GraphEditor::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (drag_) {
        if (key == Qt::Key_Escape) {
            cancelDrag();
        }
    } else if (editable_ && key >= Qt::Key_Left && key <= Qt::Key_Down &&
               event->modifiers().testFlag(Qt::ShiftModifier) && selected() && !selected()->isEdge) {
        const auto sign = [key](Qt::Key less, Qt::Key more) { return key == less ? -1 : key == more ? 1 : 0; };
        movePhase(centres(), selected()->index,
                  QPointF(sign(Qt::Key_Left, Qt::Key_Right), sign(Qt::Key_Up, Qt::Key_Down)) * dotPitch);
        reveal(*selected());
        emit phasesMoved();
    } else {
        PhaseGraph::keyPressEvent(event);
    }
}

void GraphEditor::paintBackdrop(QPainter& painter) {
    const QTransform transform = view();
    const double pitch = dotPitch * transform.m11();
    if (pitch < 10) {
        return;
    }
    QPolygonF dots;
    for (int row = -1; row * pitch < height() + pitch; ++row) {
        for (int column = -1; column * pitch < width() + pitch; ++column) {
            dots << QPointF(std::fmod(transform.dx(), pitch) + column * pitch,
                            std::fmod(transform.dy(), pitch) + row * pitch);
        }
    }
    painter.setPen(QPen(colors().line, 1.5));
    painter.drawPoints(dots);
}

void GraphEditor::paintEvent(QPaintEvent* event) {
    PhaseGraph::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!editable_) {
        painter.fillRect(rect(), faded(colors().panel, graph().phases.empty() ? 0 : 0.45F));
        return;
    }
    if (drag_ && drag_->moved && drag_->joins) {
        const GraphItem item = drag_->item;
        const QPointF from = item.isEdge ? view().map(arrangement().edges[item.index].points.front()) : handleOf(item);
        painter.setPen(QPen(colors().accent, 2, Qt::DashLine));
        painter.drawLine(from, drag_->pointer);
        paintArrowhead(painter, from, drag_->pointer, 10);
        return;
    }
    for (const std::optional<GraphItem>& item : {hovered(), selected()}) {
        if (!item || (item->isEdge && item != selected())) {
            continue;
        }
        const QPointF centre = handleOf(*item);
        painter.setPen(QPen(colors().accent, 1.5));
        painter.setBrush(item->isEdge ? faded(colors().accent, 0.25F) : colors().panel);
        painter.drawEllipse(centre, handleRadius, handleRadius);
        if (!item->isEdge) {
            painter.drawLine(centre - QPointF(3, 0), centre + QPointF(3, 0));
            painter.drawLine(centre - QPointF(0, 3), centre + QPointF(0, 3));
        }
    }
}

} // namespace gb::charts
