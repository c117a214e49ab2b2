#include "core/store/database.h"
#include "core/workspace/files.h"
#include "core/workspace/stored/library.h"
#include "tests/support/folder.h"
#include "tests/support/mishaps.h"
#include "tests/support/test.h"

#include <QDir>

#include <fmt/core.h>

#include <thread>

using namespace gb;
using namespace gb::workspace;
using store::Connection;

namespace {

const std::string longText(200'000, 'x');

/// A workspace with one playbook saved in it.
struct Workspace {
    [[nodiscard]] std::string path() const { return folder.path(); }
    [[nodiscard]] std::string bytes() const { return test::readFile(file); }
    [[nodiscard]] QStringList files() const { return QDir(path().c_str()).entryList(QDir::Files); }
    void replace(const std::string& content) const { std::ignore = folder.write("glassbox.db", content); }
    void execute(const char* sql) const { Connection(file, Connection::Mode::Create).run(sql); }

    test::Folder folder;
    std::string file = store::databasePath(path());
    LibraryKey key = createLibraryEntry(path(), longText).value().key;
};

using Ending = test::ForkedProcess::Ending;

/// Dies in the middle of a save that is too large for SQLite's cache, after another that only the log holds.
bool killDuringSave(const Workspace& workspace) {
    const test::ForkedProcess saver([&] {
        Connection holder(workspace.file, Connection::Mode::ReadWrite);
        holder.whole("SELECT count(*) FROM playbooks");
        return saveVersion(workspace.path(), workspace.key, "second") &&
               store::write(workspace.path(), [](Connection& database) {
                   database.run("UPDATE playbook_versions SET source = zeroblob(3000000)");
                   test::dieAtOnce();
               });
    });
    return saver.wait() == Ending::Killed;
}

store::Schema withNextFormat(store::Migration migration) {
    store::Schema schema = store::workspaceSchema();
    schema.push_back(std::move(migration));
    return schema;
}

} // namespace

class StoreSafetyTest : public QObject {
    Q_OBJECT

private slots:
    void refusesAndLeavesUntouched_data() {
        QTest::addColumn<QString>("cause");
        for (const char* row : {"emptied", "cut in half", "cut by a few bytes", "cut in its header", "overwritten"}) {
            QTest::newRow(row) << "damaged";
        }
        QTest::newRow("text") << "not a Glassbox database";
        QTest::newRow("another program's") << "not a Glassbox database";
        QTest::newRow("newer") << "newer Glassbox";
    }

