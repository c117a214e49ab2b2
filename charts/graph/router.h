#pragma once

#include "charts/graph/layout.h"

#include <cstdint>

namespace gb::charts {

/// Finds edges' ways over a grid, one after another. Each takes the cheapest way, by length, bends and crossings, that
/// has a free stretch for its label. Boxes are in grid points, and routes in pixels.
class Router {
public:
    struct Wish {
        QRect from;
        QRect to;
        QSizeF label;
        bool forwards = false; ///< It should leave on the right and arrive on the left,
        int leavesAt = 0;      ///< this far from the middle of each side.
        int arrivesAt = 0;
    };

    Router(QRect area, const std::vector<QRect>& boxes, int pitch);

    /// Nothing if there is no way with room for the label.
    [[nodiscard]] std::optional<Route> find(const Wish& wish);
    /// Later routes keep clear of it.
    void add(const Route& route);

private:
    struct Port {
        QPoint rim;
        int outwards = 0;
        int cost = 0;
    };

    [[nodiscard]] std::size_t cellOf(QPoint point) const;
    [[nodiscard]] QRect pointsIn(const QRectF& pixels) const;
    void mark(QRect points, std::uint8_t flag);
    void markWhereLabelWouldCollide(QSizeF label);
    [[nodiscard]] bool isOpen(QPoint point) const;
    [[nodiscard]] bool holdsLabel(QPoint point) const;
    [[nodiscard]] int stepCost(QPoint onto, int direction) const;
    [[nodiscard]] std::vector<Port> ports(const Wish& wish, bool leaving) const;
    [[nodiscard]] QPolygon search(const Wish& wish);
    [[nodiscard]] QRectF labelOn(const QPolygon& corners, QSizeF label) const;

    QRect area_;
    int pitch_;
    std::vector<std::uint8_t> cells_;
    std::vector<QRectF> taken_; ///< What a label may not touch.
    std::vector<int> costs_;
    std::vector<int> cameFrom_;
};

} // namespace gb::charts
