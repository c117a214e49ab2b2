#pragma once

#include "core/rulebook/calendar.h"
#include "core/rulebook/memory.h"
#include "core/workspace/backtest.h"
#include "core/workspace/runs/archive.h"

/// A rulebook's values, in a run file and in the live database. Their order is part of both formats.
namespace gb::workspace::archive {

// clang-format off
inline bool isValid(Tag /*tag*/, rulebook::Impact value) { return value <= rulebook::Impact::High; }

void fields(auto& io, rulebook::NewsEvent& v) { io(v.time, v.currency, v.impact, v.title); }
void fields(auto& io, rulebook::Calendar& v) { io(v.events, v.from, v.until); }
void fields(auto& io, rulebook::Memory& v) { io(v.day, v.openingEquity, v.lowestEquity, v.closingEquity, v.changed); }
void fields(auto& io, RulesRequest::Change& v) { io(v.from, v.source); }
// clang-format on

} // namespace gb::workspace::archive
