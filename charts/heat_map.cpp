#include "charts/heat_map.h"

#include "charts/frame.h"

#include <QKeyEvent>
#include <QPainter>

namespace gb::charts {
namespace {
constexpr double mapMargin = 12;
}

HeatMap::HeatMap() {
    setAccessibleName(tr("Heat map"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
}

void HeatMap::setContent(Content content) {
    content_ = std::move(content);
    largestGain_ = 0;
    for (const Cell& cell : content_.cells) {
        largestGain_ = std::max(largestGain_, std::abs(cell.gain.value_or(0)));
    }
    labelWidth_ = 0;
    for (const QString& label : std::as_const(content_.up.labels)) {
        labelWidth_ = std::max(labelWidth_, QFontMetricsF(smallerFont(font())).horizontalAdvance(label));
    }
    selected_.reset();
    readOut(std::nullopt);
}

void HeatMap::setColors(const Palette& palette) {
    palette_ = palette;
    update();
}

void HeatMap::select(std::optional<std::size_t> cell) {
    selected_ = cell;
    update();
}

double HeatMap::lineHeight() const {
    return fontMetrics().height() + 2;
}

QRectF HeatMap::plot() const {
    const double left = content_.up.title.isEmpty() ? 0 : lineHeight() + labelWidth_ + 8;
    const QRectF room = QRectF(rect()).adjusted(mapMargin + left, lineHeight() + 10, -mapMargin, -2 * lineHeight() - 4);
    return {room.topLeft(), room.size().expandedTo({1, 1})};
}

QRectF HeatMap::placeOf(std::size_t cell) const {
    const QRectF room = plot();
    const qsizetype columns = content_.across.labels.size();
    const auto x = [&](qsizetype column) {
        return std::round(room.left() + room.width() * static_cast<double>(column) / static_cast<double>(columns));
    };
    const auto y = [&](qsizetype row) {
        return std::round(room.bottom() -
                          room.height() * static_cast<double>(row) / static_cast<double>(content_.up.labels.size()));
    };
    const auto index = static_cast<qsizetype>(cell);
    return {QPointF(x(index % columns), y(index / columns + 1)), QPointF(x(index % columns + 1), y(index / columns))};
}

std::optional<std::size_t> HeatMap::cellAt(QPointF point) const {
    for (std::size_t cell = 0; cell < content_.cells.size(); ++cell) {
        if (!content_.cells[cell].readout.isEmpty() && placeOf(cell).contains(point)) {
            return cell;
        }
    }
    return std::nullopt;
}

void HeatMap::readOut(std::optional<std::size_t> cell) {
    setAccessibleDescription(cell ? content_.cells[*cell].readout : content_.summary);
    update();
}

void HeatMap::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette_.panel);
    if (content_.cells.empty()) {
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(smallerFont(font()));
    paintHeading(painter);
    paintAxes(painter);
    for (std::size_t cell = 0; cell < content_.cells.size(); ++cell) {
        paintCell(painter, content_.cells[cell], placeOf(cell).adjusted(0, 0, -1, -1));
    }
    if (selected_) {
        painter.setPen(QPen(palette_.accent, 3));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(placeOf(*selected_).adjusted(-0.5, -0.5, -0.5, -0.5));
    }
}

void HeatMap::paintHeading(QPainter& painter) const {
    QRectF room(mapMargin, 4, width() - 2 * mapMargin, lineHeight());
    const QFontMetricsF metrics(painter.font());
    for (const auto& [mark, name] : {std::pair(Mark::LonePeak, tr("lone peak")), {Mark::Plateau, tr("plateau")}}) {
        painter.setPen(palette_.dim);
        painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter, name);
        room.setRight(std::round(room.right() - metrics.horizontalAdvance(name) - 6 - lineHeight()));
        paintCell(painter, {largestGain_ / 3, mark}, {room.right(), room.top(), lineHeight(), lineHeight()});
        room.setRight(room.right() - 14);
    }
    painter.setPen(accessibleDescription() == content_.summary ? palette_.dim : palette_.text);
    painter.drawText(room, Qt::AlignVCenter, metrics.elidedText(accessibleDescription(), Qt::ElideRight, room.width()));
}

void HeatMap::paintAxes(QPainter& painter) const {
    const QRectF room = plot();
    const QFontMetricsF metrics(painter.font());
    const QStringList& across = content_.across.labels;
    painter.setPen(palette_.dim);
    double free = 0;
    for (qsizetype column = 0; column < across.size(); ++column) {
        const double wide = metrics.horizontalAdvance(across[column]) + 8;
        const QRectF label(placeOf(static_cast<std::size_t>(column)).center().x() - wide / 2, room.bottom(), wide,
                           lineHeight());
        if (label.left() >= free && label.right() <= width()) {
            painter.drawText(label, Qt::AlignCenter, across[column]);
            free = label.right();
        }
    }
    free = height();
    for (qsizetype row = 0; row < content_.up.labels.size(); ++row) {
        const QRectF label(0,
                           placeOf(static_cast<std::size_t>(row * across.size())).center().y() - metrics.height() / 2,
                           room.left() - 6, metrics.height());
        if (label.bottom() <= free) {
            painter.drawText(label, Qt::AlignRight | Qt::AlignVCenter, content_.up.labels[row]);
            free = label.top();
        }
    }
    painter.setPen(palette_.text);
    painter.drawText(QRectF(room.left(), room.bottom() + lineHeight(), room.width(), lineHeight()), Qt::AlignCenter,
                     metrics.elidedText(content_.across.title, Qt::ElideMiddle, room.width()));
    painter.rotate(-90);
    painter.drawText(QRectF(-room.bottom(), mapMargin - 4, room.height(), lineHeight()), Qt::AlignCenter,
                     metrics.elidedText(content_.up.title, Qt::ElideMiddle, room.height()));
    painter.rotate(90);
}

void HeatMap::paintCell(QPainter& painter, const Cell& cell, const QRectF& place) const {
    const double gain = cell.gain.value_or(0);
    const auto strength = static_cast<float>(gain == 0 ? 0 : 0.08 + 0.54 * std::abs(gain) / largestGain_);
    painter.fillRect(place, cell.gain ? blended(palette_.panel, palette_.upOrDown(gain > 0), strength)
                                      : faded(palette_.raised, 0.6F));
    if (cell.mark == Mark::Plateau) {
        painter.setPen(QPen(palette_.text, 1));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(place.adjusted(1.5, 1.5, -1.5, -1.5));
    } else if (cell.mark == Mark::LonePeak) {
        const double side = std::min({place.width(), place.height(), 12.0});
        const QPointF corner = place.topRight();
        painter.setPen(Qt::NoPen);
        painter.setBrush(palette_.warning);
        painter.drawPolygon(QPolygonF({corner, corner - QPointF(side, 0), corner + QPointF(0, side)}));
    }
    const QFontMetricsF metrics(painter.font());
    if (metrics.height() <= place.height() && metrics.horizontalAdvance(cell.text) + 6 <= place.width()) {
        painter.setPen(palette_.text);
        painter.drawText(place, Qt::AlignCenter, cell.text);
    }
}

void HeatMap::mouseMoveEvent(QMouseEvent* event) {
    readOut(cellAt(event->position()));
}

void HeatMap::mousePressEvent(QMouseEvent* event) {
    if (const auto cell = cellAt(event->position())) {
        emit cellChosen(*cell);
    }
}

void HeatMap::mouseDoubleClickEvent(QMouseEvent* event) {
    if (cellAt(event->position())) {
        emit cellOpened();
    }
}

void HeatMap::leaveEvent(QEvent* /*event*/) {
    readOut(std::nullopt);
}

void HeatMap::keyPressEvent(QKeyEvent* event) {
    const int right = (event->key() == Qt::Key_Right ? 1 : 0) - (event->key() == Qt::Key_Left ? 1 : 0);
    const int up = (event->key() == Qt::Key_Up ? 1 : 0) - (event->key() == Qt::Key_Down ? 1 : 0);
    if (content_.cells.empty() || (right == 0 && up == 0)) {
        QWidget::keyPressEvent(event);
        return;
    }
    const qsizetype columns = content_.across.labels.size();
    const auto from = static_cast<qsizetype>(selected_.value_or(0));
    for (qsizetype x = from % columns + right, y = from / columns + up;
         x >= 0 && x < columns && y >= 0 && y < content_.up.labels.size(); x += right, y += up) {
        if (const auto cell = static_cast<std::size_t>(y * columns + x); !content_.cells[cell].readout.isEmpty()) {
            readOut(cell);
            emit cellChosen(cell);
            return;
        }
    }
}

} // namespace gb::charts
