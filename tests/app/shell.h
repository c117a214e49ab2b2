#pragma once

#include "tests/support/builders.h"
#include "tests/support/folder.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>

#include <functional>

namespace gb::test {

struct Outcome {
    int status = -1; ///< It stays so if the program was killed.
    std::string out;
    std::string errors;
};

inline const QString backtestOk = "backtest --playbook ok.json --data XAUUSD.csv ";

/// Runs the real program in a folder that has `ok.json` and `XAUUSD.csv`. Its workspace is `workspace` in that folder.
class Shell {
public:
    Shell() {
        write("ok.json", playbookJson({phase("idle", {atHour(1, "held", {buy({member("sl", "1990")})})}),
                                       phase("held", {}, {thenIdle})}));
        write("XAUUSD.csv", csvOf(*hourly(flatAt({2000, 2000, 2004, 2010, 2020}), 20)));
    }

    [[nodiscard]] std::string path(const std::string& name = {}) const { return folder_.path(name); }
    void write(const std::string& name, const std::string& content) const {
        std::ignore = folder_.write(name, content);
    }
    [[nodiscard]] std::string read(const std::string& name) const { return readFile(path(name)); }
    [[nodiscard]] QStringList files() const {
        return QDir(QString::fromStdString(path())).entryList(QDir::AllEntries | QDir::NoDotAndDotDot);
    }

    /// `typed` is its stdin. `inChild` runs in the new process before the program does.
    [[nodiscard]] Outcome run(const QString& arguments, const QByteArray& typed = {},
                              [[maybe_unused]] const std::function<void()>& inChild = {}) const {
        QProcess process;
        process.setWorkingDirectory(QString::fromStdString(path()));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LC_ALL", "C");
        environment.insert("GLASSBOX_WORKSPACE", QString::fromStdString(path("workspace")));
        environment.insert(variables);
        process.setProcessEnvironment(environment);
#ifdef Q_OS_UNIX
        process.setChildProcessModifier(inChild);
#endif
        process.start(QCoreApplication::applicationDirPath() + "/../../bin/" + program,
                      QProcess::splitCommand(arguments));
        process.write(typed);
        process.closeWriteChannel();
        if (!process.waitForFinished(120'000) || process.exitStatus() != QProcess::NormalExit) {
            return {};
        }
        return {process.exitCode(), process.readAllStandardOutput().toStdString(),
                process.readAllStandardError().toStdString()};
    }

    QString program = "glassbox-cli";
    QProcessEnvironment variables; ///< They replace the usual ones.

private:
    Folder folder_;
};

} // namespace gb::test
