#pragma once

#include "core/workspace/design/drafts.h"

#include <optional>

/// Opening and saving what is edited. `folder` is the workspace's. Those that take it or a path block.
namespace gb::workspace {

/// Its words in lower case, joined by hyphens.
std::string idFor(const std::string& name);

/// The least that is a valid playbook.
std::string blankPlaybook(const std::string& name);
/// A rulebook whose every rule is the default.
std::string blankRulebook(const std::string& name);
/// The text under another name, with an id to match; as it is if it does not parse. A rulebook's serves too.
std::string renamedPlaybook(const std::string& text, const std::string& name);

/// As UTF-8 without a byte-order mark, however it was saved. An example's path serves too.
Result<std::string> readPlaybookText(const std::string& path);
/// Nothing if the file is gone.
Result<std::optional<std::string>> readLinkedFile(const std::string& path);

Result<Draft> openEntry(const std::string& folder, LibraryKey key);
/// The entry that is linked to the file, or else the file itself, linked. An example is opened with no link.
Result<Draft> openFile(const std::string& folder, const std::string& path);

/// Adds `text` to the draft's versions. If it has no entry, or that was deleted, one is made that starts with its base.
Result<LibraryEntry> keepVersion(const std::string& folder, const Draft& draft, const std::string& text,
                                 const std::string& note);

/// Writes the text to the linked file, in the encoding that the file has. False, with nothing written, if the file no
/// longer holds the draft's base.
Result<bool> writeLinkedFile(const Draft& draft);

} // namespace gb::workspace
