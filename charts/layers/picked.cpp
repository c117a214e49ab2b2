#include "charts/layers/layers.h"

namespace gb::charts {

void paintPickedCandle(Canvas& canvas) {
    const Frame& frame = canvas.frame;
    if (!frame.state.pickedTime || !frame.scene.hasHappened(*frame.state.pickedTime)) {
        return;
    }
    const double width = std::max(frame.barWidth(), 3.0);
    const QRectF column(frame.xOfBar(frame.scene.barAt(*frame.state.pickedTime)) - width / 2, 0, width,
                        frame.plot.bottom());
    canvas.painter.fillRect(column.intersected(frame.plot), faded(frame.palette.accent, 0.22F));
}

} // namespace gb::charts
