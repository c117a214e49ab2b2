#pragma once

#include "core/research/conversation/transcript.h"
#include "core/workspace/backtest.h"
#include "core/workspace/exports.h"

/// The conversation of a backtest for review, or of a saved run.
namespace gb::workspace {

/// What a saved run that no longer reproduces shows in place of its replay.
struct StoredRun : research::StoredEvents {};

const sim::Ticker& tickerOf(const Backtest& backtest);
std::shared_ptr<const research::Transcript> transcriptOf(const Backtest& backtest);

/// The tick whose bar holds this time, or the next one if the market was closed.
Result<engine::Tick> tickAt(const Backtest& backtest, UtcSeconds time);

struct LogRequest {
    std::optional<UtcSeconds> from;
    std::optional<UtcSeconds> to; ///< Exclusive.
    bool changesOnly = false;     ///< Leaves out the ticks at which nothing changed.
};

/// The log as JSON, a few ticks at a time, so that its size is no burden on memory.
Result<void> writeLog(const Backtest& backtest, const LogRequest& request, const TextSink& sink,
                      const Progress& progress = {});

/// One tick's events, as in the log, with the state that it left.
std::string tickJson(const Backtest& backtest, engine::Tick tick);

struct RunNotes;
std::string notesJson(const Backtest& backtest, const RunNotes& notes);

} // namespace gb::workspace
