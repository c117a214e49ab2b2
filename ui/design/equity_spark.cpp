#include "ui/design/equity_spark.h"

#include "ui/widgets/controls.h"

#include <QPainter>

namespace gb::ui {
namespace {

/// Places times and amounts in a rectangle.
struct Scale {
    QRectF area;
    UtcSeconds first = 0;
    UtcSeconds last = 0;
    Cents lowest = 0;
    Cents highest = 0;

    void include(const sim::Report& report) {
        for (const sim::EquityPoint& point : report.equity) {
            lowest = std::min(lowest, point.equity);
            highest = std::max(highest, point.equity);
        }
    }

    [[nodiscard]] double x(UtcSeconds time) const {
        const double share = sim::ratio(static_cast<double>(time - first), last - first).value_or(0);
        return area.left() + area.width() * std::clamp(share, 0.0, 1.0);
    }

    [[nodiscard]] double y(Cents equity) const {
        return area.bottom() -
               area.height() * sim::ratio(static_cast<double>(equity - lowest), highest - lowest).value_or(0.5);
    }

    /// About a point to a pixel.
    [[nodiscard]] QPolygonF curve(const sim::Report& report) const {
        QPolygonF points;
        for (const sim::EquityPoint& point : report.equity) {
            if (points.empty() || x(point.time) - points.back().x() >= 1 || &point == &report.equity.back()) {
                points.append({x(point.time), y(point.equity)});
            }
        }
        return points;
    }
};

} // namespace

EquitySpark::EquitySpark() {
    setObjectName(QStringLiteral("equitySpark"));
    setAccessibleName(tr("Equity curve"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
}

void EquitySpark::setRuns(std::shared_ptr<const workspace::Backtest> edited,
                          std::shared_ptr<const workspace::Backtest> saved) {
    if (edited == edited_ && saved == saved_) {
        return;
    }
    edited_ = std::move(edited);
    saved_ = std::move(saved);
    setToolTip(saved_ ? tr("Equity: the solid line is this edit, and the dotted one the saved version") : tr("Equity"));
    update();
}

void EquitySpark::paintEvent(QPaintEvent* /*event*/) {
    if (!edited_) {
        return;
    }
    const sim::Report& report = edited_->report;
    const Cents balance = report.settings.account.balance;
    Scale scale{QRectF(rect()).adjusted(1, 4, -1, -4), report.firstBar, report.lastBar, balance, balance};
    scale.include(report);
    if (saved_) {
        scale.include(saved_->report);
    }
    QPainter painter(this);
    painter.setPen(colors().line);
    painter.drawLine(QLineF(0, scale.y(balance), width(), scale.y(balance)));
    painter.setRenderHint(QPainter::Antialiasing);

    const QPolygonF curve = scale.curve(report);
    QLinearGradient wash(scale.area.topLeft(), scale.area.bottomLeft());
    wash.setStops({{0, charts::faded(colors().accent, 0.2F)}, {1, charts::faded(colors().accent, 0)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(wash);
    painter.drawPolygon(QPolygonF(curve) << scale.area.bottomRight() << scale.area.bottomLeft());
    if (saved_) {
        painter.setPen(QPen(colors().dim, 1.2, Qt::DotLine));
        painter.drawPolyline(scale.curve(saved_->report));
    }
    painter.setPen(QPen(colors().accent, 1.5));
    painter.drawPolyline(curve);

    if (report.drawdownReached) {
        const double x = scale.x(report.drawdownReached->time);
        painter.setPen(QPen(colors().warning, 1, Qt::DashLine));
        painter.drawLine(QLineF(x, 0, x, height()));
        painter.setFont(scaledFont(0.85));
        const bool onRight = 2 * x < width();
        painter.drawText(onRight ? QRectF(x + 5, 0, width(), height()) : QRectF(0, 0, x - 5, height()), tr("pause"),
                         QTextOption(Qt::AlignTop | (onRight ? Qt::AlignLeft : Qt::AlignRight)));
    }
}

} // namespace gb::ui
