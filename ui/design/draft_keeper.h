#pragma once

#include "core/workspace/design/drafts.h"
#include "core/workspace/job_queue.h"

#include <set>

namespace gb::ui {

/// Holds all of a window's unsaved playbooks, and writes each to disk within a second of its change. What could not be
/// written stays here and is tried again.
class DraftKeeper : public QObject {
    Q_OBJECT

public:
    DraftKeeper(const std::string& workspaceFolder, workspace::JobQueue& storage);

    /// Takes over what closed or crashed windows have left.
    void recover();
    /// Keeps it if it is edited, and otherwise forgets it.
    void update(const workspace::Draft& draft);
    void forget(const std::string& id);
    /// Queues the writes at once.
    void writeNow();

    [[nodiscard]] const std::vector<workspace::Draft>& drafts() const { return drafts_; }
    /// Why some edits are only in memory, if the last try to write them failed.
    [[nodiscard]] const std::optional<Problem>& trouble() const { return trouble_; }

signals:
    void troubleChanged();
    void recoveryRefused(const gb::Problem& problem);

private:
    void noteChanged(const std::string& id, int withinMilliseconds);

    std::shared_ptr<workspace::DraftStore> store_; ///< Used only on the storage thread.
    workspace::JobQueue& storage_;
    std::vector<workspace::Draft> drafts_;
    std::set<std::string> unwritten_;
    std::set<std::string> failed_;
    std::optional<Problem> trouble_;
    QTimer timer_;
};

} // namespace gb::ui
