#pragma once

#include "core/workspace/backtest.h"
#include "core/workspace/runs/run_notes.h"
#include "core/workspace/stored/library.h"

/// Runs that the user has kept in the workspace; only these are journalled. `folder` is the workspace's, in UTF-8.
/// These functions block. Any thread may call them, and those that only read create nothing on disk.
namespace gb::workspace {

struct KeptRun {
    std::int64_t key = 0;
    std::string fingerprint;
    std::string path;                       ///< Of its `.gbrun`.
    std::optional<LibraryKey> libraryEntry; ///< Nothing once that has been deleted.
    int playbookVersion = 0;
    std::string playbookId;
    std::string playbookName;
    std::string symbols; ///< Joined by commas.
    std::string timeframe;
    UtcSeconds firstBar = 0;
    UtcSeconds lastBar = 0;
    bool synthetic = false;
    std::string currency;
    std::int64_t trades = 0;
    Cents netProfit = 0;
    UtcSeconds keptAt = 0;
};

struct Kept {
    KeptRun run;
    bool alreadyKept = false;
    RunNotes notes;       ///< As its file has them now.
    std::string identity; ///< For `editRunNotes`.
};

/// Writes the run's file into the workspace, and then indexes it, records its playbook in the library and journals its
/// trades, all or nothing. A run that is kept already only gains the bookmarks and checkpoints that it lacked.
/// The backtest must be one for review that still reproduces.
Result<Kept> keepRun(const std::string& folder, const Backtest& backtest, const RunNotes& notes,
                     const Progress& progress = {});
/// The same for a `.gbrun` anywhere, which stays where it is.
Result<Kept> keepRunFile(const std::string& folder, const std::string& path, const Progress& progress = {});

/// The last kept first.
Result<std::vector<KeptRun>> listKeptRuns(const std::string& folder);

/// Deletes its file and its journal entries, with their notes and tags. Its playbook stays in the library.
Result<void> deleteKeptRun(const std::string& folder, std::int64_t key);

} // namespace gb::workspace
