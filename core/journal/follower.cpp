#include "core/journal/follower.h"

#include "core/journal/market_reader.h"
#include "core/playbook/machine.h"
#include "core/playbook/memento.h"

namespace gb::journal {

namespace events = engine::events;
using Action = ManagementEvent::Action;

Record completed(Draft draft, const MarketReader& market, const sim::Costs& costs) {
    auto& [entry, snapshots] = draft.record;
    snapshots.atEntry = market.snapshot(entry.openTime);
    snapshots.atExit = market.snapshot(draft.trade.exitTime);
    market.addContext(entry);
    const Excursions excursions = measureExcursions(draft.trade, draft.fills, market.history(), costs);
    entry.adverse = excursions.adverse;
    entry.favourable = excursions.favourable;
    return std::move(draft.record);
}

Follower::Follower(const playbook::Playbook& playbook, const engine::State& state, std::size_t instance,
                   const History& history, std::vector<Draft>& finished, const MarketReader* market)
    : playbook_(playbook),
      state_(state),
      index_(instance),
      instance_(state.instances[instance]),
      history_(history),
      symbol_(history.symbol),
      finished_(finished),
      market_(market),
      checks_(playbook.rules.size()) {}

void Follower::record(const engine::Event& event) {
    if (event.instance == index_) {
        std::visit([this](const auto& what) { hear(what); }, event.what);
    }
}

void Follower::hear(const events::RuleChecked& rule) {
    checks_[rule.rule] = {rule.left, rule.right, rule.passed};
}

void Follower::hear(const events::PhaseChanged& change) {
    if (change.cause != events::PhaseChanged::Cause::Transition) {
        return;
    }
    const playbook::Phase& phase = playbook_.phases[change.from];
    if (const playbook::Transition& transition = phase.transitions[change.transition]; transition.entry()) {
        const playbook::Condition& condition = transition.condition;
        const auto checks = std::span(checks_).first(condition.endRule).subspan(condition.firstRule);
        memory_.signal = {
            .setup = setupOf(phase, transition), .signalTime = quote().time, .checks = {checks.begin(), checks.end()}};
    }
}

// A signal is bound to its order only here: one that reverses comes while the trade before it is still open.
void Follower::hear(const events::RequestSent& sent) {
    if (const auto* open = std::get_if<engine::Request::Open>(&sent.request.what)) {
        if (playbook_.conditionCount == 0) { // A rulebook's model, which enters with no transition.
            memory_.signal = {.setup = described(playbook_.phases[machine().phase()], nullptr),
                              .signalTime = quote().time};
        }
        memory_.ordered = memory_.signal;
        memory_.orderPrice = open->order.price;
    }
}

void Follower::hear(const events::PositionOpened& opened) {
    const engine::Order& order = opened.order;
    if (!memory_.ordered.setup) {
        return; // A recording can start after its order was sent.
    }
    memory_.open = {{memory_.ordered, {.variables = variables(*memory_.ordered.setup)}}};
    if (order.type != engine::OrderType::Market &&
        !triggers(order.type, order.side, memory_.orderPrice, quote().openingPrice(order.side))) {
        const Ticks bid = memory_.orderPrice - (order.side == engine::Side::Buy ? quote().spread() : 0);
        memory_.open.fills.insideBar = engine::Quote{quote().time, bid, bid + quote().spread()};
    }
    const engine::Quote atFill = memory_.open.fills.insideBar.value_or(quote());
    Entry& entry = memory_.open.record.entry;
    entry.ticket = opened.ticket;
    entry.side = order.side;
    entry.orderType = order.type;
    entry.lots = entry.lotsRemaining = symbol_.toLots(order.lots);
    entry.openTime = atFill.time;
    entry.openPrice = symbol_.toPrice(order.price);
    entry.bid = symbol_.toPrice(atFill.bid);
    entry.ask = symbol_.toPrice(atFill.ask);
    entry.initialLevels = entry.finalLevels = inPrices(order.levels);
}

void Follower::hear(const events::LevelsChanged& changed) {
    const Levels after = inPrices(changed.levels);
    const Levels before = std::exchange(memory_.open.record.entry.finalLevels, after);
    if (ifKnown(before.stop) != ifKnown(after.stop)) {
        const bool trailed = instance_.holding->trade.stopKind == engine::StopKind::Trailed;
        note(trailed ? Action::TrailStop : Action::ModifyStop, changed.rule, before.stop, after.stop);
    }
    if (ifKnown(before.target) != ifKnown(after.target)) {
        note(Action::ModifyTarget, changed.rule, before.target, after.target);
    }
}

void Follower::hear(const events::PartClosed& part) {
    const double remaining = symbol_.toLots(instance_.holding->order.lots);
    note(Action::PartialClose, part.rule, std::exchange(memory_.open.record.entry.lotsRemaining, remaining), remaining,
         symbol_.toPrice(part.price));
}

void Follower::hear(const events::InputReceived& received) {
    const auto* answer = std::get_if<engine::Answer>(&received.input.what);
    if (const auto* closed = answer ? std::get_if<engine::Answer::Closed>(&answer->what) : nullptr) {
        memory_.open.fills.closes.push_back(closed->price);
    }
}

void Follower::hear(const events::TradeClosed& closed) {
    const engine::Trade& trade = closed.trade;
    Entry& entry = memory_.open.record.entry;
    entry.exit = Exit{trade.exitTime, trade.exitPrice(symbol_), trade.exitReason, trade.stopKind};
    // A broker can fill an order in several parts.
    entry.lots = symbol_.toLots(trade.lots);
    entry.openPrice = symbol_.toPrice(trade.entryPrice);
    entry.lotsRemaining = 0;
    entry.profit = trade.netProfit();
    entry.commission = trade.commission;
    entry.swap = trade.swap;
    memory_.open.trade = trade;
    if (Draft draft = std::exchange(memory_.open, {}); draft.record.entry.setup) {
        finished_.push_back(std::move(draft));
    }
}

const playbook::Machine& Follower::machine() const {
    return dynamic_cast<const playbook::Machine&>(*instance_.logic);
}

Levels Follower::inPrices(const engine::Levels& levels) const {
    return {levels.stop ? symbol_.toPrice(*levels.stop) : noValue,
            levels.target ? symbol_.toPrice(*levels.target) : noValue};
}

/// By name, since the playbook may have been reloaded while the order waited.
decltype(Snapshots::variables) Follower::variables(const Setup& setup) const {
    const playbook::Memento::Variables now = machine().save(false).place.variables;
    decltype(Snapshots::variables) values;
    for (const std::string& name : setup.variables) {
        const auto found = std::ranges::find(now, name, &playbook::Memento::Variables::value_type::first);
        values.push_back(found == now.end() ? playbook::Memento::Value(noValue) : found->second);
    }
    return values;
}

void Follower::note(Action action, std::string_view rule, double before, double after, double price) {
    memory_.open.record.entry.management.push_back(
        {quote().time, action, std::string(rule), playbook_.phases[machine().phase()].name, before, after, price});
}

std::shared_ptr<const Setup> Follower::setupOf(const playbook::Phase& phase, const playbook::Transition& transition) {
    auto& known = setups_[transition.condition.id];
    return known = known ? known : described(phase, &transition);
}

std::shared_ptr<const Setup> Follower::described(const playbook::Phase& phase,
                                                 const playbook::Transition* transition) const {
    Setup setup{.playbookId = playbook_.id,
                .playbookName = playbook_.name,
                .symbol = symbol_.name,
                .digits = symbol_.digits,
                .pipSize = symbol_.pipSize,
                .currency = state_.account.currency,
                .serverClock = history_.clock,
                .synthetic = history_.synthetic,
                .phase = phase.name,
                .nextPhase = phase.name};
    if (transition != nullptr) {
        setup.nextPhase = playbook_.phases[transition->to].name;
        for (std::size_t index = transition->condition.firstRule; index < transition->condition.endRule; ++index) {
            const playbook::Rule& rule = playbook_.rules[index];
            setup.rules.push_back({std::string(rule.left.text()), std::string(rule.operatorName()),
                                   std::string(rule.right.text()), rule.description});
        }
    }
    std::ranges::transform(playbook_.variables, std::back_inserter(setup.variables), &playbook::Variable::name);
    if (market_ != nullptr) {
        market_->describe(setup);
    }
    return std::make_shared<const Setup>(std::move(setup));
}

} // namespace gb::journal
