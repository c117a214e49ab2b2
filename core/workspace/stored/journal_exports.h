#pragma once

#include "core/workspace/stored/journal_filter.h"

/// The journal for other programs. These read the entries' snapshots from the workspace, so they block.
namespace gb::workspace {

/// A row for each entry, with a column for each indicator output at the entry and the exit, and for each variable.
Result<std::string> journalCsv(const std::string& folder, const JournalExtract& extract);
/// Refuses a path at which the CSV would replace the database or a run.
Result<void> checkCsvPath(const std::string& folder, const std::string& path);

/// The analytics, and then every entry with all that it holds.
Result<std::string> journalJson(const std::string& folder, const JournalExtract& extract);

/// Parts of that for a prompt: on one line, with numbers rounded, and without the user's notes and tags.
std::string briefAnalyticsJson(const journal::Analytics& analytics);
std::string briefEntryJson(const journal::Entry& entry, const journal::Snapshots& snapshots);

} // namespace gb::workspace
