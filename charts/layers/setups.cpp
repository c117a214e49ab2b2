#include "charts/layers/layers.h"
#include "charts/rulebook_marks.h"

namespace gb::charts {
namespace {

using PartKind = SetupPart::Kind;

struct ShownSetup {
    const SetupMark* mark = nullptr;
    bool inFocus = false; ///< Its candle is picked, or its trade selected.
    std::vector<SetupPart> parts;
};

/// Those that became orders, and the refused ones of the picked candle. Those in focus come first.
std::vector<ShownSetup> setupsInView(const Frame& frame) {
    constexpr std::size_t mostOutOfFocus = 12;
    const VisibleRulebook rulebook = frame.scene.rulebook();
    std::vector<ShownSetup> shown;
    if (!frame.state.shows(Overlay::Setups) || frame.barWidth() < 2) {
        return shown;
    }
    const auto isPicked = [&frame](UtcSeconds time) {
        return frame.state.pickedTime && frame.scene.barAt(*frame.state.pickedTime) == frame.scene.barAt(time);
    };
    // Selecting a trade picks its entry's candle, whose other setups would crowd the trade's own.
    const TradeMark* trade = frame.scene.findTrade(frame.state.selectedTrade);
    const bool tradeIsPicked = trade != nullptr && isPicked(trade->entry.time);
    // A setup reaches back to the level that it swept, and on to its order's end.
    const auto first = std::ranges::lower_bound(rulebook.setups, frame.startTime - secondsPerDay, {}, &SetupMark::from);
    for (auto mark = first; mark != rulebook.setups.end() && mark->from - 6 * secondsPerHour < frame.endTime; ++mark) {
        const bool selected = trade != nullptr && mark->trade == frame.state.selectedTrade;
        if (const bool picked = isPicked(mark->from); picked || selected || mark->orderEnd) {
            shown.push_back({&*mark, selected || (picked && !tradeIsPicked)});
        }
    }
    if (shown.size() > mostOutOfFocus || frame.scene.timeframe() > Timeframe::H1) {
        std::erase_if(shown, [](const ShownSetup& setup) { return !setup.inFocus; });
    }
    shown.resize(std::min(shown.size(), mostOutOfFocus));
    std::ranges::stable_sort(shown, std::greater{}, &ShownSetup::inFocus);
    for (ShownSetup& setup : shown) {
        setup.parts = rulebook.partsOf(setup.mark->id);
        // A trade draws its own levels, and an order its own entry.
        const bool hasTrade = frame.scene.findTrade(setup.mark->trade) != nullptr && setup.mark->trade;
        std::erase_if(setup.parts, [&](const SetupPart& part) {
            return part.kind > PartKind::Entry && (hasTrade || !setup.inFocus);
        });
    }
    return shown;
}

QColor colorOf(const Palette& palette, PartKind kind) {
    const std::array colors{palette.pink, palette.warning, palette.cyan, palette.violet,
                            palette.cyan, palette.accent,  palette.down, palette.up};
    return colors[static_cast<std::size_t>(kind)];
}

/// From its first point to its second. A gap and an order's levels run on for as long as the order waits.
QLineF lineOf(const Frame& frame, const SetupMark& mark, const SetupPart& part) {
    const auto xOf = [&frame](UtcSeconds time) { return frame.xOfBar(frame.scene.barAt(time)); };
    QLineF line(xOf(part.from.time), frame.price().yOf(part.from.price), xOf(part.to.time),
                frame.price().yOf(part.to.price));
    if (part.kind == PartKind::Displacement) {
        const double reach = frame.barWidth() / 2 + 1;
        line.setLine(line.x1() - reach, line.y1() - 2, line.x2() + reach, line.y2() + 2);
    } else if (part.kind == PartKind::Gap || part.kind >= PartKind::Entry) {
        const double end = mark.orderEnd ? frame.xOfTime(*mark.orderEnd) : xOf(mark.from) + 64;
        line.setP2({std::max(end, xOf(mark.from)), line.y2()});
    }
    return line;
}

void paintPart(Canvas& canvas, const QLineF& line, PartKind kind, float strength) {
    const QColor color = faded(colorOf(canvas.frame.palette, kind), strength);
    const QRectF box = QRectF(line.p1(), line.p2()).normalized();
    if (kind == PartKind::Gap || kind == PartKind::Displacement) {
        canvas.fill(box.left(), box.top(), box.right(), box.bottom(), faded(color, 0.26F * strength));
    } else if (kind == PartKind::Leg) {
        canvas.painter.setRenderHint(QPainter::Antialiasing);
        canvas.painter.setPen(QPen(color, 1.3));
        canvas.painter.drawLine(line);
        canvas.painter.setRenderHint(QPainter::Antialiasing, false);
    } else {
        canvas.horizontal(box.left(), box.right(), box.top(), color,
                          kind == PartKind::Sweep ? Qt::SolidLine : Qt::DashLine);
    }
}

/// The corners at which a label of that size would be beside its part, best first.
std::vector<QPointF> cornersBeside(const QRectF& box, QSizeF size, PartKind kind, bool buy) {
    const double before = box.left() - size.width() - 3;
    const double after = box.right() + 3;
    const double middle = box.center().y() - size.height() / 2;
    const double above = box.top() - size.height() - 1;
    const double below = box.bottom() + 1;
    const double ahead = buy ? above : below; // The way that the setup expects price to go.
    const double behind = buy ? below : above;
    switch (kind) {
    case PartKind::Sweep:
    case PartKind::Shift: {
        const double outside = kind == PartKind::Shift ? ahead : behind;
        std::vector<QPointF> corners;
        for (int step = 0; step < 12 && (step == 0 || box.right() - step * size.width() / 3 > box.left()); ++step) {
            corners.emplace_back(box.right() - size.width() - step * size.width() / 3, outside);
        }
        corners.emplace_back(before, middle);
        return corners;
    }
    case PartKind::Displacement:
        return {{before, buy ? box.top() : box.bottom() - size.height()},
                {before, ahead},
                {after, buy ? box.bottom() - size.height() : box.top()},
                {after, behind}};
    case PartKind::Leg: return {{box.center().x(), behind}, {box.center().x() - size.width(), ahead}};
    case PartKind::Gap: {
        const double centred = box.center().x() - size.width() / 2;
        const bool holdsLabel = box.width() > 2 * size.width();
        return {{centred, holdsLabel ? middle : behind}, {before, middle}, {after, middle}};
    }
    default: return {{after, middle}, {after, behind}, {after, ahead}};
    }
}

/// The places for a part's label: those clear of the candles, and then any.
std::vector<QRectF> placesFor(const Canvas& canvas, const QLineF& line, const SetupPart& part, bool buy) {
    const QRectF box = QRectF(line.p1(), line.p2()).normalized();
    const QSizeF size = canvas.measure(part.name);
    const std::vector<QPointF> corners = cornersBeside(box, size, part.kind, buy);
    std::vector<QRectF> places;
    for (const double mostShift : {0.0, 2 * size.height()}) {
        for (const QPointF corner : corners) {
            const QRectF clear = canvas.offCandles({corner, size});
            const bool hidesLine = box.height() < size.height() && part.kind < PartKind::Entry &&
                                   clear.intersects(box.adjusted(0, 0, 0, 1));
            if (std::abs(clear.top() - corner.y()) <= mostShift && !hidesLine) {
                places.push_back(clear);
            }
        }
    }
    for (const double rows : {0, 1, -1}) {
        places.emplace_back(corners.front() + QPointF(0, rows * size.height()), size);
    }
    return places;
}

} // namespace

void paintSetups(Canvas& canvas) {
    const Frame& frame = canvas.frame;
    canvas.painter.setClipRect(frame.price().rect);
    for (const ShownSetup& setup : setupsInView(frame)) {
        for (const SetupPart& part : setup.parts) {
            const QLineF line = lineOf(frame, *setup.mark, part);
            if (part.kind != PartKind::Entry || !setup.mark->orderEnd) {
                paintPart(canvas, line, part.kind, setup.inFocus ? 1 : 0.5F);
            }
            if (part.kind != PartKind::Leg) {
                canvas.hotspots.push_back(
                    {QRectF(line.p1(), line.p2()).normalized().adjusted(0, -2, 0, 2),
                     [&frame, id = setup.mark->id] { return frame.scene.rulebook().storyOf(id); }});
            }
        }
    }
}

void paintSetupLabels(Canvas& canvas) {
    const Frame& frame = canvas.frame;
    canvas.painter.setClipRect(frame.price().rect);
    for (const ShownSetup& setup : setupsInView(frame)) {
        for (const SetupPart& part : setup.parts) {
            if (!setup.inFocus && part.kind != PartKind::Entry) {
                continue;
            }
            for (const QRectF& rect : placesFor(canvas, lineOf(frame, *setup.mark, part), part, setup.mark->buy)) {
                if (canvas.claim(rect)) {
                    canvas.label(rect, part.name, colorOf(frame.palette, part.kind));
                    canvas.hotspots.push_back(
                        {rect, [&frame, id = setup.mark->id] { return frame.scene.rulebook().storyOf(id); }});
                    break;
                }
            }
        }
    }
}

} // namespace gb::charts
