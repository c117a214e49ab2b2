#include "charts/bar_plot.h"

#include "charts/frame.h"
#include "charts/ticks.h"

#include <QKeyEvent>
#include <QPainter>

#include <map>

namespace gb::charts {
namespace {
constexpr double margin = 12;
}

BarPlot::BarPlot(const QString& title, QWidget* parent) : QWidget(parent) {
    setAccessibleName(title);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
}

void BarPlot::setContent(Content content) {
    content_ = std::move(content);
    range_ = {0, 0};
    for (const Bar& bar : content_.bars) {
        range_.include(bar.value);
    }
    if (range_.span() == 0) {
        range_.high = 1;
    }
    readOut(std::nullopt);
}

void BarPlot::setColors(const Palette& palette) {
    palette_ = palette;
    update();
}

double BarPlot::lineHeight() const {
    return fontMetrics().height() + 2;
}

QRectF BarPlot::plot() const {
    const QRectF room = QRectF(rect()).adjusted(margin, 2 * lineHeight() + 16, -3.2 * lineHeight(), -lineHeight() - 8);
    return {room.topLeft(), room.size().expandedTo({1, 1})};
}

QRectF BarPlot::columnOf(std::size_t bar) const {
    const QRectF room = plot();
    const double width = room.width() / static_cast<double>(content_.bars.size());
    return {room.left() + width * static_cast<double>(bar), room.top(), width, room.height()};
}

double BarPlot::yOf(double value) const {
    return std::round(plot().bottom() - (value - range_.low) / range_.span() * plot().height());
}

void BarPlot::readOut(std::optional<std::size_t> bar) {
    current_ = bar;
    setAccessibleDescription(bar ? content_.bars[*bar].readout : content_.summary);
    update();
}

void BarPlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette_.panel);
    const auto paintHeading = [&](int line, const QString& text, const QFont& font, const QColor& color) {
        const QRectF room(margin, 7 + line * lineHeight(), width() - 2 * margin, lineHeight());
        painter.setFont(font);
        painter.setPen(color);
        painter.drawText(room, Qt::AlignVCenter, QFontMetricsF(font).elidedText(text, Qt::ElideRight, room.width()));
    };
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    paintHeading(0, accessibleName(), bold, palette_.text);
    if (content_.bars.empty()) {
        painter.setFont(font());
        painter.setPen(palette_.dim);
        painter.drawText(QRectF(rect()).adjusted(margin, 2 * lineHeight(), -margin, -margin),
                         Qt::AlignCenter | Qt::TextWordWrap, content_.summary);
        return;
    }
    paintHeading(1, accessibleDescription(), smallerFont(font()), current_ ? palette_.text : palette_.dim);
    paintAxis(painter);
    paintBars(painter);
    paintLabels(painter);
}

void BarPlot::paintAxis(QPainter& painter) const {
    const QRectF room = plot();
    const double apart = std::max(1.15 * lineHeight() / room.height(), 0.13) * range_.span();
    painter.setPen(palette_.dim);
    for (const double value : roundValues(range_, std::max(apart, content_.leastStep))) {
        const double y = yOf(value);
        painter.fillRect(QRectF(room.left(), y, room.width(), 1), faded(palette_.line, value == 0 ? 1 : 0.5F));
        painter.drawText(QRectF(room.right(), y - lineHeight() / 2, width() - room.right() - 8, lineHeight()),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                         QString::number(value + 0.0, 'g', 6).replace(u'-', u'−') + content_.unit);
    }
}

void BarPlot::paintBars(QPainter& painter) const {
    for (std::size_t index = 0; index < content_.bars.size(); ++index) {
        const Bar& bar = content_.bars[index];
        const QRectF column = columnOf(index);
        if (index == current_) {
            painter.fillRect(column, faded(palette_.accent, 0.14F));
        }
        if (bar.value != 0) {
            const double width = std::clamp(std::floor(column.width() * 0.8), 1.0, 44.0);
            const double height = std::max(std::abs(yOf(bar.value) - yOf(0)), 1.0);
            painter.fillRect(QRectF(std::round(column.center().x() - width / 2),
                                    bar.value > 0 ? yOf(0) - height : yOf(0) + 1, width, height),
                             faded(bar.sign == 0 ? palette_.dim : palette_.upOrDown(bar.sign > 0), 0.85F));
        }
    }
}

/// The labels of one rank are evenly spaced, and those of a lower rank show only if all of them fit.
void BarPlot::paintLabels(QPainter& painter) const {
    std::map<int, std::vector<std::size_t>, std::greater<>> ranks;
    for (std::size_t index = 0; index < content_.bars.size(); ++index) {
        ranks[content_.bars[index].labelRank].push_back(index);
    }
    const QFontMetricsF metrics(painter.font());
    std::vector<std::pair<QRectF, std::size_t>> placed;
    for (const auto& [rank, bars] : ranks) {
        const std::size_t before = placed.size();
        for (const std::size_t index : bars) {
            QRectF room(0, plot().bottom() + 4, metrics.horizontalAdvance(content_.bars[index].label) + 6,
                        lineHeight());
            room.moveLeft(std::max(columnOf(index).center().x() - room.width() / 2, 0.0));
            if (std::ranges::none_of(placed, [&room](const auto& other) { return other.first.intersects(room); })) {
                placed.emplace_back(room, index);
            }
        }
        if (before > 0 && placed.size() < before + bars.size()) {
            placed.resize(before);
            break;
        }
    }
    for (const auto& [room, index] : placed) {
        painter.drawText(room, Qt::AlignCenter, content_.bars[index].label);
    }
}

void BarPlot::mouseMoveEvent(QMouseEvent* event) {
    const double share = (event->position().x() - plot().left()) / plot().width();
    const auto count = static_cast<double>(content_.bars.size());
    readOut(share >= 0 && share < 1 && count > 0 ? std::optional(static_cast<std::size_t>(share * count))
                                                 : std::nullopt);
}

void BarPlot::leaveEvent(QEvent* /*event*/) {
    readOut(std::nullopt);
}

void BarPlot::keyPressEvent(QKeyEvent* event) {
    const std::size_t count = content_.bars.size();
    if (count > 0 && event->key() == Qt::Key_Right) {
        readOut(current_ ? std::min(*current_ + 1, count - 1) : 0);
    } else if (count > 0 && event->key() == Qt::Key_Left) {
        readOut(std::max<std::size_t>(current_.value_or(count), 1) - 1);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace gb::charts
