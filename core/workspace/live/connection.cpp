#include "core/workspace/live/connection.h"

#include "core/base/text.h"
#include "core/importers/text_file.h"
#include "core/workspace/files.h"
#include "core/workspace/live/database.h"
#include "core/workspace/secrets.h"

#include <QDir>
#include <QEventLoop>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTimer>
#include <QUuid>

#include <mutex>

namespace gb::workspace {
namespace {

constexpr int connectionFormat = 1;
constexpr std::size_t mostConnectionBytes = 1 << 20;
constexpr int highestPort = 65'535;
constexpr int shortestToken = 16;
constexpr int longestToken = 256;

QString connectionPath(const std::string& folder) {
    return QString::fromStdString(liveFolder(folder) + "/connection.json");
}

/// Each workspace has its own account, and so its own token.
std::string tokenName(const std::string& folder) {
    return "mt5-token " + QDir(QString::fromStdString(folder)).absolutePath().toStdString();
}

std::map<std::string, std::string>& tokensOfThisRun() {
    static std::map<std::string, std::string> tokens;
    return tokens;
}

bool hasPorts(const TerminalConnection& connection) {
    const auto [low, high] = std::minmax(connection.commandPort, connection.eventPort);
    return low > 0 && low != high && high <= highestPort;
}

/// A zone or a name that is no text must not pass for one that was left out.
bool hasTexts(const QJsonObject& saved) {
    const auto isText = [](const QJsonValue& value) { return value.isString() || value.isUndefined(); };
    const QJsonObject names = saved["symbols"].toObject();
    return isText(saved["zone"]) && isText(saved["data_folder"]) &&
           (saved["symbols"].isObject() || saved["symbols"].isUndefined()) &&
           std::all_of(names.begin(), names.end(), isText);
}

} // namespace

Result<TerminalConnection> readConnection(const std::string& folder) {
    const std::string path = connectionPath(folder).toStdString();
    if (!QFile::exists(connectionPath(folder))) {
        return TerminalConnection{};
    }
    const auto text = importers::readTextFile(path, mostConnectionBytes);
    if (!text) {
        return fail(text.error());
    }
    const QJsonObject saved = QJsonDocument::fromJson(QByteArray::fromStdString(*text)).object();
    TerminalConnection connection{saved["data_folder"].toString().toStdString(), saved["command_port"].toInt(),
                                  saved["event_port"].toInt(), saved["zone"].toString().toStdString()};
    const int format = saved["format"].toInt();
    if (format != connectionFormat || !hasPorts(connection) || !hasTexts(saved)) {
        const bool newer = format > connectionFormat;
        return fail({.file = path,
                     .cause = newer ? Text::tr("The connection's settings are from a newer Glassbox.")
                                    : Text::tr("The connection's settings cannot be read."),
                     .remedy = newer ? Text::tr("Use that version.")
                                     : Text::tr("Delete the file, and go through the connection guide again.")});
    }
    const QJsonObject names = saved["symbols"].toObject();
    for (const QString& name : names.keys()) {
        connection.symbolNames[name.toStdString()] = names[name].toString().toStdString();
    }
    return connection;
}

Result<void> editConnection(const std::string& folder, const std::function<void(TerminalConnection&)>& edit) {
    static std::mutex editing; // A session notes its ports while the window may be saving.
    const std::scoped_lock lock(editing);
    auto connection = readConnection(folder);
    if (!connection) {
        return fail(connection.error());
    }
    const TerminalConnection before = *connection;
    edit(*connection);
    if (!hasPorts(*connection)) {
        return fail(Text::tr("Those are not two different ports."), Text::tr("Give each a number from 1 to 65535."));
    }
    if (*connection == before && QFile::exists(connectionPath(folder))) {
        return {};
    }
    QJsonObject names;
    for (const auto& [own, brokers] : connection->symbolNames) {
        names[QString::fromStdString(own)] = QString::fromStdString(brokers);
    }
    const QJsonObject saved{{"format", connectionFormat},
                            {"data_folder", QString::fromStdString(connection->dataFolder)},
                            {"command_port", connection->commandPort},
                            {"event_port", connection->eventPort},
                            {"zone", QString::fromStdString(connection->zone)},
                            {"symbols", names}};
    QDir().mkpath(QString::fromStdString(liveFolder(folder)));
    return saveFile(connectionPath(folder).toStdString(), QJsonDocument(saved).toJson().toStdString());
}

std::string newToken() {
    return QUuid::createUuid().toString(QUuid::Id128).toStdString();
}

Result<void> checkToken(const std::string& token) {
    const qsizetype length = QString::fromStdString(token).size();
    if (length < shortestToken || length > longestToken) {
        return fail(Text::tr("A token has {0} to {1} characters.", shortestToken, longestToken),
                    Text::tr("Have one made, or enter the Expert Advisor's."));
    }
    return {};
}

void askToken(const std::string& folder, QObject* receiver, std::function<void(std::string)> done) {
    std::string known = tokensOfThisRun()[tokenName(folder)];
    known = known.empty() ? qEnvironmentVariable("GLASSBOX_MT5_TOKEN").toStdString() : known;
    // A workspace that was never set up has none, and asking might make the user unlock the keychain for nothing.
    if (!known.empty() || !QFile::exists(connectionPath(folder))) {
        QTimer::singleShot(0, receiver, [done = std::move(done), known] { done(known); });
        return;
    }
    Secrets::read(tokenName(folder), receiver,
                  [done = std::move(done)](const Result<std::string>& kept) { done(kept.value_or("")); });
}

void keepToken(const std::string& folder, const std::string& token, QObject* receiver,
               std::function<void(Result<void>)> done) {
    tokensOfThisRun()[tokenName(folder)] = token;
    Secrets::write(tokenName(folder), token, receiver, std::move(done));
}

std::string awaitToken(const std::string& folder) {
    QEventLoop loop;
    std::string token;
    askToken(folder, &loop, [&](std::string found) {
        token = std::move(found);
        loop.quit();
    });
    loop.exec();
    return token;
}

void askTerminalOptions(const std::string& folder, QObject* receiver, std::function<void(Result<LiveOptions>)> done) {
    askToken(folder, receiver, [folder, done = std::move(done)](const std::string& token) {
        if (token.empty()) {
            done(fail(Text::tr("There is no token for the terminal."), Text::tr("Go through the connection guide.")));
            return;
        }
        done(readConnection(folder).map([&](const TerminalConnection& connection) {
            return LiveOptions{.folder = folder,
                               .token = token,
                               .commandPort = connection.commandPort,
                               .eventPort = connection.eventPort,
                               .zone = connection.zone};
        }));
    });
}

} // namespace gb::workspace
