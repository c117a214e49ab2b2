#pragma once

#include "core/workspace/job.h"

#include <QWidget>

namespace gb::ui {

/// The status bar's running jobs, each with its progress and Cancel.
class JobBar : public QWidget {
    Q_OBJECT

public:
    JobBar();

    /// A job that is shown here under `title` while it runs. `cancelled` is called when the user stops it.
    workspace::LatestJob* addJob(const char* name, const QString& title, std::function<void()> cancelled = {});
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

    std::vector<Entry> entries_;
};

} // namespace gb::ui
