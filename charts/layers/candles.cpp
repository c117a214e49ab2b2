#include "charts/layers/layers.h"

#include <cmath>

namespace gb::charts {
namespace {

/// How far a body reaches to each side of its wick, in whole pixels of the screen so that it is even.
double bodyReach(const Frame& frame) {
    return std::max(std::floor((frame.barWidth() * 0.78 - 1) / 2 / frame.pixel + 0.25), 0.0) * frame.pixel;
}

void paintBody(Canvas& canvas, double x, double reach, double top, double bottom, const QColor& color) {
    const double pixel = canvas.frame.pixel;
    const double wick = std::max(std::floor(1 / pixel + 0.01), 1.0) * pixel;
    const double left = std::round((x - wick / 2) / pixel) * pixel;
    canvas.fill(left - reach, top, left + wick + reach, bottom, color);
}

bool rose(const Frame& frame, const Strip& strip) {
    return frame.scene.bar(strip.end - 1).close >= frame.scene.bar(strip.first).open;
}

} // namespace

void paintVolume(Canvas& canvas) {
    const Frame& frame = canvas.frame;
    const double highest = frame.scene.volumes(frame.firstBar, frame.endBar).high;
    if (!frame.state.shows(Overlay::Volume) || !(highest > 0)) {
        return;
    }
    const QRectF& pane = frame.price().rect;
    const double reach = bodyReach(frame);
    const QColor up = frame.softened(frame.palette.up, 0.22F);
    const QColor down = frame.softened(frame.palette.down, 0.22F);
    canvas.painter.setClipRect(pane);
    for (const Strip& strip : frame.strips) {
        const double share = std::min(frame.scene.volumes(strip.first, strip.end).high / highest, 1.0);
        paintBody(canvas, strip.x, reach, pane.bottom() - 0.13 * pane.height() * share, pane.bottom(),
                  rose(frame, strip) ? up : down);
    }
}

void paintCandles(Canvas& canvas) {
    const Frame& frame = canvas.frame;
    const Pane& pane = frame.price();
    const double reach = bodyReach(frame);
    canvas.painter.setClipRect(pane.rect);
    for (const Strip& strip : frame.strips) {
        const QColor color = frame.palette.upOrDown(rose(frame, strip));
        const Range prices = frame.scene.prices(strip.first, strip.end);
        canvas.vertical(strip.x, pane.yOf(prices.high), pane.yOf(prices.low), color);
        if (reach > 0) {
            paintBody(canvas, strip.x, reach, pane.yOf(frame.scene.bar(strip.first).open),
                      pane.yOf(frame.scene.bar(strip.first).close), color);
        }
    }
}

} // namespace gb::charts
