#include "charts/layers/layers.h"
#include "charts/ticks.h"

namespace gb::charts {
namespace {

struct Found {
    const Structure* structure;
    const StructureMark* mark;
    bool old = false; ///< A zone from before the view, with several newer ones like it: it gets only its shade.
};

constexpr unsigned zoneKinds =
    bitOf(StructureKind::OrderBlock) | bitOf(StructureKind::Breaker) | bitOf(StructureKind::Gap);
constexpr unsigned breakKinds = bitOf(StructureKind::BreakOfStructure) | bitOf(StructureKind::ChangeOfCharacter);
constexpr unsigned swingKinds = bitOf(StructureKind::SwingHigh) | bitOf(StructureKind::SwingLow);

bool isBreak(StructureKind kind) {
    return (bitOf(kind) & breakKinds) != 0;
}

bool isSwing(StructureKind kind) {
    return (bitOf(kind) & swingKinds) != 0;
}

/// Of too many zones, the few that stay in view the longest, preferring the newer and dropping repeats.
void keepLasting(const Frame& frame, std::vector<Found>& zones) {
    constexpr std::size_t mostNew = 14;
    constexpr std::size_t mostOld = 3;
    const auto isOld = [&frame](const Found& zone) { return zone.mark->known < frame.startTime; };
    std::ranges::stable_sort(zones, std::greater{}, [&frame](const Found& zone) {
        return std::min(frame.scene.knownEnd(zone.mark->end), frame.endTime) -
               std::max(zone.mark->known, frame.startTime);
    });
    std::vector<Found> kept;
    std::size_t old = 0;
    for (const Found& zone : zones) {
        const auto repeats = [&zone](const Found& other) {
            return other.mark->top == zone.mark->top && other.mark->bottom == zone.mark->bottom;
        };
        if ((isOld(zone) ? old < mostOld : kept.size() - old < mostNew) && std::ranges::none_of(kept, repeats)) {
            old += isOld(zone) ? 1 : 0;
            kept.push_back(zone);
        }
    }
    std::ranges::stable_sort(kept, std::greater{}, [](const Found& zone) { return zone.mark->known; });
    zones = std::move(kept);
}

/// The marks of these kinds that are in view, newest first. If they are so many that they would bury the candles: none,
/// or the lasting zones while candles can still be told apart.
std::vector<Found> marksInView(const Frame& frame, unsigned kinds, double pixelsForEach) {
    const auto most = static_cast<std::size_t>(frame.plot.width() / pixelsForEach);
    const bool thins = kinds == zoneKinds && frame.barWidth() >= 3;
    const Range& prices = frame.price().range;
    std::vector<Found> found;
    for (std::size_t index = 0; const Structure& structure : frame.scene.structures()) {
        std::vector<Found> own;
        frame.scene.visitMarks(index++, kinds, frame.startTime, frame.endTime, [&](const StructureMark& mark) {
            if (mark.top >= prices.low && mark.bottom <= prices.high) {
                own.push_back({&structure, &mark});
            }
            return thins || own.size() <= most;
        });
        if (own.size() > most && !thins) {
            continue;
        }
        if (own.size() > most) {
            keepLasting(frame, own);
        }
        found.insert(found.end(), own.begin(), own.end());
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
    constexpr int mostFromBefore = 3;
    std::vector<Found> zones =
        frame.state.shows(Overlay::Zones) ? marksInView(frame, zoneKinds, 16) : std::vector<Found>();
    int fromBefore = 0;
    for (Found& zone : zones) {
        zone.old = zone.mark->known < frame.startTime && ++fromBefore > mostFromBefore;
    }
    return zones;
}

/// Breaks come first, since their labels matter more.
std::vector<Found> levelsInView(const Frame& frame) {
    if (!frame.state.shows(Overlay::Structure)) {
        return {};
    }
    std::vector<Found> levels = marksInView(frame, breakKinds, 24);
    std::ranges::copy(marksInView(frame, swingKinds, 24), std::back_inserter(levels));
    return levels;
}

QPointF knownAt(const Frame& frame, const StructureMark& mark) {
    return {frame.xOfTime(mark.known), frame.price().yOf(mark.top)};
}

void addHotspot(Canvas& canvas, const QRectF& rect, const Found& found) {
    canvas.hotspots.push_back({rect, [&frame = canvas.frame, found] { return explanation(frame, found); }});
}

void paintLabel(Canvas& canvas, const Found& found, const QRectF& rect) {
    if (canvas.claim(rect)) {
        canvas.label(rect, labelOf(*found.mark), colorOf(canvas.frame.palette, *found.mark));
        addHotspot(canvas, rect, found);
    }
}

} // namespace

void paintZones(Canvas& canvas) {
    const Frame& frame = canvas.frame;
    const std::vector<Found> zones = zonesInView(frame);
    // Zones overlap, so the more there are, the fainter each is.
    const float strength = std::clamp(0.7F / static_cast<float>(zones.size() + 1), 0.03F, 0.1F);
    canvas.painter.setClipRect(frame.price().rect);
    for (const Found& found : zones) {
        const QRectF rect = zoneRect(frame, *found.mark);
        const QColor color = colorOf(frame.palette, *found.mark);
        const bool isGap = found.mark->kind == StructureKind::Gap;
        canvas.fill(rect.left(), rect.top(), rect.right(), rect.bottom(), faded(color, strength));
        canvas.vertical(rect.left(), rect.top(), rect.bottom(), faded(color, isGap ? 0.45F : 0.7F));
        addHotspot(canvas, QRectF(rect.left() - 3, rect.top() - 2, 8, rect.height() + 4), found);
        if (!isGap && !found.old) {
            const double edge = found.mark->bullish ? rect.top() : rect.bottom();
            canvas.horizontal(frame.xOfTime(found.mark->origin), rect.left(), edge, faded(color, 0.3F), Qt::DotLine);
            canvas.horizontal(rect.left(), rect.right(), edge, faded(color, 0.3F));
        }
    }
}

/// A faint line from each level's own candle to a dot at the moment when it became known.
void paintStructureLevels(Canvas& canvas) {
    const Frame& frame = canvas.frame;
    canvas.painter.setClipRect(frame.price().rect);
    for (const Found& found : levelsInView(frame)) {
        const StructureMark& mark = *found.mark;
        const QColor color = colorOf(frame.palette, mark);
        const QPointF known = knownAt(frame, mark);
        canvas.horizontal(frame.xOfBar(frame.scene.barAt(mark.origin)), known.x(), known.y(), faded(color, 0.55F),
                          isBreak(mark.kind) ? Qt::DashLine : Qt::DotLine);
        canvas.fill(known.x(), known.y() - 2, known.x() + 4, known.y() + 2, color);
        addHotspot(canvas, QRectF(known - QPointF(4, 6), QSizeF(12, 12)), found);
    }
}

void paintStructureLabels(Canvas& canvas) {
    const Frame& frame = canvas.frame;
    canvas.painter.setClipRect(frame.price().rect);
    const std::vector<Found> levels = levelsInView(frame);
    const bool roomForSwings = static_cast<double>(levels.size()) * 60 < frame.plot.width();
    for (const Found& found : levels) {
        if (roomForSwings || isBreak(found.mark->kind)) {
            const QPointF corner = knownAt(frame, *found.mark) + QPointF(4, -frame.lineHeight / 2);
            paintLabel(canvas, found, canvas.offCandles(QRectF(corner, canvas.measure(labelOf(*found.mark)))));
        }
    }
    for (const Found& found : zonesInView(frame)) {
        const QRectF zone = zoneRect(frame, *found.mark).intersected(frame.price().rect);
        const QRectF label(QPointF(zone.left() + 2, zone.center().y() - frame.lineHeight / 2),
                           canvas.measure(labelOf(*found.mark)));
        if (!found.old && label.width() <= zone.width() && label.height() / 2 <= zone.height() &&
            canvas.offCandles(label) == label) {
            paintLabel(canvas, found, label);
        }
    }
}

} // namespace gb::charts
