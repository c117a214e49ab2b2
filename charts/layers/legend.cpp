#include "charts/layers/layers.h"
#include "charts/ticks.h"
#include "core/base/strings.h"

#include <QStringList>

namespace gb::charts {
namespace {

struct Item {
    QString text;
    QColor color;
};

using Row = std::vector<Item>;

QString titleOf(const Frame& frame) {
    const std::string timeframe(nameOf(frame.scene.timeframe()));
    return frame.scene.symbol() + QStringLiteral(" · ") + QString::fromStdString(timeframe);
}

Row barRow(const Frame& frame, std::size_t index) {
    const Bar bar = frame.scene.bar(index);
    const Pane& pane = frame.price();
    const QColor dim = frame.palette.dim;
    Row row{{ChartText::tr("O %1").arg(pane.text(bar.open)), dim},
            {ChartText::tr("H %1").arg(pane.text(bar.high)), dim},
            {ChartText::tr("L %1").arg(pane.text(bar.low)), dim},
            {ChartText::tr("C %1").arg(pane.text(bar.close)), dim},
            {(bar.close < bar.open ? QChar(u'−') : QChar(u'+')) + pane.text(std::abs(bar.close - bar.open)),
             frame.palette.upOrDown(bar.close >= bar.open)}};
    if (bar.volume > 0) {
        row.push_back({ChartText::tr("Vol %1").arg(QString::fromStdString(grouped(bar.volume))), dim});
    }
    return row;
}

/// The values of the studies that this pane shows.
Row studyRow(const Frame& frame, const Pane& pane, std::size_t bar) {
    const std::span<const Study> studies = frame.scene.studies();
    Row row;
    for (std::size_t index = 0; index < studies.size(); ++index) {
        const Study& study = studies[index];
        if (!frame.state.shows(study) || pane.study != (study.ownPane ? index : pricePane)) {
            continue;
        }
        if (study.lines.size() > 1) {
            row.push_back({study.name, frame.palette.dim});
        }
        for (std::size_t i = 0; i < study.lines.size(); ++i) {
            const StudyLine& line = study.lines[i];
            const double value = frame.scene.value(line, bar);
            if (line.isFlag()) {
                if (value > 0) {
                    row.push_back({line.name, frame.palette.upOrDown(line.style == LineStyle::BullishFlag)});
                }
                continue;
            }
            if (study.lines.size() > 2 && !hasValue(value)) {
                continue;
            }
            row.push_back({(study.lines.size() > 1 ? line.name : study.name) + u' ' + pane.text(value),
                           line.style == LineStyle::Histogram ? frame.palette.dim : frame.lineColor(index, i)});
        }
    }
    return row;
}

/// Paints the items that fit, and returns where they end.
QPointF paintRow(Canvas& canvas, QPointF at, const Row& row) {
    for (const Item& item : row) {
        const QRectF rect(at, canvas.measure(item.text));
        if (rect.right() > canvas.frame.plot.right()) {
            break;
        }
        canvas.label(rect, item.text, item.color);
        at.rx() += rect.width();
    }
    return at;
}

} // namespace

void paintLegend(Canvas& canvas, std::optional<std::size_t> pointedAt) {
    const Frame& frame = canvas.frame;
    const std::size_t bar = pointedAt.value_or(frame.endBar - 1);
    const std::size_t studiedBar = !pointedAt && bar > 0 && frame.scene.isForming(bar) ? bar - 1 : bar;
    constexpr double indent = 6;
    QFont bold = frame.font;
    bold.setWeight(QFont::DemiBold);
    canvas.painter.setFont(bold);
    QPointF at = paintRow(canvas, {indent, 7}, {{titleOf(frame), frame.palette.text}});
    canvas.painter.setFont(frame.smallFont);
    if (const QString& tag = frame.scene.tag(); !tag.isEmpty()) {
        const QRectF rect(at + QPointF(2, 0), canvas.measure(tag));
        canvas.pill(rect, tag, frame.palette.warning, blended(frame.palette.panel, frame.palette.warning, 0.16F));
        at = rect.topRight();
    }
    paintRow(canvas, at + QPointF(4, 0), barRow(frame, bar));
    for (const Pane& pane : frame.panes) {
        const double top = pane.study == pricePane ? 9 + frame.lineHeight : pane.rect.top() + 2;
        Row row = studyRow(frame, pane, studiedBar);
        if (&pane == &frame.panes.back() && frame.panesLeftOut > 0) {
            row.push_back({ChartText::tr("· %1 more: drag the divider up").arg(frame.panesLeftOut), frame.palette.dim});
        }
        paintRow(canvas, {indent, top}, row);
    }
}

QString legendText(const Frame& frame, std::size_t bar) {
    QStringList parts{titleOf(frame), weekdayTimeText(frame.state.clock.toLocal(frame.scene.timeOf(bar))),
                      frame.state.zoneName};
    const auto append = [&parts](const Row& row) {
        for (const Item& item : row) {
            parts.append(item.text);
        }
    };
    append(barRow(frame, bar));
    for (const Pane& pane : frame.panes) {
        append(studyRow(frame, pane, bar));
    }
    return parts.join(QStringLiteral(", "));
}

} // namespace gb::charts
