#include "core/journal/recorder.h"

#include "core/journal/excursions.h"
#include "core/journal/market_reader.h"
#include "core/playbook/machine.h"

#include <map>

namespace gb::journal {
namespace {

namespace events = engine::events;
using Action = ManagementEvent::Action;

/// Follows one instance from the transition that asks for an entry to that trade's close.
class Follower {
public:
    Follower(const sim::Scenario& scenario, const engine::State& state, std::size_t instance, MarketReader market,
             std::vector<Record>& records)
        : scenario_(scenario),
          playbook_(scenario.playbook()),
          state_(state),
          instance_(state.instances[instance]),
          market_(std::move(market)),
          symbol_(market_.history().symbol),
          records_(records),
          checks_(playbook_.rules.size()) {}

    void hear(const events::RuleChecked& rule) { checks_[rule.rule] = {rule.left, rule.right, rule.passed}; }

    void hear(const events::PhaseChanged& change) {
        if (change.cause != events::PhaseChanged::Cause::Transition) {
            return;
        }
        const playbook::Phase& phase = playbook_.phases[change.from];
        if (const playbook::Transition& transition = phase.transitions[change.transition]; transition.entry()) {
            const playbook::Condition& condition = transition.condition;
            const auto checks = std::span(checks_).first(condition.endRule).subspan(condition.firstRule);
            signal_ = {.setup = setupOf(phase, transition),
                       .signalTime = quote().time,
                       .checks = {checks.begin(), checks.end()}};
        }
    }

    // A signal is bound to its order only here: one that reverses comes while the trade before it is still open.
    void hear(const events::RequestSent& sent) {
        if (const auto* open = std::get_if<engine::Request::Open>(&sent.request.what)) {
            ordered_ = signal_;
            orderPrice_ = open->order.price;
        }
    }

    void hear(const events::PositionOpened& opened) {
        const engine::Order& order = opened.order;
        fills_ = {};
        if (order.type != engine::OrderType::Market &&
            !triggers(order.type, order.side, orderPrice_, quote().openingPrice(order.side))) {
            const Ticks bid = orderPrice_ - (order.side == engine::Side::Buy ? quote().spread() : 0);
            fills_.insideBar = engine::Quote{quote().time, bid, bid + quote().spread()};
        }
        const engine::Quote atFill = fills_.insideBar.value_or(quote());
        open_ = {ordered_, {.atEntry = market_.snapshot(atFill.time), .variables = variables()}};
        Entry& entry = open_.entry;
        entry.ticket = opened.ticket;
        entry.side = order.side;
        entry.orderType = order.type;
        entry.lots = entry.lotsRemaining = symbol_.toLots(order.lots);
        entry.openTime = atFill.time;
        entry.openPrice = symbol_.toPrice(order.price);
        entry.bid = symbol_.toPrice(atFill.bid);
        entry.ask = symbol_.toPrice(atFill.ask);
        entry.initialLevels = entry.finalLevels = inPrices(order.levels);
        market_.addContext(entry);
    }

    void hear(const events::LevelsChanged& changed) {
        const Levels after = inPrices(changed.levels);
        const Levels before = std::exchange(open_.entry.finalLevels, after);
        if (ifKnown(before.stop) != ifKnown(after.stop)) {
            const bool trailed = instance_.holding->trade.stopKind == engine::StopKind::Trailed;
            note(trailed ? Action::TrailStop : Action::ModifyStop, changed.rule, before.stop, after.stop);
        }
        if (ifKnown(before.target) != ifKnown(after.target)) {
            note(Action::ModifyTarget, changed.rule, before.target, after.target);
        }
    }

    void hear(const events::PartClosed& part) {
        const double remaining = symbol_.toLots(instance_.holding->order.lots);
        note(Action::PartialClose, part.rule, std::exchange(open_.entry.lotsRemaining, remaining), remaining,
             symbol_.toPrice(part.price));
    }

    void hear(const events::InputReceived& received) {
        const auto* answer = std::get_if<engine::Answer>(&received.input.what);
        if (const auto* closed = answer ? std::get_if<engine::Answer::Closed>(&answer->what) : nullptr) {
            fills_.closes.push_back(closed->price);
        }
    }

