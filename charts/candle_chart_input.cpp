#include "charts/candle_chart.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMouseEvent>

#include <cmath>

namespace gb::charts {
namespace {
constexpr double zoomStep = 1.2;
}

CandleChart::Part CandleChart::partAt(QPointF point) {
    if (point.y() >= frame().timeAxis.top()) {
        return Part::TimeAxis;
    }
    if (point.x() >= frame().plot.right()) {
        return Part::ValueAxis;
    }
    const bool onDivider = frame().panes.size() > 1 && std::abs(point.y() - frame().price().rect.bottom()) <= 3;
    return onDivider ? Part::Divider : Part::Plot;
}

const Hotspot* CandleChart::hotspotAt(QPointF point) {
    picture();
    const auto found = std::find_if(hotspots_.rbegin(), hotspots_.rend(),
                                    [point](const Hotspot& hotspot) { return hotspot.rect.contains(point); });
    return found == hotspots_.rend() || partAt(point) != Part::Plot ? nullptr : &*found;
}

void CandleChart::wheelEvent(QWheelEvent* event) {
    if (!showsBars()) {
        return;
    }
    const QPointF notches = QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    const QPointF point = event->position();
    const Pane* pane = frame().paneAt(point.y());
    if (std::abs(notches.x()) > std::abs(notches.y()) || event->modifiers().testFlag(Qt::ShiftModifier)) {
        state_.viewport.pan(-80 * (notches.x() + notches.y()));
    } else if (pane != nullptr && partAt(point) == Part::ValueAxis) {
        scalePane(pane->study, std::pow(zoomStep, -notches.y()), 0);
    } else {
        state_.viewport.zoom(std::pow(zoomStep, notches.y()), std::min(point.x(), frame().plot.right()));
    }
    invalidate();
    pointAt(point);
}

void CandleChart::mousePressEvent(QMouseEvent* event) {
    if (showsBars() && event->button() == Qt::LeftButton) {
        const QPointF point = event->position();
        const Pane* pane = frame().paneAt(point.y());
        drag_ = Drag{partAt(point), pane != nullptr ? pane->study : pricePane, point, point};
    }
}

void CandleChart::mouseMoveEvent(QMouseEvent* event) {
    if (!showsBars()) {
        return;
    }
    if (drag_) {
        dragTo(event->position());
    } else {
        pointAt(event->position());
    }
}

void CandleChart::mouseReleaseEvent(QMouseEvent* event) {
    if (!drag_ || event->button() != Qt::LeftButton) {
        return;
    }
    const bool clicked = !std::exchange(drag_, std::nullopt)->moved;
    if (!showsBars()) {
        return;
    }
    pointAt(event->position());
    if (const Hotspot* hotspot = hotspotAt(event->position()); clicked && hotspot != nullptr && hotspot->trade) {
        emit tradeClicked(*hotspot->trade);
    }
    if (clicked && crosshair_) {
        emit candleChosen(crosshair_->bar);
    }
}

void CandleChart::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!showsBars() || event->button() != Qt::LeftButton) {
        return;
    }
    switch (partAt(event->position())) {
    case Part::ValueAxis: state_.draggedRanges.clear(); break;
    case Part::Divider: state_.draggedPaneShare.reset(); break;
    case Part::Plot:
    case Part::TimeAxis: resetView(); break;
    }
    invalidate();
}

void CandleChart::leaveEvent(QEvent* /*event*/) {
    if (std::exchange(pointer_, std::nullopt)) {
        setCrosshair(std::nullopt);
    }
}

