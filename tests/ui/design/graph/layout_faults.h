#pragma once

#include "charts/graph/layout.h"

#include <QStringList>

namespace gb::test {

/// What is wrong with a layout, in words; empty if nothing is.
inline QString layoutFaults(const charts::GraphLayout& layout, bool needsLabels = true) {
    QStringList faults;
    std::vector<QRectF> boxes = layout.nodes;
    for (std::size_t edge = 0; edge < layout.edges.size(); ++edge) {
        const charts::Route& route = layout.edges[edge];
        bool labelIsOnLine = false;
        for (qsizetype corner = 1; corner < route.points.size(); ++corner) {
            const QRectF line =
                QRectF(route.points[corner - 1], route.points[corner]).normalized().adjusted(-0.1, -0.1, 0.1, 0.1);
            labelIsOnLine = labelIsOnLine || line.contains(route.label.center());
            if (std::min(line.width(), line.height()) > 1) {
                faults << QString("edge %1 slants").arg(edge);
            }
            for (std::size_t node = 0; node < layout.nodes.size(); ++node) {
                if (line.intersects(layout.nodes[node].adjusted(1, 1, -1, -1))) {
                    faults << QString("edge %1 runs through node %2").arg(edge).arg(node);
                }
            }
        }
        if (!route.label.isEmpty()) {
            boxes.push_back(route.label);
        }
        if (needsLabels && (route.label.isEmpty() || !labelIsOnLine)) {
            faults << QString("edge %1 has no label on its line").arg(edge);
        }
    }
    for (std::size_t first = 0; first < boxes.size(); ++first) {
        for (std::size_t second = 0; second < first; ++second) {
            if (boxes[first].intersects(boxes[second])) {
                faults << QString("boxes %1 and %2 overlap").arg(second).arg(first);
            }
        }
    }
    return faults.mid(0, 5).join("; ");
}

} // namespace gb::test
