#include "charts/canvas.h"

#include <QFontMetricsF>

#include <array>
#include <cmath>

namespace gb::charts {
namespace {
constexpr double labelPadding = 5;
}

Canvas::Canvas(QPainter& target, const Frame& chartFrame)
    : painter(target),
      frame(chartFrame),
      hairline_(std::max(std::floor(1 / frame.pixel + 0.01), 1.0) * frame.pixel),
      claimed_{frame.legend} {
    painter.setFont(frame.smallFont);
}

double Canvas::snapped(double coordinate) const {
    return std::round(coordinate / frame.pixel) * frame.pixel;
}

void Canvas::fill(double left, double top, double right, double bottom, const QColor& color) {
    const auto startAndLength = [this](double from, double to) {
        const double start = snapped(std::min(from, to));
        const double length = snapped(std::max(from, to)) - start;
        return length > hairline_ - 1e-6 ? std::pair(start, length)
                                         : std::pair(snapped((from + to - hairline_) / 2), hairline_);
    };
    const auto [x, width] = startAndLength(left, right);
    const auto [y, height] = startAndLength(top, bottom);
    painter.fillRect(QRectF(x, y, width, height), color);
}

void Canvas::horizontal(double left, double right, double y, const QColor& color, Qt::PenStyle style) {
    if (style == Qt::SolidLine) {
        fill(left, y, right, y, color);
    } else {
        const double middle = snapped(y - hairline_ / 2) + hairline_ / 2;
        dashed(QLineF(snapped(left), middle, snapped(right), middle), color, style);
    }
}

void Canvas::vertical(double x, double top, double bottom, const QColor& color, Qt::PenStyle style) {
    if (style == Qt::SolidLine) {
        fill(x, top, x, bottom, color);
    } else {
        const double middle = snapped(x - hairline_ / 2) + hairline_ / 2;
        dashed(QLineF(middle, snapped(top), middle, snapped(bottom)), color, style);
    }
}

void Canvas::dashed(const QLineF& line, const QColor& color, Qt::PenStyle style) {
    QPen pen(color, hairline_, style, Qt::FlatCap);
    pen.setDashPattern(style == Qt::DotLine ? QList<qreal>{1, 3} : QList<qreal>{4, 3});
    painter.setPen(pen);
    painter.drawLine(line);
}

QRectF Canvas::triangle(QPointF tip, bool pointsUp, double size, const QColor& outline, const QBrush& inside) {
    const double base = tip.y() + (pointsUp ? size : -size) * 0.9;
    const std::array corners{tip, QPointF(tip.x() - size / 2, base), QPointF(tip.x() + size / 2, base)};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(outline, size < 8 ? 1 : 1.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(inside);
    painter.drawConvexPolygon(corners.data(), corners.size());
    painter.setRenderHint(QPainter::Antialiasing, false);
    return {tip.x() - size / 2, std::min(tip.y(), base), size, size * 0.9};
}

QSizeF Canvas::measure(const QString& words) const {
    return {std::ceil(QFontMetricsF(painter.font()).horizontalAdvance(words)) + 2 * labelPadding, frame.lineHeight};
}

void Canvas::text(const QRectF& rect, const QString& words, const QColor& color, Qt::Alignment alignment) {
    const QRectF inner = rect.adjusted(labelPadding, 0, -labelPadding, 0);
    painter.setPen(color);
    painter.drawText(inner, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                     QFontMetricsF(painter.font()).elidedText(words, Qt::ElideRight, inner.width() + 1));
}

void Canvas::pill(const QRectF& rect, const QString& words, const QColor& color, const QColor& patch) {
    const QRectF crisp(snapped(rect.x()), snapped(rect.y()), snapped(rect.width()), snapped(rect.height()));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(patch);
    painter.drawRoundedRect(crisp, 3.5, 3.5);
    painter.setRenderHint(QPainter::Antialiasing, false);
    text(crisp, words, color);
}

void Canvas::axisTag(const QRectF& rect, const QString& value, const QColor& patch) {
    pill(rect, {}, patch, patch);
    text(rect, value, frame.palette.panel, Qt::AlignRight);
}

void Canvas::label(const QRectF& rect, const QString& words, const QColor& color) {
    pill(rect.adjusted(0, 1, 0, -1), words, color, faded(frame.palette.panel, 0.88F));
}

bool Canvas::claim(const QRectF& rect) {
    if (!frame.price().rect.contains(rect) ||
        std::ranges::any_of(claimed_, [&rect](const QRectF& taken) { return taken.intersects(rect); })) {
        return false;
    }
    claimed_.push_back(rect);
    return true;
}

QRectF Canvas::offCandles(const QRectF& rect) const {
    const Range prices = frame.scene.prices(frame.barAtX(rect.left()), frame.barAtX(rect.right()) + 1);
    const double up = rect.bottom() - (frame.price().yOf(prices.high) - 3);
    const double down = frame.price().yOf(prices.low) + 3 - rect.top();
    return up <= 0 || down <= 0 ? rect : rect.translated(0, up < down ? -up : down);
}

} // namespace gb::charts
