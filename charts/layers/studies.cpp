#include "charts/layers/layers.h"

namespace gb::charts {
namespace {

void paintHistogram(Canvas& canvas, const Pane& pane, const Extremes& extremes) {
    const Frame& frame = canvas.frame;
    const double half = std::max(frame.barWidth() * 0.32, 0.5);
    for (const Strip& strip : frame.strips) {
        Range range = extremes.over(strip.first, strip.end);
        if (!range.empty()) {
            const QColor color = faded(frame.palette.upOrDown(range.low + range.high >= 0), 0.55F);
            range.include(0);
            canvas.fill(strip.x - half, pane.yOf(range.high), strip.x + half, pane.yOf(range.low), color);
        }
    }
}

/// With a bar or more to a pixel, a line is the span of its values in each column.
void paintThinned(Canvas& canvas, const Pane& pane, const StudyLine& line, const Extremes& extremes,
                  const QColor& color) {
    const double half = std::max(canvas.frame.barWidth(), 1.0) / 2;
    for (const Strip& strip : canvas.frame.strips) {
        Range range = extremes.over(strip.first, strip.end);
        if (!range.empty()) {
            range.include(strip.first > 0 ? line.at(strip.first - 1) : noValue);
            canvas.fill(strip.x - half, pane.yOf(range.high), strip.x + half, pane.yOf(range.low), color);
        }
    }
}

void paintSteps(Canvas& canvas, const Pane& pane, const StudyLine& line, const QColor& color) {
    const double half = canvas.frame.barWidth() / 2;
    for (const Strip& strip : canvas.frame.strips) {
        if (const double value = line.at(strip.first); hasValue(value)) {
            canvas.horizontal(strip.x - half, strip.x + half, pane.yOf(value), color);
        }
    }
}

void paintCurve(Canvas& canvas, const Pane& pane, const StudyLine& line, const QColor& color) {
    // Separate segments are painted many times faster than one wide, jagged path.
    QList<QLineF> segments;
    const std::vector<Strip>& strips = canvas.frame.strips;
    for (std::size_t i = 1; i < strips.size(); ++i) {
        const double from = line.at(strips[i - 1].first);
        const double to = line.at(strips[i].first);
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
    const std::vector<StudyLine>& lines = frame.scene.content().studies[study].lines;
    canvas.painter.setClipRect(pane.rect);
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (lines[i].style == LineStyle::Histogram) {
            paintHistogram(canvas, pane, frame.scene.line(study, i));
        }
    }
    for (std::size_t i = 0; i < lines.size(); ++i) {
        // Bands and levels stand back, so that a busy study does not bury the candles.
        const bool minor = pane.study == pricePane && lines.size() > 2 && (i > 0 || lines[i].style == LineStyle::Steps);
        const QColor color = blended(frame.palette.panel, frame.lineColor(study, i), minor ? 0.5F : 1);
        if (lines[i].style == LineStyle::Histogram) {
            continue;
        }
        if (frame.barWidth() < 1.5) {
            paintThinned(canvas, pane, lines[i], frame.scene.line(study, i), faded(color, 0.7F));
        } else if (lines[i].style == LineStyle::Steps) {
            paintSteps(canvas, pane, lines[i], color);
        } else {
            paintCurve(canvas, pane, lines[i], color);
        }
    }
}

} // namespace

void paintStudies(Canvas& canvas) {
    const Frame& frame = canvas.frame;
    const std::vector<Study>& studies = frame.scene.content().studies;
    for (std::size_t study = 0; study < studies.size(); ++study) {
        const auto pane = std::ranges::find(frame.panes, studies[study].ownPane ? study : pricePane, &Pane::study);
        if (pane != frame.panes.end() && frame.state.shows(studies[study])) {
            paintStudy(canvas, *pane, study);
        }
    }
}

} // namespace gb::charts
