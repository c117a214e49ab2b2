#pragma once

#include "core/engine/broker.h"
#include "core/sim/settings.h"

namespace gb::sim {

/// A broker whose whole state can be copied into a checkpoint.
class ReplayableBroker : public engine::Broker {
public:
    [[nodiscard]] virtual std::unique_ptr<ReplayableBroker> clone() const = 0;

    /// Prices, both left out, between which it has nothing to say.
    struct Calm {
        Ticks under = 0;
        Ticks over = 0;
    };
    /// For the rest of the cursor's day. None is always a right answer.
    [[nodiscard]] virtual Calm calm(const engine::Cursor& /*cursor*/) const { return {}; }
};

/// Fills at once and in full, in whole ticks and lot steps. Where a bar leaves the order of events open, it takes the
/// one that is worse for the trader.
class SimulatedBroker final : public ReplayableBroker {
public:
    /// An order or position in the broker's own book.
    struct Entry {
        engine::Ticket ticket = 0;
        std::size_t symbol = 0;
        engine::Order order; ///< Once filled: the lots that remain and the fill price.
        bool filled = false;
        std::int64_t swapDay = 0;
        Cents swap = 0;
    };

    explicit SimulatedBroker(const Costs& costs, std::vector<Entry> book = {})
        : costs_(costs), book_(std::move(book)) {}

    [[nodiscard]] std::unique_ptr<ReplayableBroker> clone() const override {
        return std::make_unique<SimulatedBroker>(*this);
    }
    void submit(const engine::Request& request, const engine::Market& market, engine::Answers& answers) override;
    void onQuote(std::size_t symbol, const engine::Market& market, engine::Answers& answers) override;
    void onBar(const engine::BarRange& bar, const engine::Market& market, engine::Answers& answers) override;
    [[nodiscard]] Calm calm(const engine::Cursor& cursor) const override;
    [[nodiscard]] Ticks expectedSlippage() const override { return costs_.slippagePoints; }

    [[nodiscard]] const std::vector<Entry>& book() const { return book_; }

private:
    [[gnu::noinline]] void meetQuote(std::size_t symbol, const engine::Market& market, engine::Answers& answers);
    [[gnu::noinline]] void meetBar(const engine::BarRange& bar, const engine::Market& market, engine::Answers& answers);
    engine::Answer::Filled fill(Entry& entry, Ticks price, const engine::Market& market) const;
    engine::Answer::Closed close(Entry& entry, LotSteps lotsToRemain, Ticks price,
                                 std::optional<engine::ExitReason> reason, const engine::Market& market) const;
    void bookSwap(Entry& entry, const engine::Market& market, engine::Answers& answers) const;
    void forgetEnded();

    Costs costs_;
    std::vector<Entry> book_;
};

} // namespace gb::sim
