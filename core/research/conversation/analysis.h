#pragma once

#include "core/engine/events.h"
#include "core/playbook/binding.h"
#include "core/research/conversation/speaker.h"

#include <span>

/// What is said about the market and the rules.
namespace gb::research {

struct RulebookView;

/// What the strategy had before it when it began an evaluation.
struct Outlook {
    engine::Cursor cursor;
    std::size_t phase = 0;
    int timeoutBars = 0;
    std::optional<engine::Order> held;
    bool isOpen = false; ///< What is held is a position, not a pending order.
};

void tellSnapshot(const Speaker& speaker, const engine::Cursor& cursor, TimeframeSet wanted);

/// The snapshot, the context and the call to scan.
void tellOutlook(const Speaker& speaker, const playbook::Binding& binding, const Outlook& outlook,
                 const RulebookView* rulebook = nullptr);

/// One of the phase's conditions. `rules` are its own, in their order.
void tellCondition(const Speaker& speaker, const playbook::Phase& phase,
                   const engine::events::ConditionChecked& checked, std::span<const engine::events::RuleChecked> rules);

} // namespace gb::research
