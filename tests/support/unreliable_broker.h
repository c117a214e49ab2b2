#pragma once

#include "tests/support/random_runs.h"

#include <deque>

namespace gb::test {

/// The simulated broker behind a bad line: requests and answers are late, answers repeat, and requests are refused or
/// done in part. Order is kept in each direction.
class UnreliableBroker final : public sim::ReplayableBroker {
public:
    /// From `calmFrom` on it answers at once and in full, so that a test can see the books settle.
    UnreliableBroker(const sim::Costs& costs, std::uint64_t seed, UtcSeconds calmFrom)
        : real_(costs), dice_(seed), calmFrom_(calmFrom) {}

    [[nodiscard]] std::unique_ptr<ReplayableBroker> clone() const override {
        return std::make_unique<UnreliableBroker>(*this);
    }
    void submit(const engine::Request& request, const engine::Market& market, engine::Answers& answers) override;
    void onQuote(std::size_t symbol, const engine::Market& market, engine::Answers& answers) override;
    void onBar(const engine::BarRange& bar, const engine::Market& market, engine::Answers& answers) override;
    [[nodiscard]] Ticks expectedSlippage() const override { return real_.expectedSlippage(); }

    /// What the broker really holds, and has really paid or charged.
    [[nodiscard]] const std::vector<sim::SimulatedBroker::Entry>& book() const { return real_.book(); }
    [[nodiscard]] Cents paid() const;

private:
    bool mishap(int percent) { return now_ < calmFrom_ && dice_.chance(percent); }
    void execute(engine::Request request, const engine::Market& market);
    void post(const engine::Answers& answers);
    void flush(const engine::Market& market, engine::Answers& answers);

    sim::SimulatedBroker real_;
    Dice dice_;
    UtcSeconds calmFrom_;
    UtcSeconds now_ = 0;
    std::deque<engine::Request> requests_;
    std::deque<engine::Answer> answers_;
    Cents paidForCloses_ = 0;
    std::map<engine::Ticket, Cents> swaps_;
};

} // namespace gb::test
