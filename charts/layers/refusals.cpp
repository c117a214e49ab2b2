#include "charts/layers/layers.h"

namespace gb::charts {

void paintRefusals(Canvas& canvas) {
    const Frame& frame = canvas.frame;
    if (!frame.state.shows(Overlay::Refusals)) {
        return;
    }
    const std::span<const RefusalMark> refusals = frame.scene.refusals();
    const double size = frame.barWidth() < 2 ? 6 : 9;
    canvas.painter.setClipRect(frame.price().rect);
    auto next = std::ranges::lower_bound(refusals, frame.startTime, {}, &RefusalMark::time);
    while (next != refusals.end() && next->time < frame.endTime) {
        // One marker stands for all the refusals that it would cover.
        const RefusalMark& refusal = *next;
        const std::size_t bar = frame.scene.barAt(refusal.time);
        const double x = frame.xOfBar(bar);
        const std::size_t end = std::max(frame.barAtX(x + size + 2), bar + 1);
        const auto after = end < frame.scene.barCount()
                               ? std::ranges::lower_bound(refusals, frame.scene.timeOf(end), {}, &RefusalMark::time)
                               : refusals.end();
        const Range prices = frame.scene.prices(bar, end);
        const double y = refusal.buy ? frame.price().yOf(prices.low) + 6 : frame.price().yOf(prices.high) - 6;
        const QRectF marker = canvas.triangle({x, y}, refusal.buy, size, frame.palette.warning, Qt::NoBrush);
        const auto explain = [&frame, &refusal, others = static_cast<int>(after - next) - 1] {
            const QString reason = frame.scene.explain(refusal);
            return others == 0 ? reason
                               : ChartText::tr("%1\nOther refusals here: %2").arg(reason, QString::number(others));
        };
        canvas.hotspots.push_back({marker.adjusted(-2, -3, 2, 3), explain});
        next = after;
    }
}

} // namespace gb::charts
