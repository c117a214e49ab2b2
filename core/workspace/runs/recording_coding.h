#pragma once

#include "core/sim/recording.h"
#include "core/workspace/runs/event_coding.h"

/// An engine's state and inputs, in a run file and in the live database. Their order is part of both formats.
namespace gb::workspace::archive {

// clang-format off
inline bool isValid(Tag /*tag*/, engine::Holding::Stage value) { return value <= decltype(value)::Open; }

void fields(auto& io, SymbolSpec& v) {
    io(v.name, v.baseCurrency, v.quoteCurrency, v.digits, v.contractSize, v.pipSize, v.lotStep, v.minimumLots,
       v.stopsLevel, v.tripleSwapWeekday);
}
void fields(auto& io, engine::Quote& v) { io(v.time, v.bid, v.ask); }
/// As an entry's later actions read it.
void fields(auto& io, engine::Cursor& v) {
    io(v.quote, v.day);
    for (std::int32_t& bars : v.closedBars) { io(bars); }
}
void fields(auto& io, engine::Holding::Exit& v) { io(v.reason, v.request); }
void fields(auto& io, engine::Holding::Change& v) {
    io(v.request, v.levels, v.lotsBefore, v.lotsToRemain, v.stopKind, v.rule.name, v.rule.index);
}
void fields(auto& io, engine::Holding& v) {
    io(v.ticket, v.stage, v.order, v.placedOnDay, v.trade, v.closedTickLots, v.exit, v.changes, v.remainder.lots,
       v.remainder.cancel, v.earlierLots, v.earlierTickLots);
}
void fields(auto& io, engine::Instance::QueuedEntry& v) { io(v.order, v.approvedAt, v.exitAtOnce); }

void fields(auto& io, playbook::Memento::Place& v) { io(v.phase, v.timeoutBars, v.variables, v.spentRules); }
void fields(auto& io, playbook::Memento::Move& v) {
    io(v.before, v.transition, v.entryAction, v.closedFirst, v.expected, v.cursor, v.atEntry);
}
void fields(auto& io, playbook::Memento& v) {
    io(v.place, v.move, v.exitOnly, v.heldTicket, v.streakRule, v.streak, v.expiredHolds);
}

void fields(auto& io, sim::SavedInstance& v) {
    io(v.tick, v.time, v.funds, v.books, v.killSwitch, v.lastRequest, v.holding, v.queued, v.ended, v.machine);
}
void fields(auto& io, sim::Recording::Cue& v) { io(v.input, v.atOpening); }
void fields(auto& io, sim::Recording& v) { io(v.start, v.cues); }
// clang-format on

/// One that was read, with the texts that it points into.
struct ReadRecording : sim::Recording {
    Texts texts;
};

} // namespace gb::workspace::archive
