#pragma once

#include "core/workspace/backtest.h"
#include "core/workspace/runs/run_notes.h"

/// A `.gbrun` holds all that its run needs: the playbook, the bars, the settings, what happened, and reviewers' notes.
/// Paths are UTF-8. These functions block, so a window calls them through a job.
namespace gb::workspace {

/// The backtest must be one for review. The file is replaced whole or not at all. Gives the run's identity.
Result<std::string> saveRun(const Backtest& backtest, const RunNotes& notes, const std::string& path,
                            const Progress& progress = {});

/// What `saveRun` writes for a run with no notes.
Result<std::string> runFileBytes(const Backtest& backtest, const Progress& progress = {});

/// A hash, in hex, that is the same for two runs with the same playbook text, data, settings and events.
Result<std::string> fingerprintOf(const Backtest& backtest, const Progress& progress = {});

struct OpenedRun {
    std::shared_ptr<const Backtest> backtest; ///< It has no `replay` if it no longer reproduces.
    RunNotes notes;
    std::string identity;
};

/// Runs it again, to see whether it still gives the events that were stored.
Result<OpenedRun> openRun(const std::string& path, const Progress& progress = {});

/// Changes the file's notes as they are now, which may differ from those it was opened with, and gives the new ones.
/// All else in the file stays as it is. With an `identity`, it is refused if the file now holds another run.
Result<RunNotes> editRunNotes(const std::string& path, const std::function<void(RunNotes&)>& edit,
                              const std::string& identity = {});

} // namespace gb::workspace
