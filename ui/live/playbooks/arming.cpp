#include "ui/live/playbooks/arming.h"

#include "core/live/ticket.h"
#include "core/sim/models.h"
#include "core/workspace/rulebooks.h"
#include "ui/live/desk_dialog.h"
#include "ui/live/desk_words.h"
#include "ui/live/live_desk.h"
#include "ui/live/playbooks/playbook_choice.h"
#include "ui/live/trading/holding_dialogs.h"
#include "ui/widgets/confirmation.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace gb::ui {
namespace {

using playbook::Autonomy;

enum class Armable : std::uint8_t { Playbook, GatedPlaybook, Models };

struct ArmOrder {
    std::shared_ptr<const playbook::Playbook> playbook; ///< Null if the rulebook's models are to trade.
    std::shared_ptr<const rulebook::Rulebook> rules;
    Autonomy autonomy = Autonomy::SignalOnly;
    std::vector<std::string> symbols;

    [[nodiscard]] std::string id() const { return playbook ? playbook->id : sim::standInId(rules->file); }
};

QComboBox* addDialogPick(DeskDialog& dialog, const char* name, const QString& title) {
    auto* pick = new QComboBox;
    pick->setObjectName(QLatin1String(name));
    setRole(pick, "pick");
    dialog.form().addRow(title, pick);
    QObject::connect(pick, &QComboBox::currentIndexChanged, &dialog, &DeskDialog::judge);
    return pick;
}

/// The playbook's own symbols that the market has, or else `fallback`.
QString armableSymbols(const playbook::Playbook& playbook, const live::Status& status, const std::string& fallback) {
    QStringList names;
    for (const std::string& symbol : playbook.symbols) {
        if (!status.replay || !status.brokerSymbols ||
            std::ranges::any_of(*status.brokerSymbols,
                                [&](const auto& each) { return sameInstrument(each, symbol); })) {
            names.append(toQt(symbol));
        }
    }
    return names.empty() ? toQt(fallback) : names.join(u", ");
}

QString armingConsequence(const LiveDesk& desk, const ArmOrder& order) {
    const live::Status& status = desk.status();
    const std::array what{Arming::tr("It alerts you to each entry and exit, and sends nothing."),
                          Arming::tr("Each entry waits for your approval. Exits and management are automatic."),
                          Arming::tr("It enters, manages and exits without asking.")};
    QString words = what.at(static_cast<std::size_t>(order.autonomy));
    if (order.autonomy != Autonomy::SignalOnly) {
        words += u' ' + (status.paper    ? Arming::tr("It trades on paper.")
                         : desk.isReal() ? Arming::tr("It trades REAL money, so you will be asked once more.")
                                         : Arming::tr("It trades on the demo account."));
    }
    const auto armed = std::ranges::find(status.instances, order.id(), &live::InstanceStatus::playbookId);
    if (armed != status.instances.end()) {
        words += u' ' + Arming::tr("This text replaces the version that is armed.");
        words += armed->rulebook && !order.rules ? u' ' + Arming::tr("It stays under its rulebook.") : QString();
    }
    return words;
}

void sendArming(LiveDesk& desk, const ArmOrder& order, std::int64_t confirmedLogin) {
    desk.ask(Arming::tr("%1 was not armed.").arg(toQt(order.id())), [&](LiveDesk::Session& session) {
        return session.armUnder(order.rules, order.playbook, order.autonomy, order.symbols, confirmedLogin);
    });
}

void confirmArming(LiveDesk& desk, const ArmOrder& order, QWidget* parent) {
    const auto& account = desk.status().link.account;
    if (!account || !desk.isReal() || order.autonomy == Autonomy::SignalOnly) {
        sendArming(desk, order, 0);
        return;
    }
    askToConfirm(parent,
                 {Arming::tr("Arm on a REAL account"),
                  toQt(order.playbook ? live::worstCase(*order.playbook, desk.status())
                                      : live::worstCase(*order.rules, desk.status())),
                  Arming::tr("Arm on REAL %1").arg(account->id.login)},
                 [&desk, order, login = account->id.login] { sendArming(desk, order, login); });
}

} // namespace

