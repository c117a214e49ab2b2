#include "charts/candle_chart.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMouseEvent>

#include <cmath>

namespace gb::charts {
namespace {

constexpr double zoomStep = 1.2;

constexpr std::array layers{paintSessions,        paintPickedCandle,    paintGridAndAxes, paintVolume,
                            paintZones,           paintStructureLevels, paintTradeBoxes,  paintOrders,
                            paintStudies,         paintCandles,         paintTradeMarks,  paintRefusals,
                            paintStructureLabels, paintSessionNames,    paintPhaseRibbon};

template <typename T>
void setMember(std::set<T>& set, const T& item, bool member) {
    if (member) {
        set.insert(item);
    } else {
        set.erase(item);
    }
}

} // namespace

CandleChart::CandleChart(QWidget* parent) : QWidget(parent) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAccessibleName(tr("Price chart"));
    state_.zoneName = tr("UTC");
}

void CandleChart::setScene(std::shared_ptr<const IndexedScene> scene) {
    const std::optional<UtcSeconds> centre = state_.scene ? std::optional(centreTime()) : std::nullopt;
    invalidate();
    state_.scene = std::move(scene);
    state_.draggedRanges.clear();
    crosshair_.reset();
    drag_.reset();
    if (!state_.scene) {
        return;
    }
    const Bars& bars = state_.scene->bars();
    state_.viewport.setBarCount(bars.size());
    const bool stays = centre && *centre >= bars.time.front() && *centre <= bars.time.back();
    state_.viewport.centreOn(stays ? state_.scene->positionOf(*centre) : static_cast<double>(bars.size()),
                             frame().barWidth());
    invalidate();
}

void CandleChart::setColors(const Palette& palette) {
    state_.palette = palette;
    invalidate();
}

void CandleChart::setZone(const ZoneClock& clock, const QString& name) {
    state_.clock = clock;
    state_.zoneName = name;
    invalidate();
}

void CandleChart::setOverlayShown(Overlay overlay, bool shown) {
    setMember(state_.hiddenOverlays, overlay, !shown);
    invalidate();
}

void CandleChart::setStudyShown(const QString& name, bool shown) {
    setMember(state_.hiddenStudies, name, !shown);
    invalidate();
}

void CandleChart::selectTrade(std::optional<std::size_t> id) {
    state_.selectedTrade = id;
    invalidate();
}

void CandleChart::pickTime(std::optional<UtcSeconds> time) {
    state_.pickedTime = time;
    invalidate();
}

void CandleChart::showSelectedTrade() {
    const TradeMark* trade = state_.scene ? state_.scene->findTrade(state_.selectedTrade) : nullptr;
    if (trade == nullptr) {
        return;
    }
    const auto from = static_cast<double>(state_.scene->barAt(trade->entry.time));
    const auto to = static_cast<double>(state_.scene->barAt(trade->exit.time) + 1);
    const double width = frame().plot.width();
    // The user's zoom stays, unless the trade would not fit or would be a sliver.
    const double least = std::min(Viewport::usualBarWidth, 0.12 * width / (to - from));
    state_.viewport.centreOn((from + to) / 2, std::clamp(frame().barWidth(), least, 0.6 * width / (to - from)));
    state_.draggedRanges.clear();
    crosshair_.reset();
    invalidate();
}

void CandleChart::showTime(UtcSeconds time) {
    if (state_.scene) {
        const std::size_t bar = state_.scene->barAt(time);
        state_.viewport.centreOn(static_cast<double>(bar) + 0.5, frame().barWidth());
        state_.draggedRanges.clear();
        invalidate();
        setCrosshair(Crosshair{bar});
    }
}

void CandleChart::zoom(double factor) {
    if (state_.scene) {
        state_.viewport.zoom(factor, crosshair_ ? frame().xOfBar(crosshair_->bar) : frame().plot.center().x());
        invalidate();
    }
}

void CandleChart::resetView() {
    state_.viewport.centreOn((state_.viewport.left() + state_.viewport.right()) / 2, Viewport::usualBarWidth);
    state_.draggedRanges.clear();
    invalidate();
}

const Frame& CandleChart::frame() {
    if (!frame_) {
        frame_.emplace(state_, size(), font(), devicePixelRatioF());
    }
    return *frame_;
}

UtcSeconds CandleChart::centreTime() const {
    const Bars& bars = state_.scene->bars();
    const double centre = (state_.viewport.left() + state_.viewport.right()) / 2;
    return bars.time[static_cast<std::size_t>(std::clamp(centre, 0.0, static_cast<double>(bars.size() - 1)))];
}

QString CandleChart::explanation() {
    const Hotspot* hotspot = pointer_ && !drag_ && state_.scene ? hotspotAt(*pointer_) : nullptr;
    return hotspot != nullptr && hotspot->explain ? hotspot->explain() : QString();
}

QImage CandleChart::snapshot() {
    if (!state_.scene) {
        return {};
    }
    QImage image = picture().toImage();
    QPainter painter(&image);
    Canvas canvas(painter, frame());
    paintLegend(canvas, frame().endBar - 1);
    return image;
}

void CandleChart::invalidate() {
    hotspots_.clear();
    frame_.reset();
    pictureIsStale_ = true;
    update();
}

const QPixmap& CandleChart::picture() {
    if (picture_.devicePixelRatio() != devicePixelRatioF() || picture_.size() != size() * devicePixelRatioF()) {
        picture_ = QPixmap(size() * devicePixelRatioF());
        picture_.setDevicePixelRatio(devicePixelRatioF());
        invalidate();
    }
    if (std::exchange(pictureIsStale_, false)) {
        picture_.fill(state_.palette.panel);
        QPainter painter(&picture_);
        Canvas canvas(painter, frame());
        for (const auto paintLayer : layers) {
            paintLayer(canvas);
        }
        hotspots_ = std::move(canvas.hotspots);
    }
    return picture_;
}

void CandleChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (!state_.scene) {
        painter.fillRect(rect(), state_.palette.panel);
        return;
    }
    painter.drawPixmap(0, 0, picture());
    Canvas canvas(painter, frame());
    if (crosshair_) {
        paintCrosshair(canvas, *crosshair_);
    }
    paintLegend(canvas, crosshair_ ? crosshair_->bar : frame().endBar - 1);
    if (const QString words = explanation(); !words.isEmpty()) {
        paintExplanation(canvas, *pointer_, words);
    }
}

void CandleChart::resizeEvent(QResizeEvent* /*event*/) {
    invalidate();
}

void CandleChart::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        invalidate();
    }
    QWidget::changeEvent(event);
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
    if (!state_.scene) {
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
    if (state_.scene && event->button() == Qt::LeftButton) {
        const QPointF point = event->position();
        const Pane* pane = frame().paneAt(point.y());
        drag_ = Drag{partAt(point), pane != nullptr ? pane->study : pricePane, point, point};
    }
}

void CandleChart::mouseMoveEvent(QMouseEvent* event) {
    if (!state_.scene) {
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
    pointAt(event->position());
    if (const Hotspot* hotspot = hotspotAt(event->position()); clicked && hotspot != nullptr && hotspot->trade) {
        emit tradeClicked(*hotspot->trade);
    }
    if (clicked && crosshair_) {
        emit candleChosen(crosshair_->bar);
    }
}

void CandleChart::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!state_.scene || event->button() != Qt::LeftButton) {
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
    if (!state_.scene || (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier))) {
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
    const auto last = static_cast<std::ptrdiff_t>(state_.scene->bars().size()) - 1;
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
