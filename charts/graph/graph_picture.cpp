#include "charts/graph/graph_picture.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QPainterPath>

#include <cmath>
#include <map>

namespace gb::charts {
namespace {

using Kind = Graph::Edge::Kind;

constexpr double widestName = 190;
constexpr double widestDetail = 150;
constexpr double widestLine = 108;  ///< Of a label: what the layout makes room for,
constexpr double longestLine = 220; ///< and what it may take of room to spare.
constexpr double lineHeight = 14;
constexpr int oneLine = Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip;
constexpr double labelPadding = 5;
/// Saved places are for the full picture, and a brief one is about this much smaller.
constexpr double briefScale = 0.6;

QString cut(const QString& text, const QFont& font, double width, Qt::TextElideMode mode = Qt::ElideRight) {
    return QFontMetricsF(font).elidedText(text.left(200).simplified(), mode, width);
}

double widthOf(const QString& text, const QFont& font) {
    return std::ceil(QFontMetricsF(font).horizontalAdvance(text));
}

/// At most four characters, so that a count can grow without moving anything.
QString countText(std::int64_t count) {
    if (count < 10'000) {
        return QString::number(count);
    }
    return count < 1'000'000 ? QString::number(count / 1'000) + u'k' : QString::number(count / 1'000'000) + u'M';
}

QPointF unitTowards(QPointF from, QPointF to) {
    const double length = QLineF(from, to).length();
    return length > 0 ? (to - from) / length : QPointF(1, 0);
}

QPainterPath roundedPath(const QPolygonF& points, double radius, double shortBy) {
    QPainterPath path(points.front());
    for (qsizetype index = 1; index + 1 < points.size(); ++index) {
        const QPointF before = points[index - 1];
        const QPointF corner = points[index];
        const QPointF after = points[index + 1];
        const double bend = std::min({radius, QLineF(before, corner).length() / 2, QLineF(corner, after).length() / 2});
        path.lineTo(corner + unitTowards(corner, before) * bend);
        path.quadTo(corner, corner + unitTowards(corner, after) * bend);
    }
    path.lineTo(points.back() + unitTowards(points.back(), points[points.size() - 2]) * shortBy);
    return path;
}

/// As in the chart's ribbon.
QColor phaseColor(const Graph& graph, std::size_t phase, const Palette& palette) {
    return phase == graph.start ? palette.dim : palette.series(phase - (graph.start && phase > *graph.start ? 1 : 0));
}

} // namespace

struct GraphPicture::Brushwork {
    QPainter& painter;
    const GraphLayout& layout;
    const GraphMarks& marks;
    const Palette& palette;

