#pragma once

#include "core/engine/events.h"
#include "core/engine/state.h"
#include "core/research/conversation/speaker.h"

namespace gb::rulebook {
struct Check;
} // namespace gb::rulebook

/// What is said about the gate, orders, positions and phases.
namespace gb::research {

/// The numbers with which an entry passed the gate.
struct Approval {
    std::optional<Cents> risk; ///< What its stop would lose, before costs.
    Cents balance = 0;
    Cents margin = 0;
    int entriesToday = 0; ///< These two include it.
    int positions = 0;
};

/// To be asked as the entry is sent.
Approval approvalOf(const engine::State& state, const engine::Instance& instance, const engine::Order& order);

/// Under a rulebook, its checks of an entry.
using RulebookChecks = const std::vector<rulebook::Check>*;

/// The proposal and the gate's verdict. A stored run has no approval's numbers.
void tellApproval(const Speaker& speaker, const engine::Order& order, const std::optional<Approval>& approval,
                  RulebookChecks checks = nullptr);

/// Says nothing for an evaluation's events.
void tellChange(const Speaker& speaker, const engine::Event& event, RulebookChecks checks = nullptr);

/// Null unless the event is the sending of an entry.
const engine::Order* entrySentIn(const engine::Event& event);

} // namespace gb::research
