#include "ui/shell/file_watch.h"

#include <QFileInfo>

namespace gb::ui {

FileWatch::FileWatch() {
    calm_.setSingleShot(true);
    calm_.setInterval(150);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &calm_, qOverload<>(&QTimer::start));
    // A busy folder must not keep putting it off.
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!calm_.isActive()) {
            calm_.start();
        }
    });
    connect(&calm_, &QTimer::timeout, this, [this] {
        // A file that was replaced is no longer the one being watched.
        watch(path_);
        emit touched();
    });
}

void FileWatch::watch(const QString& path) {
    path_ = path;
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.empty()) {
        watcher_.removePaths(watched);
    }
    if (!path.isEmpty()) {
        watcher_.addPaths({path, QFileInfo(path).path()});
    }
}

} // namespace gb::ui
