#include "charts/layers/layers.h"
#include "charts/ticks.h"

namespace gb::charts {
namespace {

struct Found {
    const Structure* structure;
    const StructureMark* mark;
};

bool isZone(StructureKind kind) {
    return kind == StructureKind::OrderBlock || kind == StructureKind::Breaker || kind == StructureKind::Gap;
}

bool isBreak(StructureKind kind) {
    return kind == StructureKind::BreakOfStructure || kind == StructureKind::ChangeOfCharacter;
}

bool isSwing(StructureKind kind) {
    return !isZone(kind) && !isBreak(kind);
}

/// The marks of these kinds that are in view, newest first; none if they are so many that they would bury the
/// candles.
std::vector<Found> marksInView(const Frame& frame, bool (*wanted)(StructureKind), double pixelsForEach) {
    const auto most = static_cast<std::size_t>(frame.plot.width() / pixelsForEach);
    const Range& prices = frame.price().range;
    std::vector<Found> found;
    for (const Structure& structure : frame.scene.content().structures) {
        const std::size_t before = found.size();
        const auto end = std::ranges::lower_bound(structure.marks, frame.endTime, {}, &StructureMark::known);
        for (auto mark = std::make_reverse_iterator(end); mark != structure.marks.rend(); ++mark) {
            if (!wanted(mark->kind) || (isZone(mark->kind) ? mark->end : mark->known) < frame.startTime ||
                mark->top < prices.low || mark->bottom > prices.high) {
                continue;
            }
            found.push_back({&structure, &*mark});
            if (found.size() - before > most) {
                found.resize(before);
                break;
            }
        }
    }
    return found;
}

QString shortName(const StructureMark& mark) {
    switch (mark.kind) {
    case StructureKind::BreakOfStructure: return ChartText::tr("BOS");
    case StructureKind::ChangeOfCharacter: return ChartText::tr("CHoCH");
    case StructureKind::OrderBlock: return ChartText::tr("OB");
    case StructureKind::Breaker: return ChartText::tr("Breaker");
    case StructureKind::Gap: return ChartText::tr("FVG");
    case StructureKind::SwingHigh: return ChartText::tr("High");
    case StructureKind::SwingLow: return ChartText::tr("Low");
    }
    return {};
}

QString longName(const StructureMark& mark) {
    const auto either = [&mark](const QString& bullish, const QString& bearish) {
        return mark.bullish ? bullish : bearish;
    };
    switch (mark.kind) {
    case StructureKind::SwingHigh: return ChartText::tr("Swing high");
    case StructureKind::SwingLow: return ChartText::tr("Swing low");
    case StructureKind::BreakOfStructure:
        return either(ChartText::tr("Bullish break of structure"), ChartText::tr("Bearish break of structure"));
    case StructureKind::ChangeOfCharacter:
        return either(ChartText::tr("Bullish change of character"), ChartText::tr("Bearish change of character"));
    case StructureKind::OrderBlock:
        return either(ChartText::tr("Bullish order block"), ChartText::tr("Bearish order block"));
    case StructureKind::Breaker: return either(ChartText::tr("Bullish breaker"), ChartText::tr("Bearish breaker"));
    case StructureKind::Gap:
        return either(ChartText::tr("Bullish fair value gap"), ChartText::tr("Bearish fair value gap"));
    }
    return {};
}

QString explanation(const Frame& frame, const Found& found) {
    const StructureMark& mark = *found.mark;
    const QString level =
        isZone(mark.kind) ? ChartText::tr("%1 to %2").arg(frame.price().text(mark.bottom), frame.price().text(mark.top))
                          : frame.price().text(mark.top);
    return ChartText::tr("%1, %2\n%3: known from %4")
        .arg(longName(mark), level, found.structure->name, timeText(frame.state.clock.toLocal(mark.known)));
}

QString labelOf(const StructureMark& mark) {
    return isSwing(mark.kind) ? shortName(mark) : shortName(mark) + (mark.bullish ? " ↑" : " ↓");
}

QColor colorOf(const Palette& palette, const StructureMark& mark) {
    switch (mark.kind) {
    case StructureKind::SwingHigh:
    case StructureKind::SwingLow: return palette.dim;
    case StructureKind::Gap: return palette.violet;
    case StructureKind::ChangeOfCharacter: return palette.warning;
    case StructureKind::BreakOfStructure: return palette.upOrDown(mark.bullish);
    case StructureKind::OrderBlock:
    case StructureKind::Breaker: break;
    }
    // Green and red boxes are a trade's reward and risk.
    return mark.bullish ? palette.cyan : palette.pink;
}

QRectF zoneRect(const Frame& frame, const StructureMark& mark) {
    return {QPointF(frame.xOfTime(mark.known), frame.price().yOf(mark.top)),
            QPointF(frame.xOfTime(mark.end), frame.price().yOf(mark.bottom))};
}

std::vector<Found> zonesInView(const Frame& frame) {
    return frame.state.shows(Overlay::Zones) ? marksInView(frame, isZone, 16) : std::vector<Found>();
}

void paintLabel(Canvas& canvas, const Found& found, const QRectF& rect) {
    if (canvas.claim(rect)) {
        canvas.text(rect, labelOf(*found.mark), colorOf(canvas.frame.palette, *found.mark));
        canvas.hotspots.push_back({rect, [&frame = canvas.frame, found] { return explanation(frame, found); }});
    }
}

/// A faint line from its candle to a dot at the moment when it became known, which is where its label goes.
void paintLevel(Canvas& canvas, const Found& found, bool labelled) {
    const Frame& frame = canvas.frame;
    const StructureMark& mark = *found.mark;
    const QColor color = colorOf(frame.palette, mark);
    const QPointF known(frame.xOfTime(mark.known), frame.price().yOf(mark.top));
    canvas.horizontal(frame.xOfBar(frame.scene.barAt(mark.origin)), known.x(), known.y(), faded(color, 0.55F),
                      isBreak(mark.kind) ? Qt::DashLine : Qt::DotLine);
    canvas.fill(known.x(), known.y() - 2, known.x() + 4, known.y() + 2, color);
    canvas.hotspots.push_back(
        {QRectF(known - QPointF(4, 6), QSizeF(12, 12)), [&frame, found] { return explanation(frame, found); }});
    if (labelled) {
        const QRectF rect(known + QPointF(3, -frame.lineHeight / 2), canvas.measure(labelOf(mark)));
        paintLabel(canvas, found, canvas.offCandles(rect));
    }
}

} // namespace

void paintZones(Canvas& canvas) {
    const Frame& frame = canvas.frame;
    canvas.painter.setClipRect(frame.price().rect);
    for (const Found& found : zonesInView(frame)) {
        const QRectF rect = zoneRect(frame, *found.mark);
        const QColor color = colorOf(frame.palette, *found.mark);
        const double origin = frame.xOfTime(found.mark->origin);
        canvas.fill(rect.left(), rect.top(), rect.right(), rect.bottom(), faded(color, 0.07F));
        canvas.vertical(rect.left(), rect.top(), rect.bottom(), faded(color, 0.6F));
        for (const double y : {rect.top(), rect.bottom()}) {
            canvas.horizontal(origin, rect.left(), y, faded(color, 0.3F), Qt::DotLine);
            canvas.horizontal(rect.left(), rect.right(), y, faded(color, 0.2F));
        }
    }
}

void paintStructure(Canvas& canvas) {
    const Frame& frame = canvas.frame;
    canvas.painter.setClipRect(frame.price().rect);
    if (frame.state.shows(Overlay::Structure)) {
        for (const Found& found : marksInView(frame, isBreak, 24)) {
            paintLevel(canvas, found, true);
        }
        const std::vector<Found> swings = marksInView(frame, isSwing, 24);
        for (const Found& found : swings) {
            paintLevel(canvas, found, static_cast<double>(swings.size()) * 70 < frame.plot.width());
        }
    }
    for (const Found& found : zonesInView(frame)) {
        const QRectF zone = zoneRect(frame, *found.mark).intersected(frame.price().rect);
        QRectF label(zone.topLeft(), canvas.measure(labelOf(*found.mark)));
        label.moveTop(zone.center().y() - label.height() / 2);
        if (label.width() <= zone.width() && label.height() / 2 <= zone.height() && canvas.offCandles(label) == label) {
            paintLabel(canvas, found, label);
        }
    }
}

} // namespace gb::charts
