#pragma once

#include "core/engine/execution.h"

namespace gb::engine {

/// All that one strategy instance can see and do at the present tick.
class Desk {
public:
    Desk(Execution& execution, Instance& instance) : execution_(execution), instance_(instance) {}

    [[nodiscard]] const Cursor& cursor() const { return market().cursor(instance_.symbol); }
    [[nodiscard]] const SymbolSpec& symbol() const { return market().spec(instance_.symbol); }
    [[nodiscard]] Cents balance() const { return execution_.state().balance; }
    [[nodiscard]] Cents equity() const { return execution_.state().equity(); }

    /// It counts what has been asked and not yet answered, so that nothing is asked twice.
    [[nodiscard]] Position position() const { return instance_.holding ? project(*instance_.holding) : Position{}; }
    /// What closing `open` at `quote` would make, before costs.
    [[nodiscard]] Cents profit(const Position& open, const Quote& quote) const {
        return market().profit(instance_.symbol, open.side, open.lots, open.entryPrice, quote.closingPrice(open.side));
    }
    /// The lots, not yet floored, that lose `percent` of the balance from `entry` to `stop`, before costs.
    [[nodiscard]] double lotsRisking(double percent, Ticks entry, Ticks stop) const;

    /// Asks the gate. A refusal is counted and recorded.
    [[nodiscard]] std::optional<Order> review(const Order& order, Replaces replaces) {
        return execution_.review(instance_, order, replaces);
    }
    /// Counts and records an entry that the strategy itself has found the gate's rules against.
    void refuse(const Order& order, const Refusal& refusal) { execution_.refuse(instance_, order, refusal); }
    void send(const Intent& intent) { execution_.send(instance_, intent); }

    [[nodiscard]] const Topics& wants() const { return execution_.events().wants(); }
    template <typename What>
    void record(What what) const {
        execution_.events().record(&instance_, std::move(what));
    }
    template <typename What, typename... Fields>
    void recordChange(const Fields&... fields) const {
        execution_.events().change<What>(&instance_, fields...);
    }

private:
    [[nodiscard]] const Market& market() const { return execution_.state().market; }
    static Position project(const Holding& holding);

    Execution& execution_;
    Instance& instance_;
};

} // namespace gb::engine
