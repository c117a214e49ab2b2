#include "ui/live/chart/level_lines.h"

#include "charts/candle_chart.h"
#include "ui/chart/drawing_editor.h"

#include <QMouseEvent>

namespace gb::ui {
namespace {

constexpr double levelReach = 4;

bool isSameLine(const ChartLevel& a, const ChartLevel& b) {
    return a.owner == b.owner && a.kind == b.kind;
}

} // namespace

LevelLines::LevelLines(charts::CandleChart* chart, Preview preview)
    : QObject(chart), chart_(chart), preview_(std::move(preview)) {
    chart->installEventFilter(this);
    chart->addForeground([this](charts::Canvas& canvas) { paint(canvas); });
    connect(chart, &charts::CandleChart::sceneChanged, this, &LevelLines::endDrag);
}

void LevelLines::show(const Market& market, std::vector<ChartLevel> levels) {
    if (market == market_ && levels == levels_) {
        return;
    }
    market_ = market;
    if (!std::ranges::equal(levels, levels_, isSameLine)) {
        labels_.clear();
    }
    levels_ = std::move(levels);
    if (drag_ && std::ranges::none_of(levels_, [this](const auto& each) { return isSameLine(each, drag_->grabbed); })) {
        endDrag();
    }
    std::vector<double> prices;
    for (const ChartLevel& level : levels_) {
        if (level.kind != ChartLevel::Kind::Alert) {
            prices.push_back(level.price);
        }
    }
    chart_->keepInView(std::move(prices));
    chart_->update();
}

bool LevelLines::eventFilter(QObject* watched, QEvent* event) {
    if (!chart_->showsBars()) {
        return false;
    }
    switch (event->type()) {
    case QEvent::MouseButtonPress: return press(*static_cast<QMouseEvent*>(event));
    case QEvent::MouseMove: {
        const auto& mouse = *static_cast<QMouseEvent*>(event);
        if (drag_) {
            move(mouse);
            return true;
        }
        if (mouse.buttons() != Qt::NoButton || movableAt(mouse.position()) == nullptr) {
            return false;
        }
        watched->event(event); // First, so that the crosshair follows, and its cursor can be replaced.
        chart_->setCursor(Qt::SizeVerCursor);
        return true;
    }
    case QEvent::MouseButtonRelease:
        if (drag_ && static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton) {
            const Drag ended = *drag_;
            endDrag();
            if (ended.shown && ended.shown->price != ended.grabbed.price) {
                emit dropped(*ended.shown);
            }
            return true;
        }
        return false;
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
        if (drag_ && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
            event->accept();
            if (event->type() == QEvent::KeyPress) {
                endDrag();
            }
            return true;
        }
        return false;
    case QEvent::Hide:
    case QEvent::WindowBlocked: endDrag(); return false;
    case QEvent::Wheel:
    case QEvent::ContextMenu: return drag_.has_value();
    default: return false;
    }
}

bool LevelLines::press(const QMouseEvent& event) {
    if (drag_) {
        endDrag(); // Another button gives it up.
        return true;
    }
    const ChartLevel* level = event.button() == Qt::LeftButton ? movableAt(event.position()) : nullptr;
    if (level != nullptr) {
        drag_ = Drag{*level, event.position().y()};
        QEvent leave(QEvent::Leave); // Takes the crosshair away, whose tag would cover the level's.
        QCoreApplication::sendEvent(chart_, &leave);
        chart_->holdPriceScale(true);
    }
    return level != nullptr;
}

void LevelLines::move(const QMouseEvent& event) {
    if (!drag_ || (!drag_->shown && std::abs(event.position().y() - drag_->startY) <= levelReach)) {
        return;
    }
    const charts::Pane& pane = chart_->frame().price();
    const double y = std::clamp(event.position().y(), pane.rect.top(), pane.rect.bottom());
    drag_->shown = preview_(drag_->grabbed, pane.valueAt(y));
    chart_->update();
}

void LevelLines::endDrag() {
    if (std::exchange(drag_, std::nullopt)) {
        chart_->holdPriceScale(false);
    }
}

const ChartLevel* LevelLines::movableAt(QPointF point) const {
    const charts::Pane& pane = chart_->frame().price();
    const auto* drawings = chart_->findChild<DrawingEditor*>();
    if (!pane.rect.contains(point) || (drawings != nullptr && drawings->tool())) {
        return nullptr;
    }
    const ChartLevel* nearest = nullptr;
    double least = levelReach;
    for (std::size_t index = 0; index < levels_.size(); ++index) {
        const ChartLevel& level = levels_[index];
        // Labels never overlap, so they tell apart lines that lie on each other.
        if (index < labels_.size() && labels_[index].contains(point)) {
            return level.movable ? &level : nullptr;
        }
        if (const double distance = std::abs(pane.yOf(level.price) - point.y()); level.movable && distance <= least) {
            least = distance;
            nearest = &level;
        }
    }
    return nearest;
}

void LevelLines::paint(charts::Canvas& canvas) {
    canvas.painter.save();
    canvas.painter.setClipping(false);
    canvas.painter.setFont(canvas.frame.smallFont);
    labels_.clear();
    const auto lit = dragged();
    paintQuote(canvas, QuotePart::Lines);
    for (const ChartLevel& level : levels_) {
        canvas.painter.setOpacity(lit && isSameLine(level, *lit) ? 0.35 : 1);
        labels_.push_back(paintLevel(canvas, level, false));
    }
    canvas.painter.setOpacity(1);
    paintQuote(canvas, QuotePart::Tags);
    paintWarning(canvas);
    if (lit) {
        paintLevel(canvas, *lit, true);
    }
    canvas.painter.restore();
}

/// Returns the room that its label took. A level beyond the scale keeps its label, at the edge and with an arrow.
QRectF LevelLines::paintLevel(charts::Canvas& canvas, const ChartLevel& level, bool lit) const {
    const charts::Frame& frame = canvas.frame;
    const charts::Pane& pane = frame.price();
    const QColor color = colorOf(level.tone);
    const double y = pane.yOf(level.price);
    const bool inView = y >= pane.rect.top() && y <= pane.rect.bottom();
    // On a small chart the money would cover the candles, so it shows only during a drag.
    const bool isBrief = !lit && pane.rect.width() < 24 * frame.lineHeight;
    const QString text = isBrief ? level.text.section(QLatin1String("  "), 0, 0) : level.text;
    const QString words =
        inView ? text
               : QStringLiteral("%1 %2  %3").arg(y < pane.rect.top() ? u"▲" : u"▼", pane.text(level.price), text);
    const double lowest = pane.rect.bottom() - frame.lineHeight - 1;
    QRectF label(QPointF(8, std::clamp(y - frame.lineHeight / 2, std::min(frame.legend.bottom(), lowest), lowest)),
                 canvas.measure(words));
    const auto covers = [&label](const QRectF& taken) { return taken.intersects(label); };
    for (auto taken = labels_.begin(); !lit && (taken = std::ranges::find_if(labels_, covers)) != labels_.end();) {
        label.moveLeft(taken->right() + 4);
    }
    label.setRight(std::min(label.right(), pane.rect.right() - 2));
    if (inView) {
        canvas.horizontal(label.top() <= y ? label.right() : 0, pane.rect.right(), y, color,
                          level.firm ? Qt::SolidLine : Qt::DashLine);
        canvas.axisTag(frame.axisLabelAt(y), pane.text(level.price), color);
    }
    if (label.width() > 0) {
        canvas.pill(label, words, lit ? frame.palette.panel : color,
                    lit ? color : charts::blended(frame.palette.panel, color, 0.16F));
    }
    return label;
}

void LevelLines::paintQuote(charts::Canvas& canvas, QuotePart part) const {
    const charts::Frame& frame = canvas.frame;
    const charts::Pane& pane = frame.price();
    const double bidY = pane.yOf(market_.bid);
    const double askY = pane.yOf(market_.ask);
    if (market_.bid <= 0 || bidY < pane.rect.top() || bidY > pane.rect.bottom() - frame.lineHeight / 2) {
        return;
    }
    const Bar last = frame.scene.bar(frame.scene.barCount() - 1);
    const QColor color =
        market_.warning.isEmpty() ? frame.palette.upOrDown(last.close >= last.open) : frame.palette.dim;
    if (part == QuotePart::Lines) {
        canvas.horizontal(0, pane.rect.right(), askY, charts::faded(frame.palette.dim, 0.7F), Qt::DotLine);
        canvas.horizontal(0, pane.rect.right(), bidY, color, Qt::DotLine);
        return;
    }
    const QRectF askTag = frame.axisLabelAt(std::min(askY, bidY - frame.lineHeight));
    canvas.pill(askTag, {}, color, frame.palette.line);
    canvas.text(askTag, pane.text(market_.ask), frame.palette.text, Qt::AlignRight);
    canvas.axisTag(frame.axisLabelAt(bidY), pane.text(market_.bid), color);
}

void LevelLines::paintWarning(charts::Canvas& canvas) const {
    if (market_.warning.isEmpty()) {
        return;
    }
    const charts::Frame& frame = canvas.frame;
    canvas.painter.fillRect(frame.plot, charts::faded(frame.palette.panel, 0.55F));
    QFont bold = frame.font;
    bold.setWeight(QFont::Bold);
    canvas.painter.setFont(bold);
    QRectF sign(QPointF(), (canvas.measure(market_.warning) + QSizeF(24, 16)).boundedTo(frame.plot.size()));
    sign.moveCenter(frame.price().rect.center());
    canvas.pill(sign, market_.warning, frame.palette.panel, frame.palette.down);
    canvas.painter.setFont(frame.smallFont);
}

} // namespace gb::ui
