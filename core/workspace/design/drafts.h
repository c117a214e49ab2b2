#pragma once

#include "core/workspace/stored/library.h"

#include <map>
#include <memory>

class QLockFile;

namespace gb::workspace {

/// A playbook as it is being edited.
struct Draft {
    std::string id;     ///< Its own, from `newDraftId`.
    LibraryKey key = 0; ///< 0 while it is not in the library.
    std::string linkedPath;
    std::string name;
    std::string base; ///< The text as it was last opened or saved.
    std::string text;
    std::int64_t editedAtMilliseconds = 0;

    [[nodiscard]] bool isEdited() const { return text != base; }
    bool operator==(const Draft&) const = default;
};

std::string newDraftId();

/// Unsaved work: one file each in the workspace's `drafts` folder, apart from the database, so that neither can take
/// the other down. A draft is locked by the store that wrote or claimed it until that store, or its process, ends. Its
/// functions block, and serve one thread at a time.
class DraftStore {
public:
    static constexpr int formatVersion = 1;

    struct Claimed {
        std::vector<Draft> drafts;
        std::vector<Problem> refused; ///< Files that are damaged or newer. They are left as they are.
    };

    explicit DraftStore(const std::string& workspaceFolder);
    ~DraftStore();

    /// Takes over the drafts that no open window holds.
    Claimed claim();
    /// Replaces its file whole or not at all.
    Result<void> write(const Draft& draft);
    void remove(const std::string& id);

private:
    [[nodiscard]] std::string pathOf(const std::string& id) const;
    bool lock(const std::string& id);

    std::string folder_;
    std::map<std::string, std::unique_ptr<QLockFile>> locks_;
};

} // namespace gb::workspace
