#pragma once

#include "core/base/problem.h"
#include "core/journal/entry.h"

#include <map>

/// The workspace's journal. `folder` is the workspace's, in UTF-8. These functions block. Any thread may call them,
/// and those that only read create nothing on disk.
namespace gb::workspace {

/// What the user has written about a trade.
struct Annotation {
    std::string note;
    std::vector<std::string> tags;

    bool operator==(const Annotation&) const = default;
};

/// All the entries of one source. A copy shares them.
struct Journal {
    journal::Source source = journal::Source::Backtest;
    std::shared_ptr<const std::vector<journal::Entry>> entries = std::make_shared<std::vector<journal::Entry>>();
    std::map<std::int64_t, Annotation> annotations; ///< By the entry's key.
    std::vector<journal::Source> sourcesInUse;      ///< All that have entries, this one or not.

    [[nodiscard]] const Annotation& annotationOf(const journal::Entry& entry) const;
};

Result<Journal> readJournal(const std::string& folder, journal::Source source);
/// One for each entry.
Result<std::vector<journal::Snapshots>> readSnapshots(const std::string& folder, const journal::Selection& entries);

/// For closed trades of any source but backtests, which come with their run. One that is there already
/// is passed over, so a trade may be handed in again after a crash.
Result<void> addToJournal(const std::string& folder, const std::vector<journal::Record>& records);

/// Each replaces only its own part, so that two windows do not undo each other's.
Result<void> saveNote(const std::string& folder, std::int64_t entry, const std::string& note);
Result<void> saveTags(const std::string& folder, std::int64_t entry, const std::vector<std::string>& tags);

/// Tags as they are typed, with commas between. Blanks and repeats are dropped.
std::vector<std::string> parseTags(std::string_view typed);

} // namespace gb::workspace
