#include "core/workspace/live/kill_switch.h"

#include "core/base/text.h"
#include "core/workspace/files.h"
#include "core/workspace/live/connection.h"
#include "core/workspace/live/database.h"

#include <QDir>
#include <QLockFile>

#include <thread>

namespace gb::workspace {
namespace {

using namespace std::chrono_literals;
using Engine = KillReport::Engine;

QString pathOf(const std::string& folder, const char* name) {
    return QString::fromStdString(liveFolder(folder) + "/" + name);
}

QString switchPath(const std::string& folder) {
    return pathOf(folder, "kill-switch");
}

/// `kill` removes it, and the engine writes it whenever it is missing: `linked`, `unlinked` or `paper`, then a line for
/// each symbol.
QString reportPath(const std::string& folder) {
    return pathOf(folder, "kill-report");
}

bool isEngineRunning(const std::string& folder) {
    QLockFile lock(QString::fromStdString(liveLockPath(folder)));
    lock.setStaleLockTime(0);
    return !lock.tryLock(0) && lock.error() == QLockFile::LockFailedError;
}

std::optional<KillReport> takeReport(const std::string& folder) {
    QFile file(reportPath(folder));
    if (!file.open(QIODevice::ReadOnly)) {
        return std::nullopt;
    }
    const QByteArray state = file.readLine().trimmed();
    KillReport report{.engine = state == "unlinked" ? Engine::Unlinked : Engine::Linked, .onPaper = state == "paper"};
    while (!file.atEnd()) {
        report.held.push_back(file.readLine().trimmed().toStdString());
    }
    file.remove();
    return report;
}

/// Nothing once no engine is running.
std::optional<KillReport> awaitReport(const std::string& folder, std::chrono::steady_clock::time_point deadline) {
    QFile::remove(reportPath(folder));
    for (KillReport report{Engine::Silent}; isEngineRunning(folder); std::this_thread::sleep_for(50ms)) {
        report = takeReport(folder).value_or(report);
        if ((report.engine != Engine::Silent && report.held.empty()) || std::chrono::steady_clock::now() >= deadline) {
            return report;
        }
    }
    return std::nullopt;
}

} // namespace

std::string liveLockPath(const std::string& folder) {
    return pathOf(folder, "lock").toStdString();
}

bool isKillSwitchOn(const std::string& folder) {
    return QFile::exists(switchPath(folder));
}

Result<void> setKillSwitch(const std::string& folder, bool on) {
    QFile file(switchPath(folder));
    // It is empty, so that a full disk is unlikely to refuse it.
    if (file.exists() == on ||
        (on ? QDir().mkpath(pathOf(folder, "")) && file.open(QIODevice::WriteOnly) : file.remove())) {
        return {};
    }
    return fail({.file = switchPath(folder).toStdString(),
                 .cause = on ? Text::tr("The kill switch's file could not be made.")
                             : Text::tr("The kill switch's file could not be removed."),
                 .remedy = on ? Text::tr("Turn Algo Trading off in MetaTrader, and close the positions there.")
                              : Text::tr("Allow writing to its folder.")});
}

Result<KillReport> kill(const std::string& folder, std::chrono::milliseconds patience,
                        const std::function<std::string()>& findToken) {
    if (const auto thrown = setKillSwitch(folder, true); !thrown) {
        return fail(thrown.error());
    }
    const auto deadline = std::chrono::steady_clock::now() + patience;
    if (auto report = awaitReport(folder, deadline)) {
        if (!report->onPaper) {
            return *report;
        }
        return storedHoldings(folder, Book::Terminal).map([&](std::vector<std::string> held) {
            report->leftAtBroker = std::move(held);
            return *report;
        });
    }
    return storedHoldings(folder, Book::Terminal)
        .and_then([&](std::vector<std::string> held) -> Result<KillReport> {
            const std::string token = !held.empty() && findToken ? findToken() : "";
            if (token.empty()) {
                return KillReport{Engine::NotRunning, std::move(held)};
            }
            const auto session = readConnection(folder).and_then([&](const TerminalConnection& last) {
                return LiveSession::start(
                    {.folder = folder, .token = token, .commandPort = last.commandPort, .eventPort = last.eventPort});
            });
            return session.map([&](const auto& /*running*/) {
                KillReport report = awaitReport(folder, deadline).value_or(KillReport{Engine::Silent});
                report.startedEngine = true;
                return report;
            });
        })
        .map_error([](const Problem& problem) {
            return Problem{.cause = Text::tr("The kill switch is on, but nothing has been closed."),
                           .remedy = Text::tr("Close the positions in MetaTrader."),
                           .others = {problem}};
        });
}

void answerKill(const std::string& folder, const KillReport& report) {
    if (QFile::exists(reportPath(folder))) {
        return;
    }
    std::string text = report.onPaper ? "paper\n" : report.engine == Engine::Linked ? "linked\n" : "unlinked\n";
    for (const std::string& symbol : report.held) {
        text += symbol + "\n";
    }
    std::ignore = saveFile(reportPath(folder).toStdString(), text); // Then `kill` says that the engine is silent.
}

} // namespace gb::workspace
