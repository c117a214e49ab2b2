#include "core/store/connection.h"

#include "core/base/numbers.h"
#include "core/base/text.h"

#include <QFileInfo>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QUrl>
#include <QVariant>

#include <atomic>

namespace gb::store {
namespace {

/// SQLite's primary result codes.
enum Code {
    Denied = 3,
    Busy = 5,
    Locked = 6,
    ReadOnly = 8,
    InputOutput = 10,
    Corrupt = 11,
    Full = 13,
    CannotOpen = 14,
    NotADatabase = 26,
};

Problem problemOf(const QSqlError& error, const std::string& path) {
    const std::string detail = (error.databaseText().isEmpty() ? error.text() : error.databaseText()).toStdString();
    switch (error.nativeErrorCode().toInt() & 0xff) {
    case Corrupt: return damaged(path);
    case NotADatabase: return foreign(path);
    case Denied:
    case ReadOnly: return notWritable(path);
    case Busy:
    case Locked:
        return {.file = path,
                .cause = Text::tr("Another program has been holding the workspace's database for too long."),
                .remedy = Text::tr("Close that program, or let it finish, and try again.")};
    case Full:
    case InputOutput: return diskFull(path);
    case CannotOpen:
        return {.file = path,
                .cause = Text::tr("The workspace's database could not be opened."),
                .remedy = Text::tr("Check that you may read and write the file and its folder.")};
    default:
        return {.file = path,
                .cause = Text::tr("The workspace's database could not be used: {0}.", detail),
                .remedy = Text::tr("If another program has changed it, put a backup in its place.")};
    }
}

QString addressOf(const std::string& path, Connection::Mode mode) {
    const QString file =
        QUrl::fromLocalFile(QFileInfo(QString::fromStdString(path)).absoluteFilePath()).toString(QUrl::FullyEncoded);
    switch (mode) {
    case Connection::Mode::Create: return file + "?mode=rwc";
    case Connection::Mode::ReadWrite: return file + "?mode=rw";
    case Connection::Mode::ReadOnly: return file + "?mode=ro";
    case Connection::Mode::Frozen: return file + "?mode=ro&immutable=1";
    case Connection::Mode::Memory: break;
    }
    return ":memory:";
}

std::string unusedName() {
    static std::atomic<std::uint64_t> connections;
    return "glassbox-" + std::to_string(++connections);
}

} // namespace

Problem damaged(const std::string& path) {
    return {.file = path,
            .cause = Text::tr("The workspace's database is damaged or cut short. It has been left as it is."),
            .remedy = Text::tr("Put a backup in its place, or move it away to start a new one; the files in the runs "
                               "folder can then be added to the journal again.")};
}

Problem foreign(const std::string& path) {
    return {.file = path,
            .cause =
                Text::tr("This file is not a Glassbox database, or its start is damaged. It has been left as it is."),
            .remedy = Text::tr("Move it away, or choose another workspace folder.")};
}

Problem diskFull(const std::string& path) {
    return {.file = path,
            .cause = Text::tr("The disk is full or has failed. What was saved before is kept."),
            .remedy = Text::tr("Make room on it and try again.")};
}

Problem notWritable(const std::string& path) {
    return {.file = path,
            .cause = Text::tr("The workspace cannot be written to."),
            .remedy = Text::tr("Allow writing to its folder and files, or choose another workspace folder.")};
}

Connection::Connection(std::string path, Mode mode) : path_(std::move(path)), name_(unusedName()) {
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", QString::fromStdString(name_));
    if (!database.isValid()) {
        refuse({.cause = Text::tr("Qt's SQLite driver is not installed."),
                .remedy = Text::tr("Install it; on Debian and Ubuntu it is the package libqt6sql6-sqlite.")});
        return;
    }
    database.setDatabaseName(addressOf(path_, mode));
    database.setConnectOptions("QSQLITE_OPEN_URI;QSQLITE_BUSY_TIMEOUT=30000");
    if (!database.open()) {
        refuse(problemOf(database.lastError(), path_));
    }
}

Connection::~Connection() {
    QSqlDatabase::removeDatabase(QString::fromStdString(name_));
}

void Connection::refuse(Problem problem) {
    if (!problem_) {
        problem_ = std::move(problem);
    }
}

void Connection::refuseAsDamaged() {
    refuse(damaged(path_));
}

Statement::Statement(Connection& connection, const char* sql)
    : connection_(connection),
      query_(std::make_unique<QSqlQuery>(QSqlDatabase::database(QString::fromStdString(connection.name_), false))) {
    query_->setForwardOnly(true);
    if (!connection_.problem() && !query_->prepare(QString::fromUtf8(sql))) {
        connection_.refuse(problemOf(query_->lastError(), connection_.path_));
    }
}

Statement::Statement(Statement&& other) noexcept = default;
Statement::~Statement() = default;

void Statement::bind(int place, double value) {
    query_->bindValue(place, hasValue(value) ? QVariant(value) : QVariant());
}

// Qt would store a null string as NULL, and an empty view may give one.
void Statement::bind(int place, std::string_view text) {
    query_->bindValue(place, QString::fromUtf8(text.empty() ? "" : text.data(), std::ssize(text)));
}

void Statement::bind(int place, Bytes bytes) {
    query_->bindValue(place, QByteArray(bytes.content.empty() ? "" : bytes.content.data(), std::ssize(bytes.content)));
}

void Statement::bindWhole(int place, std::int64_t value) {
    query_->bindValue(place, static_cast<qlonglong>(value));
}

void Statement::bindNull(int place) {
    query_->bindValue(place, QVariant());
}

void Statement::execute() {
    if (!connection_.problem() && !query_->exec()) {
        connection_.refuse(problemOf(query_->lastError(), connection_.path_));
    }
}

bool Statement::next() {
    column_ = 0;
    if (connection_.problem()) {
        return false;
    }
    const bool found = query_->next();
    if (!found && query_->lastError().isValid()) {
        connection_.refuse(problemOf(query_->lastError(), connection_.path_));
    }
    return found;
}

std::int64_t Statement::whole() {
    return query_->value(column_++).toLongLong();
}

std::optional<std::int64_t> Statement::wholeIfAny() {
    const QVariant value = query_->value(column_++);
    return value.isNull() ? std::nullopt : std::optional<std::int64_t>(value.toLongLong());
}

double Statement::real() {
    const QVariant value = query_->value(column_++);
    return value.isNull() ? noValue : value.toDouble();
}

std::string Statement::text() {
    return query_->value(column_++).toString().toStdString();
}

std::string Statement::bytes() {
    return query_->value(column_++).toByteArray().toStdString();
}

std::int64_t Statement::insertedKey() const {
    return query_->lastInsertId().toLongLong();
}

} // namespace gb::store