    /// The colour that picks an item out, if it is selected, lit or pointed at.
    [[nodiscard]] std::optional<QColor> emphasis(GraphItem item) const {
        if (item.index == (item.isEdge ? marks.litEdge : marks.litPhase)) {
            return palette.warning;
        }
        if (item == marks.selected) {
            return palette.accent;
        }
        return item == marks.hovered ? std::optional(blended(palette.dim, palette.text, 0.6F)) : std::nullopt;
    }
};

void paintArrowhead(QPainter& painter, QPointF from, QPointF tip, double length) {
    const QPointF back = unitTowards(tip, from) * length;
    const QPointF aside = QPointF(back.y(), -back.x()) * 0.48;
    QPainterPath head;
    head.addPolygon(QPolygonF({tip, tip + back + aside, tip + back - aside}));
    painter.fillPath(head, painter.pen().color());
}

GraphPicture::GraphPicture(const Graph& graph, const QFont& font, bool brief)
    : graph_(graph), brief_(brief), nameFont_(font), smallFont_(font) {
    // Fixed sizes keep saved places right on any desktop; the zoom makes them larger.
    nameFont_.setPixelSize(brief ? 12 : 14);
    nameFont_.setWeight(QFont::DemiBold);
    smallFont_.setPixelSize(brief ? 11 : 12);
    nameFont_.setHintingPreference(QFont::PreferNoHinting);
    smallFont_.setHintingPreference(QFont::PreferNoHinting);
}

QStringList GraphPicture::linesOf(std::size_t edge, QSizeF room, double countWidth) const {
    const QString words = graph_.edges[edge].label.left(200).simplified();
    const double lineWidth = room.width() - 2 * labelPadding;
    const double lastWidth = lineWidth - countWidth + 2;
    const bool wraps = room.height() > 2 * lineHeight && widthOf(words, smallFont_) > lastWidth;
    qsizetype split = 0;
    for (qsizetype space = 1; wraps && space <= words.size(); ++space) {
        if ((space == words.size() || words[space] == u' ') && widthOf(words.left(space), smallFont_) <= lineWidth) {
            split = space;
        }
    }
    if (split == 0) {
        return {cut(words, smallFont_, lastWidth)};
    }
    return {words.left(split), cut(words.mid(split), smallFont_, lastWidth)};
}

LayoutRequest GraphPicture::request() const {
    LayoutRequest request{.start = graph_.start, .pitch = brief_ ? 8 : 12};
    for (const Graph::Phase& phase : graph_.phases) {
        const double name = widthOf(cut(phase.name, nameFont_, widestName, Qt::ElideMiddle), nameFont_);
        const double detail = std::min(widthOf(phase.detail, smallFont_), widestDetail - 10);
        request.nodes.push_back({brief_ ? QSizeF(name + 26, 32) : QSizeF(std::max(name + 36, detail + 22), 48),
                                 phase.centre && brief_ ? *phase.centre * briefScale : phase.centre});
    }
    const double count = widthOf(brief_ ? QStringLiteral("888") : QStringLiteral(" · 888"), smallFont_);
    std::map<std::pair<std::size_t, std::size_t>, int> parallel;
    for (const Graph::Edge& edge : graph_.edges) {
        parallel[{edge.from, edge.to}] += edge.kind == Kind::Transition ? 1 : 0;
    }
    for (const Graph::Edge& edge : graph_.edges) {
        const double words = widthOf(edge.label.left(200), smallFont_);
        // Two lines say more in less width, but leave no room for a transition alongside.
        const bool wraps =
            edge.kind == Kind::Transition && words + count > widestLine && parallel[{edge.from, edge.to}] == 1;
        const QSizeF text =
            wraps ? QSizeF(widestLine, 2 * lineHeight) : QSizeF(std::min(words, widestLine) + count, lineHeight);
        request.edges.push_back({edge.from, edge.to,
                                 brief_ ? QSizeF(count + 4, 12) : text + QSizeF(2 * labelPadding, 5),
                                 brief_ ? 0 : std::min(words + count, longestLine) + 2 * labelPadding});
    }
    return request;
}

void GraphPicture::paint(QPainter& painter, const GraphLayout& layout, const GraphMarks& marks, const Palette& palette,
                         const QRectF& visible) const {
    const Brushwork work{painter, layout, marks, palette};
    const QRectF near = visible.adjusted(-20, -20, 20, 20);
    for (const bool emphasised : {false, true}) {
        for (std::size_t edge = 0; edge < layout.edges.size(); ++edge) {
            if (work.emphasis(GraphItem::edge(edge)).has_value() == emphasised &&
                near.intersects(layout.edges[edge].points.boundingRect().adjusted(-1, -1, 1, 1))) {
                paintLine(work, edge);
            }
        }
    }
    for (std::size_t edge = 0; edge < layout.edges.size(); ++edge) {
        if (near.intersects(layout.edges[edge].label)) {
            paintLabel(work, edge);
        }
    }
    for (std::size_t phase = 0; phase < layout.nodes.size(); ++phase) {
        if (near.intersects(layout.nodes[phase])) {
            paintPhase(work, phase);
        }
    }
}

void GraphPicture::paintLine(const Brushwork& work, std::size_t edge) const {
    const QPolygonF& points = work.layout.edges[edge].points;
    const Kind kind = graph_.edges[edge].kind;
    const std::optional<QColor> emphasis = work.emphasis(GraphItem::edge(edge));
    QPen pen(emphasis.value_or(blended(work.palette.panel, work.palette.dim, 0.8F)), emphasis ? 2.2 : 1.3);
    pen.setCapStyle(Qt::FlatCap);
    if (kind == Kind::Timeout) {
        pen.setDashPattern({5 / pen.widthF(), 4 / pen.widthF()});
    }
    const double head = brief_ ? 7 : 9;
    work.painter.setPen(pen);
    work.painter.setBrush(Qt::NoBrush);
    work.painter.drawPath(roundedPath(points, brief_ ? 8 : 12, head - 1));
    paintArrowhead(work.painter, points[points.size() - 2], points.back(), head);
    if (kind == Kind::TradeClosed) {
        const double radius = brief_ ? 2.6 : 3.4;
        work.painter.setBrush(work.palette.panel);
        work.painter.drawEllipse(points[0] + unitTowards(points[0], points[1]) * (radius + 1), radius, radius);
    }
}

void GraphPicture::paintLabel(const Brushwork& work, std::size_t edge) const {
    const Palette& palette = work.palette;
    const QRectF& room = work.layout.edges[edge].label;
    const bool counted = work.marks.isCounted(edge);
    QString count = counted ? countText(work.marks.counts[edge]) : QString();
    if (brief_ && !counted) {
        return;
    }
    const QString dot = counted && !brief_ ? QStringLiteral(" · ") : QString();
    QStringList lines = brief_ ? QStringList(QString()) : linesOf(edge, room.size(), widthOf(dot + count, smallFont_));
    count.prepend(lines.back().isEmpty() ? QString() : dot);
    if (lines.size() > 1 && lines.back().isEmpty() && !counted) {
        lines.pop_back();
    }
    const double lastWidth = widthOf(lines.back() + count, smallFont_);
    const double textHeight = lineHeight * static_cast<double>(lines.size());
    QRectF pill(0, 0, std::max(widthOf(lines.front(), smallFont_), lastWidth) + 2 * (brief_ ? 2 : labelPadding),
                std::min(room.height(), textHeight + 5));
    pill.moveCenter(room.center());

    const std::optional<QColor> emphasis = work.emphasis(GraphItem::edge(edge));
    work.painter.setPen(brief_ ? QPen(Qt::NoPen) : QPen(emphasis.value_or(palette.line), 1));
    work.painter.setBrush(brief_ ? palette.panel : palette.raised);
    work.painter.drawRoundedRect(pill, 5, 5);
    work.painter.setFont(smallFont_);
    work.painter.setPen(emphasis.value_or(graph_.edges[edge].kind == Kind::Transition ? palette.text : palette.dim));
    QRectF line(pill.left(), pill.center().y() - textHeight / 2, pill.width(), lineHeight);
    if (lines.size() > 1) {
        work.painter.drawText(line, oneLine | Qt::AlignHCenter, lines.front());
        line.translate(0, lineHeight);
    }
    line.setLeft(pill.center().x() - lastWidth / 2);
    work.painter.drawText(line, oneLine, lines.back());
    work.painter.setPen(emphasis.value_or(counted && work.marks.counts[edge] > 0 ? palette.text : palette.dim));
    work.painter.drawText(line.translated(widthOf(lines.back(), smallFont_), 0), oneLine, count);
    // No taller than the label, since the next one may lie just above.
    work.painter.save();
    work.painter.translate(pill.right() + 6, pill.top() + 9);
    work.painter.scale(0.8, 0.8);
    paintBadge(work, graph_.edges[edge].badge, {});
    work.painter.restore();
    paintTurn(work, edge, pill.topLeft() - QPointF(1, 1));
}

/// Only for the phase that is selected, or whose edge is.
void GraphPicture::paintTurn(const Brushwork& work, std::size_t edge, QPointF centre) const {
    const std::optional<GraphItem> item = work.marks.selected;
    if (brief_ || graph_.edges[edge].turn == 0 || !item ||
        graph_.edges[edge].from != (item->isEdge ? graph_.edges[item->index].from : item->index)) {
        return;
    }
    const QRectF box(centre - QPointF(7, 7), QSizeF(14, 14));
    work.painter.setPen(Qt::NoPen);
    work.painter.setBrush(work.palette.accent);
    work.painter.drawRoundedRect(box, 3, 3);
    work.painter.setPen(work.palette.panel);
    work.painter.drawText(box, oneLine | Qt::AlignHCenter, QString::number(graph_.edges[edge].turn));
}

void GraphPicture::paintPhase(const Brushwork& work, std::size_t phase) const {
    QPainter& painter = work.painter;
    const Palette& palette = work.palette;
    const QRectF& box = work.layout.nodes[phase];
    const std::optional<QColor> emphasis = work.emphasis(GraphItem::phase(phase));
    const bool lit = phase == work.marks.litPhase;
    painter.setPen(QPen(emphasis.value_or(blended(palette.line, palette.dim, 0.3F)), emphasis ? 2 : 1));
    painter.setBrush(lit ? blended(palette.raised, palette.warning, 0.14F) : palette.raised);
    painter.drawRoundedRect(box, 7, 7);

    const double inset = brief_ ? 7 : 11;
    const double nameLevel = brief_ ? box.center().y() : box.top() + 16;
    const QPointF dot(box.left() + inset + 4, nameLevel);
    painter.setPen(Qt::NoPen);
    painter.setBrush(phaseColor(graph_, phase, palette));
    if (phase == graph_.start) {
        painter.drawPolygon(QPolygonF({dot + QPointF(-4, -5), dot + QPointF(5, 0), dot + QPointF(-4, 5)}));
    } else {
        painter.drawEllipse(dot, 4, 4);
    }
    painter.setFont(nameFont_);
    painter.setPen(palette.text);
    painter.drawText(QRectF(dot.x() + (brief_ ? 8 : 10), nameLevel - 10, box.width(), 20), oneLine,
                     cut(graph_.phases[phase].name, nameFont_, widestName, Qt::ElideMiddle));
    if (!brief_) {
        painter.setFont(smallFont_);
        painter.setPen(palette.dim);
        painter.drawText(QRectF(box.left() + inset, box.top() + 25, box.width(), 18), oneLine,
                         cut(graph_.phases[phase].detail, smallFont_, box.width() - inset - 6));
    }
    paintBadge(work, graph_.phases[phase].badge, box.topRight() + QPointF(-2, 1));
}

/// Errors are round and warnings are triangles, so that colour is not the only sign.
void GraphPicture::paintBadge(const Brushwork& work, GraphBadge badge, QPointF centre) const {
    if (badge.errors + badge.warnings == 0) {
        return;
    }
    QPainter& painter = work.painter;
    painter.setPen(QPen(work.palette.panel, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(badge.errors > 0 ? work.palette.down : work.palette.warning);
    if (badge.errors > 0) {
        painter.drawEllipse(centre, 9, 9);
    } else {
        painter.drawPolygon(QPolygonF({centre + QPointF(0, -13), centre + QPointF(12, 8), centre + QPointF(-12, 8)}));
    }
    QFont font = nameFont_;
    font.setPixelSize(11);
    painter.setFont(font);
    painter.setPen(work.palette.panel);
    const int count = badge.errors > 0 ? badge.errors : badge.warnings;
    painter.drawText(QRectF(centre - QPointF(10, 10), QSizeF(20, 20)), Qt::AlignCenter,
                     count > 9 ? QStringLiteral("9+") : QString::number(count));
}

} // namespace gb::charts
