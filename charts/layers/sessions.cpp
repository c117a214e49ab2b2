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

struct Band {
    Session session;
    double left;
    double right;
};

/// None when an hour is so narrow that they would be mere stripes.
std::vector<Band> bandsInView(const Frame& frame) {
    const double hourWidth =
        frame.barWidth() * secondsPerHour / static_cast<double>(secondsOf(frame.scene.timeframe()));
    std::vector<Band> bands;
    if (!frame.state.shows(Overlay::Sessions) || frame.scene.timeframe() > Timeframe::H1 || hourWidth < 9 ||
        frame.scene.hasRulebook()) {
        return bands;
    }
    std::size_t start = frame.firstBar;
    for (std::size_t bar = start + 1; bar <= frame.endBar; ++bar) {
        const Session session = sessionAt(frame.scene.timeOf(start));
        if (bar < frame.endBar && sessionAt(frame.scene.timeOf(bar)) == session) {
            continue;
        }
        if (!titleOf(session).isEmpty()) {
            bands.push_back(
                {session, std::max(frame.xOf(static_cast<double>(start)), 0.0), frame.xOf(static_cast<double>(bar))});
        }
        start = bar;
    }
    return bands;
}

} // namespace

void paintSessions(Canvas& canvas) {
    const Frame& frame = canvas.frame;
    canvas.painter.setClipRect(frame.plot);
    for (const Band& band : bandsInView(frame)) {
        const float strength = band.session == Session::Overlap ? 0.06F : 0.033F;
        canvas.fill(band.left, 0, band.right, frame.plot.bottom(),
                    blended(frame.palette.panel, frame.palette.accent, strength));
    }
}

void paintSessionNames(Canvas& canvas) {
    const Frame& frame = canvas.frame;
    canvas.painter.setClipRect(frame.plot);
    for (const Band& band : bandsInView(frame)) {
        const QString title = titleOf(band.session);
        const QRectF rect(QPointF(band.left, frame.legend.bottom() + 1), canvas.measure(title));
        if (rect.right() <= band.right && canvas.offCandles(rect) == rect && canvas.claim(rect)) {
            canvas.text(rect, title, faded(frame.palette.dim, 0.8F));
        }
    }
}

} // namespace gb::charts
