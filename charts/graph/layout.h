#pragma once

#include <QPolygonF>
#include <QRectF>

#include <optional>
#include <vector>

namespace gb::charts {

/// A graph as sizes only.
struct LayoutRequest {
    struct Node {
        QSizeF size;
        std::optional<QPointF> centre; ///< Kept, but for snapping to the grid and stepping off another node.

        bool operator==(const Node&) const = default;
    };
    struct Edge {
        std::size_t from = 0;
        std::size_t to = 0;
        QSizeF label;
        double fullWidth = 0; ///< The label may grow to this, along a level line that has the room.

        bool operator==(const Edge&) const = default;
    };

    std::vector<Node> nodes;
    std::vector<Edge> edges;
    std::optional<std::size_t> start;
    int pitch = 12;         ///< Of the grid on which nodes stand and edges run.
    bool downwards = false; ///< Layers go down the page instead of across it.

    bool operator==(const LayoutRequest&) const = default;
};

struct Route {
    QPolygonF points; ///< Level and upright stretches, from the rim of one node to the rim of the other.
    QRectF label;     ///< On the line; empty if there is no room.

    bool operator==(const Route&) const = default;
};

struct GraphLayout {
    std::vector<QRectF> nodes;
    std::vector<Route> edges;
    QRectF bounds;

    bool operator==(const GraphLayout&) const = default;
};

/// Puts nodes in layers from the start onwards and routes each edge round them, so that no node or label overlaps
/// another. A graph too large to search gets plain routes between its layers, without labels.
GraphLayout layOut(const LayoutRequest& request);

} // namespace gb::charts
