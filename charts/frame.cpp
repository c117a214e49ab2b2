#include "charts/frame.h"

#include <QFontMetricsF>

#include <cmath>

namespace gb::charts {
namespace {

double valueAxisWidth(const ChartState& state, const QFontMetricsF& metrics) {
    const Range prices = state.visible->prices(0, state.visible->barCount());
    const QString widest = QString::number(prices.high, 'f', state.visible->digits());
    const double text = std::max(metrics.horizontalAdvance(widest), metrics.horizontalAdvance(state.zoneName));
    return std::ceil(std::clamp(text + 20, 60.0, 160.0));
}

void includeLevels(Range& range, const std::vector<double>& levels) {
    // A stop or target that is far away would squash the candles into a line.
    const Range reach{range.low - 1.5 * range.span(), range.high + 1.5 * range.span()};
    for (const double level : levels) {
        if (level > reach.low && level < reach.high) {
            range.include(level);
        }
    }
}

std::vector<double> firstLevelsOf(const TradeMark& trade) {
    return {trade.stops.empty() ? noValue : trade.stops.front().price,
            trade.targets.empty() ? noValue : trade.targets.front().price};
}

} // namespace

QFont smallerFont(QFont font) {
    if (font.pointSizeF() > 0) {
        font.setPointSizeF(font.pointSizeF() * 0.92);
    }
    return font;
}

QString Pane::text(double value) const {
    if (!hasValue(value)) {
        return QStringLiteral("–");
    }
    return QString::number(std::abs(value) < 0.5 * std::pow(10, -digits) ? 0 : value, 'f', digits);
}

Frame::Frame(ChartState& chartState, QSizeF size, const QFont& widgetFont, double devicePixelRatio)
    : state(chartState),
      scene(*chartState.visible),
      palette(chartState.palette),
      font(widgetFont),
      smallFont(smallerFont(widgetFont)),
      pixel(1 / devicePixelRatio),
      lineHeight(std::ceil(QFontMetricsF(smallFont).height()) + 3) {
    const double width = std::max(size.width() - valueAxisWidth(state, QFontMetricsF(smallFont)), 20.0);
    const double axisHeight = lineHeight + 8;
    const bool hasRibbon = state.shows(Overlay::Phases) && !scene.phaseNames().empty();
    const double ribbonHeight = hasRibbon ? lineHeight + 3 : 0;
    plot = QRectF(0, 0, width, std::max(size.height() - axisHeight - ribbonHeight, 20.0));
    ribbon = QRectF(0, plot.bottom(), width, ribbonHeight);
    timeAxis = QRectF(0, ribbon.bottom(), width, axisHeight);
    valueAxis = QRectF(width, 0, size.width() - width, plot.height());

    const bool studiesOnPrice = std::ranges::any_of(
        scene.studies(), [this](const Study& study) { return !study.ownPane && state.shows(study); });
    legend = QRectF(0, 0, width, 10 + lineHeight * (studiesOnPrice ? 2.1 : 1.1));

    chartState.viewport.setWidth(width);
    cutStrips();
    stackPanes();
}

const Pane* Frame::paneAt(double y) const {
    const auto found =
        std::ranges::find_if(panes, [y](const Pane& pane) { return y >= pane.rect.top() && y < pane.rect.bottom(); });
    return found == panes.end() ? nullptr : &*found;
}

std::size_t Frame::barAtX(double x) const {
    const auto last = static_cast<double>(scene.barCount() - 1);
    return static_cast<std::size_t>(std::clamp(state.viewport.positionAt(x), 0.0, last));
}

QColor Frame::lineColor(std::size_t study, std::size_t line) const {
    // Studies on the price share a pane, so each keeps to one colour there.
    const std::span<const Study> studies = scene.studies();
    const bool ownPane = studies[study].ownPane;
    const auto earlier = static_cast<std::size_t>(std::ranges::count(studies.first(study), ownPane, &Study::ownPane));
    return palette.series(ownPane ? earlier + line + 1 : earlier);
}

void Frame::cutStrips() {
    firstBar = barAtX(0);
    endBar = barAtX(plot.right()) + 1;
    startTime = scene.timeOf(firstBar);
    endTime = scene.closeOf(endBar - 1);

    // One bar beyond each edge lets lines run out of the plot.
    const std::size_t first = firstBar - std::min<std::size_t>(firstBar, 1);
    const std::size_t end = std::min(endBar + 1, scene.barCount());
    if (barWidth() >= 1) {
        for (std::size_t bar = first; bar < end; ++bar) {
            strips.push_back({bar, bar + 1, xOfBar(bar)});
        }
        return;
    }
    // Columns are counted from the first bar of all, so that each keeps its bars while the chart is panned.
    const double leftColumn = std::round(state.viewport.left() * barWidth());
    // Moving an edge by a fraction of a pixel lets a column be read from the summaries alone.
    const std::size_t grain = barWidth() * Extremes::blockSize <= 0.5 ? Extremes::blockSize : 1;
    for (std::size_t bar = first / grain * grain; bar < end;) {
        const double column = std::floor(static_cast<double>(bar) * barWidth() + 1e-9);
        const auto next =
            (static_cast<std::size_t>(std::ceil((column + 1 - 1e-9) / barWidth())) + grain - 1) / grain * grain;
        strips.push_back({bar, std::clamp(next, bar + 1, scene.barCount()), column - leftColumn + 0.5});
        bar = strips.back().end;
    }
}

void Frame::stackPanes() {
    const std::span<const Study> studies = scene.studies();
    std::vector<std::size_t> wanted;
    for (std::size_t study = 0; study < studies.size(); ++study) {
        if (studies[study].ownPane && state.shows(studies[study])) {
            wanted.push_back(study);
        }
    }
    const double usual = std::min(0.32 * plot.height(), 4 * lineHeight * static_cast<double>(wanted.size()));
    const double room = state.draggedPaneShare ? *state.draggedPaneShare * plot.height() : usual;
    const std::size_t count =
        std::min(wanted.size(), static_cast<std::size_t>(std::max(room / (2.5 * lineHeight), 1.0)));
    const double height = count == 0 ? 0 : std::floor(room / static_cast<double>(count));
    panesLeftOut = static_cast<int>(wanted.size() - count);

    panes.push_back({.rect = plot.adjusted(0, 0, 0, -height * static_cast<double>(count)), .digits = scene.digits()});
    for (std::size_t i = 0; i < count; ++i) {
        panes.push_back({.study = wanted[i],
                         .rect = QRectF(0, panes.back().rect.bottom(), plot.width(), height),
                         .digits = studies[wanted[i]].digits});
    }
    for (Pane& pane : panes) {
        const auto dragged = state.draggedRanges.find(pane.study);
        pane.range = dragged != state.draggedRanges.end() ? dragged->second : fittedRange(pane);
    }
    panes.front().range = state.heldPrices.value_or(panes.front().range);
}

Range Frame::fittedRange(const Pane& pane) const {
    Range range;
    double topMargin = 0.6 * lineHeight;
    double bottomMargin = 5;
    if (pane.study == pricePane) {
        range = scene.prices(firstBar, endBar);
        const TradeMark* trade = state.shows(Overlay::Trades) ? scene.findTrade(state.selectedTrade) : nullptr;
        if (trade != nullptr && inView(trade->entry.time, trade->exit.time)) {
            includeLevels(range, firstLevelsOf(*trade));
        }
        if (endBar == scene.barCount()) {
            includeLevels(range, state.keptInView);
        }
        topMargin = legend.height() + 1.2 * lineHeight;
        bottomMargin = 2.4 * lineHeight;
    } else {
        const Study& study = scene.studies()[pane.study];
        for (std::size_t line = 0; line < study.lines.size(); ++line) {
            if (study.lines[line].isFlag()) {
                continue;
            }
            range.include(scene.values(pane.study, line, firstBar, endBar));
            range.include(study.lines[line].style == LineStyle::Histogram ? 0 : noValue);
        }
        for (const double level : study.guideLevels) {
            range.include(level);
        }
    }
    if (range.empty() || !std::isfinite(range.span())) {
        range = {0, 1};
    }
    if (const double least = std::max(4 * std::pow(10, -pane.digits), 1e-9 * std::abs(range.high));
        range.span() < least) {
        range = {range.low - least / 2, range.high + least / 2};
    }
    const double inner = std::max(pane.rect.height() - topMargin - bottomMargin, pane.rect.height() / 2);
    const double perPixel = range.span() / std::max(inner, 1.0);
    return {range.low - bottomMargin * perPixel, range.high + topMargin * perPixel};
}

} // namespace gb::charts
