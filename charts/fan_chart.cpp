#include "charts/fan_chart.h"

#include "charts/frame.h"
#include "charts/ticks.h"
#include "core/base/strings.h"

#include <QAreaSeries>
#include <QCategoryAxis>
#include <QGraphicsLayout>
#include <QLineSeries>

namespace gb::charts {

FanChart::FanChart() {
    setAccessibleName(tr("Profit after each number of trades"));
    setFrameShape(QFrame::NoFrame);
    setRenderHint(QPainter::Antialiasing);
    setFocusPolicy(Qt::NoFocus);
    setAcceptDrops(false); // A graphics view would keep dropped files from the window.
    chart()->legend()->setAlignment(Qt::AlignTop);
    chart()->setBackgroundVisible(false);
    chart()->setMargins({8, 0, 16, 4});
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
}

void FanChart::setFan(const std::vector<Step>& steps, std::optional<double> lossLimit, const Palette& palette) {
    setBackgroundBrush(palette.panel);
    chart()->legend()->setLabelColor(palette.dim);
    chart()->legend()->setFont(smallerFont(font()));
    chart()->removeAllSeries();
    qDeleteAll(chart()->axes());
    const auto percentile = [&](std::size_t which) {
        auto* line = new QLineSeries;
        line->append(0, 0);
        for (const Step& step : steps) {
            line->append(step.trades, step.profits[which]);
        }
        return line;
    };
    for (const std::size_t low : {0U, 1U}) {
        auto* band = new QAreaSeries(percentile(4 - low), percentile(low));
        band->upperSeries()->setParent(band);
        band->lowerSeries()->setParent(band);
        band->setName(low == 0 ? tr("Nine draws in ten") : tr("Half of them"));
        band->setPen(Qt::NoPen);
        band->setBrush(faded(palette.accent, low == 0 ? 0.16F : 0.3F));
        chart()->addSeries(band);
    }
    const auto addLine = [this](QLineSeries* line, const QString& name, const QPen& pen) {
        line->setName(name);
        line->setPen(pen);
        chart()->addSeries(line);
    };
    addLine(percentile(2), tr("Median"), QPen(palette.accent, 1.5, Qt::DotLine));
    auto* actual = new QLineSeries;
    actual->append(0, 0);
    for (const Step& step : steps) {
        if (step.actual) {
            actual->append(step.trades, *step.actual);
        }
    }
    addLine(actual, tr("The run itself"), QPen(palette.text, 1.5));
    if (lossLimit) {
        auto* limit = new QLineSeries;
        limit->append({{0, -*lossLimit}, {steps.back().trades, -*lossLimit}});
        addLine(limit, tr("Loss limit"), QPen(palette.down, 1.5, Qt::DashLine));
    }
    addAxes(steps, lossLimit, palette);
}

void FanChart::addAxes(const std::vector<Step>& steps, std::optional<double> lossLimit, const Palette& palette) {
    Range money{-lossLimit.value_or(0), 1};
    for (const Step& step : steps) {
        money.include(Range{step.profits.front(), step.profits.back()});
        money.include(step.actual.value_or(0));
    }
    money = {money.low - money.span() / 25, money.high + money.span() / 25};
    for (const auto& [range, edge] :
         {std::pair(Range{0, steps.back().trades}, Qt::AlignBottom), std::pair(money, Qt::AlignLeft)}) {
        auto* axis = new QCategoryAxis;
        axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
        axis->setStartValue(range.low - 1);
        for (const double value : roundValues(range, std::max(range.span() / 9, 1.0))) {
            axis->append(QString::fromStdString(grouped(value)).replace(u'-', u'−'), value);
        }
        axis->setLabelsFont(smallerFont(font()));
        axis->setLabelsColor(palette.dim);
        axis->setTruncateLabels(false);
        axis->setTitleText(edge == Qt::AlignBottom ? tr("Trades") : tr("Profit"));
        axis->setTitleFont(smallerFont(font()));
        axis->setTitleBrush(palette.text);
        axis->setGridLineColor(faded(palette.line, 0.6F));
        axis->setLineVisible(false);
        chart()->addAxis(axis, edge);
        for (QAbstractSeries* series : chart()->series()) {
            series->attachAxis(axis);
        }
        axis->setRange(range.low, range.high);
    }
}

} // namespace gb::charts
