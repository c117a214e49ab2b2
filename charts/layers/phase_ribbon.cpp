#include "charts/layers/layers.h"

namespace gb::charts {
namespace {

/// Within its bar too, since a slow candle can hold many phases.
UtcSeconds timeAtX(const Frame& frame, double x) {
    const std::size_t bar = frame.barAtX(x);
    const double share = std::clamp(frame.state.viewport.positionAt(x) - static_cast<double>(bar), 0.0, 1.0);
    const auto seconds = static_cast<double>(secondsOf(frame.scene.timeframe()));
    return std::min(frame.scene.timeOf(bar) + static_cast<UtcSeconds>(share * seconds), frame.scene.closeOf(bar) - 1);
}

} // namespace

void paintPhaseRibbon(Canvas& canvas) {
    const Frame& frame = canvas.frame;
    if (frame.ribbon.isEmpty()) {
        return;
    }
    const VisibleScene& scene = frame.scene;
    const std::span<const PhaseChange> changes = scene.phaseChanges();
    const auto inForceAt = [&changes](UtcSeconds time) {
        const auto later = std::ranges::upper_bound(changes, time, {}, &PhaseChange::time);
        return later == changes.begin() ? later : later - 1;
    };
    canvas.painter.setClipRect(frame.ribbon);
    for (auto change = inForceAt(frame.startTime); change != changes.end() && change->time < frame.endTime;) {
        const double left = std::max(frame.xOfTime(change->time), 0.0);
        // Phases that last less than a pixel give way to the one that is in force after it.
        const auto next = std::max(change + 1, inForceAt(timeAtX(frame, left + 1)));
        const double right =
            std::min(frame.xOfTime(next == changes.end() ? scene.phasesEnd() : next->time), frame.ribbon.right());
        const QString& name = scene.phaseNames()[change->phase];
        const bool resting = change->phase == scene.restingPhase();
        const QColor color = resting
                                 ? frame.palette.dim
                                 : frame.palette.series(change->phase - (change->phase > scene.restingPhase() ? 1 : 0));
        const QColor patch = blended(frame.palette.panel, color, resting ? 0.18F : 0.26F);
        const QRectF band(left, frame.ribbon.top() + 3, right - left, frame.ribbon.height() - 3);
        if (band.width() > 8) {
            canvas.pill(band.adjusted(0, 0, -1, 0), {}, color, patch);
        } else if (band.width() > 0) {
            canvas.fill(band.left(), band.top(), band.right(), band.bottom(), patch);
        }
        if (band.width() > 2.5 * frame.lineHeight) {
            canvas.text(band, name, blended(color, frame.palette.text, 0.3F), Qt::AlignLeft);
        }
        canvas.hotspots.push_back({band, [&name] { return ChartText::tr("Phase: %1").arg(name); }});
        change = next;
    }
}

} // namespace gb::charts
