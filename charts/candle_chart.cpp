#include "charts/candle_chart.h"

#include <QEvent>

namespace gb::charts {
namespace {

constexpr std::array layers{paintSessions,        paintWindowsAndNews, paintPickedCandle,    paintGridAndAxes,
                            paintVolume,          paintZones,          paintStructureLevels, paintSessionLevels,
                            paintSetups,          paintTradeBoxes,     paintOrders,          paintStudies,
                            paintCandles,         paintTradeMarks,     paintRefusals,        paintSetupLabels,
                            paintStructureLabels, paintLevelNames,     paintSessionNames,    paintRulebookNames,
                            paintPhaseRibbon};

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
    const bool goesToEnd = !state_.scene || (state_.horizon && state_.viewport.showsLastBar());
    const UtcSeconds centre = goesToEnd ? 0 : centreTime();
    invalidate();
    state_.scene = std::move(scene);
    state_.liveBar.reset();
    state_.heldPrices.reset();
    state_.draggedRanges.clear();
    crosshair_.reset();
    drag_.reset();
    cutAtHorizon();
    if (const VisibleScene* visible = state_.visible.get()) {
        const std::size_t count = visible->barCount();
        state_.viewport.setBarCount(count);
        const bool stays = !goesToEnd && centre >= visible->timeOf(0) && centre <= visible->timeOf(count - 1);
        state_.viewport.centreOn(stays ? visible->positionOf(centre) : static_cast<double>(count), frame().barWidth());
        invalidate();
    }
    emit sceneChanged();
}

void CandleChart::setHorizon(std::optional<UtcSeconds> horizon) {
    if (horizon == state_.horizon) {
        return;
    }
    const bool follows = horizon && (!state_.horizon || state_.viewport.showsLastBar());
    state_.horizon = horizon;
    cutAtHorizon();
    if (!state_.visible) {
        return;
    }
    const std::size_t count = state_.visible->barCount();
    if (follows || (horizon && static_cast<double>(count) < state_.viewport.right())) {
        state_.viewport.followTo(count);
    } else {
        state_.viewport.setBarCount(count);
    }
    if (!crosshair_) {
        return;
    }
    if (showsBars() && pointer_) {
        pointAt(*pointer_);
    } else {
        setCrosshair(showsBars() && crosshair_->bar < count ? crosshair_ : std::nullopt);
    }
}

void CandleChart::cutAtHorizon() {
    invalidate();
    state_.visible =
        state_.scene ? std::make_shared<const VisibleScene>(*state_.scene, state_.horizon, state_.liveBar) : nullptr;
}

void CandleChart::growScene(std::shared_ptr<const IndexedScene> scene) {
    if (!state_.scene) {
        setScene(std::move(scene));
        return;
    }
    // Old bars may have been dropped, which moves every position.
    const std::size_t last = state_.visible->barCount() - 1;
    const double shift = static_cast<double>(scene->barAt(state_.visible->timeOf(last))) - static_cast<double>(last);
    const bool follows = state_.viewport.showsLastBar();
    const double left = state_.viewport.left();
    const std::size_t count = scene->bars().size();
    invalidate();
    state_.scene = std::move(scene);
    state_.liveBar.reset();
    cutAtHorizon();
    state_.viewport.setBarCount(count);
    const double moved = follows ? static_cast<double>(count) - static_cast<double>(last + 1) : shift;
    state_.viewport.pan((left + moved - state_.viewport.left()) * state_.viewport.barWidth());
    if (crosshair_ && pointer_) {
        crosshair_->bar = frame().barAtX(pointer_->x());
    } else {
        crosshair_.reset();
    }
}

void CandleChart::setLiveBar(const Bar& bar) {
    if (state_.scene && bar.time == state_.scene->bars().time.back() && bar != state_.liveBar) {
        state_.liveBar = bar;
        cutAtHorizon();
    }
}

void CandleChart::keepInView(std::vector<double> prices) {
    if (prices != state_.keptInView) {
        state_.keptInView = std::move(prices);
        invalidate();
    }
}

void CandleChart::holdPriceScale(bool held) {
    state_.heldPrices = held && showsBars() ? std::optional(frame().price().range) : std::nullopt;
    invalidate();
}

void CandleChart::addForeground(std::function<void(Canvas&)> paint) {
    foregrounds_.push_back(std::move(paint));
    update();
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
    const TradeMark* trade = state_.scene ? state_.visible->findTrade(state_.selectedTrade) : nullptr;
    if (trade == nullptr) {
        return;
    }
    const auto from = static_cast<double>(state_.visible->barAt(trade->entry.time));
    const auto to = static_cast<double>(state_.visible->barAt(trade->exit.time) + 1);
    const double width = frame().plot.width();
    // The user's zoom stays, unless the trade would not fit or would be a sliver.
    const double least = std::min(Viewport::usualBarWidth, 0.12 * width / (to - from));
    state_.viewport.centreOn((from + to) / 2, std::clamp(frame().barWidth(), least, 0.6 * width / (to - from)));
    state_.draggedRanges.clear();
    crosshair_.reset();
    invalidate();
}

void CandleChart::showTime(UtcSeconds time) {
    if (showsBars()) {
        const std::size_t bar = state_.visible->barAt(time);
        state_.viewport.centreOn(static_cast<double>(bar) + 0.5, frame().barWidth());
        state_.draggedRanges.clear();
        invalidate();
        setCrosshair(Crosshair{bar});
    }
}

void CandleChart::revealTime(UtcSeconds time) {
    if (!showsBars()) {
        return;
    }
    const double middle = static_cast<double>(state_.visible->barAt(time)) + 0.5;
    const double barWidth = frame().barWidth();
    if (middle < state_.viewport.left() || middle > state_.viewport.right()) {
        state_.viewport.centreOn(middle, barWidth);
        state_.draggedRanges.clear();
        invalidate();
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
    const auto last = static_cast<double>(state_.visible->barCount() - 1);
    const double centre = (state_.viewport.left() + state_.viewport.right()) / 2;
    return state_.visible->timeOf(static_cast<std::size_t>(std::clamp(centre, 0.0, last)));
}

QString CandleChart::explanation() {
    const Hotspot* hotspot = pointer_ && !drag_ && showsBars() ? hotspotAt(*pointer_) : nullptr;
    return hotspot != nullptr && hotspot->explain ? hotspot->explain() : QString();
}

QImage CandleChart::snapshot() {
    if (!showsBars()) {
        return {};
    }
    QImage image = picture().toImage();
    QPainter painter(&image);
    Canvas canvas(painter, frame());
    for (const auto& paint : foregrounds_) {
        paint(canvas);
    }
    paintLegend(canvas, std::nullopt);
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
    if (!showsBars()) {
        painter.fillRect(rect(), state_.palette.panel);
        return;
    }
    painter.drawPixmap(0, 0, picture());
    Canvas canvas(painter, frame());
    for (const auto& paint : foregrounds_) {
        paint(canvas);
    }
    if (crosshair_) {
        paintCrosshair(canvas, *crosshair_);
    }
    paintLegend(canvas, crosshair_ ? std::optional(crosshair_->bar) : std::nullopt);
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

} // namespace gb::charts