    void refusesAndLeavesUntouched() {
        QFETCH(QString, cause);
        const Workspace workspace;
        std::string bytes = workspace.bytes();
        const std::map<std::string, std::function<void()>> harms{
            {"emptied", [&] { workspace.replace(""); }},
            {"cut in half", [&] { workspace.replace(bytes.substr(0, bytes.size() / 8'192 * 4'096)); }},
            {"cut by a few bytes", [&] { workspace.replace(bytes.substr(0, bytes.size() - 3)); }},
            {"cut in its header", [&] { workspace.replace(bytes.substr(0, 50)); }},
            {"overwritten", [&] { workspace.replace(bytes.replace(4'096, 20'000, 20'000, '\xAB')); }},
            {"text", [&] { workspace.replace("time,open,high,low,close\n" + longText); }},
            {"another program's", [&] { workspace.execute("PRAGMA application_id = 7"); }},
            {"newer", [&] { workspace.execute("PRAGMA user_version = 99"); }}};
        harms.at(QTest::currentDataTag())();
        const std::string before = workspace.bytes();
        const auto read = listLibrary(workspace.path());
        const auto written = createLibraryEntry(workspace.path(), "new");
        QVERIFY(!read && !written);
        for (const Problem& problem : {read.error(), written.error()}) {
            VERIFY_CONTAINS(problem.cause, cause.toStdString());
            QCOMPARE(problem.file, workspace.file);
        }
        QVERIFY(workspace.bytes() == before);
        QCOMPARE(workspace.files(), QStringList{"glassbox.db"});
    }

    void writesNothingEvenIfTheDamageIsElsewhere() {
        NEEDS_POSIX();
        const Workspace workspace;
        const auto page = Connection(workspace.file, Connection::Mode::ReadWrite)
                              .whole("SELECT rootpage FROM sqlite_schema WHERE name = 'journal'");
        QVERIFY(killDuringSave(workspace));
        workspace.replace(workspace.bytes().replace((*page - 1) * 4'096, 64, 64, '\xAB'));
        const std::string before = workspace.bytes() + test::readFile(workspace.file + "-wal");
        QCOMPARE(readVersion(workspace.path(), workspace.key).value(), "second");
        VERIFY_CONTAINS(saveVersion(workspace.path(), workspace.key, "third").error().cause, "damaged");
        QVERIFY(workspace.bytes() + test::readFile(workspace.file + "-wal") == before);
    }

    void aKillLosesNothingSavedBefore() {
        NEEDS_POSIX();
        const Workspace workspace;
        QVERIFY(killDuringSave(workspace));
        QVERIFY(test::readFile(workspace.file + "-wal").size() > 1'000'000);
        QVERIFY(readVersion(workspace.path(), workspace.key, 1).value() == longText);
        QCOMPARE(readVersion(workspace.path(), workspace.key).value(), "second");
        QCOMPARE(saveVersion(workspace.path(), workspace.key, "third").value().entry.version, 3);
    }

    void aLogIsNotPlayedIntoANewDatabase() {
        NEEDS_POSIX();
        const Workspace workspace;
        QVERIFY(killDuringSave(workspace));
        QVERIFY(QFile::remove(workspace.file.c_str()));
        VERIFY_CONTAINS(createLibraryEntry(workspace.path(), "new").error().cause, "no longer here");
    }

    void aFullDiskLosesNothingSavedBefore() {
        NEEDS_POSIX();
        const Workspace workspace;
        const test::Folder fresh;
        for (const std::size_t room : {1'000, 40'000, 150'000}) {
            const test::FileSizeLimit limit(room);
            VERIFY_CONTAINS(saveVersion(workspace.path(), workspace.key, longText + "y").error().cause, "disk is full");
            VERIFY_CONTAINS(createLibraryEntry(fresh.path(), longText).error().cause, "disk is full");
        }
        QCOMPARE(listVersions(workspace.path(), workspace.key).value().size(), 1U);
        {
            // There is room for it in the log, but not in the file.
            const test::FileSizeLimit limit(workspace.bytes().size() + 1'000);
            QVERIFY(saveVersion(workspace.path(), workspace.key, longText + "z"));
        }
        QVERIFY(readVersion(workspace.path(), workspace.key, 1).value() == longText);
        QVERIFY(readVersion(workspace.path(), workspace.key).value() == longText + "z");
        QVERIFY(saveVersion(workspace.path(), workspace.key, "room again"));
        QVERIFY(createLibraryEntry(fresh.path(), "room again"));
    }

    void aFileThatFitsInPartGivesTheSystemsReason() {
        NEEDS_POSIX();
        const test::Folder folder;
        const auto saved = [&folder] {
            const test::FileSizeLimit limit(50'000);
            return saveFile(folder.path("run.gbrun"), longText);
        }();
        QVERIFY(!saved);
        VERIFY_CONTAINS(saved.error().cause, qt_error_string(EFBIG).toStdString());
    }

    void aReadOnlyFolderCanBeRead() {
        NEEDS_POSIX();
        const Workspace workspace;
        const auto readable = QFile::ReadOwner | QFile::ExeOwner | QFile::ReadGroup | QFile::ExeGroup |
                              QFile::ReadOther | QFile::ExeOther;
        QVERIFY(QFile::setPermissions(workspace.path().c_str(), readable));
        const test::ForkedProcess reader([&] {
            const auto refused = [](const auto& result) {
                return !result && result.error().cause == "The workspace cannot be written to.";
            };
            return test::giveUpRoot() && readVersion(workspace.path(), workspace.key) == longText &&
                   refused(saveVersion(workspace.path(), workspace.key, "new")) &&
                   refused(createLibraryEntry(workspace.folder.path("inner"), "new"));
        });
        const Ending ending = reader.wait();
        QFile::setPermissions(workspace.path().c_str(), readable | QFile::WriteOwner);
        QCOMPARE(ending, Ending::Succeeded);
        QCOMPARE(workspace.files(), QStringList{"glassbox.db"});
        VERIFY_CONTAINS(listLibrary(workspace.file).error().cause, "not a folder");
    }

    void processesAndThreadsShareANewWorkspace() {
        NEEDS_POSIX();
        const test::Folder folder;
        const auto work = [path = folder.path("new")] {
            std::atomic<int> done = 0;
            const auto save = [&] {
                for (int round = 0; round < 6; ++round) {
                    const auto made = createLibraryEntry(path, "text");
                    const auto read = made.and_then([&](const auto& entry) { return readVersion(path, entry.key); });
                    read ? void(++done) : qWarning("%s", read.error().describe().c_str());
                }
            };
            std::thread other(save);
            save();
            other.join();
            return done == 12;
        };
#ifdef __SANITIZE_THREAD__ // Which cannot start a thread in a forked process.
        QVERIFY(work() && work());
#else
        const test::ForkedProcess first(work);
        const test::ForkedProcess second(work);
        QCOMPARE(first.wait(), Ending::Succeeded);
        QCOMPARE(second.wait(), Ending::Succeeded);
#endif
        QCOMPARE(listLibrary(folder.path("new")).value().size(), 24U);
    }

    void migratesAfterABackup() {
        const Workspace workspace;
        const auto schema = withNextFormat({"ALTER TABLE playbooks ADD COLUMN stars INTEGER DEFAULT 5"});
        std::optional<std::int64_t> stars;
        const auto read = [&](Connection& database) { stars = database.whole("SELECT stars FROM playbooks"); };
        QVERIFY(store::transact(workspace.path(), store::Access::Read, read, schema));
        QVERIFY(store::transact(workspace.path(), store::Access::Write, read, schema));
        QCOMPARE(stars, 5);
        const std::string backup = fmt::format("glassbox.db.format-{}.backup", schema.size() - 1);
        QCOMPARE(workspace.files(), (QStringList{"glassbox.db", backup.c_str()}));
        VERIFY_CONTAINS(listLibrary(workspace.path()).error().cause, "newer");

        workspace.replace(test::readFile(workspace.folder.path(backup)));
        QVERIFY(readVersion(workspace.path(), workspace.key).value() == longText);
        QVERIFY(saveVersion(workspace.path(), workspace.key, "after the restore"));
    }

    void aMigrationThatFailsChangesNothing() {
        NEEDS_POSIX();
        const Workspace workspace;
        const std::string before = workspace.bytes();
        const auto schema = withNextFormat({"DELETE FROM playbooks", "DROP TABLE missing"});
        QVERIFY(!store::transact(workspace.path(), store::Access::Write, [](Connection&) {}, schema));
        QVERIFY(workspace.bytes() == before);
        {
            const test::FileSizeLimit noRoomForABackup(100'000);
            QVERIFY(!store::transact(
                workspace.path(), store::Access::Write, [](Connection&) {},
                withNextFormat({"CREATE TABLE more (value)"})));
        }
        QVERIFY(workspace.bytes() == before);
        QCOMPARE(workspace.files(), QStringList{"glassbox.db"});
    }
};

GLASSBOX_TEST(StoreSafetyTest)
#include "safety_test.moc"
