#include "ui/live/trading/holding_dialogs.h"

#include "ui/live/desk_dialog.h"
#include "ui/live/desk_words.h"
#include "ui/live/live_desk.h"

#include <QLineEdit>

namespace gb::ui {

tl::unexpected<Problem> HoldingDialogs::gone() {
    return fail(tr("It is no longer held.").toStdString(), {});
}

double HoldingDialogs::halfOf(const live::Status& status, const live::HoldingStatus& held) {
    const live::SymbolInfo* info = infoOf(status, held.symbol);
    const double half = info != nullptr ? info->spec.toLots(info->spec.toLotSteps(held.lots) / 2) : 0;
    // Never 0, which would close all of it.
    return half > 0 ? half : held.lots / 2;
}

void HoldingDialogs::changeLevels(LiveDesk& desk, const live::HoldingStatus& held, QWidget* parent) {
    const auto text = [&](double level) {
        return level > 0 ? DeskWords::price(infoOf(desk.status(), held.symbol), level) : QString();
    };
    auto* dialog = new DeskDialog("levelsDialog", DeskWords::holding(held), tr("Change"), desk, parent);
    const QLineEdit* stop = dialog->addField("newStop", tr("Stop loss"), text(held.levels.stop));
    const QLineEdit* target = dialog->addField("newTarget", tr("Target"), text(held.levels.target));
    const auto levels = std::make_shared<live::PriceLevels>();
    const auto verdict = [&desk, stop, target, levels, id = held.id]() -> Result<QString> {
        const live::Status& status = desk.status();
        const live::HoldingStatus* now = status.findHolding(id);
        const live::SymbolInfo* info = now != nullptr ? infoOf(status, now->symbol) : nullptr;
        if (info == nullptr) {
            return gone();
        }
        const auto newStop = DeskWords::readLevel(stop->text(), tr("The stop"), *info);
        const auto newTarget = DeskWords::readLevel(target->text(), tr("The target"), *info);
        if (!newStop || !newTarget) {
            return fail(newStop ? newTarget.error() : newStop.error());
        }
        *levels = {*newStop, *newTarget};
        const auto stake = [&](double level) {
            return DeskWords::stake(status,
                                    live::profitAt(*info, status.currency, now->side, now->lots, now->price, level));
        };
        return live::checkLevels(status, id, *levels).map([&] {
            return QString((*newStop > 0 ? tr("At the stop: %1.").arg(stake(*newStop))
                                         : tr("With no stop, nothing limits the loss.")) +
                           (*newTarget > 0 ? u'\n' + tr("At the target: %1.").arg(stake(*newTarget)) : QString()));
        });
    };
    dialog->ask(verdict, [&desk, held, levels] {
        desk.askFor(held.id, tr("The levels were not changed: %1.").arg(DeskWords::holding(held)),
                    [&](LiveDesk::Session& session) { return session.setLevels(held.id, *levels); });
    });
}

void HoldingDialogs::closePart(LiveDesk& desk, const live::HoldingStatus& held, QWidget* parent) {
    auto* dialog = new DeskDialog("closePartDialog", DeskWords::holding(held), tr("Close"), desk, parent);
    const QLineEdit* size =
        dialog->addField("lotsToClose", tr("Lots to close"), DeskWords::lots(halfOf(desk.status(), held)));
    const auto lots = [size] { return DeskWords::read(size->text(), tr("The size")); };
    const auto verdict = [&desk, lots, id = held.id] {
        return lots()
            .and_then([&](double typed) { return live::checkClose(desk.status(), id, typed); })
            .map([](double left) {
                return left > 0 ? tr("%1 lots stay open.").arg(DeskWords::lots(left)) : tr("That closes all of it.");
            });
    };
    dialog->ask(verdict, [&desk, held, lots] {
        if (const auto typed = lots()) {
            desk.askFor(held.id, tr("Not closed: %1.").arg(DeskWords::holding(held)),
                        [&](LiveDesk::Session& session) { return session.closePosition(held.id, *typed); });
        }
    });
}

} // namespace gb::ui
