#include "ui/review/notes/run_keeper.h"

#include "core/workspace/stored/kept_runs.h"
#include "ui/shell/job_bar.h"
#include "ui/shell/preferences.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"

#include <QDir>

namespace gb::ui {

using workspace::RunNotes;

struct RunKeeper::Written {
    RunNotes notes;
    bool kept = false;
    QString message;
    QString path;
};

/// Where a run's notes go. Only the storage queue touches it, so each write finds what the one before it left.
struct RunKeeper::Home {
    std::shared_ptr<const workspace::Backtest> run;
    std::string path;
    std::string identity;
    std::vector<Edit> pending;

    void moveTo(const std::string& file, const std::string& itsIdentity) {
        path = file;
        identity = itsIdentity;
        pending.clear();
    }

    Result<Written> flush(const std::string& workspaceFolder) {
        Written written;
        if (path.empty()) {
            const auto kept = workspace::keepRun(workspaceFolder, *run, {});
            if (!kept) {
                return fail(kept.error());
            }
            path = kept->run.path;
            identity = kept->identity;
            written = {.kept = true,
                       .message = tr("The run is now kept in the workspace and the journal, with its notes.")};
        }
        const auto applyAll = [this](RunNotes& notes) {
            for (const Edit& change : pending) {
                change(notes);
            }
        };
        return workspace::editRunNotes(path, applyAll, identity).map([&](const RunNotes& notes) {
            pending.clear();
            written.notes = notes;
            return written;
        });
    }
};

RunKeeper::RunKeeper(const Shell& shell, QWidget* view)
    : QObject(view),
      keep(makeAction(view, {"keepRun", tr("Keep the run and journal its trades"), tr("Ctrl+S"), "keep"},
                      [this] { keepInWorkspace(); })),
      saveAs(makeAction(view, {"saveRun", tr("Save the run as a file…"), tr("Ctrl+Shift+S")}, [this] { askWhere(); })),
      shell_(shell),
      view_(view) {
    keep->setEnabled(false);
    saveAs->setEnabled(false);
}

void RunKeeper::setRun(const workspace::OpenedRun& run, const QString& path) {
    home_ = std::make_shared<Home>(Home{run.backtest, path.toStdString(), run.identity});
    notes_ = run.notes;
    keep->setEnabled(run.backtest->replay != nullptr);
    saveAs->setEnabled(run.backtest->replay != nullptr);
    emit notesChanged();
}

void RunKeeper::edit(const Edit& change) {
    change(notes_);
    writeNotes(home_, change);
    emit notesChanged();
}

void RunKeeper::retry() {
    for (const std::shared_ptr<Home>& home : unwritten_) {
        writeNotes(home, [](RunNotes& /*notes*/) {});
    }
}

void RunKeeper::writeNotes(const std::shared_ptr<Home>& home, const Edit& change) {
    unwritten_.insert(home);
    write(home, tr("The bookmarks are not saved yet. Mend this, or save the run as another file."),
          [change, folder = shell_.preferences.workspaceFolder()](Home& target) {
              target.pending.push_back(change);
              return target.flush(folder);
          });
}

void RunKeeper::write(const std::shared_ptr<Home>& home, const QString& failure, const Write& work) {
    ++writing_;
    shell_.jobs.storage().add(
        this,
        [home, work] {
            return work(*home).map([&home](Written written) {
                written.path = toQt(home->path);
                return written;
            });
        },
        [this, home, failure, editsNotes = unwritten_.contains(home)](const Result<Written>& written) {
            --writing_;
            if (!written) {
                if (editsNotes) {
                    unwritten_.insert(home);
                }
                emit failed(failure, written.error());
                return;
            }
            unwritten_.erase(home);
            // Another reviewer may have added notes meanwhile. Edits still in the queue would be missing from these.
            if (home == home_ && writing_ == 0 && notes_ != written->notes) {
                notes_ = written->notes;
                emit notesChanged();
            }
            emit savedIn(written->path);
            if (written->kept) {
                emit kept();
            }
            if (!written->message.isEmpty()) {
                emit done(written->message);
            }
        });
}

void RunKeeper::keepInWorkspace() {
    write(home_, tr("The run was not kept."),
          [notes = notes_, folder = shell_.preferences.workspaceFolder()](Home& home) {
              return workspace::keepRun(folder, *home.run, notes).map([&](const workspace::Kept& kept) {
                  const bool moves = home.path.empty() || !home.pending.empty();
                  if (moves) {
                      home.moveTo(kept.run.path, kept.identity);
                  }
                  return Written{moves ? kept.notes : notes, true,
                                 kept.alreadyKept ? tr("This run was kept already.")
                                                  : tr("The run is kept, and its trades are in the journal.")};
              });
          });
}

void RunKeeper::askWhere() {
    askWhereToSave(view_->window(), {tr("Save the run"), tr("Runs (*.gbrun)"), QDir(folder_).filePath(tr("run.gbrun"))},
                   [this](const QString& path) {
                       folder_ = QFileInfo(path).path();
                       write(home_, tr("The run was not saved."), [notes = notes_, path](Home& home) {
                           const std::string file = path.toStdString();
                           return workspace::saveRun(*home.run, notes, file).map([&](const std::string& identity) {
                               home.moveTo(file, identity);
                               return Written{notes, false, tr("Saved %1").arg(path)};
                           });
                       });
                   });
}

} // namespace gb::ui
