#pragma once

#include "core/live/records.h"
#include "core/workspace/runs/recording_coding.h"
#include "core/workspace/runs/rules_coding.h"

/// The live database's records as bytes. Their order is part of its format: a change needs a new one.
namespace gb::workspace::archive {

// clang-format off
inline bool isValid(Tag /*tag*/, playbook::Autonomy value) { return value <= decltype(value)::FullAuto; }
inline bool isValid(Tag /*tag*/, live::Standing value) { return value <= decltype(value)::Handed; }
inline bool isValid(Tag /*tag*/, live::AccountInfo::Kind value) { return value <= decltype(value)::Real; }
inline bool isValid(Tag /*tag*/, live::Dealing::Stage value) { return value <= decltype(value)::Lost; }
inline bool isValid(Tag /*tag*/, live::InstanceRecord::Role value) { return value <= decltype(value)::Adopted; }
inline bool isValid(Tag /*tag*/, journal::Source value) { return value <= decltype(value)::Practice; }
inline bool isValid(Tag /*tag*/, journal::ManagementEvent::Action value) { return value <= decltype(value)::PartialClose; }

void fields(auto& io, journal::Rule& v) { io(v.left, v.comparison, v.right, v.description); }
void fields(auto& io, journal::Check& v) { io(v.left, v.right, v.passed); }
void fields(auto& io, journal::Levels& v) { io(v.stop, v.target); }
void fields(auto& io, journal::Exit& v) { io(v.time, v.price, v.reason, v.stopKind); }
void fields(auto& io, journal::ManagementEvent& v) { io(v.time, v.action, v.rule, v.phase, v.before, v.after, v.price); }
// What the market says of a trade is added only as it goes into the journal.
void fields(auto& io, journal::Setup& v) {
    io(v.playbookId, v.playbookName, v.symbol, v.digits, v.pipSize, v.currency, v.synthetic, v.phase, v.nextPhase,
       v.rules, v.variables);
}
template <typename Value> void shared(Writer& out, std::shared_ptr<const Value>& v) {
    out(v != nullptr);
    if (v) { out(*v); }
}
template <typename Value> void shared(Reader& in, std::shared_ptr<const Value>& v) {
    std::optional<Value> value;
    in(value);
    v = value ? std::make_shared<const Value>(std::move(*value)) : nullptr;
}
void fields(auto& io, journal::Entry& v) {
    shared(io, v.setup);
    io(v.source, v.ticket, v.side, v.orderType, v.lots, v.lotsRemaining, v.signalTime, v.openTime, v.openPrice, v.bid,
       v.ask, v.initialLevels, v.finalLevels, v.exit, v.profit, v.commission, v.swap, v.checks, v.management);
}
void fields(auto& io, journal::Draft& v) {
    io(v.record.entry, v.record.snapshots.variables, v.trade, v.fills.insideBar, v.fills.closes);
}
void fields(auto& io, journal::Follower::Memory& v) { io(v.signal, v.ordered, v.orderPrice, v.open); }

void fields(auto& io, live::AccountInfo& v) { io(v.id.login, v.id.server, v.currency, v.kind, v.hedging, v.leverage); }
void fields(auto& io, live::AccountRecord& v) { io(v.tag, v.zone, v.bound, v.lastRequest, v.lastKey, v.paperBalance, v.ledgers); }
void fields(auto& io, live::PlaybookRecord& v) { io(v.file, v.source, v.autonomy, v.standing); }
/// In a table of its own, as is what an instance remembers of its rulebook.
void fields(auto& io, live::RulesRecord& v) {
    io(v.file, v.source, v.tradesAlone);
    shared(io, v.calendar);
}
void fields(auto& io, live::TradeRecord& v) { io(v.source, v.symbol, v.draft); }
void fields(auto& io, live::Proposal& v) { io(v.number, v.request, v.expires); }
void fields(auto& io, live::TimedAnswer& v) { io(v.time, v.answer); }
void fields(auto& io, sim::SimulatedBroker::Entry& v) { io(v.ticket, v.order, v.filled, v.swapDay, v.swap); }
void fields(auto& io, live::Dealing& v) {
    io(v.stage, v.ticket, v.order, v.entry, v.retries, v.sentAt, v.brokerOrder, v.position, v.placed, v.orderEnded,
       v.endTold, v.stopSeen, v.targetSeen, v.filled, v.closed, v.filledTickLots, v.untoldCommission, v.untoldProfit,
       v.swap, v.deals, v.asks);
}
void fields(auto& io, live::InstanceRecord& v) {
    io(v.playbook, v.symbol, v.role, v.armedAt, v.barTime, v.signalAt, v.day, v.dayFirstTick, v.engine, v.proposal,
       v.answers, v.dealing, v.paper.entries, v.paper.changedInBar, v.journal);
}
void fields(auto& io, Bar& v) { io(v.time, v.open, v.high, v.low, v.close, v.volume, v.spreadPoints); }
/// Its closed bars are stored apart.
void fields(auto& io, live::SymbolRecord& v) {
    live::SymbolInfo& info = v.info;
    io(info.spec, info.tickSize, info.tickValueLoss, info.takesLevels, info.keepsLevels, info.bidBars, v.bars.timeframe,
       v.forming);
}
void fields(auto& io, live::PriceAlert& v) { io(v.id, v.symbol, v.price, v.rising, v.note, v.since); }
void fields(auto& io, live::GuardRecord& v) {
    io(v.limits, v.marks.nextReset, v.marks.dayStart, v.marks.peakEquity, v.dailyTripped, v.totalTripped);
}
void fields(auto& io, live::TerminalTrade& v) { io(v.symbol, v.entry, v.closes, v.deals); }
void fields(auto& io, live::DeskRecord& v) {
    io(v.watched, v.alerts, v.pushesToPhone, v.guard, v.seenAt, v.terminalTrades, v.journalled);
}
// clang-format on

} // namespace gb::workspace::archive
