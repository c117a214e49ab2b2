#pragma once

#include "core/workspace/stored/journal.h"
#include "core/workspace/stored/kept_runs.h"
#include "ui/shell/view.h"

#include <QTimer>

class QLineEdit;
class QPlainTextEdit;

namespace gb::ui {

/// The note and tags of the selected entry. An edit is saved by itself, and is held and tried again until it has been.
class AnnotationEditor : public QWidget {
    Q_OBJECT

public:
    /// Edits go into `journal` at once.
    AnnotationEditor(const Shell& shell, workspace::Journal& journal);

    /// Null for none.
    void showEntry(const journal::Entry* entry);
    /// Puts what has not been saved into a journal that was just read.
    void restoreUnsaved();
    /// Without waiting for a pause in the typing.
    void saveNow();
    /// Gives up the edits of runs that are not among these, since they can never be saved.
    void forgetDeleted(const std::vector<workspace::KeptRun>& runs);
    [[nodiscard]] bool hasUnsaved() const { return !unsaved_.empty(); }

    QAction* editNote;
    QAction* editTags;

signals:
    void edited();
    void tagsSettled();
    void saved();
    void failed(const gb::Problem& problem);

private:
    struct Edit {
        std::optional<std::int64_t> run;
        std::optional<std::string> note;
        std::optional<std::vector<std::string>> tags;

        bool operator==(const Edit&) const = default;
    };

    Edit& currentEdit();
    void noteEdit();
    void finishSave(std::int64_t entry, const Edit& sent, const Result<void>& result);

    Shell shell_;
    workspace::Journal& journal_;
    QLineEdit* tags_;
    QPlainTextEdit* note_;
    QLabel* state_;
    QTimer pause_;
    std::optional<std::int64_t> entry_;
    std::optional<std::int64_t> run_;
    std::map<std::int64_t, Edit> unsaved_;
};

} // namespace gb::ui
