#include "charts/layers/layers.h"

#include <cmath>

namespace gb::charts {
namespace {

/// A trade where it is on the screen. It covers the whole of its first and last bars.
struct Placed {
    const TradeMark& trade;
    bool selected;
    std::size_t entryBar;
    std::size_t exitBar;
    double left;
    double right;
};

struct TradesInView {
    std::vector<Placed> detailed;          ///< The selected one is first.
    std::vector<const TradeMark*> crowded; ///< So many that each gets only a speck.
};

TradesInView tradesInView(const Frame& frame) {
    TradesInView result;
    if (!frame.state.shows(Overlay::Trades)) {
        return result;
    }
    const auto place = [&](const TradeMark& trade) {
        const std::size_t entry = frame.scene.barAt(trade.entry.time);
        const std::size_t exit = frame.scene.barAt(trade.exit.time);
        result.detailed.push_back({trade, trade.id == frame.state.selectedTrade, entry, exit,
                                   frame.xOf(static_cast<double>(entry)), frame.xOf(static_cast<double>(exit + 1))});
    };
    const TradeMark* selected = frame.scene.findTrade(frame.state.selectedTrade);
    for (const TradeMark* trade : frame.scene.tradesBetween(frame.startTime, frame.endTime)) {
        if (trade == selected) {
            place(*trade);
        } else {
            result.crowded.push_back(trade);
        }
    }
    if (static_cast<double>(result.crowded.size()) * 22 < frame.plot.width()) {
        for (const TradeMark* trade : std::exchange(result.crowded, {})) {
            place(*trade);
        }
    }
    return result;
}

double firstLevel(const Placed& placed, const std::vector<PriceAt>& levels) {
    return !levels.empty() && levels.front().time <= placed.trade.entry.time ? levels.front().price : noValue;
}

/// A stop or a target as it moved.
void paintLevels(Canvas& canvas, const Placed& placed, const std::vector<PriceAt>& levels, const QColor& color) {
    const Frame& frame = canvas.frame;
    std::optional<QPointF> from;
    for (const PriceAt& level : levels) {
        const QPointF to(level.time <= placed.trade.entry.time ? placed.left : frame.xOfTime(level.time),
                         frame.price().yOf(level.price));
        if (from) {
            canvas.horizontal(from->x(), to.x(), from->y(), color);
            canvas.vertical(to.x(), from->y(), to.y(), color);
        }
        from = to;
    }
    if (from) {
        canvas.horizontal(from->x(), placed.right, from->y(), color);
    }
}

void addHotspot(Canvas& canvas, const QRectF& rect, const TradeMark& trade) {
    canvas.hotspots.push_back({rect.adjusted(-3, -3, 3, 3), [&trade] { return trade.description; }, trade.id});
}

void paintFill(Canvas& canvas, const TradeMark& trade, const PriceAt& fill, double radius, const QColor& color) {
    const Frame& frame = canvas.frame;
    const QPointF centre(frame.xOfBar(frame.scene.barAt(fill.time)), frame.price().yOf(fill.price));
    canvas.painter.setRenderHint(QPainter::Antialiasing);
    canvas.painter.setPen(QPen(frame.palette.panel, 1.5));
    canvas.painter.setBrush(color);
    canvas.painter.drawEllipse(centre, radius, radius);
    canvas.painter.setRenderHint(QPainter::Antialiasing, false);
    addHotspot(canvas, QRectF(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)), trade);
}

void paintMarkers(Canvas& canvas, const Placed& placed) {
    const Frame& frame = canvas.frame;
    const TradeMark& trade = placed.trade;
    const double beyondCandle = trade.buy ? frame.price().yOf(frame.scene.bar(placed.entryBar).low) + 5
                                          : frame.price().yOf(frame.scene.bar(placed.entryBar).high) - 5;
    const QRectF marker = canvas.triangle({frame.xOfBar(placed.entryBar), beyondCandle}, trade.buy,
                                          placed.selected ? 11 : 9, frame.palette.accent, frame.palette.accent);
    canvas.claim(marker);
    addHotspot(canvas, marker, trade);
    for (const PriceAt& part : trade.partialCloses) {
        paintFill(canvas, trade, part, 3.5, frame.palette.accent);
    }
    if (!trade.open) {
        paintFill(canvas, trade, trade.exit, placed.selected ? 4.5 : 3.8, frame.palette.text);
    }
}

/// On the side of the level that faces away from the entry.
void paintLevelLabel(Canvas& canvas, const Placed& placed, double level, const QString& pattern, const QColor& color) {
    const Pane& pane = canvas.frame.price();
    if (!hasValue(level)) {
        return;
    }
    const QString text = pattern.arg(pane.text(level));
    QRectF rect(QPointF(std::max(placed.left - 3, 0.0), pane.yOf(level) + 1), canvas.measure(text));
    if (level > placed.trade.entry.price) {
        rect.moveBottom(pane.yOf(level) - 1);
    }
    if (!placed.selected && !placed.trade.open && rect.right() > placed.right + 3) {
        return;
    }
    // A short trade's label steps aside from the candles that follow it, and from its own marker.
    const QRectF before = rect.translated(-rect.width(), 0);
    const double away = level > placed.trade.entry.price ? -rect.height() : rect.height();
    for (const QRectF& choice : {rect, before, rect.translated(0, away), before.translated(0, away)}) {
        if (canvas.offCandles(choice) == choice && canvas.claim(choice)) {
            canvas.label(choice, text, color);
            return;
        }
    }
    if (placed.selected && canvas.claim(rect)) {
        canvas.label(rect, text, color);
    }
}

/// The name of each rule that moved the stop, where it first did.
void paintStopRules(Canvas& canvas, const Placed& placed) {
    const Frame& frame = canvas.frame;
    const TradeMark& trade = placed.trade;
    for (std::size_t move = 1; move < std::min(trade.stops.size(), trade.stopRules.size()); ++move) {
        const QString& rule = trade.stopRules[move];
        if (rule.isEmpty() || rule == trade.stopRules[move - 1]) {
            continue;
        }
        const PriceAt& stop = trade.stops[move];
        QRectF rect(QPointF(frame.xOfTime(stop.time) + 2, frame.price().yOf(stop.price) + 1), canvas.measure(rule));
        rect.translate(0, trade.buy ? 0 : -rect.height() - 2);
        if ((placed.selected || rect.right() <= placed.right) && canvas.offCandles(rect) == rect &&
            canvas.claim(rect)) {
            canvas.label(rect, rule, frame.palette.down);
        }
    }
}

void paintBadge(Canvas& canvas, const Placed& placed) {
    const Frame& frame = canvas.frame;
    const TradeMark& trade = placed.trade;
    if (trade.result.isEmpty() || placed.right > frame.plot.right()) {
        return;
    }
    QRectF rect(QPointF(), canvas.measure(trade.result) + QSizeF(6, 2));
    const double away = (trade.exit.price >= trade.entry.price ? -1 : 1) * (rect.height() / 2 + 4);
    rect.moveCenter({std::min(placed.right + 6 + rect.width() / 2, frame.plot.right() - rect.width() / 2 - 2),
                     frame.price().yOf(trade.exit.price) + away});
    for (const double steps : {0.0, 1.5, -1.5, 3.0, -3.0, -4.5, -6.0}) {
        const QRectF choice = canvas.offCandles(rect.translated(0, steps * away));
        if ((placed.selected || std::abs(steps) < 2) && canvas.claim(choice)) {
            const QColor color = frame.palette.upOrDown(trade.won);
            canvas.pill(choice, trade.result, placed.selected ? frame.palette.panel : color,
                        placed.selected ? color : blended(frame.palette.panel, color, 0.16F));
            addHotspot(canvas, choice, trade);
            return;
        }
    }
}

void paintCrowd(Canvas& canvas, const std::vector<const TradeMark*>& trades) {
    const Frame& frame = canvas.frame;
    for (auto next = trades.begin(); next != trades.end();) {
        const TradeMark& trade = **next;
        const std::size_t bar = frame.scene.barAt(trade.entry.time);
        const QPointF tip(frame.xOfBar(bar), frame.price().yOf(trade.entry.price) + (trade.buy ? 7 : -7));
        addHotspot(canvas, canvas.triangle(tip, trade.buy, 5, frame.palette.accent, frame.palette.accent), trade);
        // One speck stands for all that it would cover, which on a slow timeframe may be many trades of one candle.
        const UtcSeconds covered = frame.scene.closeOf(std::max(frame.barAtX(tip.x() + 5), bar + 1) - 1);
        next = std::partition_point(next + 1, trades.end(),
                                    [covered](const TradeMark* later) { return later->entry.time < covered; });
    }
}

} // namespace

