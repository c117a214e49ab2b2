#include "charts/layers/layers.h"

#include <QtMath>

namespace gb::charts {
namespace {

/// The width of a bar, in pixels.
constexpr double thinnedUnder = 1.5;

/// One line of one study.
struct Plotted {
    const VisibleScene& scene;
    std::size_t study;
    std::size_t index;

    [[nodiscard]] const StudyLine& line() const { return scene.studies()[study].lines[index]; }
    [[nodiscard]] Range over(const Strip& strip) const { return scene.values(study, index, strip.first, strip.end); }
    [[nodiscard]] double before(const Strip& strip) const {
        return strip.first > 0 ? scene.value(line(), strip.first - 1) : noValue;
    }
};

void paintHistogram(Canvas& canvas, const Pane& pane, const Plotted& plotted) {
    const Frame& frame = canvas.frame;
    const double half = std::max(frame.barWidth() * 0.32, 0.5);
    const Column* shades = frame.barWidth() >= 1 ? plotted.line().shades.get() : nullptr;
    for (const Strip& strip : frame.strips) {
        Range range = plotted.over(strip);
        if (range.empty()) {
            continue;
        }
        float opacity = 0.55F;
        if (shades != nullptr) {
            opacity = (*shades)[strip.first] == 2 || (*shades)[strip.first] == 4 ? 0.35F : 0.9F;
        }
        const QColor color = frame.softened(frame.palette.upOrDown(range.low + range.high >= 0), opacity);
        range.include(0);
        canvas.fill(strip.x - half, pane.yOf(range.high), strip.x + half, pane.yOf(range.low), color);
    }
}

/// Bullish arrows stand along the pane's bottom, and bearish ones hang from its top.
void paintFlag(Canvas& canvas, const Pane& pane, const Plotted& plotted) {
    const Frame& frame = canvas.frame;
    constexpr double size = 8;
    if (frame.barWidth() < 1) {
        return;
    }
    const StudyLine& line = plotted.line();
    const bool bullish = line.style == LineStyle::BullishFlag;
    const QColor color = frame.palette.upOrDown(bullish);
    const double y = bullish ? pane.rect.bottom() - size - 2 : pane.rect.top() + size + 2;
    for (const Strip& strip : frame.strips) {
        if (plotted.over(strip).high > 0 && !(plotted.before(strip) > 0)) {
            const QRectF arrow =
                canvas.triangle({strip.x, y}, bullish, size, color, line.hollow ? frame.palette.panel : color);
            canvas.hotspots.push_back({arrow.adjusted(-2, -2, 2, 2), [&line] { return line.name; }});
        }
    }
}

/// With a bar or more to a pixel, a line is the span of its values in each column, stretched to touch the one before.
void paintThinned(Canvas& canvas, const Pane& pane, const Plotted& plotted, const QColor& color) {
    const double half = std::max(canvas.frame.barWidth(), 1.0) / 2;
    Range before;
    for (const Strip& strip : canvas.frame.strips) {
        const Range range = plotted.over(strip);
        if (!range.empty()) {
            const Range& neighbour = before.empty() ? range : before;
            canvas.fill(strip.x - half, pane.yOf(std::max(range.high, neighbour.low)), strip.x + half,
                        pane.yOf(std::min(range.low, neighbour.high)), color);
        }
        before = range;
    }
}

/// A stretch over which a level kept one value.
struct Step {
    double left;
    double right;
    double value;
};

/// Each strip must be one bar.
std::vector<Step> stepsOf(const Frame& frame, const StudyLine& line) {
    const double half = frame.barWidth() / 2;
    std::vector<Step> steps;
    double before = noValue;
    for (const Strip& strip : frame.strips) {
        const double value = frame.scene.value(line, strip.first);
        if (std::exchange(before, value) == value) {
            steps.back().right = strip.x + half;
        } else if (hasValue(value)) {
            steps.push_back({strip.x - half, strip.x + half, value});
        }
    }
    return steps;
}

/// On the newest step that has room for it.
void paintLevelName(Canvas& canvas, const StudyLine& line, const QColor& color) {
    const Frame& frame = canvas.frame;
    QRectF rect(QPointF(), canvas.measure(line.name));
    std::vector<Step> steps = stepsOf(frame, line);
    std::ranges::reverse(steps);
    for (const Step& step : steps) {
        const int left = qCeil(std::max(step.left, 0.0));
        const int width = qCeil(rect.width());
        const double y = frame.price().yOf(step.value);
        for (int right = qFloor(std::min(step.right, frame.plot.right())); right - width >= left; right -= width / 2) {
            for (const double bottom : {y, y + rect.height()}) {
                rect.moveBottomRight(QPointF(right, bottom));
                if (canvas.offCandles(rect) == rect && canvas.claim(rect)) {
                    canvas.text(rect, line.name, color);
                    return;
                }
            }
        }
    }
}

void paintCurve(Canvas& canvas, const Pane& pane, const StudyLine& line, const QColor& color) {
    // Separate segments are painted many times faster than one wide, jagged path.
    QList<QLineF> segments;
    const std::vector<Strip>& strips = canvas.frame.strips;
    for (std::size_t i = 1; i < strips.size(); ++i) {
        const double from = canvas.frame.scene.value(line, strips[i - 1].first);
        const double to = canvas.frame.scene.value(line, strips[i].first);
        if (hasValue(from) && hasValue(to)) {
            segments.append(QLineF(strips[i - 1].x, pane.yOf(from), strips[i].x, pane.yOf(to)));
        }
    }
    canvas.painter.setRenderHint(QPainter::Antialiasing);
    canvas.painter.setPen(QPen(color, canvas.frame.barWidth() < 4 ? 1 : 1.25, Qt::SolidLine, Qt::SquareCap));
    canvas.painter.drawLines(segments);
    canvas.painter.setRenderHint(QPainter::Antialiasing, false);
}

void paintStudy(Canvas& canvas, const Pane& pane, std::size_t study) {
    const Frame& frame = canvas.frame;
    const std::vector<StudyLine>& lines = frame.scene.studies()[study].lines;
    canvas.painter.setClipRect(pane.rect);
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (lines[i].style == LineStyle::Histogram) {
            paintHistogram(canvas, pane, {frame.scene, study, i});
        }
    }
    for (std::size_t i = 0; i < lines.size(); ++i) {
        // Bands and levels stand back, so that a busy study does not bury the candles.
        const bool minor = pane.study == pricePane && lines.size() > 2 && (i > 0 || lines[i].style == LineStyle::Steps);
        const QColor color = blended(frame.palette.panel, frame.lineColor(study, i), minor ? 0.5F : 1);
        if (lines[i].style == LineStyle::Histogram) {
            continue;
        }
        if (lines[i].isFlag()) {
            paintFlag(canvas, pane, {frame.scene, study, i});
        } else if (frame.barWidth() < thinnedUnder) {
            paintThinned(canvas, pane, {frame.scene, study, i}, frame.softened(color, 0.7F));
        } else if (lines[i].style == LineStyle::Steps) {
            for (const Step& step : stepsOf(frame, lines[i])) {
                canvas.horizontal(step.left, step.right, pane.yOf(step.value), color);
            }
        } else {
            paintCurve(canvas, pane, lines[i], color);
        }
    }
}

} // namespace

void paintStudies(Canvas& canvas) {
    const Frame& frame = canvas.frame;
    const std::span<const Study> studies = frame.scene.studies();
    for (std::size_t study = 0; study < studies.size(); ++study) {
        const auto pane = std::ranges::find(frame.panes, studies[study].ownPane ? study : pricePane, &Pane::study);
        if (pane != frame.panes.end() && frame.state.shows(studies[study])) {
            paintStudy(canvas, *pane, study);
        }
    }
}

void paintLevelNames(Canvas& canvas) {
    const Frame& frame = canvas.frame;
    const std::span<const Study> studies = frame.scene.studies();
    canvas.painter.setClipRect(frame.price().rect);
    for (std::size_t study = 0; study < studies.size() && frame.barWidth() >= thinnedUnder; ++study) {
        for (const StudyLine& line : studies[study].lines) {
            if (line.style == LineStyle::Steps && !studies[study].ownPane && frame.state.shows(studies[study])) {
                paintLevelName(canvas, line, blended(frame.palette.panel, frame.lineColor(study, 0), 0.8F));
            }
        }
    }
}

} // namespace gb::charts
