#pragma once

#include "charts/chart_state.h"

#include <QFont>
#include <QRectF>

namespace gb::charts {

struct Pane {
    std::size_t study = pricePane;
    QRectF rect;
    Range range; ///< The values at its bottom and top edges.
    int digits = 0;

    /// Far-off values stop a little outside the pane, because painting to huge coordinates is slow.
    [[nodiscard]] double yOf(double value) const {
        const double y = rect.bottom() - (value - range.low) / range.span() * rect.height();
        return std::clamp(y, rect.top() - 4'000, rect.bottom() + 4'000);
    }
    [[nodiscard]] double valueAt(double y) const {
        return range.low + (rect.bottom() - y) / rect.height() * range.span();
    }
    [[nodiscard]] QString text(double value) const;
};

/// The bars that are drawn as one: a single bar, or all those that share a column of pixels.
struct Strip {
    std::size_t first = 0;
    std::size_t end = 0;
    double x = 0; ///< Its middle.
};

/// Where everything is in one picture of the chart. The plot starts at the widget's top left corner.
struct Frame {
    /// Fits `chartState.viewport` to the room that the axis leaves. The state must have a scene.
    Frame(ChartState& chartState, QSizeF size, const QFont& widgetFont, double devicePixelRatio);

    const ChartState& state;
    const VisibleScene& scene;
    const Palette& palette;
    QFont font;
    QFont smallFont;
    double pixel;      ///< The size of one of the screen's pixels.
    double lineHeight; ///< Of a small label.
    QRectF plot;       ///< All the panes.
    QRectF ribbon;     ///< Of no height when no phases are shown.
    QRectF timeAxis;
    QRectF valueAxis;
    QRectF legend;
    std::vector<Pane> panes; ///< The price's is first.
    int panesLeftOut = 0;    ///< For lack of height.
    std::vector<Strip> strips;
    std::size_t firstBar = 0;
    std::size_t endBar = 0;

    [[nodiscard]] const Pane& price() const { return panes.front(); }
    /// Null above and below the panes.
    [[nodiscard]] const Pane* paneAt(double y) const;
    [[nodiscard]] double barWidth() const { return state.viewport.barWidth(); }
    /// Far-off positions stop a little outside the plot.
    [[nodiscard]] double xOf(double position) const {
        return std::clamp(state.viewport.xOf(position), -400.0, plot.right() + 400);
    }
    [[nodiscard]] double xOfBar(std::size_t bar) const { return xOf(static_cast<double>(bar) + 0.5); }
    [[nodiscard]] double xOfTime(UtcSeconds time) const { return xOf(scene.positionOf(time)); }
    /// The nearest bar.
    [[nodiscard]] std::size_t barAtX(double x) const;
    /// Whether any of this stretch of time is in view.
    [[nodiscard]] bool inView(UtcSeconds from, UtcSeconds to) const { return to >= startTime && from < endTime; }
    [[nodiscard]] QRectF axisLabelAt(double y) const {
        return {valueAxis.left() + 1, y - lineHeight / 2, valueAxis.width() - 5, lineHeight};
    }
    /// See-through, except where there is a shape to each column of pixels: opaque ones are much quicker to paint.
    [[nodiscard]] QColor softened(const QColor& color, float opacity) const {
        return barWidth() < 1.5 ? blended(palette.panel, color, opacity) : faded(color, opacity);
    }
    [[nodiscard]] QColor lineColor(std::size_t study, std::size_t line) const;

    UtcSeconds startTime = 0;
    UtcSeconds endTime = 0;

private:
    void cutStrips();
    void stackPanes();
    [[nodiscard]] Range fittedRange(const Pane& pane) const;
};

/// A step smaller than `font`, for labels and axes.
QFont smallerFont(QFont font);

} // namespace gb::charts
