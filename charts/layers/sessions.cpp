#include "charts/layers/layers.h"
#include "core/market/session.h"

namespace gb::charts {
namespace {

QString titleOf(Session session) {
    switch (session) {
    case Session::London: return ChartText::tr("London");
    case Session::Overlap: return ChartText::tr("Overlap");
    case Session::NewYork: return ChartText::tr("New York");
    case Session::Asian:
    case Session::Other: break;
    }
    return {};
}

void paintBand(Canvas& canvas, Session session, double left, double right) {
    const Frame& frame = canvas.frame;
    const QString title = titleOf(session);
    if (title.isEmpty()) {
        return;
    }
    const float strength = session == Session::Overlap ? 0.06F : 0.033F;
    canvas.fill(left, 0, right, frame.plot.bottom(), blended(frame.palette.panel, frame.palette.accent, strength));
    const QRectF label(QPointF(std::max(left, 0.0), frame.legend.bottom()), canvas.measure(title));
    if (label.right() <= std::min(right, frame.plot.right())) {
        canvas.text(label, title, faded(frame.palette.dim, 0.75F));
    }
}

} // namespace

void paintSessions(Canvas& canvas) {
    const Frame& frame = canvas.frame;
    const Bars& bars = frame.scene.bars();
    const double hourWidth = frame.barWidth() * secondsPerHour / static_cast<double>(secondsOf(bars.timeframe));
    if (!frame.state.shows(Overlay::Sessions) || bars.timeframe > Timeframe::H1 || hourWidth < 4) {
        return;
    }
    canvas.painter.setClipRect(frame.plot);
    std::size_t start = frame.firstBar;
    for (std::size_t bar = start + 1; bar <= frame.endBar; ++bar) {
        const Session session = sessionAt(bars.time[start]);
        if (bar == frame.endBar || sessionAt(bars.time[bar]) != session) {
            paintBand(canvas, session, frame.xOf(static_cast<double>(start)), frame.xOf(static_cast<double>(bar)));
            start = bar;
        }
    }
}

} // namespace gb::charts
