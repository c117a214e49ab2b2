#pragma once

#include "ui/design/draft_keeper.h"
#include "ui/shell/file_watch.h"

#include <deque>
#include <tuple>

namespace gb::ui {

class PlaybookDocument;
struct ProposalToApply;

/// Something to open: a draft if there is one by that id, else a library entry, else a file or an example.
struct PlaybookPlace {
    std::string draftId;
    workspace::LibraryKey key = 0;
    std::string path;

    bool operator==(const PlaybookPlace&) const = default;
};

/// Which playbook is in the document, and how that stands to the library, to its file and to the drafts.
/// Commands return at once, and are carried out in the order in which they were given.
class DesignSession : public QObject {
    Q_OBJECT

public:
    enum class FileState { InStep, Missing, Conflict };

    DesignSession(PlaybookDocument& document, std::string workspaceFolder, workspace::JobQueue& storage);

    /// Opens the newest draft that was edited after `leftAtMilliseconds`, as after a crash, or else `last`, or else the
    /// first example. It does nothing once something is open.
    void resume(const PlaybookPlace& last, std::int64_t leftAtMilliseconds);
    /// Reads the library, the drafts and the linked file again.
    void refresh();
    void open(const PlaybookPlace& place);
    /// These add to the library, and open what they added.
    void createBlank();
    void createBlankRulebook();
    void createFrom(const std::string& path);
    void duplicate();

    /// A new version, and the linked file if there is one.
    void save();
    void exportTo(const std::string& path);
    /// Deletes the entry with its versions and this draft, unless another playbook is open by then. A file stays.
    void remove(const std::string& draftId);
    /// An undoable step. Unsaved edits become a version first.
    void restore(const QString& stepName, std::string text);
    /// An undoable step back to the saved text.
    void discardEdits();
    void unlink();
    /// The two ways out of a conflict with the file. The other text stays among the versions.
    void keepEdits();
    void useFile();
    /// A new version of its playbook; if that is open, an undoable step too. A new playbook is opened.
    void applyProposal(const ProposalToApply& order);

    [[nodiscard]] bool isOpen() const { return !open_.id.empty(); }
    [[nodiscard]] bool isRulebook() const;
    [[nodiscard]] const workspace::Draft& draft() const { return open_; }
    [[nodiscard]] PlaybookPlace place() const;
    /// Null while what is open is not in the library.
    [[nodiscard]] const workspace::LibraryEntry* entry() const;
    /// The path of the example that it was opened from, until it is saved.
    [[nodiscard]] const std::string& example() const { return example_; }
    [[nodiscard]] FileState fileState() const { return fileState_; }
    [[nodiscard]] const std::vector<workspace::LibraryEntry>& library() const { return library_; }
    [[nodiscard]] DraftKeeper& keeper() { return keeper_; }
    [[nodiscard]] const DraftKeeper& keeper() const { return keeper_; }

signals:
    /// Any of the above may be different.
    void changed();
    void opened();
    /// By `save`; the draft's base is the text.
    void saved();
    void announced(const QString& message);
    void failed(const QString& summary, const gb::Problem& problem);

private:
    /// Runs `work` on the storage thread, then `done` with its value, or else `failed` with `summary`.
    template <typename Work, typename Done>
    void store(const QString& summary, Work work, Done done) {
        ++storing_;
        storage_.add(this, std::move(work), [this, summary, done = std::move(done)](const auto& result) {
            if (result) {
                std::ignore = result.map(done);
            } else {
                emit failed(summary, result.error());
            }
            --storing_;
            emit changed();
            takeTurns();
        });
    }
    void inTurn(std::function<void()> command);
    void takeTurns();

    void listAll();
    void load(const PlaybookPlace& place);
    void show(workspace::Draft draft, std::string example = {});
    void showFirst();
    void add(const std::string& text, const QString& note);
    void keepVersion(const std::string& text, const QString& note, const std::function<void()>& kept = {});
    void setBase(const std::string& text);
    void replaceText(const QString& stepName, const std::string& text);
    void noteEdit();
    [[nodiscard]] std::string freeName(const std::string& wanted) const;

    [[nodiscard]] bool isSubjectOf(const ProposalToApply& order) const;

    void checkFile();
    void meetFile(const std::optional<std::string>& text);

    PlaybookDocument& document_;
    std::string folder_;
    workspace::JobQueue& storage_;
    DraftKeeper keeper_;
    FileWatch watch_;
    std::deque<std::function<void()>> commands_;
    int storing_ = 0;

    std::vector<workspace::LibraryEntry> library_;
    workspace::Draft open_;
    std::string example_;
    FileState fileState_ = FileState::InStep;
    std::string fileText_; ///< In a conflict.
};

} // namespace gb::ui
