#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/live/commentary.h"
#include "core/live/scenery_keeper.h"
#include "core/live/trader.h"
#include "core/research/narration.h"
#include "core/research/rulebook_view.h"
#include "core/rulebook/refusals.h"
#include "core/rulebook/words.h"

// What a trader tells the user.
namespace gb::live {

namespace events = engine::events;

void Trader::tell(Notice::Level level, std::string text, Notice::Kind kind, const engine::Order* order) {
    const SymbolSpec& spec = prices_.spec();
    const bool byHand = team_.standing == Standing::ByHand;
    if (const auto own = model()) {
        text = research::labelOf(*own) + ": " + text;
    }
    Notice notice{level, 0, byHand ? "" : team_.playbook->id, record_.symbol, std::move(text), kind};
    if (order != nullptr) {
        notice.order = OpenOrder{spec.name,
                                 order->side,
                                 order->type,
                                 spec.toLots(order->lots),
                                 spec.toPrice(order->price),
                                 inPrices(order->levels, prices_.spec())};
    }
    context_.tell(std::move(notice));
}

void Trader::record(const engine::Event& event) {
    const auto* received = std::get_if<events::InputReceived>(&event.what);
    const auto* answer = received != nullptr ? std::get_if<engine::Answer>(&received->input.what) : nullptr;
    if (answer != nullptr) {
        context_.heard.emplace_back(key_, *answer);
    } else if (const auto* moved = std::get_if<events::PhaseChanged>(&event.what)) {
        lastChange_ = *moved;
    }
    if (const auto* refused = answer != nullptr ? std::get_if<engine::Answer::Refused>(&answer->what) : nullptr) {
        // An exit is refused again and again while the market is closed.
        if (std::exchange(lastRefusal_, refused->reason) != refused->reason || answer->request == answer->ticket) {
            tell(Notice::Level::Alert, Text::tr("Not carried out: {0}", refused->reason));
        }
        return;
    }
    if (answer != nullptr) {
        lastRefusal_.clear();
    }
    std::string sentence = research::narrate(event, *team_.playbook, prices_.spec());
    if (sentence.empty() ||
        (team_.standing == Standing::ByHand && std::holds_alternative<events::PhaseChanged>(event.what))) {
        return;
    }
    const bool isSignal = team_.autonomy == playbook::Autonomy::SignalOnly &&
                          (std::holds_alternative<events::LevelsChanged>(event.what) ||
                           std::holds_alternative<events::PartClosed>(event.what) ||
                           std::holds_alternative<events::TradeClosed>(event.what) ||
                           std::holds_alternative<events::OrderEnded>(event.what));
    const bool alerts = isSignal || std::holds_alternative<events::Halted>(event.what);
    tell(alerts ? Notice::Level::Alert : Notice::Level::Info,
         isSignal ? Text::tr("Signal: {0}", sentence) : std::move(sentence),
         isSignal ? Notice::Kind::Signal : Notice::Kind::Other);
}

/// The rules that held for its latest entry, or the story of its setup.
std::string Trader::reasons() const {
    if (model() && holding()) {
        const rulebook::Setup* setup = reading_->setupBehind(holding()->order, state().time);
        return setup == nullptr ? "" : joined(storyOf(*setup, team_.rules->first(), prices_.spec()), " ");
    }
    const journal::Entry& signal = follower_->memory().ordered;
    std::vector<std::string> held;
    for (std::size_t index = 0; signal.setup && index < signal.checks.size(); ++index) {
        const journal::Rule& rule = signal.setup->rules[index];
        if (const journal::Check& check = signal.checks[index]; check.passed) {
            held.push_back(fmt::format("{} ({:g} {} {:g})", rule.description.empty() ? rule.text() : rule.description,
                                       check.left, rule.comparison, check.right));
        }
    }
    return Text::tr("Because: {0}.", joined(held, "; "));
}

InstanceStatus Trader::status() const {
    InstanceStatus status{team_.playbook->id, team_.playbook->file, prices_.spec(), team_.autonomy,
                          saved().machine.place};
    engine::State shared = state();
    shared.ledgers.front() = team_.ledger;
    shared.killSwitch = context_.killSwitch; // One that has just been armed has yet to hear of it.
    const auto halt = shared.halt(0);
    status.obstacle = halt ? halt->code : obstacle(false);
    if (const rulebook::Referee* referee = rulebook::Referee::of(shared)) {
        status.rulebook = team_.rules->versions.front().rulebook;
        const std::vector<rulebook::Check> checks = referee->conditions(0, shared);
        const auto failed = std::ranges::find(checks, false, &rulebook::Check::passed);
        if (status.obstacle.empty() || status.obstacle == rulebook::refusals::outranked) {
            status.obstacle = failed == checks.end() ? "" : failed->facts.code;
        }
    }
    if (const auto& holding = instance().holding) {
        status.order = holding->order;
        status.order->origin = {}; // It points into the playbook.
        status.isOpen = holding->stage == engine::Holding::Stage::Open;
        status.profit = floatingProfit();
    }
    if (record_.proposal) {
        status.proposal = record_.proposal->number;
        status.proposalExpires = endOf(*record_.proposal);
        status.reasons = reasons();
    }
    status.playbook = team_.playbook;
    status.standing = team_.standing;
    status.lastChange = lastChange_;
    status.remarks = commentary_ ? commentary_->remarks() : nullptr;
    status.scenery = scenery_ ? scenery_->recent() : nullptr;
    return status;
}

Cents Trader::floatingProfit() const {
    const auto& held = holding();
    if (!held || held->stage != engine::Holding::Stage::Open) {
        return 0;
    }
    const engine::Order& open = held->order;
    return state().market.profit(0, open.side, open.lots, open.price, prices_.latest().closingPrice(open.side));
}

Cents Trader::margin() const {
    const auto& held = holding();
    return held && holds() && !record_.proposal ? roundCents(state().marginCents(0, held->order)) : 0;
}

std::optional<HoldingStatus> Trader::holdingStatus() const {
    using Stage = engine::Holding::Stage;
    using Shown = HoldingStatus::Stage;
    const auto& held = holding();
    if (!held || !holds() || record_.proposal) {
        return std::nullopt;
    }
    const SymbolSpec& spec = prices_.spec();
    const engine::Order& order = held->order;
    const bool byHand = team_.standing == Standing::ByHand;
    const Dealing& dealing = record_.dealing;
    const Shown unfilled = held->stage == Stage::Resting ? Shown::Pending : Shown::Sending;
    return HoldingStatus{.id = key_,
                         .ticket = dealing.position != 0 ? dealing.position : dealing.brokerOrder,
                         .stage = held->stage == Stage::Open ? Shown::Open : unfilled,
                         .owner = byHand ? HoldingStatus::Owner::Manual : HoldingStatus::Owner::Playbook,
                         .playbookId = byHand ? "" : team_.playbook->id,
                         .symbol = spec.name,
                         .side = order.side,
                         .type = order.type,
                         .lots = spec.toLots(order.lots),
                         .price = spec.toPrice(order.price),
                         .levels = inPrices(order.levels, prices_.spec()),
                         .profit = floatingProfit(),
                         .opened = held->trade.entryTime,
                         .isClosing = held->exit.has_value()};
}

} // namespace gb::live
