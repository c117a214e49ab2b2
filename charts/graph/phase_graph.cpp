#include "charts/graph/phase_graph.h"

#include <QPainter>

#include <algorithm>

namespace gb::charts {
namespace {

constexpr double margin = 10;
constexpr double largestFit = 1.15;
constexpr double largestZoom = 3;
/// Below this, the full picture's words are too small to read.
constexpr double legibleScale = 0.78;

template <typename Value>
void assignAndRepaint(QWidget* widget, Value& held, Value given) {
    if (held != given) {
        held = std::move(given);
        widget->update();
    }
}

double distanceTo(QPointF point, const QPolygonF& line) {
    double nearest = std::numeric_limits<double>::max();
    for (qsizetype corner = 1; corner < line.size(); ++corner) {
        const QRectF stretch = QRectF(line[corner - 1], line[corner]).normalized();
        const QPointF foot(std::clamp(point.x(), stretch.left(), stretch.right()),
                           std::clamp(point.y(), stretch.top(), stretch.bottom()));
        nearest = std::min(nearest, QLineF(point, foot).length());
    }
    return nearest;
}

} // namespace

PhaseGraph::PhaseGraph(QWidget* parent) : QWidget(parent) {
    setObjectName("phaseGraph");
    setAccessibleName(tr("Phase graph"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PhaseGraph::setGraph(Graph graph) {
    graph_ = std::move(graph);
    marks_ = {};
    invalidate();
}

void PhaseGraph::setCentres(const std::vector<std::optional<QPointF>>& centres) {
    for (std::size_t phase = 0; phase < centres.size(); ++phase) {
        graph_.phases[phase].centre = centres[phase];
    }
    invalidate();
}

void PhaseGraph::invalidate() {
    for (Arranged& each : arranged_) {
        each.stale = true;
    }
    update();
}

void PhaseGraph::setColors(const Palette& palette) {
    palette_ = palette;
    update();
}

void PhaseGraph::setEmptyText(const QString& text) {
    assignAndRepaint(this, emptyText_, text);
}

void PhaseGraph::setLitPhase(std::optional<std::size_t> phase) {
    assignAndRepaint(this, marks_.litPhase, phase);
}

void PhaseGraph::setLitEdge(std::optional<std::size_t> edge) {
    assignAndRepaint(this, marks_.litEdge, edge);
}

void PhaseGraph::setCounts(std::vector<std::int64_t> counts) {
    assignAndRepaint(this, marks_.counts, std::move(counts));
}

void PhaseGraph::setHovered(std::optional<GraphItem> item) {
    assignAndRepaint(this, marks_.hovered, item);
}

void PhaseGraph::setSelected(std::optional<GraphItem> item) {
    assignAndRepaint(this, marks_.selected, item);
    setAccessibleDescription(item ? describe(*item) : QString());
}

const GraphLayout& PhaseGraph::arranged(Style style) {
    Arranged& held = arranged_[style];
    if (std::exchange(held.stale, false)) {
        LayoutRequest request = GraphPicture(graph_, font(), style != Full).request();
        request.downwards = style == BriefDown;
        if (request != held.request) {
            held.layout = layOut(request);
            held.request = std::move(request);
        }
    }
    return held.layout;
}

double PhaseGraph::fittingScale(const GraphLayout& layout) const {
    return std::clamp(std::min((width() - 2 * margin) / std::max(layout.bounds.width(), 1.0),
                               (height() - 2 * margin) / std::max(layout.bounds.height(), 1.0)),
                      1e-3, largestFit);
}

PhaseGraph::Style PhaseGraph::shownStyle() {
    if (heldView_) {
        return style_;
    }
    if (alwaysFull_ || fittingScale(arranged(Full)) >= legibleScale) {
        return style_ = Full;
    }
    const double across = fittingScale(arranged(BriefAcross));
    const bool placed = std::ranges::any_of(graph_.phases, [](const auto& phase) { return phase.centre.has_value(); });
    return style_ =
               !placed && across < 0.9 && fittingScale(arranged(BriefDown)) > 1.08 * across ? BriefDown : BriefAcross;
}

bool PhaseGraph::isBrief() {
    return shownStyle() != Full;
}

const GraphLayout& PhaseGraph::arrangement() {
    return arranged(shownStyle());
}

QTransform PhaseGraph::view() {
    if (heldView_) {
        return *heldView_;
    }
    const GraphLayout& layout = arrangement();
    const double scale = fittingScale(layout);
    const QPointF shift = QRectF(rect()).center() - layout.bounds.center() * scale;
    return {scale, 0, 0, scale, shift.x(), shift.y()};
}

void PhaseGraph::holdView() {
    heldView_ = view();
}

void PhaseGraph::fit() {
    heldView_.reset();
    update();
}

void PhaseGraph::zoom(double factor) {
    zoomAbout(QRectF(rect()).center(), factor);
}

void PhaseGraph::zoomAbout(QPointF position, double factor) {
    const QTransform before = view();
    const double smallest = std::min({fittingScale(arrangement()), before.m11(), 0.4});
    const double scale = std::clamp(before.m11() * factor, smallest, largestZoom);
    const QPointF shift = position - before.inverted().map(position) * scale;
    heldView_ = QTransform(scale, 0, 0, scale, shift.x(), shift.y());
    update();
}

void PhaseGraph::panBy(QPointF pixels) {
    heldView_ = view() * QTransform::fromTranslate(pixels.x(), pixels.y());
    update();
}

void PhaseGraph::reveal(GraphItem item) {
    const QRectF box =
        item.isEdge ? QRectF(positionOf(item), QSizeF(1, 1)) : view().mapRect(arrangement().nodes[item.index]);
    if (const QRectF room = rect(); heldView_ && !room.contains(box)) {
        const auto shift = [](double before, double after) {
            return before > 0 ? before + margin : after < 0 ? after - margin : 0;
        };
        panBy({shift(room.left() - box.left(), room.right() - box.right()),
               shift(room.top() - box.top(), room.bottom() - box.bottom())});
    }
}

QPoint PhaseGraph::positionOf(GraphItem item) {
    const GraphLayout& layout = arrangement();
    if (!item.isEdge) {
        return view().map(layout.nodes[item.index].center()).toPoint();
    }
    const Route& route = layout.edges[item.index];
    return view()
        .map(route.label.isEmpty() ? QLineF(route.points[0], route.points[1]).center() : route.label.center())
        .toPoint();
}

std::optional<GraphItem> PhaseGraph::itemAt(QPointF position) {
    const GraphLayout& layout = arrangement();
    const QPointF point = view().inverted().map(position);
    for (std::size_t phase = 0; phase < layout.nodes.size(); ++phase) {
        if (layout.nodes[phase].contains(point)) {
            return GraphItem::phase(phase);
        }
    }
    std::optional<GraphItem> found;
    double nearest = 6 / view().m11();
    for (std::size_t edge = 0; edge < layout.edges.size(); ++edge) {
        const Route& route = layout.edges[edge];
        if (const double away = route.label.contains(point) ? -1 : distanceTo(point, route.points); away < nearest) {
            nearest = away;
            found = GraphItem::edge(edge);
        }
    }
    return found;
}

QString PhaseGraph::describe(GraphItem item) const {
    QStringList lines;
    if (item.isEdge) {
        const Graph::Edge& edge = graph_.edges[item.index];
        lines = {tr("%1 → %2").arg(graph_.phases[edge.from].name, graph_.phases[edge.to].name),
                 edge.tip.isEmpty() ? edge.label : edge.tip};
        if (edge.turn > 0) {
            lines << tr("Order of trying: %1").arg(edge.turn);
        }
        if (marks_.isCounted(item.index)) {
            lines << tr("Times taken: %L1").arg(marks_.counts[item.index]);
        }
    } else {
        const Graph::Phase& phase = graph_.phases[item.index];
        lines = {item.index == marks_.litPhase ? tr("%1 (the current phase)").arg(phase.name) : phase.name,
                 phase.detail, phase.tip};
    }
    lines.removeAll(QString());
    return lines.join(u'\n');
}

void PhaseGraph::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette_.panel);
    painter.setRenderHint(QPainter::Antialiasing);
    if (graph_.phases.empty()) {
        painter.setPen(palette_.dim);
        painter.drawText(rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap, emptyText_);
        return;
    }
    paintBackdrop(painter);
    painter.setTransform(view());
    GraphPicture(graph_, font(), isBrief())
        .paint(painter, arrangement(), marks_, palette_, view().inverted().mapRect(QRectF(rect())));
}

} // namespace gb::charts
