#pragma once

#include "core/engine/events.h"
#include "core/journal/excursions.h"
#include "core/playbook/playbook.h"

namespace gb::playbook {
class Machine;
} // namespace gb::playbook

namespace gb::journal {

class MarketReader;

/// A trade's record as far as the engine's events tell it.
struct Draft {
    Record record;
    engine::Trade trade;
    Fills fills;
};

/// Adds what the market's bars and indicators tell. The draft's setup must have been described by `market`.
Record completed(Draft draft, const MarketReader& market, const sim::Costs& costs);

/// Follows one instance from the transition that asks for an entry to that trade's close.
class Follower final : public engine::Recorder {
public:
    /// What it knows of the trade under way.
    struct Memory {
        Entry signal;
        Entry ordered;
        Ticks orderPrice = 0;
        Draft open;
    };

    /// Each trade is added to `finished` as it closes. `market`, if there is one yet, describes the setups.
    Follower(const playbook::Playbook& playbook, const engine::State& state, std::size_t instance,
             const History& history, std::vector<Draft>& finished, const MarketReader* market = nullptr);

    [[nodiscard]] engine::Topics topics() const override { return {.changes = true, .rules = true}; }
    void record(const engine::Event& event) override;

    [[nodiscard]] const Memory& memory() const { return memory_; }
    void remember(Memory memory) { memory_ = std::move(memory); }

private:
    void hear(const engine::events::RuleChecked& rule);
    void hear(const engine::events::PhaseChanged& change);
    void hear(const engine::events::RequestSent& sent);
    void hear(const engine::events::PositionOpened& opened);
    void hear(const engine::events::LevelsChanged& changed);
    void hear(const engine::events::PartClosed& part);
    void hear(const engine::events::InputReceived& received);
    void hear(const engine::events::TradeClosed& closed);
    template <typename Other>
    void hear(const Other& /*event*/) {}

    [[nodiscard]] const engine::Quote& quote() const { return state_.market.quote(instance_.symbol); }
    [[nodiscard]] const playbook::Machine& machine() const;
    [[nodiscard]] Levels inPrices(const engine::Levels& levels) const;
    [[nodiscard]] decltype(Snapshots::variables) variables(const Setup& setup) const;
    void note(ManagementEvent::Action action, std::string_view rule, double before, double after,
              double price = noValue);
    std::shared_ptr<const Setup> setupOf(const playbook::Phase& phase, const playbook::Transition& transition);
    [[nodiscard]] std::shared_ptr<const Setup> described(const playbook::Phase& phase,
                                                         const playbook::Transition* transition) const;

    const playbook::Playbook& playbook_;
    const engine::State& state_;
    std::size_t index_;
    const engine::Instance& instance_;
    const History& history_;
    const SymbolSpec& symbol_;
    std::vector<Draft>& finished_;
    const MarketReader* market_;
    std::map<std::size_t, std::shared_ptr<const Setup>> setups_; ///< By the condition's id.
    std::vector<Check> checks_;                                  ///< The latest of each of the playbook's rules.
    Memory memory_;
};

} // namespace gb::journal
