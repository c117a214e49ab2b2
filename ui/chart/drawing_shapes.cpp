#include "ui/chart/drawing_shapes.h"

#include <cmath>

namespace gb::ui {
namespace {

using charts::Canvas;
using charts::faded;
using charts::Frame;

constexpr double reach = 5;
constexpr std::array retracements{0.0, 0.236, 0.382, 0.5, 0.618, 0.786, 1.0};

/// Bars are numbered on past both ends of those that show.
std::int64_t barOf(const charts::VisibleScene& scene, UtcSeconds time) {
    const std::size_t bar = scene.barAt(time);
    const bool beyond = time < scene.timeOf(0) || bar + 1 == scene.barCount();
    return static_cast<std::int64_t>(bar) +
           (beyond ? floorDiv(time - scene.timeOf(bar), secondsOf(scene.timeframe())) : 0);
}

UtcSeconds timeOf(const charts::VisibleScene& scene, std::int64_t bar) {
    const std::int64_t nearest = std::clamp<std::int64_t>(bar, 0, static_cast<std::int64_t>(scene.barCount()) - 1);
    return scene.timeOf(static_cast<std::size_t>(nearest)) + (bar - nearest) * secondsOf(scene.timeframe());
}

double onTick(const Frame& frame, double price) {
    const double ticksPerUnit = std::pow(10, frame.price().digits);
    return std::round(price * ticksPerUnit) / ticksPerUnit;
}

/// The part of a line that is inside `room`. Anchors can be millions of pixels away, which is too far to paint to.
std::optional<QLineF> clipped(const QLineF& line, const QRectF& room) {
    double from = 0;
    double to = 1;
    const auto keepBetween = [&](double start, double change, double low, double high) {
        if (change == 0) {
            to = start < low || start > high ? -1 : to;
            return;
        }
        from = std::max(from, std::min((low - start) / change, (high - start) / change));
        to = std::min(to, std::max((low - start) / change, (high - start) / change));
    };
    keepBetween(line.x1(), line.dx(), room.left(), room.right());
    keepBetween(line.y1(), line.dy(), room.top(), room.bottom());
    return from <= to ? std::optional(QLineF(line.pointAt(from), line.pointAt(to))) : std::nullopt;
}

double distance(const QLineF& line, QPointF point) {
    const QPointF along = line.p2() - line.p1();
    const double share = QPointF::dotProduct(point - line.p1(), along) / std::max(line.length() * line.length(), 1e-9);
    return QLineF(line.pointAt(std::clamp(share, 0.0, 1.0)), point).length();
}

double retraced(const Drawing& drawing, double share) {
    return std::lerp(drawing.to.price, drawing.from.price, share);
}

/// The rectangle between its anchors, with far-off sides brought to just outside the pane.
QRectF boxOf(const Frame& frame, const Drawing::Point& from, const Drawing::Point& to) {
    const QRectF room = frame.price().rect.adjusted(-20, -20, 20, 20);
    const auto corner = [&](const Drawing::Point& anchor) {
        const QPointF pixel = pixelOf(frame, anchor);
        return QPointF(std::clamp(pixel.x(), room.left(), room.right()),
                       std::clamp(pixel.y(), room.top(), room.bottom()));
    };
    return QRectF(corner(from), corner(to)).normalized();
}

std::vector<QLineF> linesOf(const Frame& frame, const Drawing& drawing) {
    const QLineF diagonal(pixelOf(frame, drawing.from), pixelOf(frame, drawing.to));
    const QRectF box = boxOf(frame, drawing.from, drawing.to);
    std::vector<QLineF> lines;
    switch (drawing.kind) {
    case Drawing::Kind::HorizontalLine: return {{0, diagonal.y1(), frame.plot.right(), diagonal.y1()}};
    case Drawing::Kind::TrendLine: return {diagonal};
    case Drawing::Kind::Rectangle:
        return {{box.topLeft(), box.topRight()},
                {box.bottomLeft(), box.bottomRight()},
                {box.topLeft(), box.bottomLeft()},
                {box.topRight(), box.bottomRight()}};
    case Drawing::Kind::Fibonacci:
        for (const double share : retracements) {
            const double y = frame.price().yOf(retraced(drawing, share));
            lines.emplace_back(box.left(), y, box.right(), y);
        }
        lines.push_back(diagonal);
    }
    return lines;
}

std::vector<Handle> handlesOf(const Drawing& drawing) {
    std::vector<Handle> handles;
    if (drawing.kind != Drawing::Kind::HorizontalLine) {
        handles = {{&Drawing::to, &Drawing::to}, {&Drawing::from, &Drawing::from}};
    }
    if (drawing.kind == Drawing::Kind::Rectangle) {
        handles.insert(handles.end(), {{&Drawing::from, &Drawing::to}, {&Drawing::to, &Drawing::from}});
    }
    return handles;
}

QPointF pixelOf(const Frame& frame, const Drawing& drawing, Handle handle) {
    return ui::pixelOf(frame, {(drawing.*handle.time).time, (drawing.*handle.price).price});
}

void paintLine(Canvas& canvas, const QLineF& whole, const QColor& color) {
    const std::optional<QLineF> line = clipped(whole, canvas.frame.price().rect);
    if (!line) {
        return;
    }
    if (whole.dx() == 0 || whole.dy() == 0) {
        canvas.fill(line->x1(), line->y1(), line->x2(), line->y2(), color);
        return;
    }
    canvas.painter.setRenderHint(QPainter::Antialiasing);
    canvas.painter.setPen(QPen(color, 1.3));
    canvas.painter.drawLine(*line);
    canvas.painter.setRenderHint(QPainter::Antialiasing, false);
}

void shade(Canvas& canvas, const QRectF& box, const QColor& color) {
    canvas.fill(box.left(), box.top(), box.right(), box.bottom(), faded(color, 0.08F));
}

/// To the right of the lines where there is room, which is where the newer candles are not yet; else to their left.
void paintRetracementLabels(Canvas& canvas, const Drawing& drawing, const QRectF& box, const QColor& color) {
    const charts::Pane& pane = canvas.frame.price();
    if (box.width() < 12 || box.height() < 2 * canvas.frame.lineHeight || box.right() < 0 ||
        box.left() > pane.rect.right()) {
        return;
    }
    const double widest = canvas.measure(QStringLiteral("0.618  ") + pane.text(drawing.from.price)).width() + 7;
    const bool onLeft = box.right() + widest > pane.rect.right() && box.left() > widest;
    for (const double share : {0.618, 0.0, 1.0, 0.5, 0.382, 0.786, 0.236}) {
        const double price = retraced(drawing, share);
        const QString text = QStringLiteral("%1  %2").arg(QString::number(share), pane.text(price));
        QRectF label(QPointF(box.right() + 5, pane.yOf(price) - canvas.frame.lineHeight / 2), canvas.measure(text));
        label.moveRight(onLeft ? box.left() - 5 : std::min(label.right(), pane.rect.right() - 2));
        if (canvas.claim(label.adjusted(0, 2, 0, -2))) {
            canvas.label(label, text, color);
        }
    }
}

void paintPriceTag(Canvas& canvas, double price, const QColor& color) {
    const Frame& frame = canvas.frame;
    const QRectF tag = frame.axisLabelAt(frame.price().yOf(price));
    if (tag.top() >= 0 && tag.bottom() <= frame.price().rect.bottom()) {
        canvas.painter.setClipping(false);
        canvas.axisTag(tag, frame.price().text(price), color);
    }
}

void paintHandles(Canvas& canvas, const Drawing& drawing) {
    const Frame& frame = canvas.frame;
    std::vector<QPointF> centres;
    for (const Handle handle : handlesOf(drawing)) {
        centres.push_back(pixelOf(frame, drawing, handle));
    }
    if (centres.empty()) {
        centres.emplace_back(frame.plot.center().x(), frame.price().yOf(drawing.from.price));
    }
    canvas.painter.setRenderHint(QPainter::Antialiasing);
    canvas.painter.setPen(QPen(frame.palette.accent, 1.6));
    canvas.painter.setBrush(frame.palette.panel);
    for (const QPointF centre : centres) {
        if (frame.price().rect.contains(centre)) {
            canvas.painter.drawEllipse(centre, 4.2, 4.2);
        }
    }
    canvas.painter.setRenderHint(QPainter::Antialiasing, false);
}

} // namespace

Drawing::Point anchorAt(const Frame& frame, QPointF pixel, bool snap) {
    const QRectF& pane = frame.price().rect;
    const double x = std::clamp(pixel.x(), pane.left(), pane.right());
    const auto bar = static_cast<std::int64_t>(std::floor(frame.state.viewport.positionAt(x)));
    const double price = frame.price().valueAt(std::clamp(pixel.y(), pane.top(), pane.bottom()));
    Drawing::Point anchor{timeOf(frame.scene, bar), onTick(frame, price)};
    if (snap) {
        const Bar candle = frame.scene.bar(frame.barAtX(x));
        anchor.price = std::ranges::min({candle.open, candle.high, candle.low, candle.close}, {},
                                        [price](double each) { return std::abs(each - price); });
    }
    return anchor;
}

QPointF pixelOf(const Frame& frame, const Drawing::Point& anchor) {
    const charts::Pane& pane = frame.price();
    return {frame.state.viewport.xOf(static_cast<double>(barOf(frame.scene, anchor.time)) + 0.5),
            pane.rect.bottom() - (anchor.price - pane.range.low) / pane.range.span() * pane.rect.height()};
}

Drawing moved(const Frame& frame, Drawing drawing, const Drawing::Point& from, const Drawing::Point& to) {
    const std::int64_t bars = barOf(frame.scene, to.time) - barOf(frame.scene, from.time);
    for (Drawing::Point* anchor : {&drawing.from, &drawing.to}) {
        // An anchor that was set on a faster timeframe keeps its place inside its candle.
        const std::int64_t bar = barOf(frame.scene, anchor->time);
        const std::int64_t inside = anchor->time - timeOf(frame.scene, bar);
        if (bars != 0) {
            anchor->time = timeOf(frame.scene, bar + bars) + (inside < secondsOf(frame.scene.timeframe()) ? inside : 0);
        }
        anchor->price = onTick(frame, anchor->price + to.price - from.price);
    }
    return drawing;
}

std::optional<Handle> handleAt(const Frame& frame, const Drawing& drawing, QPointF pixel) {
    for (const Handle handle : handlesOf(drawing)) {
        if (QLineF(pixelOf(frame, drawing, handle), pixel).length() <= reach + 3) {
            return handle;
        }
    }
    return std::nullopt;
}

bool touches(const Frame& frame, const Drawing& drawing, QPointF pixel, bool selected) {
    if (selected && drawing.kind == Drawing::Kind::Rectangle &&
        boxOf(frame, drawing.from, drawing.to).contains(pixel)) {
        return true;
    }
    return std::ranges::any_of(linesOf(frame, drawing),
                               [pixel](const QLineF& line) { return distance(line, pixel) <= reach; });
}

void paintDrawing(Canvas& canvas, const Drawing& drawing, bool selected) {
    const Frame& frame = canvas.frame;
    const QColor color = selected ? frame.palette.accent : charts::blended(frame.palette.dim, frame.palette.text, 0.5F);
    const bool isFibonacci = drawing.kind == Drawing::Kind::Fibonacci;
    const QRectF box = boxOf(frame, drawing.from, drawing.to);
    const QRectF& pane = frame.price().rect;
    if (drawing.kind != Drawing::Kind::HorizontalLine && !selected &&
        (box.right() < pane.left() || box.left() > pane.right())) {
        return;
    }
    canvas.painter.setClipRect(pane);
    if (drawing.kind == Drawing::Kind::Rectangle) {
        shade(canvas, box, color);
    } else if (isFibonacci) {
        const Drawing::Point shallow{drawing.from.time, retraced(drawing, 0.618)};
        shade(canvas, boxOf(frame, shallow, {drawing.to.time, retraced(drawing, 0.786)}), color);
    }
    const std::vector<QLineF> lines = linesOf(frame, drawing);
    for (const QLineF& line : lines) {
        paintLine(canvas, line, !isFibonacci ? color : faded(color, &line == &lines.back() ? 0.3F : 0.65F));
    }
    if (isFibonacci) {
        paintRetracementLabels(canvas, drawing, box, color);
    }
    if (selected) {
        paintHandles(canvas, drawing);
    }
    if (selected || drawing.kind == Drawing::Kind::HorizontalLine) {
        paintPriceTag(canvas, drawing.from.price, color);
    }
    if (selected && drawing.kind != Drawing::Kind::HorizontalLine) {
        paintPriceTag(canvas, drawing.to.price, color);
    }
}

} // namespace gb::ui
