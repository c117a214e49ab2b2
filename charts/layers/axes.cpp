#include "charts/layers/layers.h"
#include "charts/ticks.h"

#include <cmath>

namespace gb::charts {
namespace {

struct TimeTick {
    double x = 0;
    LocalSeconds time = 0;
    CalendarUnit unit = CalendarUnit::Time;
};

QColor gridColor(const Palette& palette) {
    return faded(palette.line, 0.42F);
}

/// The first bar after each round time, with the starts of years, months and days first.
std::vector<TimeTick> timeTicks(const Frame& frame) {
    const ZoneClock& clock = frame.state.clock;
    const double barsApart = 5 * frame.lineHeight / frame.barWidth();
    const TimeStep step(barsApart * static_cast<double>(secondsOf(frame.scene.timeframe())));
    std::vector<TimeTick> ticks;
    for (std::size_t bar = frame.firstBar;;) {
        const UtcSeconds round =
            clock.toUtc(step.after(clock.toLocal(frame.scene.timeOf(bar))), frame.scene.timeOf(bar));
        const LocalSeconds before = clock.toLocal(frame.scene.timeOf(bar));
        bar = std::max(frame.scene.barAt(round - 1), bar) + 1;
        if (bar >= frame.endBar) {
            break;
        }
        const LocalSeconds time = clock.toLocal(frame.scene.timeOf(bar));
        const CalendarUnit unit = unitChanged(before, time);
        // A week that starts on the 5th is not the start of its month.
        const bool midMonth = unit > CalendarUnit::Day && toCivil(time).day > 3 && time - before < 20 * secondsPerDay;
        ticks.push_back({frame.xOfBar(bar), time, midMonth ? CalendarUnit::Day : unit});
    }
    std::ranges::stable_sort(ticks, std::greater(), &TimeTick::unit);
    return ticks;
}

void paintTimeAxis(Canvas& canvas) {
    const Frame& frame = canvas.frame;
    const std::vector<TimeTick> ticks = timeTicks(frame);
    std::vector<QRectF> labels;
    for (const TimeTick& tick : ticks) {
        const QString text = tickText(tick.time, tick.unit);
        const double width = canvas.measure(text).width();
        const QRectF label(tick.x - width / 2, frame.timeAxis.top(), width, frame.timeAxis.height());
        const auto crowds = [&label](const QRectF& other) { return other.adjusted(-8, 0, 8, 0).intersects(label); };
        if (label.left() < 0 || label.right() > frame.plot.right() || std::ranges::any_of(labels, crowds)) {
            continue;
        }
        labels.push_back(label);
        canvas.vertical(tick.x, 0, frame.plot.bottom(), gridColor(frame.palette));
        canvas.text(label, text, tick.unit > ticks.back().unit ? frame.palette.text : frame.palette.dim);
    }
    const QRectF corner(frame.valueAxis.left(), frame.timeAxis.top(), frame.valueAxis.width(), frame.timeAxis.height());
    canvas.text(corner, frame.state.zoneName, frame.palette.dim);
}

/// Returns the room that it took.
QRectF paintLastPrice(Canvas& canvas) {
    const Frame& frame = canvas.frame;
    const Bar last = frame.scene.bar(frame.endBar - 1);
    const QRectF tag = frame.axisLabelAt(frame.price().yOf(last.close));
    if (tag.top() < 0 || tag.bottom() > frame.price().rect.bottom()) {
        return {};
    }
    const QColor color = frame.palette.upOrDown(last.close >= last.open);
    canvas.horizontal(frame.xOfBar(frame.endBar - 1), frame.plot.right(), tag.center().y(), color, Qt::DotLine);
    canvas.axisTag(tag, frame.price().text(last.close), color);
    return tag;
}

void paintValueAxis(Canvas& canvas, const Pane& pane) {
    const Frame& frame = canvas.frame;
    const bool isPrice = pane.study == pricePane;
    std::vector<double> values;
    if (!isPrice) {
        values = frame.scene.studies()[pane.study].guideLevels;
    }
    const bool guides = !values.empty();
    if (!guides) {
        const double apart = (isPrice ? 1.7 : 1.0) * frame.lineHeight / pane.rect.height() * pane.range.span();
        values = roundValues(pane.range, std::max(apart, std::pow(10, -pane.digits)));
    }
    QRectF taken = isPrice ? paintLastPrice(canvas) : QRectF();
    if (frame.state.liveBar && !taken.isEmpty()) {
        taken.setTop(taken.top() - frame.lineHeight); // The Ask's tag sits on it.
    }
    for (const double value : values) {
        const QRectF label = frame.axisLabelAt(pane.yOf(value));
        const QRectF ink = label.adjusted(0, 3, 0, -3);
        if (ink.top() < pane.rect.top() || ink.bottom() > pane.rect.bottom()) {
            continue;
        }
        canvas.horizontal(0, frame.plot.right(), label.center().y(),
                          guides ? faded(frame.palette.dim, 0.35F) : gridColor(frame.palette),
                          guides ? Qt::DashLine : Qt::SolidLine);
        const auto isTagged = [&](double price) { return ink.intersects(frame.axisLabelAt(pane.yOf(price))); };
        if (!ink.intersects(taken) && !(isPrice && std::ranges::any_of(frame.state.keptInView, isTagged))) {
            canvas.text(label, isPrice ? pane.text(value) : QString::number(value, 'g', 7), frame.palette.dim,
                        Qt::AlignRight);
            taken = isPrice ? taken : ink;
        }
    }
    canvas.horizontal(0, frame.valueAxis.right(), pane.rect.bottom(), frame.palette.line);
}

} // namespace

void paintGridAndAxes(Canvas& canvas) {
    const Frame& frame = canvas.frame;
    canvas.painter.setClipping(false);
    paintTimeAxis(canvas);
    for (const Pane& pane : frame.panes) {
        paintValueAxis(canvas, pane);
    }
    canvas.vertical(frame.plot.right() + 0.5, 0, frame.timeAxis.bottom(), frame.palette.line);
}

} // namespace gb::charts
