#pragma once

#include "core/engine/events.h"
#include "core/playbook/playbook.h"

namespace gb::research {

/// An event as a sentence with its numbers; empty for one that says nothing new to a trader.
std::string narrate(const engine::Event& event, const playbook::Playbook& playbook, const SymbolSpec& symbol);

} // namespace gb::research
