#pragma once

#include "core/sim/replay.h"

namespace gb::research {

struct RulebookView;

/// One symbol's tick, recomputed with everything recorded.
struct Moment {
    engine::Tick tick = 0;
    UtcSeconds time = 0;
    std::size_t phaseBefore = 0;
    int timeoutBarsBefore = 0;
    engine::Cursor cursor;
    std::optional<engine::Holding::Stage> heldBefore;
    std::vector<bool> spentBefore;                ///< Which of the phase's `once` rules had acted.
    std::vector<engine::Event> events;            ///< The symbol's own, and the account's.
    std::shared_ptr<const RulebookView> rulebook; ///< Null without one.
};

inline std::optional<engine::Holding::Stage> stageOf(const engine::Instance& instance) {
    return instance.holding ? std::optional(instance.holding->stage) : std::nullopt;
}

/// Of the symbol's ticks from `from` up to `until`, the first at which the most happened: an entry or its refusal, else
/// another order or an exit, else a change of phase, else the last evaluation. Nothing if it has no tick there.
std::optional<Moment> mostTellingMoment(const sim::Replay& replay, std::size_t symbol, UtcSeconds from,
                                        UtcSeconds until);

} // namespace gb::research