void CandleChart::keyPressEvent(QKeyEvent* event) {
    if (!showsBars() || (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier))) {
        QWidget::keyPressEvent(event);
        return;
    }
    const double page = 0.8 * frame().plot.width();
    const int step = event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1;
    switch (event->key()) {
    case Qt::Key_Left: stepCrosshair(-step); return;
    case Qt::Key_Right: stepCrosshair(step); return;
    case Qt::Key_Return:
    case Qt::Key_Enter: emit candleChosen(crosshair_ ? crosshair_->bar : frame().endBar - 1); return;
    case Qt::Key_Up:
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoom(zoomStep); return;
    case Qt::Key_Down:
    case Qt::Key_Minus: zoom(1 / zoomStep); return;
    case Qt::Key_PageUp: state_.viewport.pan(-page); break;
    case Qt::Key_PageDown: state_.viewport.pan(page); break;
    case Qt::Key_Home: state_.viewport.showStart(); break;
    case Qt::Key_End: state_.viewport.showEnd(); break;
    default: QWidget::keyPressEvent(event); return;
    }
    invalidate();
    setCrosshair(std::nullopt);
}

void CandleChart::dragTo(QPointF point) {
    if (!drag_->moved && (point - drag_->start).manhattanLength() < QApplication::startDragDistance() / 2.0) {
        return;
    }
    drag_->moved = true;
    const QPointF moved = point - std::exchange(drag_->last, point);
    switch (drag_->part) {
    case Part::Plot:
        setCursor(Qt::ClosedHandCursor);
        if (state_.draggedRanges.contains(drag_->pane)) {
            scalePane(drag_->pane, 1, moved.y());
        }
        state_.viewport.pan(-moved.x());
        break;
    case Part::TimeAxis: state_.viewport.zoom(std::exp(-moved.x() / 160), frame().plot.right()); break;
    case Part::ValueAxis: scalePane(drag_->pane, std::exp(moved.y() / 160), 0); break;
    case Part::Divider: state_.draggedPaneShare = std::clamp(1 - point.y() / frame().plot.height(), 0.1, 0.75); break;
    }
    crosshair_.reset();
    invalidate();
}

void CandleChart::scalePane(std::size_t pane, double factor, double shiftPixels) {
    const auto found = std::ranges::find(frame().panes, pane, &Pane::study);
    if (found == frame().panes.end()) {
        return;
    }
    const double centre = found->valueAt(found->rect.center().y() - shiftPixels);
    const double half = std::clamp(found->range.span() * factor / 2, std::pow(10, -found->digits), 1e12);
    state_.draggedRanges[pane] = {centre - half, centre + half};
}

void CandleChart::pointAt(QPointF point) {
    pointer_ = point;
    const Part part = partAt(point);
    const Hotspot* hotspot = pictureIsStale_ ? nullptr : hotspotAt(point);
    if (part == Part::Plot) {
        setCursor(hotspot != nullptr && hotspot->trade && hotspot->explain ? Qt::PointingHandCursor : Qt::CrossCursor);
        setCrosshair(Crosshair{frame().barAtX(point.x()), point.y()});
    } else {
        setCursor(part == Part::TimeAxis    ? Qt::SizeHorCursor
                  : part == Part::ValueAxis ? Qt::SizeVerCursor
                                            : Qt::SplitVCursor);
        setCrosshair(std::nullopt);
    }
}

void CandleChart::setCrosshair(std::optional<Crosshair> crosshair) {
    crosshair_ = crosshair;
    setAccessibleDescription(crosshair ? legendText(frame(), crosshair->bar) : QString());
    update();
}

void CandleChart::stepCrosshair(int bars) {
    const auto last = static_cast<std::ptrdiff_t>(state_.visible->barCount()) - 1;
    const auto from = static_cast<std::ptrdiff_t>(crosshair_ ? crosshair_->bar : frame().endBar - 1);
    const std::ptrdiff_t bar = std::clamp<std::ptrdiff_t>(from + (crosshair_ ? bars : 0), 0, last);
    const double x = state_.viewport.xOf(static_cast<double>(bar) + 0.5);
    const double margin = 0.05 * frame().plot.width();
    state_.viewport.pan(x - std::clamp(x, margin, frame().plot.right() - margin));
    pointer_.reset();
    invalidate();
    setCrosshair(Crosshair{static_cast<std::size_t>(bar)});
}

} // namespace gb::charts
