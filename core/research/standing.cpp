#include "core/research/standing.h"

#include "core/playbook/machine.h"

namespace gb::research {

Standing standingAfter(const sim::Replay& replay, engine::Tick tick) {
    const auto run = replay.runBefore(tick + 1);
    const engine::State& state = run->state();
    Standing standing{.tick = tick, .time = state.time, .balance = state.balance, .metrics = run->metrics()};
    for (const engine::Instance& instance : state.instances) {
        const auto& machine = dynamic_cast<const playbook::Machine&>(*instance.logic);
        Standing::Symbol symbol{.phase = machine.phase(),
                                .timeoutBars = machine.timeoutBars(),
                                .variables = machine.variables(),
                                .floatingProfit = state.floatingProfit(instance)};
        if (const auto& holding = instance.holding) {
            (holding->stage == engine::Holding::Stage::Open ? symbol.position : symbol.pendingOrder) = holding->order;
            standing.marginUsed += roundCents(state.marginCents(instance.symbol, holding->order));
        }
        (instance.symbol < standing.symbols.size() ? standing.symbols[instance.symbol].others : standing.symbols)
            .push_back(std::move(symbol));
    }
    return standing;
}

} // namespace gb::research
