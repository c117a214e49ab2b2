#pragma once

#include "core/base/problem.h"
#include "core/market/time.h"

/// The workspace's playbooks and rulebooks, each with its versions. `folder` is the workspace's, in UTF-8.
/// These functions block. Any thread may call them, and those that only read create nothing on disk.
namespace gb::workspace {

/// Names an entry for good, even once it is deleted. A playbook's own `id` need not be unique.
using LibraryKey = std::int64_t;

struct LibraryEntry {
    LibraryKey key = 0;
    std::string id; ///< These two are from the last saved text that stated them, so they may be empty.
    std::string name;
    std::string linkedPath; ///< A file on disk that it came from or goes to; empty for none.
    int version = 0;        ///< The one to open: the last that was saved. A kept run's text does not displace it.
    UtcSeconds savedAt = 0; ///< Of that version.
    int versionCount = 0;
    bool isRulebook = false; ///< Then its text is YAML, its id is empty, and its name is its description's first line.

    bool operator==(const LibraryEntry&) const = default;
};

struct PlaybookVersion {
    int number = 0; ///< From 1.
    std::string note;
    UtcSeconds savedAt = 0;
    bool fromRun = false; ///< It was recorded with a kept run, and never saved.
};

struct SavedVersion {
    LibraryEntry entry;
    bool added = false; ///< False when the entry's present version had this text already.
};

/// The last saved first.
Result<std::vector<LibraryEntry>> listLibrary(const std::string& folder);

/// The source is kept byte for byte, whether or not it is a valid playbook.
Result<LibraryEntry> createLibraryEntry(const std::string& folder, const std::string& source,
                                        const std::string& note = {}, const std::string& linkedPath = {});
Result<SavedVersion> saveVersion(const std::string& folder, LibraryKey key, const std::string& source,
                                 const std::string& note = {});

/// The newest first.
Result<std::vector<PlaybookVersion>> listVersions(const std::string& folder, LibraryKey key);
/// The source of that version, or else of the one to open.
Result<std::string> readVersion(const std::string& folder, LibraryKey key, std::optional<int> number = {});

/// Only records the path; an empty one ends the link.
Result<LibraryEntry> linkLibraryEntry(const std::string& folder, LibraryKey key, const std::string& path);
/// With all its versions. Its kept runs, their journal and a linked file stay.
Result<void> deleteLibraryEntry(const std::string& folder, LibraryKey key);

} // namespace gb::workspace
