#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace gb::ui {

/// Tells when one file may have changed, also when it is replaced, deleted or made again.
class FileWatch : public QObject {
    Q_OBJECT

public:
    FileWatch();

    /// An empty path watches nothing.
    void watch(const QString& path);

signals:
    /// A moment later, so that the other program has finished writing.
    void touched();

private:
    QString path_;
    QFileSystemWatcher watcher_;
    QTimer calm_;
};

} // namespace gb::ui
