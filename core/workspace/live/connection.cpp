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

/// The first key whose value cannot serve; empty if all can. What is no text must not pass for being left out.
std::string keyAtFault(const QJsonObject& saved, const TerminalConnection& connection) {
    const auto isText = [](const QJsonValue& value) { return value.isString() || value.isUndefined(); };
    const QJsonValue symbols = saved["symbols"];
    const QJsonObject names = symbols.toObject();
    for (const auto& [key, serves] :
         {std::pair("format", saved["format"].toInt() == connectionFormat),
          {"command_port, event_port", hasPorts(connection)},
          {"zone", isText(saved["zone"])},
          {"data_folder", isText(saved["data_folder"])},
          {"symbols",
           symbols.isUndefined() || (symbols.isObject() && std::all_of(names.begin(), names.end(), isText))}}) {
        if (!serves) {
            return key;
        }
    }
    return {};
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
    const std::string remedy = Text::tr("Mend the file, or delete it and go through the connection guide again.");
    QJsonParseError slip{};
    const QJsonObject saved = QJsonDocument::fromJson(QByteArray::fromStdString(*text), &slip).object();
    if (slip.error != QJsonParseError::NoError) {
        const auto line = 1 + std::ranges::count(text->substr(0, static_cast<std::size_t>(slip.offset)), '\n');
        return fail({.file = path,
                     .cause = Text::tr("The connection's settings cannot be read: line {0} is not JSON.", line),
                     .remedy = remedy});
    }
    TerminalConnection connection{saved["data_folder"].toString().toStdString(), saved["command_port"].toInt(),
                                  saved["event_port"].toInt(), saved["zone"].toString().toStdString()};
    if (saved["format"].toInt() > connectionFormat) {
        return fail({.file = path,
                     .cause = Text::tr("The connection's settings are from a newer Glassbox."),
                     .remedy = Text::tr("Use that version.")});
    }
    if (const std::string key = keyAtFault(saved, connection); !key.empty()) {
        return fail(
            {.file = path,
             .cause = Text::tr("The connection's settings cannot be read: a value is missing or wrong ({0}).", key),
             .remedy = remedy});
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
