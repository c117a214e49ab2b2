#pragma once

#include "core/workspace/job_queue.h"

#include <QWidget>

namespace gb::ui {

/// The status bar's running jobs, each with its progress and Cancel.
class JobBar : public QWidget {
    Q_OBJECT

public:
    JobBar();

    /// A job that is shown here under `title` while it runs. `cancelled` is called when the user stops it.
    workspace::LatestJob* addJob(const char* name, const QString& title, std::function<void()> cancelled = {});
    /// The same, for work that is started often and mostly ends at once: it is shown only when it takes a while.
    workspace::LatestJob* addBriefJob(const char* name, const QString& title, std::function<void()> cancelled = {});
    /// For all that writes to the workspace, and reads that must see those writes. It cannot be cancelled.
    [[nodiscard]] workspace::JobQueue& storage() { return storage_; }
    [[nodiscard]] bool busy() const;
    void cancelAll();

signals:
    /// The last job has ended and its result has been handed over.
    void settled();

private:
    struct Entry {
        workspace::LatestJob* job;
        std::function<void()> cancel;
    };

    workspace::LatestJob* add(const char* name, const QString& title, std::function<void()> cancelled,
                              int hiddenMilliseconds);
    void checkSettled();

    std::vector<Entry> entries_;
    workspace::JobQueue storage_;
};

} // namespace gb::ui
