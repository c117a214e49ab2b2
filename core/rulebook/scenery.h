#pragma once

#include "core/engine/events.h"
#include "core/rulebook/setup.h"

namespace gb::rulebook {

class Reading;

/// What a chart shows of a rulebook's run on one symbol. Each list is in the order of its first time, every `until` is
/// exclusive, and each thing is by the version that was in force. Its texts point into the run's `Regime`.
struct Scenery {
    struct Window {
        std::string_view name; ///< A kill zone's, or `SILVERBULLET`.
        UtcSeconds from = 0;
        UtcSeconds until = 0;
        bool allowed = false;
    };
    struct Blackout {
        const NewsEvent* event = nullptr;
        UtcSeconds from = 0;
        UtcSeconds until = 0;
    };
    /// A setup, and what came of it.
    struct Proposal {
        UtcSeconds time = 0; ///< The opening at which it was decided on.
        Setup setup;
        std::optional<engine::Refusal> refusal;
        engine::Ticket ticket = 0;                ///< 0 if it was refused.
        std::optional<UtcSeconds> orderUntil;     ///< The bar in which its order filled or ended.
        std::optional<engine::Refusal> withdrawn; ///< Why the rulebook cancelled it.
        bool filled = false;
    };

    std::vector<Window> windows;
    std::vector<Level> levels;
    std::vector<Blackout> news;
    std::vector<Proposal> setups;
};

/// All but the setups, for that period.
Scenery sceneryOf(const Reading& reading, std::string_view accountCurrency, UtcSeconds from, UtcSeconds until);

/// Notes one symbol's setups from the events of its run.
class ProposalRecorder final : public engine::Recorder {
public:
    /// It goes on from the `earlier` ones.
    ProposalRecorder(const Reading& reading, std::size_t symbol, std::vector<Scenery::Proposal> earlier = {})
        : reading_(reading), symbol_(symbol), proposals_(std::move(earlier)) {}

    [[nodiscard]] engine::Topics topics() const override { return {.changes = true}; }
    void record(const engine::Event& event) override;
    std::vector<Scenery::Proposal> take() { return std::move(proposals_); }

private:
    Scenery::Proposal* add(const engine::Order& order, UtcSeconds time);
    Scenery::Proposal* find(engine::Ticket ticket);

    const Reading& reading_;
    std::size_t symbol_;
    std::vector<Scenery::Proposal> proposals_;
};

} // namespace gb::rulebook
