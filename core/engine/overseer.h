#pragma once

#include "core/engine/order.h"
#include "core/engine/refusal.h"

#include <memory>

namespace gb::engine {

class Execution;
struct Instance;
struct State;

/// Rules that stand over all of a run's instances, such as a rulebook's. Unlike an `EntryCheck` it remembers, so it is
/// part of the state, and it acts at every tick.
class Overseer {
public:
    virtual ~Overseer() = default;

    [[nodiscard]] virtual std::unique_ptr<Overseer> clone() const = 0;

    /// The gate asks it after the strategy's limits. It may lower `order.lots` instead of refusing.
    [[nodiscard]] virtual std::optional<Refusal> check(Order& order, const Instance& instance,
                                                       const State& state) const = 0;
    /// After a tick's gaps and inputs, and before orders are counted towards their expiry.
    virtual void watch(Execution& execution) = 0;
    /// Just before the instances' own steps.
    virtual void decide(Execution& execution) = 0;
    virtual void markClose(const State& state) = 0;
};

} // namespace gb::engine