    void hear(const events::TradeClosed& closed) {
        const engine::Trade& trade = closed.trade;
        Entry& entry = open_.entry;
        entry.exit = Exit{trade.exitTime, trade.exitPrice(symbol_), trade.exitReason, trade.stopKind};
        entry.lotsRemaining = 0;
        entry.profit = trade.netProfit();
        entry.commission = trade.commission;
        entry.swap = trade.swap;
        const Excursions excursions = measureExcursions(trade, fills_, market_.history(), scenario_.settings().costs);
        entry.adverse = excursions.adverse;
        entry.favourable = excursions.favourable;
        open_.snapshots.atExit = market_.snapshot(trade.exitTime);
        records_.push_back(std::exchange(open_, {}));
    }

private:
    [[nodiscard]] const engine::Quote& quote() const { return state_.market.quote(instance_.symbol); }
    [[nodiscard]] const playbook::Machine& machine() const {
        return dynamic_cast<const playbook::Machine&>(*instance_.logic);
    }

    [[nodiscard]] Levels inPrices(const engine::Levels& levels) const {
        return {levels.stop ? symbol_.toPrice(*levels.stop) : noValue,
                levels.target ? symbol_.toPrice(*levels.target) : noValue};
    }

    [[nodiscard]] decltype(Snapshots::variables) variables() const {
        const std::vector<double>& numbers = machine().variables();
        decltype(Snapshots::variables) values(numbers.begin(), numbers.end());
        for (std::size_t index = 0; index < numbers.size(); ++index) {
            if (playbook_.variables[index].type == playbook::Variable::Type::String) {
                const auto& texts = playbook_.tables.texts;
                const auto text =
                    std::ranges::find(texts, numbers[index], [](const auto& each) { return each.second; });
                values[index] = text == texts.end() ? std::string() : text->first;
            }
        }
        return values;
    }

    void note(Action action, std::string_view rule, double before, double after, double price = noValue) {
        open_.entry.management.push_back(
            {quote().time, action, std::string(rule), playbook_.phases[machine().phase()].name, before, after, price});
    }

    std::shared_ptr<const Setup> setupOf(const playbook::Phase& phase, const playbook::Transition& transition) {
        auto& known = setups_[transition.condition.id];
        if (known) {
            return known;
        }
        Setup setup{.playbookId = playbook_.id,
                    .playbookName = playbook_.name,
                    .symbol = symbol_.name,
                    .digits = symbol_.digits,
                    .pipSize = symbol_.pipSize,
                    .currency = state_.account.currency,
                    .serverClock = market_.history().clock,
                    .synthetic = market_.history().synthetic,
                    .phase = phase.name,
                    .nextPhase = playbook_.phases[transition.to].name};
        for (std::size_t index = transition.condition.firstRule; index < transition.condition.endRule; ++index) {
            const playbook::Rule& rule = playbook_.rules[index];
            setup.rules.push_back({std::string(rule.left.text()), std::string(rule.operatorName()),
                                   std::string(rule.right.text()), rule.description});
        }
        std::ranges::transform(playbook_.variables, std::back_inserter(setup.variables), &playbook::Variable::name);
        market_.describe(setup);
        return known = std::make_shared<const Setup>(std::move(setup));
    }

    const sim::Scenario& scenario_;
    const playbook::Playbook& playbook_;
    const engine::State& state_;
    const engine::Instance& instance_;
    MarketReader market_;
    const SymbolSpec& symbol_;
    std::vector<Record>& records_;
    std::map<std::size_t, std::shared_ptr<const Setup>> setups_; ///< By the condition's id.

    std::vector<Check> checks_; ///< The latest of each of the playbook's rules.
    Entry signal_;
    Entry ordered_;
    Ticks orderPrice_ = 0;
    Record open_;
    Fills fills_;
};

struct TradeRecorder final : engine::Recorder {
    [[nodiscard]] engine::Topics topics() const override { return {.changes = true, .rules = true}; }

    void record(const engine::Event& event) override {
        if (!event.instance) {
            return;
        }
        std::visit(
            [&follower = followers[*event.instance]](const auto& what) {
                if constexpr (requires(Follower& listener) { listener.hear(what); }) {
                    follower.hear(what);
                }
            },
            event.what);
    }

    std::deque<Follower> followers;
};

} // namespace

Result<std::vector<Record>> recordTrades(const sim::Scenario& scenario, const Progress& progress) {
    const auto run = scenario.start();
    std::vector<Record> records;
    TradeRecorder recorder;
    const double share = 0.4 / static_cast<double>(scenario.histories().size());
    for (std::size_t symbol = 0; const auto& history : scenario.histories()) {
        const double done = share * static_cast<double>(symbol);
        auto market = MarketReader::prepare(scenario.playbook(), history, progress.part(done, done + share));
        if (!market) {
            return fail(market.error());
        }
        recorder.followers.emplace_back(scenario, run->state(), symbol++, std::move(*market), records);
    }
    run->attach(recorder);
    if (!run->runToEnd(progress.part(0.4, 1))) {
        return cancelled();
    }
    return records;
}

} // namespace gb::journal
