#include "core/workspace/log_file.h"

#include "core/base/strings.h"
#include "core/workspace/environment.h"

#include <QDateTime>
#include <QDir>
#include <QLocale>
#include <QProcessEnvironment>
#include <QRegularExpression>
#include <QTimeZone>

#include <mutex>

namespace gb::workspace {
namespace {

constexpr int olderLogs = 2;

struct Logging {
    std::recursive_mutex mutex; ///< Qt may warn while a line is being queued.
    LogFile* open = nullptr;
    QtMessageHandler earlierHandler = nullptr;
    QStringList secrets;
};

Logging& logging() {
    static Logging state;
    return state;
}

QString logFolder(const std::string& workspaceFolder) {
    return QString::fromStdString(workspaceFolder + "/logs");
}

QString logPath(const QString& folder, int age) {
    return folder + (age == 0 ? QStringLiteral("/glassbox.log") : QStringLiteral("/glassbox.%1.log").arg(age));
}

QString withoutSecrets(QString text) {
    const std::scoped_lock lock(logging().mutex);
    for (const QString& secret : std::as_const(logging().secrets)) {
        text.replace(secret, QStringLiteral("[secret]"));
    }
    return text;
}

void keepVariablesOutOfLog() {
    const QRegularExpression secretName(QStringLiteral("(KEY|TOKEN|SECRET|PASSWORD)$"));
    const QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const QString& name : variables.keys().filter(secretName)) {
        keepOutOfLog(variables.value(name).toStdString());
    }
}

void logQtMessage(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    logLine(message.toStdString());
    std::unique_lock lock(logging().mutex);
    LogFile* log = logging().open;
    const QtMessageHandler earlier = logging().earlierHandler;
    lock.unlock();
    if (type == QtFatalMsg && log != nullptr) {
        log->flush();
    }
    if (earlier != nullptr) {
        earlier(type, context, message);
    }
}

QString systemInBrief() {
    return QStringLiteral("Glassbox %1, Qt %2, %3 (%4)")
        .arg(QString::fromStdString(version()), QLatin1String(qVersion()), QSysInfo::prettyProductName(),
             QSysInfo::currentCpuArchitecture());
}

} // namespace

LogFile::LogFile(const std::string& workspaceFolder, qint64 mostBytes)
    : folder_(logFolder(workspaceFolder)), mostBytes_(mostBytes) {
    writer_.setMaxThreadCount(1);
    keepVariablesOutOfLog();
    const std::scoped_lock lock(logging().mutex);
    logging().open = this;
    logging().earlierHandler = qInstallMessageHandler(logQtMessage);
    logLine("Started: " + systemInBrief().toStdString());
}

LogFile::~LogFile() {
    logLine("Stopped");
    {
        const std::scoped_lock lock(logging().mutex);
        logging().open = nullptr;
        qInstallMessageHandler(logging().earlierHandler);
    }
    flush();
}

void LogFile::append(const QByteArray& line) const {
    // The file is not held open, so that another Glassbox on this workspace can rename it on Windows too.
    if (QFileInfo(logPath(folder_, 0)).size() + line.size() > mostBytes_) {
        QFile::remove(logPath(folder_, olderLogs));
        for (int age = olderLogs; age > 0; --age) {
            QFile::rename(logPath(folder_, age - 1), logPath(folder_, age));
        }
    }
    if (QFile file(logPath(folder_, 0)); QDir().mkpath(folder_) && file.open(QIODevice::Append)) {
        file.write(line);
    }
}

void logLine(std::string_view text) {
    constexpr qsizetype longestLine = 2'000;
    const std::scoped_lock lock(logging().mutex);
    if (LogFile* log = logging().open) {
        const QString safe = withoutSecrets(QString::fromStdString(printable(text))).left(longestLine);
        const QString line = QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs) + u' ' + safe + u'\n';
        log->writer_.start([log, bytes = line.toUtf8()] { log->append(bytes); });
    }
}

void keepOutOfLog(const std::string& secret) {
    constexpr std::size_t shortestSecret = 6; // Hiding anything shorter would blot out ordinary words.
    const std::scoped_lock lock(logging().mutex);
    if (const QString text = QString::fromStdString(secret);
        secret.size() >= shortestSecret && !logging().secrets.contains(text)) {
        logging().secrets.append(text);
    }
}

std::string diagnostics(const std::string& workspaceFolder) {
    constexpr qsizetype mostLines = 200;
    QString log;
    for (const int age : {1, 0}) {
        if (QFile file(logPath(logFolder(workspaceFolder), age)); file.open(QIODevice::ReadOnly)) {
            log += QString::fromUtf8(file.readAll());
        }
    }
    const QStringList lines = log.split(u'\n', Qt::SkipEmptyParts);
    const QStringList facts{systemInBrief(),
                            QStringLiteral("Cores: %1").arg(QThread::idealThreadCount()),
                            QStringLiteral("Locale: ") + QLocale::system().name(),
                            QStringLiteral("Time zone: ") + QString::fromUtf8(QTimeZone::systemTimeZoneId()),
                            QStringLiteral("Workspace: ") + QString::fromStdString(workspaceFolder),
                            {}};
    keepVariablesOutOfLog();
    QString text = withoutSecrets((facts + lines.last(std::min(mostLines, lines.size()))).join(u'\n'));
    if (const QString home = QDir::homePath(); home != QDir::rootPath()) {
        text.replace(home, QStringLiteral("~")).replace(QDir::toNativeSeparators(home), QStringLiteral("~"));
    }
    return text.toStdString() + "\n";
}

} // namespace gb::workspace
