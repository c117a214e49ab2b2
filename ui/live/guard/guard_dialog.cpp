#include "ui/live/guard/guard_dialog.h"

#include "core/engine/loss_watch.h"
#include "core/workspace/data.h"
#include "core/workspace/job.h"
#include "core/workspace/loss_limits.h"
#include "ui/live/desk_words.h"
#include "ui/live/live_desk.h"
#include "ui/widgets/figures.h"
#include "ui/widgets/suggestions.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QTime>

namespace gb::ui {
namespace {

QString asTypedMoney(Cents cents) {
    return cents > 0 ? QString::number(toMoney(cents), 'f', cents % 100 == 0 ? 0 : 2) : QString();
}

/// An empty field is 0.
Result<void> readLossField(const QLineEdit& field, Cents balance, Cents& loss) {
    const QString typed = field.text().trimmed();
    return typed.isEmpty() ? Result<void>()
                           : workspace::parseLoss(typed.toStdString(), balance).map([&](Cents read) { loss = read; });
}

} // namespace

void GuardDialog::show(LiveDesk& desk, QWidget* parent) {
    auto* dialog = new GuardDialog(desk, parent);
    dialog->ask(
        [dialog] {
            return dialog->typedLimits().map([&](const auto& limits) { return dialog->consequences(limits); });
        },
        [dialog, &desk] {
            if (const auto limits = dialog->typedLimits()) {
                desk.ask(tr("The account guard was not changed."),
                         [&](LiveDesk::Session& session) { return session.setGuard(*limits); });
            }
        });
}

GuardDialog::GuardDialog(LiveDesk& desk, QWidget* parent)
    : DeskDialog("guardDialog", tr("Account guard"), tr("Set the limits"), desk, parent),
      desk_(desk),
      zoneJob_(new workspace::LatestJob(this)) {
    const engine::LossLimits limits = desk.status().guard.limits;
    const Cents balance = limits.startBalance > 0 ? limits.startBalance : desk.status().balance.value_or(0);
    balance_ = addField("guardBalance", tr("Starting balance"), asTypedMoney(balance));
    daily_ = addField("guardDaily", tr("Daily loss limit"), asTypedMoney(limits.daily));
    resetTime_ = addField("guardResetTime", tr("The day starts at"),
                          QTime(limits.resetMinute / 60, limits.resetMinute % 60).toString(u"HH:mm"));
    zone_ = addField("guardResetZone", tr("On the clock of"), toQt(limits.resetZone));
    total_ = addField("guardTotal", tr("Total loss limit"), asTypedMoney(limits.total));
    trails_ = addSwitch("guardTrails", tr("It trails the highest equity"), limits.trailing);
    closes_ = addSwitch("guardCloses", tr("Close everything near a limit"), limits.closeMargin.has_value());
    margin_ = addField("guardMargin", tr("With this much left"), asTypedMoney(limits.closeMargin.value_or(0)));
    for (QLineEdit* field : {balance_, resetTime_, zone_, total_, margin_}) {
        field->deselect();
    }
    for (QLineEdit* limit : {daily_, total_}) {
        limit->setPlaceholderText(tr("none; or a sum, or a share like 5%"));
    }
    daily_->setFocus();
    margin_->setPlaceholderText(QStringLiteral("0"));
    margin_->setEnabled(closes_->isChecked());
    suggestZones(zone_);
    connect(closes_, &QCheckBox::toggled, margin_, &QWidget::setEnabled);
    connect(zone_, &QLineEdit::textChanged, this, &GuardDialog::lookUpZone);
}

QCheckBox* GuardDialog::addSwitch(const char* name, const QString& title, bool on) {
    auto* box = new QCheckBox(title);
    box->setObjectName(QLatin1String(name));
    box->setChecked(on);
    form().addRow(QString(), box);
    connect(box, &QCheckBox::toggled, this, &DeskDialog::judge);
    return box;
}

void GuardDialog::lookUpZone() {
    zoneIsKnown_ = fail(tr("Looking up the zone…").toStdString(), {});
    judge();
    zoneJob_->start(
        [zone = zone_->text().trimmed().toStdString()](const Progress& /*progress*/) {
            return workspace::clockForZone(zone).map([](const ZoneClock& /*known*/) {});
        },
        [this](const Result<void>& known) {
            zoneIsKnown_ = known;
            judge();
        });
}

Result<engine::LossLimits> GuardDialog::typedLimits() const {
    engine::LossLimits limits{.trailing = trails_->isChecked(), .resetZone = zone_->text().trimmed().toStdString()};
    return DeskWords::read(balance_->text(), tr("The starting balance"), 2)
        .and_then([&](double balance) {
            limits.startBalance = roundCents(100 * balance);
            return readLossField(*daily_, limits.startBalance, limits.daily);
        })
        .and_then([&] { return readLossField(*total_, limits.startBalance, limits.total); })
        .and_then([&] {
            if (closes_->isChecked()) {
                limits.closeMargin = 0;
            }
            return limits.closeMargin && margin_->text().trimmed() != u"0"
                       ? readLossField(*margin_, limits.startBalance, *limits.closeMargin)
                       : Result<void>();
        })
        .and_then([&] { return workspace::parseResetTime(resetTime_->text().toStdString()); })
        .and_then([&](int minute) {
            limits.resetMinute = minute;
            return zoneIsKnown_;
        })
        .and_then([&] { return checkLossLimits(limits); })
        .map([&] { return limits; });
}

QString GuardDialog::consequences(const engine::LossLimits& limits) const {
    if (!limits.any()) {
        return tr("With no limit, the guard is off.");
    }
    const live::Status& status = desk_.status();
    const Cents margin = limits.closeMargin.value_or(0);
    QStringList sentences{tr("An entry is refused if it has no stop, or if its stop could breach a limit.")};
    if (limits.closeMargin) {
        sentences.append(tr("With %1 left, all is closed, also what was opened in MetaTrader.")
                             .arg(numberText(toMoney(margin), 2) + u' ' + toQt(status.currency)));
    }
    // Until the guard has counted a day, only the open loss is known here.
    const Cents dayStart = status.guard.dailyRoom ? status.equity + status.guard.limits.daily - *status.guard.dailyRoom
                                                  : status.balance.value_or(0);
    const engine::LossMarks marks{.dayStart = dayStart};
    const auto isReached = [&](std::optional<Cents> room) { return status.balance && room && *room <= margin; };
    if (isReached(dailyRoom(limits, marks, status.equity)) || isReached(totalRoom(limits, marks, status.equity))) {
        sentences.append(tr("EQUITY IS THERE ALREADY: the guard trips at once."));
    } else if (limits.daily > 0) {
        sentences.append(tr("What the day has lost so far counts."));
    }
    return sentences.join(u' ');
}

} // namespace gb::ui
