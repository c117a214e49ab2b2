#include "charts/graph/layout.h"

#include "charts/graph/placement.h"
#include "charts/graph/router.h"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace gb::charts {
namespace {

/// Grid points times edges. Past this, a search would keep the user waiting.
constexpr double mostSearching = 3e6;

QRectF inPixels(const QRect& box, int pitch) {
    return {box.topLeft() * pitch, box.bottomRight() * pitch};
}

/// Through the gaps beside its two nodes, and over the top of everything if it leads back or skips a layer.
class PlainRouter {
public:
    PlainRouter(const std::vector<QRect>& boxes, int pitch) : pitch_(pitch) {
        std::vector<QRect> sorted = boxes;
        std::ranges::sort(sorted, {}, &QRect::left);
        for (const QRect& box : sorted) {
            if (columns_.empty() || box.left() > columns_.back().right()) {
                columns_.push_back(box);
            }
            columns_.back() |= box;
            top_ = std::min(top_, box.top() - 2);
        }
    }

    [[nodiscard]] Route route(const QRect& from, const QRect& to) const {
        const auto first = std::ranges::lower_bound(columns_, from.right(), {}, &QRect::right);
        const auto last = std::ranges::lower_bound(columns_, to.right(), {}, &QRect::right);
        const int out = first->right() + 2;
        const int in = last == first + 1 ? out : last->left() - 2;
        const int fromY = from.center().y();
        const int toY = to.center().y();
        const int over = in == out ? toY : top_;
        Route route;
        for (const QPoint point : {QPoint(from.right(), fromY), QPoint(out, fromY), QPoint(out, over), QPoint(in, over),
                                   QPoint(in, toY), QPoint(to.left(), toY)}) {
            if (route.points.isEmpty() || route.points.back() != point * pitch_) {
                route.points.push_back(point * pitch_);
            }
        }
        return route;
    }

private:
    std::vector<QRect> columns_;
    int top_ = 0;
    int pitch_;
};

/// Forward edges that share a side spread evenly along it, in the order of their other ends.
std::vector<Router::Wish> wishesOf(const LayoutRequest& request, const std::vector<QRect>& boxes) {
    std::vector<Router::Wish> wishes;
    wishes.reserve(request.edges.size());
    for (const LayoutRequest::Edge& edge : request.edges) {
        wishes.push_back(
            {boxes[edge.from], boxes[edge.to], edge.label, boxes[edge.to].left() > boxes[edge.from].right()});
    }
    for (Router::Wish& wish : wishes) {
        for (const Router::Wish& other : wishes) {
            const auto sideOf = [&](const QRect& mine, const QRect& theirs) {
                const int below = mine.center().y() - theirs.center().y();
                return below < 0 || (below == 0 && &wish < &other) ? -1 : 1;
            };
            if (other.forwards && &other != &wish) {
                wish.leavesAt += other.from == wish.from ? sideOf(wish.to, other.to) : 0;
                wish.arrivesAt += other.to == wish.to ? sideOf(wish.from, other.from) : 0;
            }
        }
    }
    return wishes;
}

/// The main line first, then short edges before long ones, so that long ones go round the outside.
std::vector<std::size_t> routingOrder(const std::vector<Router::Wish>& wishes) {
    std::vector<std::size_t> order(wishes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&wishes](std::size_t edge) {
        const Router::Wish& wish = wishes[edge];
        return std::tuple(!wish.forwards, (wish.to.center() - wish.from.center()).manhattanLength());
    });
    return order;
}

/// The boxes, and room round them for every edge to have a lane.
QRect searchArea(const LayoutRequest& request, const std::vector<QRect>& boxes) {
    QRect area;
    for (const QRect& box : boxes) {
        area |= box;
    }
    QSizeF label(0, 0);
    for (const LayoutRequest::Edge& edge : request.edges) {
        label = label.expandedTo(edge.label / request.pitch);
    }
    const int lanes = 4 + static_cast<int>(request.edges.size() / 2);
    const QSize margin = label.toSize() + QSize(lanes, lanes);
    return area.adjusted(-margin.width(), -margin.height(), margin.width(), margin.height());
}

