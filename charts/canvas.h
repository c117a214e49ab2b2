#pragma once

#include "charts/frame.h"

#include <QPainter>

namespace gb::charts {

/// A place that answers the pointer.
struct Hotspot {
    QRectF rect;
    std::function<QString()> explain; ///< Empty for a place that can only be clicked.
    std::optional<std::size_t> trade;
};

/// What the layers paint on: crisp shapes, labels that keep out of each other's way, and hotspots.
class Canvas {
public:
    Canvas(QPainter& target, const Frame& chartFrame);

    QPainter& painter;
    const Frame& frame;
    std::vector<Hotspot> hotspots; ///< Later ones lie on top.

    /// On whole pixels of the screen, and at least one of them each way.
    void fill(double left, double top, double right, double bottom, const QColor& color);
    void horizontal(double left, double right, double y, const QColor& color, Qt::PenStyle style = Qt::SolidLine);
    void vertical(double x, double top, double bottom, const QColor& color, Qt::PenStyle style = Qt::SolidLine);
    /// An arrowhead with its point at `tip`, which it returns the bounds of.
    QRectF triangle(QPointF tip, bool pointsUp, double size, const QColor& outline, const QBrush& inside);

    /// The size of a label, with its padding.
    [[nodiscard]] QSizeF measure(const QString& words) const;
    void text(const QRectF& rect, const QString& words, const QColor& color, Qt::Alignment alignment = Qt::AlignCenter);
    /// Text on a rounded patch.
    void pill(const QRectF& rect, const QString& words, const QColor& color, const QColor& patch);
    /// A value on a patch, lined up with the labels of the value axis.
    void axisTag(const QRectF& rect, const QString& value, const QColor& patch);
    /// Text that stays readable over lines.
    void label(const QRectF& rect, const QString& words, const QColor& color);

    /// Takes this room in the price pane for a label; false if it is outside or taken.
    bool claim(const QRectF& rect);
    /// Moved up or down by as little as uncovers the candles.
    [[nodiscard]] QRectF offCandles(const QRectF& rect) const;

private:
    void dashed(const QLineF& line, const QColor& color, Qt::PenStyle style);
    [[nodiscard]] double snapped(double coordinate) const;

    double hairline_;
    std::vector<QRectF> claimed_;
};

} // namespace gb::charts
