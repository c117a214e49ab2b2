#pragma once

#include "core/workspace/runs/run_file.h"
#include "ui/shell/view.h"

#include <set>

namespace gb::ui {

/// Saves the shown run and its notes. Each change to the notes is written at once to the run's file; a run that has
/// none yet is first kept in the workspace.
class RunKeeper : public QObject {
    Q_OBJECT

public:
    /// It is called on a worker thread too, with the notes as the file has them by then.
    using Edit = std::function<void(workspace::RunNotes&)>;

    /// The shortcuts work in `view`.
    RunKeeper(const Shell& shell, QWidget* view);

    /// `path` is empty for a run that came from no file.
    void setRun(const workspace::OpenedRun& run, const QString& path);
    [[nodiscard]] const workspace::RunNotes& notes() const { return notes_; }
    void edit(const Edit& change);

    /// Tries again to write the notes that could not be written, of any run.
    void retry();
    [[nodiscard]] bool hasUnwrittenNotes() const { return !unwritten_.empty(); }

    QAction* const keep;
    QAction* const saveAs;

signals:
    void notesChanged();
    void kept();
    void savedIn(const QString& path);
    void done(const QString& message);
    void failed(const QString& summary, const gb::Problem& problem);

private:
    struct Home;
    struct Written;
    using Write = std::function<Result<Written>(Home&)>;

    void write(const std::shared_ptr<Home>& home, const QString& failure, const Write& work);
    void writeNotes(const std::shared_ptr<Home>& home, const Edit& change);
    void keepInWorkspace();
    void askWhere();

    Shell shell_;
    QWidget* view_;
    std::shared_ptr<Home> home_;
    workspace::RunNotes notes_;
    int writing_ = 0;
    std::set<std::shared_ptr<Home>> unwritten_;
    QString folder_; ///< Of the last file that was saved.
};

} // namespace gb::ui
