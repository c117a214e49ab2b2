#include "core/store/database.h"

#include "core/base/text.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QLockFile>
#include <QUuid>

#include <map>
#include <mutex>

// Only SQLite may open the file: on POSIX, closing any other handle to it would drop this process's locks.
namespace gb::store {
namespace {

using Mode = Connection::Mode;

constexpr std::int64_t applicationId = 0x47'42'4F'58; // "GBOX"
constexpr qint64 pageBytes = 4'096;

QFileInfo infoOf(const std::string& path) {
    return QFileInfo(QString::fromStdString(path));
}

bool hasLog(const std::string& path) {
    return infoOf(path + "-wal").exists() || infoOf(path + "-journal").exists();
}

bool isWritable(const std::string& path) {
    return infoOf(path).isWritable() && QFileInfo(infoOf(path).absolutePath()).isWritable();
}

/// A connection that could write would fold a log into the file as it closes, which must not happen to a damaged one.
/// With no log it changes nothing, and unlike a read-only one it takes its side files away again.
Mode modeForReading(const std::string& path) {
    if (hasLog(path)) {
        return Mode::ReadOnly;
    }
    return isWritable(path) ? Mode::ReadWrite : Mode::Frozen;
}

Result<void> outcomeOf(const Connection& connection) {
    return connection.problem() ? fail(*connection.problem()) : Result<void>();
}

/// Remembers which large files were sound when this process last left them, to spare a check before every save.
class SoundFiles {
public:
    bool has(const std::string& path) {
        constexpr qint64 quickToCheck = 2 << 20;
        const std::scoped_lock lock(mutex_);
        return infoOf(path).size() > quickToCheck && stamps_[path] == stampOf(path);
    }
    void add(const std::string& path) {
        const std::scoped_lock lock(mutex_);
        stamps_[path] = stampOf(path);
    }

private:
    using Stamp = std::pair<qint64, qint64>;
    static Stamp stampOf(const std::string& path) {
        const QFileInfo info = infoOf(path);
        return {info.size(), info.lastModified().toMSecsSinceEpoch()};
    }

