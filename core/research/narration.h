#pragma once

#include "core/engine/events.h"
#include "core/playbook/playbook.h"

namespace gb::research {

/// An event as a sentence with its numbers; empty for one that says nothing new to a trader.
std::string narrate(const engine::Event& event, const playbook::Playbook& playbook, const SymbolSpec& symbol);

/// "Buy, and go to in_long"
std::string titleOf(const playbook::Transition& transition, const playbook::Playbook& playbook);
/// "M15, H4"
std::string namesOf(TimeframeSet timeframes);

/// The parts of sentences that depend on the symbol.
struct OrderWords {
    const SymbolSpec& symbol;

    [[nodiscard]] std::string price(std::optional<Ticks> ticks) const;
    [[nodiscard]] std::string lots(LotSteps steps) const;
    /// "stop 1990.00, target none"
    [[nodiscard]] std::string levels(const engine::Levels& both) const;
    /// "buy limit 0.10 at 1995.00"
    [[nodiscard]] std::string order(const engine::Order& asked) const;
};

} // namespace gb::research
