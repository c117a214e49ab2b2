#include "ui/review/replay/scrubber.h"

#include "ui/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace gb::ui {
namespace {

constexpr int inset = 8;
constexpr int markPitch = 3;

} // namespace

Scrubber::Scrubber(RunCursor& cursor) : QSlider(Qt::Horizontal), cursor_(cursor) {
    setObjectName(QStringLiteral("scrubber"));
    setAccessibleName(tr("Place in the run"));
    setFocusPolicy(Qt::StrongFocus);
    setEnabled(false);
    connect(this, &QSlider::valueChanged, &cursor, &RunCursor::seek);
    connect(&cursor, &RunCursor::runChanged, this, [this] {
        const QSignalBlocker quiet(this);
        setRange(0, static_cast<int>(cursor_.ticker().tickCount() - 1));
        setPageStep(std::max(maximum() / 50, 1));
        setEnabled(true);
        gatherMarks();
    });
    connect(&cursor, &RunCursor::moved, this, [this] {
        const QSignalBlocker quiet(this);
        setValue(static_cast<int>(cursor_.horizon().value_or(cursor_.tick())));
        update();
    });
}

void Scrubber::setBookmarks(std::vector<engine::Tick> ticks) {
    bookmarks_ = std::move(ticks);
    update();
}

void Scrubber::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const charts::Palette& palette = colors();
    const double y = height() / 2.0 - 1;
    if (cursor_.run()) {
        const UtcSeconds known = cursor_.horizonTime().value_or(std::numeric_limits<UtcSeconds>::max());
        for (const auto& [x, mark] : marks_) {
            painter.fillRect(QRectF(x - 1, y + 7, 2, 4), mark.lastExit > known ? charts::faded(palette.dim, 0.5F)
                                                                               : palette.upOrDown(mark.profit >= 0));
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette.line, 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(inset, y), QPointF(width() - inset, y));
    if (!cursor_.run()) {
        return;
    }
    const QPointF handle(xOf(value()), y);
    painter.setPen(QPen(palette.accent, 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(inset, y), handle);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette.warning);
    for (const engine::Tick tick : bookmarks_) {
        const double x = xOf(tick);
        painter.drawPolygon(QPolygonF({{x - 3.5, y - 11}, {x + 3.5, y - 11}, {x, y - 6}}));
    }
    painter.setPen(QPen(hasFocus() ? palette.accent : palette.panel, 2));
    painter.setBrush(palette.text);
    painter.drawEllipse(handle, 6, 6);
}

void Scrubber::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Scrubber::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
        const double share = std::clamp((event->position().x() - inset) / (width() - 2 * inset), 0.0, 1.0);
        setValue(qRound(share * maximum()));
    }
}

void Scrubber::resizeEvent(QResizeEvent* /*event*/) {
    if (cursor_.run()) {
        gatherMarks();
    }
}

void Scrubber::gatherMarks() {
    marks_.clear();
    for (const engine::Trade& trade : cursor_.run()->report.trades) {
        Mark& mark = marks_[markPitch * qRound(xOf(cursor_.tickFrom(trade.entryTime)) / markPitch)];
        mark.profit += trade.netProfit();
        mark.lastExit = std::max(mark.lastExit, trade.exitTime);
    }
}

double Scrubber::xOf(engine::Tick tick) const {
    return inset + (width() - 2 * inset) * static_cast<double>(tick) / std::max(maximum(), 1);
}

} // namespace gb::ui
