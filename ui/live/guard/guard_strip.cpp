#include "ui/live/guard/guard_strip.h"

#include "ui/live/guard/guard_dialog.h"
#include "ui/live/live_desk.h"
#include "ui/widgets/figures.h"

#include <QPainter>
#include <QStyleOptionToolButton>

namespace gb::ui {
namespace {

constexpr int meterGap = 8;
constexpr int meterThickness = 3;

QFont meterFont() {
    return scaledFont(0.88, QFont::DemiBold);
}

/// Rounded down, so that it never shows more room than there is.
QString wholeMoney(Cents cents) {
    return numberText(std::floor(toMoney(cents)), 0);
}

} // namespace

GuardStrip::GuardStrip(LiveDesk& desk)
    : desk_(desk), edit_(makeAction(this, {"editGuard", tr("Account guard…"), tr("Ctrl+Shift+G")}, [this] {
          GuardDialog::show(desk_, window());
      })) {
    setObjectName(QStringLiteral("guardStrip"));
    setAccessibleDescription(tr("The account guard's room"));
    setRole(this, "plain");
    setFocusPolicy(Qt::TabFocus);
    connect(this, &QToolButton::clicked, edit_, &QAction::trigger);
    connect(&desk, &LiveDesk::changed, this, &GuardStrip::refresh);
    refresh();
}

std::vector<GuardStrip::Meter> GuardStrip::meters() const {
    using State = live::LinkStatus::State;
    const live::Status& status = desk_.status();
    const live::GuardStatus& guard = status.guard;
    const bool isLinked = status.link.state == State::Ready || status.link.state == State::ReadOnly;
    std::vector<Meter> all;
    const auto add = [&](const QString& title, Cents limit, std::optional<Cents> room) {
        if (limit <= 0) {
            return;
        }
        Meter& meter = all.emplace_back(Meter{title, QStringLiteral("?"), wholeMoney(10 * limit)});
        if (room && isLinked) {
            meter.room = wholeMoney(*room);
            meter.percent = static_cast<int>(std::clamp<Cents>(100 * *room / limit, 0, 100));
            meter.tone = guard.tripped || meter.percent < 20 ? Tone::Down
                         : meter.percent < 50                ? Tone::Warning
                                                             : Tone::Up;
        }
    };
    add(tr("Day"), guard.limits.daily, guard.dailyRoom);
    add(tr("Total"), guard.limits.total, guard.totalRoom);
    if (guard.tripped) {
        all.insert(all.begin(), {{}, tr("TRIPPED"), tr("TRIPPED"), 100, Tone::Down});
    }
    return all;
}

QString GuardStrip::explanation() const {
    const live::Status& status = desk_.status();
    const live::GuardStatus& guard = status.guard;
    if (!guard.limits.any()) {
        return tr("Set a daily and a total loss limit for the account.");
    }
    const auto sum = [&](Cents cents) { return numberText(toMoney(cents), 2) + u' ' + toQt(status.currency); };
    QStringList lines;
    if (guard.dailyRoom) {
        lines.append(tr("%1 is left of the daily limit of %2.").arg(sum(*guard.dailyRoom), sum(guard.limits.daily)));
    }
    if (guard.totalRoom) {
        lines.append(tr("%1 is left of the total limit of %2.").arg(sum(*guard.totalRoom), sum(guard.limits.total)));
    }
    lines.append(guard.tripped ? tr("It has tripped, and refuses every entry.")
                               : tr("A new entry's stop must lose less than %1.").arg(sum(guard.mostLoss.value_or(0))));
    if (guard.withoutStop > 0) {
        lines.append(tr("Positions and orders that have no stop, and so no bound: %1.").arg(guard.withoutStop));
    }
    return lines.join(u' ');
}

void GuardStrip::refresh() {
    edit_->setEnabled(desk_.session() != nullptr);
    setEnabled(edit_->isEnabled());
    setToolTip(tipText(explanation()));
    const std::vector<Meter> before = std::exchange(meters_, meters());
    QStringList words;
    for (const Meter& meter : meters_) {
        words.append((meter.title + u' ' + meter.room).trimmed());
    }
    setText(words.empty() ? tr("Guard off") : words.join(u" · "));
    if (before != meters_) {
        update();
    }
}

QSize GuardStrip::sizeHint() const {
    const QFontMetrics metrics(meterFont());
    QSize size = QToolButton::sizeHint();
    if (!meters_.empty()) {
        size.setWidth(meterGap);
    }
    for (const Meter& meter : meters_) {
        size.rwidth() += metrics.horizontalAdvance(meter.title + u' ' + meter.widest) + meterGap;
    }
    return size;
}

void GuardStrip::paintEvent(QPaintEvent* event) {
    if (meters_.empty()) {
        QToolButton::paintEvent(event);
        return;
    }
    QPainter painter(this);
    QStyleOptionToolButton frame;
    initStyleOption(&frame);
    frame.text.clear();
    style()->drawComplexControl(QStyle::CC_ToolButton, &frame, &painter, this);
    painter.setFont(meterFont());
    for (int left = meterGap; const Meter& meter : meters_) {
        const int wide = painter.fontMetrics().horizontalAdvance(meter.title + u' ' + meter.widest);
        const QRect words(left, 1, wide, height() - meterThickness - 5);
        const QRect track(left, words.bottom() + 1, wide, meterThickness);
        painter.setPen(colors().dim);
        painter.drawText(words, Qt::AlignLeft | Qt::AlignVCenter, meter.title);
        painter.setPen(meter.tone == Tone::Up ? colors().text : colorOf(meter.tone));
        painter.drawText(words, Qt::AlignRight | Qt::AlignVCenter, meter.room);
        painter.fillRect(track, colors().line);
        painter.fillRect(left, track.top(), wide * meter.percent / 100, meterThickness, colorOf(meter.tone));
        left += wide + meterGap;
    }
}

} // namespace gb::ui