void paintTradeBoxes(Canvas& canvas) {
    const Frame& frame = canvas.frame;
    const Pane& pane = frame.price();
    canvas.painter.setClipRect(pane.rect);
    for (const Placed& placed : tradesInView(frame).detailed) {
        const TradeMark& trade = placed.trade;
        const double entry = pane.yOf(trade.entry.price);
        Range covered{entry, entry};
        covered.include(pane.yOf(trade.exit.price));
        for (const bool reward : {false, true}) {
            const std::vector<PriceAt>& levels = reward ? trade.targets : trade.stops;
            const QColor color = frame.palette.upOrDown(reward);
            if (const double level = firstLevel(placed, levels); hasValue(level)) {
                canvas.fill(placed.left, entry, placed.right, pane.yOf(level),
                            faded(color, placed.selected ? 0.14F : 0.075F));
                covered.include(pane.yOf(level));
            }
            paintLevels(canvas, placed, levels, faded(color, placed.selected ? 1 : 0.6F));
        }
        canvas.horizontal(placed.left, placed.right, entry, placed.selected ? frame.palette.text : frame.palette.dim,
                          Qt::DashLine);
        canvas.hotspots.push_back(
            {.rect =
                 QRectF(QPointF(placed.left, covered.low), QPointF(placed.right, covered.high)).intersected(pane.rect),
             .trade = trade.id});
    }
}

void paintTradeMarks(Canvas& canvas) {
    const Frame& frame = canvas.frame;
    const TradesInView trades = tradesInView(frame);
    canvas.painter.setClipRect(frame.price().rect);
    paintCrowd(canvas, trades.crowded);
    for (const Placed& placed : trades.detailed) {
        paintMarkers(canvas, placed);
    }
    const bool roomForBadges = static_cast<double>(trades.detailed.size()) * 90 < frame.plot.width();
    for (const Placed& placed : trades.detailed) {
        paintLevelLabel(canvas, placed, firstLevel(placed, placed.trade.stops), ChartText::tr("SL %1"),
                        frame.palette.down);
        paintLevelLabel(canvas, placed, firstLevel(placed, placed.trade.targets), ChartText::tr("TP %1"),
                        frame.palette.up);
        if (placed.selected || roomForBadges) {
            paintBadge(canvas, placed);
            paintStopRules(canvas, placed);
        }
    }
}

} // namespace gb::charts