    std::mutex mutex_;
    std::map<std::string, Stamp> stamps_;
};

/// The file's format; the connection is refused unless that is one of ours.
std::int64_t formatOf(Connection& connection, const std::string& path, const Schema& schema) {
    const auto id = connection.whole("PRAGMA application_id");
    const std::int64_t format = connection.whole("PRAGMA user_version").value_or(0);
    if (id != applicationId || format < 1) {
        connection.refuse(foreign(path));
    } else if (format > std::ssize(schema)) {
        connection.refuse({.file = path,
                           .cause = Text::tr("The workspace is from a newer Glassbox: its format is {0}, and this one "
                                             "knows up to {1}. It has been left as it is.",
                                             format, schema.size()),
                           .remedy = Text::tr("Update Glassbox, or choose another workspace folder.")});
    }
    // SQLite notices whole pages missing, but reads the rest of a last one as zeros.
    if (infoOf(path).size() % pageBytes != 0 && infoOf(path + "-wal").size() == 0) {
        connection.refuseAsDamaged();
    }
    return format;
}

void migrate(Connection& connection, std::int64_t format, const Schema& schema) {
    for (; format < std::ssize(schema); ++format) {
        for (const char* sql : schema[static_cast<std::size_t>(format)]) {
            connection.run(sql);
        }
    }
    connection.run(fmt::format("PRAGMA user_version = {}", format).c_str());
}

/// Has `fill` make a file under another name, so that `path` is never seen half made. It replaces nothing.
Result<void> makeWhole(const std::string& path, const std::function<Result<void>(const std::string& draft)>& fill) {
    const std::string draft = path + "." + QUuid::createUuid().toString(QUuid::Id128).toStdString() + ".part";
    Result<void> made = fill(draft);
    if (made && !QFile::rename(QString::fromStdString(draft), QString::fromStdString(path))) {
        made = fail(notWritable(path));
    }
    for (const char* suffix : {"", "-journal", "-wal", "-shm"}) {
        QFile::remove(QString::fromStdString(draft + suffix));
    }
    return made.map_error([&](Problem problem) {
        problem.file = path;
        return problem;
    });
}

Result<void> create(const std::string& path, const Schema& schema) {
    const QString folder = infoOf(path).absolutePath();
    if (!QDir().mkpath(folder) || !QFileInfo(folder).isWritable()) {
        return fail(notWritable(folder.toStdString()));
    }
    QLockFile lock(QString::fromStdString(path + ".lock"));
    if (!lock.lock()) {
        return fail(diskFull(path));
    }
    if (infoOf(path).exists()) {
        return {}; // Another thread or process was first.
    }
    // SQLite would play the log of a database that has been moved away into the new one.
    if (hasLog(path)) {
        return fail({.file = path + "-wal",
                     .cause = Text::tr("This file holds the last changes to a database that is no longer here."),
                     .remedy = Text::tr("Put the database back, or move this file to where the database is now.")});
    }
    return makeWhole(path, [&](const std::string& draft) {
        Connection connection(draft, Mode::Create);
        connection.run(fmt::format("PRAGMA page_size = {}", pageBytes).c_str());
        connection.run("BEGIN");
        connection.run(fmt::format("PRAGMA application_id = {}", applicationId).c_str());
        migrate(connection, 0, schema);
        connection.run("COMMIT");
        connection.run("PRAGMA journal_mode = WAL");
        return outcomeOf(connection);
    });
}

/// Gives the backup's path.
Result<std::string> backUp(const std::string& path, std::int64_t format) {
    std::string backup = fmt::format("{}.format-{}.backup", path, format);
    for (int copy = 2; infoOf(backup).exists(); ++copy) {
        backup = fmt::format("{}.format-{}.{}.backup", path, format, copy);
    }
    return makeWhole(backup,
                     [&](const std::string& draft) {
                         Connection connection(path, Mode::ReadWrite);
                         connection.run("VACUUM INTO ?", infoOf(draft).absoluteFilePath().toStdString());
                         return outcomeOf(connection);
                     })
        .map([&backup] { return backup; });
}

Result<void> check(const std::string& path, const Schema& schema) {
    Connection connection(path, modeForReading(path));
    formatOf(connection, path, schema);
    if (Statement verdict = connection.run("PRAGMA quick_check(1)"); verdict.next() && verdict.text() != "ok") {
        connection.refuseAsDamaged();
    }
    return outcomeOf(connection);
}

Result<void> commit(const std::string& path, const std::function<void(Connection&)>& work, const Schema& schema) {
    Connection connection(path, Mode::ReadWrite);
    connection.run("PRAGMA journal_mode = WAL"); // A backup that was put in its place is not.
    connection.run("PRAGMA synchronous = FULL");
    connection.run("PRAGMA foreign_keys = ON");
    connection.run("BEGIN IMMEDIATE");
    if (const auto format = formatOf(connection, path, schema); !connection.problem() && format < std::ssize(schema)) {
        const auto backup = backUp(path, format);
        if (!backup) {
            return fail(backup.error());
        }
        migrate(connection, format, schema);
        if (connection.problem()) {
            QFile::remove(QString::fromStdString(*backup)); // Nothing has changed, and each new try would add one.
        }
    }
    if (!connection.problem()) {
        work(connection);
    }
    connection.run("COMMIT");
    return outcomeOf(connection); // Closing takes back what was not committed.
}

Result<void> writeTo(const std::string& path, const std::function<void(Connection&)>& work, const Schema& schema) {
    static SoundFiles sound;
    if (auto made = infoOf(path).exists() ? Result<void>() : create(path, schema); !made) {
        return made;
    }
    if (auto checked = sound.has(path) ? Result<void>() : check(path, schema); !checked) {
        return checked;
    }
    if (!isWritable(path)) {
        return fail(notWritable(path));
    }
    return commit(path, work, schema).map([&] { sound.add(path); });
}

Result<void> readFrom(const std::string& path, const std::function<void(Connection&)>& work, const Schema& schema) {
    if (!infoOf(path).exists()) {
        Connection empty(path, Mode::Memory);
        migrate(empty, 0, schema);
        work(empty);
        return outcomeOf(empty);
    }
    {
        Connection connection(path, modeForReading(path));
        connection.run("PRAGMA query_only = ON");
        connection.run("BEGIN");
        if (formatOf(connection, path, schema) == std::ssize(schema) || connection.problem()) {
            work(connection);
            return outcomeOf(connection);
        }
    }
    return writeTo(path, work, schema);
}

} // namespace

std::string databasePath(const std::string& folder) {
    return QDir(QString::fromStdString(folder)).filePath("glassbox.db").toStdString();
}

Result<void> transact(const std::string& folder, Access access, const std::function<void(Connection&)>& work,
                      const Schema& schema) {
    if (const QFileInfo info = infoOf(folder); folder.empty() || (info.exists() && !info.isDir())) {
        return fail({.file = folder,
                     .cause = Text::tr("The workspace is not a folder."),
                     .remedy = Text::tr("Name a folder, or one that is yet to be made.")});
    }
    const std::string path = databasePath(folder);
    // SQLite would take an emptied file for a new database, and delete its log.
    if (const QFileInfo info = infoOf(path); info.isFile() && info.size() == 0) {
        return fail(damaged(path));
    }
    return access == Access::Read ? readFrom(path, work, schema) : writeTo(path, work, schema);
}

} // namespace gb::store
