#pragma once

#include "core/research/conversation/message.h"
#include "core/workspace/runs/run_file.h"

/// A saved run's ticks as text for a terminal.
namespace gb::cli {

enum class Telling : std::uint8_t { InFull, Briefly };

std::string exchangeText(const workspace::Backtest& run, const research::Exchange& exchange, Telling telling);
/// These two need a run that reproduces.
std::string standingText(const workspace::Backtest& run, engine::Tick tick);
std::string whyText(const workspace::Backtest& run, engine::Tick tick);
std::string notesText(const workspace::Backtest& run, const workspace::RunNotes& notes);

} // namespace gb::cli
