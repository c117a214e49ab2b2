#include "core/workspace/live/connection.h"
#include "core/workspace/live/expert_files.h"
#include "tests/support/folder.h"
#include "tests/support/test.h"

#include <QDir>
#include <QStringEncoder>

using namespace gb;
using namespace gb::test;
using namespace gb::workspace;

namespace {

std::string makeFolderIn(const Folder& folder, const std::string& name) {
    QDir().mkpath(QString::fromStdString(folder.path(name)));
    return QDir(QString::fromStdString(folder.path(name))).canonicalPath().toStdString();
}

/// Just the headers that tell what it was built for.
std::string dllFor(const std::string& machine) {
    std::string bytes = "MZ" + std::string(62, '\0');
    bytes[60] = 64;
    return bytes + std::string("PE\0\0", 4) + machine + "zmq_ctx_new";
}

} // namespace

/// What the connection guide does on the disk.
class SetupTest : public QObject {
    Q_OBJECT

private slots:
    void terminalsAreFoundOnWindowsAndUnderWine() {
        const Folder home;
        std::vector<std::string> made;
        for (const std::string terminal : {".mt5/drive_c/Program Files/Bröker MT5",
                                           ".wine/drive_c/users/me/AppData/Roaming/MetaQuotes/Terminal/AB12",
                                           "AppData/Roaming/MetaQuotes/Terminal/CD34"}) {
            makeFolderIn(home, terminal + "/MQL5/Experts");
            made.push_back(makeFolderIn(home, terminal));
        }
        makeFolderIn(home, "AppData/Roaming/MetaQuotes/Terminal/EF56/MQL4");
        QCOMPARE(findTerminals(home.path()), made);
        QCOMPARE(terminalAt(made[0] + "/MQL5/Experts").value(), made[0]);
        VERIFY_CONTAINS(terminalAt(home.path("AppData")).error().remedy, "Open Data Folder");
    }

    void theExpertIsInstalledAndKnownToBeCompiled() {
        const Folder terminal;
        QVERIFY(!installExpert(terminal.path(), terminal.path()));
        makeFolderIn(terminal, "MQL5");
        QCOMPARE(inspectExpert(terminal.path()), ExpertFiles{});
        QVERIFY(installExpert(terminal.path(), terminal.path()));
        QCOMPARE(readFile(terminal.path("MQL5/Experts/Glassbox/exits.mqh")),
                 readFile(sourcePath("resources/mt5/exits.mqh")));
        QCOMPARE(inspectExpert(terminal.path()), ExpertFiles{ExpertFiles::Sources::Installed});
        std::ignore = terminal.write("MQL5/Experts/Glassbox/Glassbox.ex5", "compiled");
        QVERIFY(installExpert(terminal.path(), terminal.path()));
        QVERIFY(inspectExpert(terminal.path()).isCompiled);
        std::ignore = terminal.write("MQL5/Experts/Glassbox/exits.mqh", "an older one");
        QCOMPARE(inspectExpert(terminal.path()), ExpertFiles{ExpertFiles::Sources::OtherVersion});
    }

    void onlyA64BitLibraryIsTakenAndNoneIsLost() {
        const Folder terminal;
        makeFolderIn(terminal, "MQL5/Libraries");
        const std::string x64 = dllFor("\x64\x86");
        const std::string x86 = dllFor("\x4C\x01");
        std::ignore = terminal.write("MQL5/Libraries/libzmq.dll", x86);
        QCOMPARE(inspectExpert(terminal.path()).library, ExpertFiles::Library::Not64Bit);
        for (const std::string& wrong : {x86, std::string(), std::string("MZ"), "MZ" + std::string(99, '\xFF')}) {
            QVERIFY(!installZmq(terminal.path(), terminal.write("wrong.dll", wrong)));
        }
        std::ignore = terminal.write("libsodium.dll", "salt");
        QVERIFY(installZmq(terminal.path(), terminal.write("libzmq-v143-mt-4_3_5.dll", x64)));
        QCOMPARE(inspectExpert(terminal.path()).library, ExpertFiles::Library::Present);
        QCOMPARE(readFile(terminal.path("MQL5/Libraries/libzmq.dll.old")), x86);
        QCOMPARE(readFile(terminal.path("MQL5/Libraries/libsodium.dll")), "salt");

        const Folder program;
        makeFolderIn(program, "mt5/Libraries");
        std::ignore = program.write("mt5/Libraries/libzmq.dll", x64 + "shipped");
        QVERIFY(installExpert(terminal.path(), program.path()));
        QCOMPARE(readFile(terminal.path("MQL5/Libraries/libzmq.dll")), x64 + "shipped");
    }

    void theConnectionIsKeptAndAnUnreadableOneLeftAlone() {
        const Folder folder;
        const TerminalConnection wanted{"C:/Bröker", 6001, 6002, "UTC", {{"XAUUSD", "GOLD"}}};
        const auto setIt = [&](TerminalConnection& saved) { saved = wanted; };
        QVERIFY(editConnection(folder.path(), setIt));
        QVERIFY(!editConnection(folder.path(), [](TerminalConnection& saved) { saved.eventPort = 6001; }));
        QCOMPARE(readConnection(folder.path()).value(), wanted);
        const std::string first = readFile(sourcePath("tests/core/live/fixtures/connection-1.json"));
        const QByteArray wide =
            QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(QString::fromStdString(first));
        for (const std::string& saved : {first, "\xEF\xBB\xBF" + first, wide.toStdString()}) {
            std::ignore = folder.write("live/connection.json", saved);
            QCOMPARE(readConnection(folder.path()).value(), wanted);
        }
        for (const auto& [saved, why] :
             {std::pair{"{\"format\": 2}", "newer"},
              {"{\"form", "line 1 is not JSON"},
              {"{\"format\": 1, \"command_port\": 1, \"event_port\": 2, \"zone\": 2}", "(zone)"}}) {
            const std::string path = folder.write("live/connection.json", saved);
            VERIFY_CONTAINS(editConnection(folder.path(), setIt).error().cause, why);
            QCOMPARE(readFile(path), saved);
        }
    }
};

GLASSBOX_TEST(SetupTest)
#include "setup_test.moc"
