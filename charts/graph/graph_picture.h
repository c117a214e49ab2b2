#pragma once

#include "charts/graph/graph.h"
#include "charts/graph/layout.h"
#include "charts/palette.h"

#include <QFont>
#include <QStringList>

class QPainter;

namespace gb::charts {

/// What changes from frame to frame without moving anything.
struct GraphMarks {
    static constexpr std::int64_t uncounted = -1;

    std::optional<std::size_t> litPhase;
    std::optional<std::size_t> litEdge;
    std::vector<std::int64_t> counts; ///< One for each edge, or none.
    std::optional<GraphItem> selected;
    std::optional<GraphItem> hovered;

    [[nodiscard]] bool isCounted(std::size_t edge) const { return edge < counts.size() && counts[edge] != uncounted; }
};

/// Measures a graph's words for the layout, and paints them in it.
class GraphPicture {
public:
    /// A brief picture has only names and counts, for a small space.
    GraphPicture(const Graph& graph, const QFont& font, bool brief);

    [[nodiscard]] LayoutRequest request() const;
    /// Paints what lies in `visible`, in the layout's own pixels.
    void paint(QPainter& painter, const GraphLayout& layout, const GraphMarks& marks, const Palette& palette,
               const QRectF& visible) const;

private:
    struct Brushwork;

    [[nodiscard]] QStringList linesOf(std::size_t edge, QSizeF room, double countWidth) const;
    void paintLine(const Brushwork& work, std::size_t edge) const;
    void paintLabel(const Brushwork& work, std::size_t edge) const;
    void paintTurn(const Brushwork& work, std::size_t edge, QPointF centre) const;
    void paintPhase(const Brushwork& work, std::size_t phase) const;
    void paintBadge(const Brushwork& work, GraphBadge badge, QPointF centre) const;

    const Graph& graph_;
    bool brief_;
    QFont nameFont_;
    QFont smallFont_;
};

/// An arrowhead with its point at `tip`, in the pen's colour.
void paintArrowhead(QPainter& painter, QPointF from, QPointF tip, double length);

} // namespace gb::charts