void Arming::askToArm(const Shell& shell, LiveDesk& desk, const QString& path, const std::string& symbol,
                      QWidget* parent) {
    auto* dialog = new DeskDialog("armDialog", tr("Arm a playbook or a rulebook"), tr("Arm"), desk, parent);
    const bool ofRules = workspace::isRulebookPath(path.toStdString());
    QComboBox* what = addDialogPick(*dialog, "armWhat", tr("Arm"));
    what->addItems({tr("A playbook"), tr("A playbook, gated by a rulebook"), tr("A rulebook's models")});
    auto* choice = new PlaybookChoice(shell, ofRules ? QString() : path);
    dialog->form().addRow(tr("Playbook"), choice);
    auto* rules = new PlaybookChoice(shell, ofRules ? path : QString(), PlaybookChoice::Of::Rulebooks);
    dialog->form().addRow(tr("Rulebook"), rules);
    const auto isTo = [what](Armable other) { return what->currentIndex() == static_cast<int>(other); };
    const auto showRows = [=] {
        dialog->form().setRowVisible(choice, !isTo(Armable::Models));
        dialog->form().setRowVisible(rules, !isTo(Armable::Playbook));
    };
    QObject::connect(what, &QComboBox::currentIndexChanged, dialog, showRows);
    QObject::connect(rules, &PlaybookChoice::changed, dialog, &DeskDialog::judge);
    what->setCurrentIndex(static_cast<int>(ofRules ? Armable::Models : Armable::Playbook));
    showRows();
    QLineEdit* symbols = dialog->addField("armSymbols", tr("Symbols"), {});
    QComboBox* autonomy = addDialogPick(*dialog, "armAutonomy", tr("Autonomy"));
    for (const Autonomy level : {Autonomy::SignalOnly, Autonomy::SemiAuto, Autonomy::FullAuto}) {
        autonomy->addItem(QStringLiteral("%1 (%2)").arg(DeskWords::autonomy(level), toQt(live::nameOf(level))));
    }
    // Whatever the file says, nothing reaches a broker unless the user chooses it here.
    autonomy->setCurrentIndex(static_cast<int>(desk.status().paper ? Autonomy::FullAuto : Autonomy::SignalOnly));
    const auto suggestSymbols = [=, &desk] {
        // A rulebook names no symbols, so its models get the chart's.
        if (!symbols->isModified() && (isTo(Armable::Models) || choice->playbook())) {
            symbols->setText(isTo(Armable::Models) ? toQt(symbol)
                                                   : armableSymbols(*choice->playbook(), desk.status(), symbol));
        }
        dialog->judge();
    };
    QObject::connect(choice, &PlaybookChoice::changed, dialog, suggestSymbols);
    QObject::connect(what, &QComboBox::currentIndexChanged, dialog, suggestSymbols);
    symbols->setText(toQt(symbol));
    const auto order = [=] {
        ArmOrder asked{isTo(Armable::Models) ? nullptr : choice->playbook(),
                       isTo(Armable::Playbook) ? nullptr : rules->rulebook(),
                       static_cast<Autonomy>(autonomy->currentIndex())};
        for (const QString& name : symbols->text().split(u',')) {
            if (!name.trimmed().isEmpty()) {
                asked.symbols.push_back(name.trimmed().toStdString());
            }
        }
        return asked;
    };
    const auto verdict = [order, isTo, &desk]() -> Result<QString> {
        const ArmOrder asked = order();
        // An arming that waited for the link would start at a moment, and on an account, that nobody had seen.
        if (!desk.status().balance || desk.status().link.state == live::LinkStatus::State::Offline) {
            return fail(tr("The account is not connected.").toStdString(), {});
        }
        const bool isRead = (asked.playbook || isTo(Armable::Models)) && (asked.rules || isTo(Armable::Playbook));
        if (!isRead || asked.symbols.empty()) {
            return fail(isRead ? tr("Name the symbols, with commas between them.").toStdString() : "", {});
        }
        return armingConsequence(desk, asked);
    };
    dialog->ask(verdict, [order, &desk, parent] { confirmArming(desk, order(), parent); });
}

void Arming::askToHandOver(const Shell& shell, LiveDesk& desk, const live::HoldingStatus& held, QWidget* parent) {
    auto* dialog = new DeskDialog("handOverDialog", DeskWords::holding(held), tr("Hand over"), desk, parent);
    auto* choice = new PlaybookChoice(shell, {});
    dialog->form().addRow(tr("Playbook"), choice);
    QComboBox* phase = addDialogPick(*dialog, "handOverPhase", tr("Phase"));
    QObject::connect(choice, &PlaybookChoice::changed, dialog, [=] {
        phase->clear();
        if (choice->playbook()) {
            for (const std::string& name : live::managingPhases(*choice->playbook(), held.side)) {
                phase->addItem(toQt(name));
            }
        }
        dialog->judge();
    });
    const auto verdict = [=, &desk]() -> Result<QString> {
        if (desk.status().findHolding(held.id) == nullptr) {
            return HoldingDialogs::gone();
        }
        if (!choice->playbook() || phase->count() == 0) {
            return fail(choice->playbook() ? tr("No phase of it manages a position on this side.").toStdString() : "",
                        {});
        }
        return tr(
            "From the next bar on, this phase moves the levels and closes the position without asking. The playbook "
            "opens nothing.");
    };
    dialog->ask(verdict, [=, &desk] {
        desk.askFor(held.id, tr("Not handed over: %1.").arg(DeskWords::holding(held)), [&](LiveDesk::Session& session) {
            return session.handOver(held.id, choice->playbook(), phase->currentText().toStdString());
        });
    });
}

} // namespace gb::ui