std::vector<Route> routeEdges(const LayoutRequest& request, const std::vector<QRect>& boxes) {
    const PlainRouter plain(boxes, request.pitch);
    std::vector<Route> routes;
    routes.reserve(request.edges.size());
    for (const LayoutRequest::Edge& edge : request.edges) {
        routes.push_back(plain.route(boxes[edge.from], boxes[edge.to]));
    }
    const QRect area = searchArea(request, boxes);
    if (routes.empty() || 1.0 * area.width() * area.height() * static_cast<double>(routes.size()) > mostSearching) {
        return routes;
    }
    Router router(area, boxes, request.pitch);
    std::vector<Router::Wish> wishes = wishesOf(request, boxes);
    for (const std::size_t edge : routingOrder(wishes)) {
        std::optional<Route> found = router.find(wishes[edge]);
        if (!found) {
            wishes[edge].label = {0, 0};
            found = router.find(wishes[edge]);
        }
        routes[edge] = found.value_or(routes[edge]);
        router.add(routes[edge]);
    }
    return routes;
}

QRectF stretchOf(const Route& route, qsizetype corner) {
    return QRectF(route.points[corner - 1], route.points[corner]).normalized();
}

/// The band of the label's height along its level line, cut short by whatever is in the way; empty on an upright one.
QRectF roomAlong(const Route& route, const GraphLayout& layout) {
    constexpr double air = 14; // For a bend or an arrowhead.
    const QPointF centre = route.label.center();
    QRectF room;
    for (qsizetype corner = 1; corner < route.points.size(); ++corner) {
        if (const QRectF line = stretchOf(route, corner);
            line.height() == 0 && line.adjusted(0, -1, 0, 1).contains(centre)) {
            room = {line.left(), route.label.top(), line.width(), route.label.height()};
        }
    }
    const auto avoid = [&](const QRectF& thing) {
        if (const QRectF grown = thing.adjusted(-0.25, -0.25, 0.25, 0.25); !room.isEmpty() && room.intersects(grown)) {
            const bool isBefore = thing.center().x() < centre.x();
            room.setLeft(isBefore ? thing.right() : room.left());
            room.setRight(isBefore ? room.right() : thing.left());
        }
    };
    std::ranges::for_each(layout.nodes, avoid);
    for (const Route& other : layout.edges) {
        for (qsizetype corner = 1; &other != &route && corner < other.points.size(); ++corner) {
            avoid(stretchOf(other, corner));
        }
        if (&other != &route && !other.label.isEmpty()) {
            avoid(other.label);
        }
    }
    return room.adjusted(air, 0, -air, 0);
}

void widenLabels(const LayoutRequest& request, GraphLayout& layout) {
    for (std::size_t edge = 0; edge < layout.edges.size(); ++edge) {
        QRectF& label = layout.edges[edge].label;
        if (label.isEmpty() || request.edges[edge].fullWidth <= label.width()) {
            continue;
        }
        const QRectF room = roomAlong(layout.edges[edge], layout);
        if (const double width = std::min(request.edges[edge].fullWidth, room.width()); width > label.width()) {
            label.moveLeft(std::max(room.left(), std::min(label.center().x() - width / 2, room.right() - width)));
            label.setWidth(width);
        }
    }
}

GraphLayout layOutAcross(const LayoutRequest& request) {
    const std::vector<QRect> boxes = placeNodes(request);
    GraphLayout layout{.edges = routeEdges(request, boxes)};
    for (const QRect& box : boxes) {
        layout.nodes.push_back(inPixels(box, request.pitch));
        layout.bounds |= layout.nodes.back();
    }
    if (!request.downwards) {
        widenLabels(request, layout);
    }
    for (const Route& route : layout.edges) {
        layout.bounds |= route.points.boundingRect() | route.label;
    }
    return layout;
}

template <typename Point>
Point flipped(const Point& point) {
    return {point.y(), point.x()};
}

QRectF flipped(const QRectF& box) {
    return {flipped(box.topLeft()), box.size().transposed()};
}

} // namespace

GraphLayout layOut(const LayoutRequest& request) {
    if (!request.downwards) {
        return layOutAcross(request);
    }
    LayoutRequest turned = request;
    for (LayoutRequest::Node& node : turned.nodes) {
        node = {node.size.transposed(), node.centre ? std::optional(flipped(*node.centre)) : std::nullopt};
    }
    for (LayoutRequest::Edge& edge : turned.edges) {
        edge.label.transpose();
    }
    GraphLayout layout = layOutAcross(turned);
    for (QRectF& box : layout.nodes) {
        box = flipped(box);
    }
    for (Route& route : layout.edges) {
        std::ranges::transform(route.points, route.points.begin(), flipped<QPointF>);
        route.label = flipped(route.label);
    }
    layout.bounds = flipped(layout.bounds);
    return layout;
}

} // namespace gb::charts
