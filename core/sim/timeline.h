#pragma once

#include "core/engine/events.h"

#include <map>

namespace gb::sim {

/// What a chart shows of one symbol's run besides its trades. Times are the openings of base bars, and each list is in
/// time order.
struct Timeline {
    struct PhaseChange {
        UtcSeconds time = 0;
        std::size_t phase = 0; ///< An index into the playbook's phases. Before the first change, it is the initial one.
        std::size_t from = 0;
        engine::events::PhaseChanged::Cause cause = {};
        std::size_t transition = 0; ///< In the order of trying, when that is the cause.
    };
    struct LevelChange {
        UtcSeconds time = 0;
        engine::Levels levels;
        std::string rule;
    };
    struct PartialClose {
        UtcSeconds time = 0;
        LotSteps lots = 0;
        Ticks price = 0;
        std::string rule;
    };
    struct Management {
        std::vector<LevelChange> levelChanges;
        std::vector<PartialClose> partialCloses;
    };
    struct RefusedEntry {
        UtcSeconds time = 0;
        engine::Side side = engine::Side::Buy;
        Ticks price = 0;
        engine::Refusal refusal;
    };
    struct PendingOrder {
        UtcSeconds placed = 0;
        UtcSeconds ended = 0;
        engine::Side side = engine::Side::Buy;
        engine::OrderType type = engine::OrderType::Limit;
        Ticks price = 0;
        bool filled = false;
        engine::Ticket ticket = 0;
    };

    std::vector<PhaseChange> phases;
    std::map<engine::Ticket, Management> management; ///< Only for trades that had some.
    std::vector<RefusedEntry> refusedEntries;
    std::vector<PendingOrder> pendingOrders;
};

/// Keeps a timeline for each symbol.
class TimelineRecorder final : public engine::Recorder {
public:
    explicit TimelineRecorder(std::size_t symbols) : timelines_(symbols) {}

    [[nodiscard]] engine::Topics topics() const override { return {.changes = true}; }
    void record(const engine::Event& event) override;
    std::vector<Timeline> take() { return std::move(timelines_); }

private:
    std::vector<Timeline> timelines_;
};

} // namespace gb::sim
