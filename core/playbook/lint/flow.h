#pragma once

#include "core/playbook/playbook.h"

namespace gb::playbook {

/// Where a playbook can get to, with an order or position or without, if any condition may hold.
class Flow {
public:
    struct Reach {
        bool visited = false; ///< If only in passing, on the way to its `on_trade_closed`.
        bool flat = false;
        bool holding = false;
    };

    explicit Flow(const Playbook& playbook);

    [[nodiscard]] const Reach& operator[](std::size_t phase) const { return reach_[phase]; }
    /// False if an error has hidden an edge or an action, so that what was not reached might have been.
    [[nodiscard]] bool complete() const { return complete_; }
    [[nodiscard]] bool neverHolds(std::size_t phase) const {
        return complete_ && reach_[phase].flat && !reach_[phase].holding;
    }

    /// Whether something is held after the transition; nothing if its entry would be refused.
    static std::optional<bool> holdsAfter(const Transition& transition, bool holding);

private:
    void arrive(std::size_t phase, bool holding);
    void endPosition(std::size_t phase);
    void leave(std::size_t index, bool holding);

    const Playbook& playbook_;
    std::vector<Reach> reach_;
    std::vector<std::pair<std::size_t, bool>> toLeave_;
    bool complete_ = true;
    bool endsUnasked_ = false; ///< Some stop, target or expiry can end a position in any phase.
};

} // namespace gb::playbook
