#include "ui/live/account_bar.h"

#include "ui/live/desk_words.h"
#include "ui/live/live_desk.h"
#include "ui/widgets/confirmation.h"

#include <QBoxLayout>

namespace gb::ui {

AccountBar::AccountBar(LiveDesk& desk, QWidget* guard)
    : desk_(desk),
      badge_(makeLabel({}, Tone::Dim, scaledFont(0.92, QFont::Bold))),
      link_(makeLabel({})),
      kill_(makeAction(this, {"killSwitch", tr("Kill switch"), tr("Ctrl+F12")}, [this] { askToSwitch(); })),
      killButton_(makeButton(kill_, "kill", Qt::ToolButtonTextOnly)) {
    badge_->setObjectName(QStringLiteral("accountBadge"));
    badge_->setAccessibleDescription(tr("The account"));
    setRole(badge_, "accountBadge");
    link_->setObjectName(QStringLiteral("linkState"));
    link_->setAccessibleDescription(tr("The link's state"));
    killButton_->setFont(scaledFont(1, QFont::DemiBold));
    kill_->setAutoRepeat(false);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 4, 0);
    row->setSpacing(8);
    for (QWidget* part : std::initializer_list<QWidget*>{guard, link_, badge_, killButton_}) {
        row->addWidget(part);
    }
    connect(&desk, &LiveDesk::changed, this, &AccountBar::refresh);
    refresh();
}

AccountBar::Sign AccountBar::accountSign() const {
    const live::Status& status = desk_.status();
    if (status.paper) {
        return {desk_.isPractice() ? tr("PAPER · PRACTICE") : tr("PAPER"), Tone::Accent};
    }
    if (!status.link.account) {
        return {tr("NO ACCOUNT")};
    }
    const QString login = QString::number(status.link.account->id.login);
    return desk_.isReal() ? Sign{tr("REAL %1").arg(login), Tone::Down} : Sign{tr("DEMO %1").arg(login), Tone::Warning};
}

AccountBar::Sign AccountBar::linkSign() const {
    using State = live::LinkStatus::State;
    const live::Status& status = desk_.status();
    if (desk_.session() == nullptr) {
        return {desk_.isStarting() ? tr("Starting…") : tr("Not running")};
    }
    switch (status.link.state) {
    case State::Offline: return {status.link.account ? tr("LINK LOST") : tr("NO LINK"), Tone::Down};
    case State::Rejected: return {tr("LINK REFUSED"), Tone::Down};
    case State::OtherAccount: return {tr("OTHER ACCOUNT"), Tone::Down};
    case State::NoBroker: return {tr("NO BROKER"), Tone::Down};
    case State::Syncing: return {tr("Syncing…"), Tone::Warning};
    case State::ReadOnly: return status.paper ? Sign{tr("Linked"), Tone::Up} : Sign{tr("Read only"), Tone::Warning};
    case State::Ready: break;
    }
    if (status.replay) {
        return {desk_.hasEnded()   ? tr("Ended")
                : !status.playing  ? tr("Paused")
                : status.synthetic ? tr("Synthetic")
                                   : tr("Replay")};
    }
    const bool trades = status.paper ? status.link.clockAgrees : status.link.takesEntries();
    return trades ? Sign{tr("Linked"), Tone::Up} : Sign{tr("No entries"), Tone::Warning};
}

QString AccountBar::killReport() const {
    const live::Status& status = desk_.status();
    if (desk_.session() == nullptr || !status.balance) {
        return tr("THE KILL SWITCH IS ON. No account is connected, so what is open is not known. It is closed once "
                  "Glassbox reaches it.");
    }
    QStringList ours;
    QStringList others;
    for (const live::HoldingStatus& held : status.holdings) {
        (held.owner == live::HoldingStatus::Owner::Foreign ? others : ours).append(DeskWords::holding(held));
    }
    const auto listed = [](const QStringList& all) {
        constexpr qsizetype most = 4;
        const QString first = all.mid(0, most).join(u", ");
        return all.size() > most ? tr("%1 and %2 more").arg(first).arg(all.size() - most) : first;
    };
    const QString report =
        ours.empty() ? tr("THE KILL SWITCH IS ON. Nothing of Glassbox's is open, and nothing opens until you reset it.")
                     : tr("THE KILL SWITCH IS ON. Still open, and tried until it is closed: %1.").arg(listed(ours));
    return others.empty() ? report : report + u' ' + tr("Not Glassbox's, and left open: %1.").arg(listed(others));
}

QString AccountBar::trouble() const {
    const live::Status& status = desk_.status();
    QStringList lines;
    if (const Sign link = linkSign(); link.tone == Tone::Down || link.tone == Tone::Warning) {
        const bool showsOld = link.tone == Tone::Down && status.balance;
        lines.append(tr("%1 · %2").arg(link.text, toQt(status.link.advice)) +
                     (showsOld ? u' ' + tr("Prices and positions are as last heard.") : QString()));
    }
    if (status.killSwitch) {
        lines.append(killReport());
    }
    if (status.guard.tripped) {
        lines.append(
            tr("THE ACCOUNT GUARD HAS TRIPPED. A loss limit, or the margin before it, is reached, so nothing opens."));
    }
    if (status.storeFailed) {
        lines.append(tr("The workspace's disk cannot be written to, so nothing is opened. Exits still go."));
    }
    return lines.join(u'\n');
}

void AccountBar::askToSwitch() {
    if (desk_.status().killSwitch) {
        askToConfirm(window(),
                     {tr("Reset the kill switch"), tr("Armed playbooks and the ticket will be able to trade again."),
                      tr("Reset")},
                     [this] { desk_.setKillSwitch(false); });
        return;
    }
    askToConfirm(window(),
                 {tr("Kill switch"),
                  tr("This stops all entries, cancels Glassbox's orders and closes its positions, the ticket's too. It "
                     "leaves what was opened in the terminal. It holds for the whole workspace, paper and real alike, "
                     "until you reset it."),
                  tr("Close everything")},
                 [this] {
                     desk_.setKillSwitch(true);
                     emit killed();
                 });
}

void AccountBar::refresh() {
    const live::Status& status = desk_.status();
    const Sign account = accountSign();
    badge_->setText(account.text);
    badge_->setToolTip(status.paper ? tr("No order reaches a broker.")
                                    : tipText(toQt(status.link.account.value_or(live::AccountInfo{}).id.server)));
    setTone(badge_, account.tone);
    const Sign link = linkSign();
    link_->setText(QStringLiteral("● ") + link.text);
    link_->setToolTip(tipText(toQt(status.link.advice)));
    setTone(link_, link.tone);
    kill_->setText(status.killSwitch ? tr("Reset the kill switch") : tr("Kill switch"));
    kill_->setIconText(status.killSwitch ? tr("KILLED") : tr("Kill"));
    setTone(killButton_, status.killSwitch ? Tone::Down : Tone::Plain);
}

} // namespace gb::ui
