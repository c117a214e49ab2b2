#include "ui/live/trading/positions_panel.h"

#include "ui/live/desk_words.h"
#include "ui/live/live_desk.h"
#include "ui/live/playbooks/arming.h"
#include "ui/live/trading/holding_dialogs.h"
#include "ui/widgets/content_slot.h"
#include "ui/widgets/figures.h"

#include <QBoxLayout>
#include <QMenu>

namespace gb::ui {
namespace {

using Held = live::HoldingStatus;

DeskTable::Cell ownerCell(const Held& held) {
    const QString number = held.ticket != 0 ? PositionsPanel::tr("Ticket %1. ").arg(held.ticket) : QString();
    switch (held.owner) {
    case Held::Owner::Playbook: return {toQt(held.playbookId), Tone::Accent, number + toQt(held.playbookId)};
    case Held::Owner::Foreign:
        return {PositionsPanel::tr("Terminal"), Tone::Dim,
                number + PositionsPanel::tr("Glassbox did not open it, so the kill switch leaves it.")};
    case Held::Owner::Stray:
        return {PositionsPanel::tr("Unmanaged"), Tone::Warning,
                number + PositionsPanel::tr("It is this workspace's, but nothing manages it.")};
    case Held::Owner::Manual: break;
    }
    return {PositionsPanel::tr("You"), Tone::Dim, number};
}

bool isHandedOver(const live::Status& status, const Held& held) {
    return std::ranges::any_of(status.instances, [&](const live::InstanceStatus& each) {
        return each.standing == live::Standing::Handed && each.playbookId == held.playbookId &&
               each.symbol.name == held.symbol;
    });
}

} // namespace

PositionsPanel::PositionsPanel(const Shell& shell, LiveDesk& desk, QWidget* view)
    : shell_(shell),
      desk_(desk),
      table_(new DeskTable("positionsTable", tr("Positions and orders"),
                           {{tr("Symbol"), Qt::AlignLeft},
                            {tr("Side"), Qt::AlignLeft},
                            {tr("Lots")},
                            {tr("Price"), Qt::AlignRight, 2},
                            {tr("Stop")},
                            {tr("Target"), Qt::AlignRight, 1},
                            {tr("Profit")},
                            {tr("By"), Qt::AlignLeft, 3},
                            {},
                            {},
                            {},
                            {}})),
      slot_(new ContentSlot(table_)),
      figures_(new QHBoxLayout),
      balance_(addFigure("balance", tr("Balance"))),
      equity_(addFigure("equity", tr("Equity"))),
      floating_(addFigure("floating", tr("Open profit"))),
      atStops_(addFigure("atStops", tr("From here to the stops"))),
      freeMargin_(addFigure("freeMargin", tr("Free margin"))) {
    figures_->setContentsMargins(8, 5, 8, 2);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(figures_);
    column->addWidget(slot_, 1);
    addCommands(view);
    table_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(table_, &QWidget::customContextMenuRequested, this, [this] { press(table_->selectedKey(), More); });
    connect(table_, &DeskTable::buttonClicked, this, &PositionsPanel::press);
    connect(table_, &DeskTable::rowChosen, this, [this] {
        enableCommands();
        if (const Held* held = selected()) {
            emit symbolChosen(std::string(held->symbol));
        }
    });
    connect(&desk, &LiveDesk::changed, this, &PositionsPanel::refresh);
    refresh();
}

QLabel* PositionsPanel::addFigure(const char* name, const QString& title) {
    QLabel* value = makeLabel({}, Tone::Plain, scaledFont(1.15, QFont::DemiBold));
    value->setObjectName(QLatin1String(name));
    value->setAccessibleDescription(title);
    auto* column = new QVBoxLayout;
    column->setSpacing(0);
    for (QLabel* label : {makeLabel(title, Tone::Dim, scaledFont(0.92)), value}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        column->addWidget(label);
    }
    figures_->addLayout(column, figures_->count() == 0
                                    ? 22
                                    : std::max(static_cast<int>(title.size()), 16)); // The first has the currency.
    return value;
}

void PositionsPanel::addCommands(QWidget* view) {
    const auto add = [&](const ActionSpec& spec, const Act& act) {
        QAction* action = makeAction(view, spec, [this, act] {
            if (const Held* held = selected()) {
                act(Held(*held));
            }
        });
        action->setAutoRepeat(false);
        commands_.append(action);
        return action;
    };
    breakEven_ = add({"breakEven", tr("Move the stop to breakeven"), tr("Ctrl+B")}, [this](const Held& held) {
        desk_.askFor(held.id, tr("The stop was not moved: %1.").arg(DeskWords::holding(held)),
                     [&](LiveDesk::Session& session) { return session.breakEven(held.id); });
    });
    levels_ = add({"changeLevels", tr("Change the stop and target…"), tr("Ctrl+E")},
                  [this](const Held& held) { HoldingDialogs::changeLevels(desk_, held, this); });
    half_ = add({"closeHalf", tr("Close half"), tr("Ctrl+Shift+H")},
                [this](const Held& held) { close(held, HoldingDialogs::halfOf(desk_.status(), held)); });
    add({"closePart", tr("Close a part…"), tr("Ctrl+Shift+P")},
        [this](const Held& held) { HoldingDialogs::closePart(desk_, held, this); });
    close_ =
        add({"closeHolding", tr("Close or cancel"), tr("Ctrl+Shift+X")}, [this](const Held& held) { close(held, 0); });
    handOver_ = add({"handOver", tr("Hand to a playbook…"), tr("Ctrl+Shift+M")},
                    [this](const Held& held) { Arming::askToHandOver(shell_, desk_, held, this); });
    takeBack_ = add({"takeBack", tr("Take it back from the playbook"), tr("Ctrl+Shift+U")}, [this](const Held& held) {
        desk_.askFor(held.id, tr("Not taken back: %1.").arg(DeskWords::holding(held)),
                     [&](LiveDesk::Session& session) { return session.handOver(held.id, nullptr, {}); });
    });
}

const Held* PositionsPanel::selected() const {
    const QString key = table_->selectedKey();
    return key.isEmpty() ? nullptr : desk_.status().findHolding(key.toLongLong());
}

void PositionsPanel::enableCommands() {
    const Held* held = selected();
    const bool isFree =
        held != nullptr && held->stage != Held::Stage::Sending && !held->isClosing && !desk_.isBusy(held->id);
    for (QAction* action : std::as_const(commands_)) {
        const bool fits = isFree && (action == close_ || action == levels_ || held->stage == Held::Stage::Open);
        action->setEnabled(fits && (action != handOver_ || held->owner != Held::Owner::Playbook) &&
                           (action != takeBack_ || isHandedOver(desk_.status(), *held)));
    }
}

void PositionsPanel::press(const QString& key, int column) {
    table_->selectKey(key);
    enableCommands();
    if (column != More) {
        (column == BreakEven ? breakEven_ : column == Half ? half_ : close_)->trigger();
    } else if (selected() != nullptr) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addActions(commands_);
        menu->popup(QCursor::pos());
    }
}

