#include "core/sim/recording.h"

#include "core/playbook/machine.h"
#include "core/rulebook/referee.h"
#include "core/sim/models.h"

namespace gb::sim {
namespace {

/// The engine knows a rule by where its name lies, so each name must be the playbook's own.
void pointInto(const playbook::Phase& phase, engine::RuleTag& tag) {
    if (tag.index < phase.management.size() && phase.management[tag.index].name == tag.name) {
        tag.name = phase.management[tag.index].name;
    }
}

} // namespace

SavedInstance SavedInstance::of(const engine::State& state, double quoteRate) {
    const engine::Instance& instance = state.instances.front();
    const rulebook::Referee* referee = rulebook::Referee::of(state);
    return {state.tick,
            state.time,
            {state.balance, state.othersProfit, quoteRate},
            {state.ledgers.front(), state.elsewhere},
            state.killSwitch,
            state.lastRequest,
            instance.holding,
            instance.queued,
            instance.ended,
            dynamic_cast<const playbook::Machine&>(*instance.logic).save(instance.awaitsEntry()),
            referee != nullptr ? referee->memory() : rulebook::Memory{}};
}

void SavedInstance::restore(engine::State& state, const std::shared_ptr<const playbook::Binding>& binding,
                            const std::shared_ptr<const rulebook::Reading>& reading) const {
    auto logic = std::make_unique<playbook::Machine>(binding);
    logic->restore(machine);
    const playbook::Phase& phase = binding->playbook->phases[logic->phase()];
    state.tick = tick;
    state.time = time;
    state.balance = funds.balance;
    state.othersProfit = funds.othersProfit;
    state.market.setFixedRate(0, funds.quoteRate);
    state.ledgers = {books.ledger};
    state.elsewhere = books.elsewhere;
    state.killSwitch = killSwitch;
    state.lastRequest = lastRequest;
    state.addInstance(0, 0, std::move(logic));
    engine::Instance& instance = state.instances.front();
    instance.holding = holding;
    instance.queued = queued;
    instance.ended = ended;
    if (instance.holding) {
        for (engine::Holding::Change& change : instance.holding->changes) {
            pointInto(phase, change.rule);
        }
    }
    if (reading) {
        const std::vector seats(reading->regime().tradesAlone ? 1 : 0,
                                modelNamed(phase.name).value_or(rulebook::Model{}));
        state.overseer.emplace(std::make_unique<rulebook::Referee>(std::vector{reading}, seats, rules));
    }
}

void Outbox::submit(const engine::Request& request, const engine::Market& /*market*/, engine::Answers& /*answers*/) {
    if (requests_ != nullptr) {
        requests_->push_back(request);
    }
}

void Recording::open(engine::Engine& engine, const engine::Opening& opening) const {
    const auto due =
        std::ranges::equal_range(cues, engine.state().tick + 1, {}, [](const Cue& cue) { return cue.input.tick; });
    std::vector<engine::Input> first;
    for (const Cue& cue : due) {
        if (cue.atOpening) {
            first.push_back(cue.input);
        }
    }
    engine.openBars(std::span<const engine::Opening, 1>(&opening, 1), first);
    for (const Cue& cue : due) {
        if (!cue.atOpening) {
            engine.apply(cue.input);
        }
    }
}

void Recording::end(engine::Engine& engine) {
    const engine::State& state = engine.state();
    const engine::Instance& instance = state.instances.front();
    if (instance.holding && instance.holding->stage == engine::Holding::Stage::Open) {
        const engine::Answer::Closed closed{.price = state.market.quote(0).closingPrice(instance.holding->order.side),
                                            .priceProfit = state.floatingProfit(instance),
                                            .reason = engine::ExitReason::EndOfData};
        engine.apply({state.tick, engine::Answer{instance.holding->ticket, 0, closed}});
    }
}

} // namespace gb::sim
