#include "charts/layers/layers.h"

namespace gb::charts {

void paintOrders(Canvas& canvas) {
    const Frame& frame = canvas.frame;
    if (!frame.state.shows(Overlay::Trades)) {
        return;
    }
    canvas.painter.setClipRect(frame.price().rect);
    const double secondsPerPixel = static_cast<double>(secondsOf(frame.scene.timeframe())) / frame.barWidth();
    for (const OrderMark& order : frame.scene.orders()) {
        const double waited =
            static_cast<double>(frame.scene.knownEnd(order.ended)) - static_cast<double>(order.placed.time);
        if (waited < secondsPerPixel || !frame.inView(order.placed.time, order.ended)) {
            continue;
        }
        const double y = frame.price().yOf(order.placed.price);
        const QRectF strip(QPointF(frame.xOfTime(order.placed.time), y - 4),
                           QPointF(frame.xOfTime(order.ended), y + 4));
        if (strip.width() >= 4) {
            canvas.vertical(strip.left(), strip.top(), strip.bottom(), frame.palette.accent);
            canvas.horizontal(strip.left(), strip.right(), y, frame.palette.accent, Qt::DashLine);
            const QString& words =
                frame.scene.hasHappened(order.ended) ? order.description : order.descriptionWhileWaiting;
            canvas.hotspots.push_back({strip, [&words] { return words; }});
        }
    }
}

} // namespace gb::charts
