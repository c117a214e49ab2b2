#pragma once

#include "core/engine/events.h"
#include "core/workspace/runs/archive.h"

/// The engine's values in a run file. The order of these fields, of enums' values and of variants' kinds is part of the
/// format and of every saved run's hash: add kinds at the end, and add a field only with a new format version.
namespace gb::workspace::archive {

// clang-format off
inline bool isValid(Tag /*tag*/, Timeframe value) { return value <= Timeframe::W1; }
inline bool isValid(Tag /*tag*/, engine::Side value) { return value == engine::Side::Buy || value == engine::Side::Sell; }
inline bool isValid(Tag /*tag*/, engine::OrderType value) { return value <= engine::OrderType::Stop; }
inline bool isValid(Tag /*tag*/, engine::ExitReason value) { return value <= engine::ExitReason::AccountGuard; }
inline bool isValid(Tag /*tag*/, engine::Capped value) { return value <= engine::Capped::ByRulebook; }
inline bool isValid(Tag /*tag*/, engine::StopKind value) { return value <= engine::StopKind::Trailed; }
inline bool isValid(Tag /*tag*/, engine::events::PhaseChanged::Cause value) { return value <= decltype(value)::EntryRefused; }
inline bool isValid(Tag /*tag*/, engine::events::ActionSkipped::Why value) { return value <= decltype(value)::UnderMinimumLot; }

void fields(auto& io, engine::Levels& v) { io(v.stop, v.target); }
void fields(auto& io, engine::Expiry& v) { io(v.bars, v.timeframe); }
void fields(auto& io, engine::Order& v) { io(v.side, v.type, v.price, v.lots, v.levels, v.expiry, v.capped, v.origin); }
void fields(auto& io, engine::Refusal& v) { io(v.code, v.actual, v.limit); }
void fields(auto& io, engine::Trade& v) {
    io(v.ticket, v.symbol, v.side, v.entryType, v.origin, v.lots, v.entryTime, v.exitTime, v.entryPrice, v.exitTicks,
       v.initialLevels, v.finalLevels, v.exitReason, v.stopKind, v.stopRule, v.bothLevelsReached, v.priceProfit,
       v.commission, v.swap, v.spreadCost, v.slippageCost);
}

void fields(auto& io, engine::Request& v) { io(v.id, v.ticket, v.symbol, v.what); }
void fields(auto& io, engine::Request::Open& v) { io(v.order); }
void fields(auto& io, engine::Request::Modify& v) { io(v.levels); }
void fields(auto& io, engine::Request::Close& v) { io(v.lotsToRemain); }

void fields(auto& io, engine::Answer& v) { io(v.ticket, v.request, v.what); }
void fields(auto& io, engine::Answer::Filled& v) { io(v.lots, v.price, v.slippage); }
void fields(auto& io, engine::Answer::Modified& v) { io(v.levels); }
void fields(auto& io, engine::Answer::Closed& v) {
    io(v.lotsRemaining, v.price, v.slippage, v.priceProfit, v.commission, v.reason, v.bothLevelsReached);
}
void fields(auto& io, engine::Answer::Refused& v) { io(v.reason, v.isError); }
void fields(auto& io, engine::Answer::SwapBooked& v) { io(v.total); }

void fields(auto& io, engine::CircuitBreaker& v) { io(v.maxConsecutiveLosses, v.maxErrors, v.cooldownMinutes); }
void fields(auto& io, engine::RiskLimits& v) { io(v.maxLot, v.maxDailyTrades, v.maxDrawdownPercent, v.maxOpenPositions, v.breaker); }
void fields(auto& io, engine::Ledger::Drawdown& v) { io(v.time, v.percent); }
void fields(auto& io, engine::Ledger& v) {
    io(v.limits, v.balance, v.peakEquity, v.lowSincePeak, v.day, v.entriesThatDay, v.lossesInARow, v.errorsInARow,
       v.breakerTrippedAt, v.drawdownReached);
}
void fields(auto& io, engine::Elsewhere& v) { io(v.positions, v.floatingProfit, v.obstacle); }

void fields(auto& io, engine::Input& v) { io(v.tick, v.what); }
void fields(auto& io, engine::Input::KillSwitch& v) { io(v.on); }
void fields(auto& io, engine::Input::Resume& v) { io(v.strategy); }
void fields(auto& io, engine::Input::ManualClose& v) { io(v.ticket); }
void fields(auto& io, engine::Input::Books& v) { io(v.ledger, v.elsewhere); }
void fields(auto& io, engine::Input::Funds& v) { io(v.balance, v.othersProfit, v.quoteRate); }
void fields(auto& io, engine::Room& v) { io(v.othersMargin, v.mostLoss); }
void fields(auto& io, engine::Input::ManualChange& v) { io(v.ticket, v.levels, v.lotsToRemain); }
void fields(auto& io, engine::LossLimits& v) {
    io(v.daily, v.total, v.trailing, v.startBalance, v.resetMinute, v.resetZone, v.closeMargin);
}

void fields(auto& io, engine::Event& v) { io(v.tick, v.time, v.instance, v.what); }
void fields(auto& io, engine::events::InputReceived& v) { io(v.input); }
void fields(auto& io, engine::events::RequestSent& v) { io(v.request); }
void fields(auto& io, engine::events::EntryRefused& v) { io(v.order, v.refusal); }
void fields(auto& io, engine::events::OrderPlaced& v) { io(v.ticket, v.order); }
void fields(auto& io, engine::events::OrderEnded& v) { io(v.ticket); }
void fields(auto& io, engine::events::PositionOpened& v) { io(v.ticket, v.order); }
void fields(auto& io, engine::events::LevelsChanged& v) { io(v.ticket, v.levels, v.rule); }
void fields(auto& io, engine::events::PartClosed& v) { io(v.ticket, v.lots, v.price, v.rule); }
void fields(auto& io, engine::events::TradeClosed& v) { io(v.trade); }
void fields(auto& io, engine::events::Halted& v) { io(v.cause); }
void fields(auto& io, engine::events::PhaseChanged& v) { io(v.from, v.to, v.cause, v.transition); }
void fields(auto& io, engine::events::TransitionVoid& v) { io(v.phase, v.transition, v.lacking); }
void fields(auto& io, engine::events::ActionSkipped& v) { io(v.rule, v.why, v.value); }
void fields(auto& io, engine::events::Logged& v) { io(v.message); }
void fields(auto& io, engine::events::ExitAttempted& v) { io(v.day, v.blockedBy, v.streak, v.warned, v.expired); }
void fields(auto& io, engine::events::OrderWithdrawn& v) { io(v.ticket, v.cause); }
void fields(auto& io, engine::events::RulesChanged& v) { io(v.version); }

// Evaluations are recomputed, never stored.
void fields(auto& /*io*/, engine::events::HoldChecked& /*v*/) {}
void fields(auto& /*io*/, engine::events::RuleChecked& /*v*/) {}
void fields(auto& /*io*/, engine::events::ConditionChecked& /*v*/) {}
// clang-format on

} // namespace gb::workspace::archive
