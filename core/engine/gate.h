#pragma once

#include "core/engine/state.h"

#include <tl/expected.hpp>

namespace gb::engine {

/// What an entry would do to its instance's present order or position.
enum class Replaces : std::uint8_t {
    Nothing,
    OwnHolding, ///< A reversal: the old position's place and margin are freed, but its result is not yet counted.
};

/// A further test of entries, such as a rulebook's or the account guard's.
class EntryCheck {
public:
    virtual ~EntryCheck() = default;

    /// It may lower `order.lots` instead of refusing.
    [[nodiscard]] virtual std::optional<Refusal> check(Order& order, const Instance& instance,
                                                       const State& state) const = 0;
};

/// The one gate that every entry passes. Exits are never gated.
class Gate {
public:
    /// Added checks run after the strategy's limits, and before lot, margin and levels are tested.
    void add(std::shared_ptr<const EntryCheck> check) { checks_.push_back(std::move(check)); }

    /// The order as it may be sent, or the first refusal that applies.
    [[nodiscard]] tl::expected<Order, Refusal> review(Order order, Replaces replaces, const Instance& instance,
                                                      const State& state, Ticks slippage) const;

    /// For explaining: the first refusal of each of its own groups of checks, where `review` stops at the first group.
    [[nodiscard]] static std::vector<Refusal> objections(const Order& order, Replaces replaces,
                                                         const Instance& instance, const State& state);

private:
    std::vector<std::shared_ptr<const EntryCheck>> checks_;
};

/// Whether `level` is a price and lies on the right side of `price`, outside the broker's stops level.
/// `direction` is 1 when it must be above and -1 when it must be below.
inline bool clears(Ticks level, int direction, Ticks price, const SymbolSpec& spec) {
    return level > 0 && direction * (level - price) >= std::max<Ticks>(1, spec.stopsLevel);
}

} // namespace gb::engine
