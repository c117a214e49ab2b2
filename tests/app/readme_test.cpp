#include "tests/app/shell.h"
#include "tests/support/test.h"

#include <QRegularExpression>

using namespace gb;
using namespace gb::test;

namespace {

std::string sourceFile(const std::string& name) {
    return readFile(sourcePath(name));
}

QStringList readmeCommands(const QString& prefix) {
    QStringList commands;
    const QString readme = QString::fromStdString(sourceFile("README.md"));
    for (const auto& block : QRegularExpression("```sh\n([^`]*)```").globalMatch(readme)) {
        for (const QString& line : block.captured(1).split('\n')) {
            if (line.startsWith(prefix)) {
                commands.append(line.mid(prefix.size()).section(" #", 0, 0).trimmed());
            }
        }
    }
    return commands;
}

} // namespace

class ReadmeTest : public QObject {
    Q_OBJECT

private slots:
    void itsCommandsWorkInTheirOrder() {
        Shell shell;
        shell.variables.insert("QT_QPA_PLATFORM", "offscreen");
        shell.write("XAUUSD_M5.csv", shell.run("bars --demo --symbol XAUUSD --timeframe M5").out);
        const QStringList commands = readmeCommands("build/bin/");
        QVERIFY(commands.size() >= 4);
        for (const QString& command : commands) {
            shell.program = command.section(' ', 0, 0);
            // A picture makes the window close by itself.
            const QString picture = shell.program == "glassbox" ? " --screenshot window.png" : "";
            const Outcome outcome = shell.run(command.section(" > ", 0, 0).section(' ', 1) + picture);
            QVERIFY2(outcome.status == 0, qPrintable(command + '\n' + outcome.errors.c_str()));
            if (command.contains(" > ")) {
                shell.write(command.section(" > ", 1).toStdString(), outcome.out);
            }
        }
        QVERIFY(shell.read("window.png").starts_with("\x89PNG"));
    }

    /// This test is run by one of them, so they are only looked up.
    void itsSetUpCommandsExist() {
        const QStringList commands = readmeCommands("./dev ");
        QVERIFY(commands.contains("test"));
        for (const QString& command : commands) {
            VERIFY_CONTAINS(sourceFile("dev"), "\n  " + command.section(' ', 0, 0).toStdString() + " ");
        }
    }
};

GLASSBOX_TEST(ReadmeTest)
#include "readme_test.moc"
