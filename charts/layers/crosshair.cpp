#include "charts/layers/layers.h"
#include "charts/ticks.h"

#include <QFontMetricsF>

namespace gb::charts {

void paintCrosshair(Canvas& canvas, const Crosshair& crosshair) {
    const Frame& frame = canvas.frame;
    const Palette& palette = frame.palette;
    const double x = frame.xOfBar(crosshair.bar);
    if (x >= 0 && x <= frame.plot.right()) {
        canvas.vertical(x, 0, frame.timeAxis.top(), palette.dim, Qt::DashLine);
        const QString time = weekdayTimeText(frame.state.clock.toLocal(frame.scene.timeOf(crosshair.bar)));
        QRectF tag(QPointF(), canvas.measure(time) + QSizeF(8, 2));
        tag.moveCenter({x, frame.timeAxis.center().y()});
        tag.moveLeft(std::max(std::min(tag.left(), frame.plot.right() - tag.width()), 0.0));
        canvas.pill(tag, time, palette.panel, palette.text);
    }
    if (const Pane* pane = crosshair.y ? frame.paneAt(*crosshair.y) : nullptr) {
        canvas.horizontal(0, frame.plot.right(), *crosshair.y, palette.dim, Qt::DashLine);
        canvas.axisTag(frame.axisLabelAt(std::max(*crosshair.y, frame.lineHeight / 2)),
                       pane->text(pane->valueAt(*crosshair.y)), palette.text);
    }
}

void paintExplanation(Canvas& canvas, QPointF pointer, const QString& words) {
    const Frame& frame = canvas.frame;
    const QMarginsF padding(10, 7, 10, 7);
    const QRectF room(0, 0, std::min(24 * frame.lineHeight, frame.plot.width() - 24), frame.plot.height());
    QRectF box = QFontMetricsF(frame.font).boundingRect(room, Qt::TextWordWrap, words).toAlignedRect();
    box = box.marginsAdded(padding);
    box.moveTopLeft(pointer.toPoint() + QPointF(14.5, 16.5));
    if (box.right() > frame.plot.right()) {
        box.moveLeft(std::max(box.left() - box.width() - 28, 0.5));
    }
    if (box.bottom() > frame.plot.bottom()) {
        box.moveTop(std::max(box.top() - box.height() - 30, 0.5));
    }
    QPainter& painter = canvas.painter;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(blended(frame.palette.line, frame.palette.dim, 0.35F));
    painter.setBrush(frame.palette.raised);
    painter.drawRoundedRect(box, 6, 6);
    painter.setFont(frame.font);
    painter.setPen(frame.palette.text);
    painter.drawText(box.marginsRemoved(padding), Qt::TextWordWrap, words);
}

} // namespace gb::charts
