#pragma once

#include "core/base/problem.h"
#include "ui/shell/file_watch.h"

namespace gb::workspace {
class JobQueue;
}

namespace gb::ui {

/// Tells of each new text of a rulebook, whether it is saved in its file or in Design.
class RulesWatch : public QObject {
    Q_OBJECT

public:
    RulesWatch(workspace::JobQueue& queue, QObject* parent);

    /// What the file holds now counts as known. An empty path follows none.
    void follow(const QString& path);
    /// A text that has no file. `name` is for its findings.
    void offer(const std::string& source, const QString& name);

signals:
    void changed(const std::string& source);
    /// It has errors, is empty, or cannot be read.
    void refused(const gb::Problem& problem);

private:
    void read();

    workspace::JobQueue& queue_;
    FileWatch watch_;
    QString path_;
    std::optional<std::string> known_; ///< The file's text, or else why it could not be read.
};

} // namespace gb::ui
