#pragma once

#include "core/engine/market.h"
#include "core/playbook/playbook.h"

namespace gb::playbook {

/// What a machine remembers, by name, so that it outlasts the program and the playbook's version.
struct Memento {
    using Value = std::variant<double, std::string>;
    using Variables = std::vector<std::pair<std::string, Value>>;

    struct Place {
        std::string phase;
        int timeoutBars = 0;
        Variables variables;
        std::vector<std::string> spentRules; ///< As `ruleName` gives them.
    };
    /// The transition whose entry the broker has yet to answer.
    struct Move {
        Place before;
        std::size_t transition = 0;
        std::size_t entryAction = 0;
        bool closedFirst = false;
        engine::Order expected;
        engine::Cursor cursor;
        Variables atEntry;
    };

    Place place;
    std::optional<Move> move;
    bool exitOnly = false;
    engine::Ticket heldTicket = 0; ///< The position that the hold rules' counts are of.
    std::string streakRule;
    int streak = 0;
    std::vector<std::string> expiredHolds;
};

/// Null if the playbook has none of that name.
const Phase* findPhase(const Playbook& playbook, std::string_view name);

/// A management rule's name, with a number if an earlier rule of the phase has the same.
std::string ruleName(const Phase& phase, std::size_t rule);

} // namespace gb::playbook
