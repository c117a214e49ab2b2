#pragma once

#include "core/engine/overseer.h"
#include "core/rulebook/memory.h"
#include "core/rulebook/reading.h"

namespace gb::rulebook {

/// One line of the checklist. `facts` has the numbers that a refusal would, whether or not it is one.
struct Check {
    engine::Refusal facts;
    bool passed = true;
};

/// A rulebook at work in an engine: it proposes its models' setups, checks every entry, and cancels the pending orders
/// that may no longer fill.
class Referee final : public engine::Overseer {
public:
    /// `readings` are by symbol, and of one regime. `seats` says which model each of the engine's instances holds the
    /// orders of; over a playbook it is empty.
    Referee(std::vector<std::shared_ptr<const Reading>> readings, std::vector<Model> seats, Memory memory = {});

    [[nodiscard]] std::unique_ptr<Overseer> clone() const override { return std::make_unique<Referee>(*this); }
    [[nodiscard]] std::optional<engine::Refusal> check(engine::Order& order, const engine::Instance& instance,
                                                       const engine::State& state) const override;
    void watch(engine::Execution& execution) override;
    void decide(engine::Execution& execution) override;
    void markClose(const engine::State& state) override;

    /// Null for a run without a rulebook.
    static const Referee* of(const engine::State& state);

    [[nodiscard]] const Reading& reading(std::size_t symbol) const { return *readings_[symbol]; }
    [[nodiscard]] const std::vector<Model>& seats() const { return seats_; }
    [[nodiscard]] const Memory& memory() const { return memory_; }
    /// The checks that no order is needed for: the hours, the news, and the day's loss as the tick opened.
    [[nodiscard]] std::vector<Check> conditions(std::size_t symbol, const engine::State& state) const;
    /// Every check that applies to the order, passed or not.
    [[nodiscard]] std::vector<Check> checklist(const engine::Order& order, const engine::Instance& instance,
                                               const engine::State& state) const;

private:
    [[nodiscard]] const Regime& regime() const { return readings_.front()->regime(); }
    [[nodiscard]] Check dailyLoss(const Rules& rules, Cents equity) const;
    void addEnvironment(std::size_t symbol, const engine::State& state, std::vector<Check>& checks) const;
    void followDay(engine::Execution& execution, const Rules& before);
    [[nodiscard]] std::optional<engine::Refusal> reasonToWithdraw(const engine::Instance& instance,
                                                                  const engine::State& state) const;
    [[nodiscard]] std::optional<engine::Refusal> objectionOfNewRules(const engine::Instance& instance,
                                                                     const engine::State& state) const;

    std::vector<std::shared_ptr<const Reading>> readings_;
    std::vector<Model> seats_;
    Memory memory_;
    std::size_t version_ = 0;
    std::optional<std::size_t> justEntered_; ///< The symbol, while its further setups of this bar are tried.
};

} // namespace gb::rulebook
