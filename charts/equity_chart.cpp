#include "charts/equity_chart.h"

#include "charts/frame.h"
#include "charts/ticks.h"
#include "core/base/strings.h"

#include <QAreaSeries>
#include <QCategoryAxis>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QMouseEvent>

namespace gb::charts {
namespace {

constexpr double drawdownBand = 0.22;
constexpr double equityBottom = 0.32;

QString amountText(double money, int decimals) {
    return QString::fromStdString(grouped(money, decimals)).replace(u'-', u'−');
}

/// The first and last samples, and the extremes of `value` in each of `columns` stretches.
QList<QPointF> thinned(std::span<const EquitySample> samples, int columns,
                       const std::function<double(const EquitySample&)>& value) {
    const auto stride = static_cast<std::ptrdiff_t>(samples.size()) / std::max(columns, 1) + 1;
    QList<QPointF> points;
    const auto add = [&](const EquitySample& sample) {
        const QPointF point(static_cast<double>(sample.time), value(sample));
        // Qt paints each segment by itself, which would give a flat stretch visible joints.
        if (points.size() >= 2 && points.back().y() == point.y() && points[points.size() - 2].y() == point.y()) {
            points.removeLast();
        }
        points.append(point);
    };
    add(samples.front());
    for (auto from = samples.begin(); from != samples.end();) {
        const auto to = from + std::min(stride, samples.end() - from);
        const auto [lowest, highest] = std::ranges::minmax_element(from, to, {}, value);
        add(*std::min(lowest, highest));
        add(*std::max(lowest, highest));
        from = to;
    }
    add(samples.back());
    return points;
}

} // namespace

EquityChart::EquityChart(QWidget* parent) : QChartView(parent) {
    setAccessibleName(tr("Equity and drawdown"));
    setFrameShape(QFrame::NoFrame);
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    setFocusPolicy(Qt::NoFocus);
    setAcceptDrops(false); // A graphics view would keep dropped files from the window.
    chart()->legend()->hide();
    chart()->setBackgroundVisible(false);
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    catchUp_.setInterval(100);
    connect(&catchUp_, &QTimer::timeout, this, &EquityChart::rebuild);
}

void EquityChart::setCurve(std::vector<EquitySample> samples, double firstBalance) {
    allSamples_ = std::move(samples);
    firstBalance_ = firstBalance;
    rebuild();
}

void EquityChart::setHorizon(std::optional<UtcSeconds> horizon) {
    horizon_ = horizon;
    const std::size_t count = samplesUntilHorizon().size();
    if (count == samples_.size() || !isVisible()) {
        return;
    }
    // A rebuild is slow for every frame, so the curve may lag behind the horizon. It is never ahead of it.
    if (count < samples_.size() || !horizon) {
        rebuild();
    } else if (!catchUp_.isActive()) {
        catchUp_.start();
    }
}

std::span<const EquitySample> EquityChart::samplesUntilHorizon() const {
    return {allSamples_.begin(),
            horizon_ ? std::ranges::upper_bound(allSamples_, *horizon_, {}, &EquitySample::time) : allSamples_.end()};
}

void EquityChart::fitRanges() {
    equityRange_ = {firstBalance_, firstBalance_};
    deepestDrawdown_ = 0;
    for (const EquitySample& sample : samples_) {
        equityRange_.include(sample.equity);
        deepestDrawdown_ = std::max(deepestDrawdown_, sample.drawdown);
    }
    const double margin = std::max(equityRange_.span() * 0.04, 1.0);
    equityRange_ = {equityRange_.low - margin, equityRange_.high + margin};
}

void EquityChart::setColors(const Palette& palette) {
    palette_ = palette;
    setBackgroundBrush(palette.panel);
    rebuild();
}

void EquityChart::setZone(const ZoneClock& clock) {
    clock_ = clock;
    rebuild();
}

void EquityChart::markTime(std::optional<UtcSeconds> time) {
    marked_ = time;
    viewport()->update();
}

double EquityChart::heightOfEquity(double equity) const {
    return equityBottom + (1 - equityBottom) * (equity - equityRange_.low) / equityRange_.span();
}

double EquityChart::heightOfDrawdown(double drawdown) const {
    return drawdownBand * (1 - drawdown / std::max(deepestDrawdown_, 0.01));
}

double EquityChart::xOf(UtcSeconds time) const {
    return chart()->mapToPosition({static_cast<double>(time), 0}).x();
}

const EquitySample* EquityChart::sampleAt(double x) const {
    if (chart()->series().empty()) {
        return nullptr;
    }
    const auto time = static_cast<UtcSeconds>(chart()->mapToValue({x, 0}).x());
    return &*std::min(std::ranges::lower_bound(samples_, time, {}, &EquitySample::time), samples_.end() - 1);
}

void EquityChart::rebuild() {
    catchUp_.stop();
    hovered_ = nullptr;
    samples_ = samplesUntilHorizon();
    fitRanges();
    chart()->removeAllSeries();
    for (QAbstractAxis* axis : chart()->axes()) {
        chart()->removeAxis(axis);
        delete axis;
    }
    if (samples_.size() < 2) {
        return;
    }
    const QFontMetricsF metrics(smallerFont(font()));
    const double labels = metrics.horizontalAdvance(amountText(-equityRange_.high, 0)) + 16;
    chart()->setPlotArea(QRectF(rect()).adjusted(12, metrics.height() + 12, -labels, -metrics.height() - 14));
    addAxes();
    addSeries();
}

void EquityChart::addAxes() {
    const auto addAxis = [this](Qt::Alignment side, double from, double to) {
        auto* axis = new QCategoryAxis(chart());
        axis->setRange(from, to);
        axis->setStartValue(from - 1);
        axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
        axis->setTruncateLabels(false);
        chart()->addAxis(axis, side);
        axis->setLineVisible(false);
        axis->setLabelsFont(smallerFont(font()));
        axis->setLabelsColor(palette_.dim);
        axis->setGridLineColor(faded(palette_.line, 0.5F));
        return axis;
    };
    const QRectF plot = chart()->plotArea();
    const double lineHeight = QFontMetricsF(font()).height();
    const UtcSeconds first = samples_.front().time;
    const UtcSeconds last = samples_.back().time;

    QCategoryAxis* times = addAxis(Qt::AlignBottom, static_cast<double>(first), static_cast<double>(last));
    const TimeStep step(static_cast<double>(last - first) * 4 * lineHeight / std::max(plot.width(), 1.0));
    QString padding;
    for (LocalSeconds before = clock_.toLocal(first), time = step.after(before); clock_.toUtc(time) < last;
         before = std::exchange(time, step.after(time))) {
        const CalendarUnit unit = unitChanged(before, time);
        // Qt drops a label that it already has, so each ends in its own number of zero-width spaces.
        padding += QChar(0x200B);
        times->append(tickText(time, toCivil(time).day > 1 ? std::min(unit, CalendarUnit::Day) : unit) + padding,
                      static_cast<double>(clock_.toUtc(time)));
    }

    QCategoryAxis* amounts = addAxis(Qt::AlignRight, -0.02, 1);
    if (deepestDrawdown_ >= 1) {
        amounts->append(amountText(-deepestDrawdown_, 0), heightOfDrawdown(deepestDrawdown_));
    }
    const double apart = 1.5 * lineHeight / std::max((1 - equityBottom) * plot.height(), 1.0) * equityRange_.span();
    for (const double amount : roundValues(equityRange_, std::max(apart, 1.0))) {
        amounts->append(amountText(amount, 0), heightOfEquity(amount));
    }
}

void EquityChart::addSeries() {
    const auto add = [this](QAbstractSeries* series) {
        chart()->addSeries(series);
        for (QAbstractAxis* axis : chart()->axes()) {
            series->attachAxis(axis);
        }
    };
    const auto addCurve = [&](const QList<QPointF>& points, double baseline, const QColor& color, double width) {
        auto* area = new QAreaSeries(chart());
        auto* edge = new QLineSeries(area);
        auto* base = new QLineSeries(area);
        edge->replace(points);
        base->replace({{points.front().x(), baseline}, {points.back().x(), baseline}});
        area->setUpperSeries(edge);
        area->setLowerSeries(base);
        add(area);
        area->setPen(Qt::NoPen);
        area->setBrush(faded(color, 0.15F));
        auto* line = new QLineSeries(chart());
        line->replace(points);
        add(line);
        line->setPen(QPen(color, width));
    };
    const int columns = width() / 2;
    addCurve(thinned(samples_, columns, [this](const EquitySample& s) { return heightOfDrawdown(s.drawdown); }),
             drawdownBand, palette_.down, 1);
    addCurve(thinned(samples_, columns, [this](const EquitySample& s) { return heightOfEquity(s.equity); }),
             heightOfEquity(firstBalance_), palette_.accent, 1.3);
}

void EquityChart::resizeEvent(QResizeEvent* event) {
    QChartView::resizeEvent(event);
    rebuild();
}

void EquityChart::showEvent(QShowEvent* event) {
    QChartView::showEvent(event);
    if (samplesUntilHorizon().size() != samples_.size()) {
        rebuild();
    }
}

void EquityChart::drawForeground(QPainter* painter, const QRectF& /*rect*/) {
    if (chart()->series().empty()) {
        return;
    }
    const QRectF plot = chart()->plotArea();
    const auto drawLineAt = [&](UtcSeconds time, const QPen& pen) {
        const double x = std::floor(xOf(time)) + 0.5;
        painter->setPen(pen);
        painter->drawLine(QLineF(x, plot.top(), x, plot.bottom()));
    };
    if (marked_ && *marked_ <= samples_.back().time) {
        drawLineAt(*marked_, QPen(faded(palette_.text, 0.5F), 1));
    }
    if (hovered_ != nullptr) {
        drawLineAt(hovered_->time, QPen(palette_.dim, 1, Qt::DashLine));
    }
    const EquitySample& sample = hovered_ != nullptr ? *hovered_ : samples_.back();
    const std::array<std::pair<QString, QColor>, 3> readout{
        {{tr("Equity %1").arg(amountText(sample.equity, 2)), palette_.accent},
         {tr("Drawdown %1").arg(amountText(sample.drawdown, 2)), palette_.down},
         {timeText(clock_.toLocal(sample.time)), palette_.dim}}};
    painter->setFont(smallerFont(font()));
    const QFontMetricsF metrics(painter->font());
    QPointF at(plot.left(), 6 + metrics.ascent());
    for (const auto& [text, color] : readout) {
        if (at.x() + metrics.horizontalAdvance(text) < width()) {
            painter->setPen(color);
            painter->drawText(at, text);
        }
        at.rx() += metrics.horizontalAdvance(text) + 12;
    }
}

void EquityChart::mouseMoveEvent(QMouseEvent* event) {
    hovered_ = sampleAt(event->position().x());
    viewport()->update();
}

void EquityChart::mousePressEvent(QMouseEvent* event) {
    if (const EquitySample* sample = sampleAt(event->position().x()); sample && event->button() == Qt::LeftButton) {
        emit timeClicked(sample->time);
    }
}

void EquityChart::leaveEvent(QEvent* /*event*/) {
    hovered_ = nullptr;
    viewport()->update();
}

} // namespace gb::charts