void PositionsPanel::close(const Held& held, double lots) {
    if (held.stage != Held::Stage::Open) {
        desk_.askFor(held.id, tr("Not cancelled: %1.").arg(DeskWords::holding(held)),
                     [&](LiveDesk::Session& session) { return session.cancelOrder(held.id); });
        return;
    }
    desk_.askFor(held.id, tr("Not closed: %1.").arg(DeskWords::holding(held)),
                 [&](LiveDesk::Session& session) { return session.closePosition(held.id, lots); });
}

DeskTable::Row PositionsPanel::rowOf(const Held& held) const {
    const live::SymbolInfo* info = infoOf(desk_.status(), held.symbol);
    const bool isOpen = held.stage == Held::Stage::Open;
    const bool waits = held.stage == Held::Stage::Sending || held.isClosing || desk_.isBusy(held.id);
    const auto button = [waits](const QString& text, const QString& tip) {
        return DeskTable::Cell{text, waits ? Tone::Dim : Tone::Plain, tip, true};
    };
    DeskTable::Cell profit{signedText(toMoney(held.profit), 2), toneOf(toMoney(held.profit))};
    if (held.isClosing || !isOpen) {
        profit = {held.isClosing                       ? tr("closing…")
                  : held.stage == Held::Stage::Sending ? tr("sending…")
                                                       : tr("pending"),
                  waits ? Tone::Warning : Tone::Dim};
    }
    return {QString::number(held.id),
            {{toQt(held.symbol)},
             {DeskWords::kind(held.side, isOpen ? engine::OrderType::Market : held.type), toneOf(held.side)},
             {DeskWords::lots(held.lots)},
             {DeskWords::price(info, held.price)},
             held.levels.stop > 0 ? DeskTable::Cell{DeskWords::price(info, held.levels.stop)}
                                  : DeskTable::Cell{tr("none"), Tone::Warning},
             {DeskWords::price(info, held.levels.target)},
             profit,
             ownerCell(held),
             isOpen ? button(tr("BE"), breakEven_->toolTip()) : DeskTable::Cell{},
             isOpen ? button(tr("½"), half_->toolTip()) : DeskTable::Cell{},
             button(tr("✕"), close_->toolTip()),
             button(tr("…"), tr("More"))}};
}

void PositionsPanel::refresh() {
    const live::Status& status = desk_.status();
    const auto known = [&status](Cents cents) { return status.balance ? std::optional(toMoney(cents)) : std::nullopt; };
    const Cents balance = status.balance.value_or(0);
    balance_->setText(numberText(known(balance), 2) + u' ' + toQt(status.currency));
    equity_->setText(numberText(known(status.equity), 2));
    freeMargin_->setText(numberText(known(status.freeMargin), 2));
    Cents floating = 0;
    std::vector<DeskTable::Row> rows;
    rows.reserve(status.holdings.size());
    for (const Held& held : status.holdings) {
        floating += held.profit;
        rows.push_back(rowOf(held));
    }
    floating_->setText(signedText(known(floating), 2));
    setTone(floating_, toneOf(known(floating)));
    atStops_->setText(status.guard.withoutStop > 0 ? tr("Not limited") : signedText(known(-status.guard.atStops), 2));
    setTone(atStops_, status.guard.withoutStop > 0 ? Tone::Warning : Tone::Plain);
    table_->setRows(std::move(rows));
    if (status.holdings.empty()) {
        slot_->showHint(status.balance ? tr("Nothing is held. The ticket opens a position or places an order.")
                                       : tr("The account's positions are not known yet."),
                        nullptr);
    } else {
        slot_->showContent();
    }
    enableCommands();
}

} // namespace gb::ui
