#include "core/workspace/stored/drawings.h"
#include "core/workspace/stored/library.h"
#include "tests/support/folder.h"
#include "tests/support/mishaps.h"
#include "tests/support/test.h"

#include <QDir>

using namespace gb;
using namespace gb::workspace;

namespace {
std::string named(const std::string& id, const std::string& name) {
    return "{\"id\": \"" + id + "\", \"name\": \"" + name + "\"}";
}
} // namespace

class LibraryTest : public QObject {
    Q_OBJECT

private slots:
    void readingCreatesNothing() {
        const test::Folder folder;
        const std::string workspace = folder.path("new");
        QVERIFY(listLibrary(workspace).value().empty());
        QVERIFY(loadDrawings(workspace, "XAUUSD").value().empty());
        QVERIFY(!readVersion(workspace, 1));
        QVERIFY(QDir(folder.path().c_str()).isEmpty());

        const auto made = createLibraryEntry(workspace, "");
        VERIFY_OK(made);
        QCOMPARE(listLibrary(workspace).value().size(), 1U);
        QCOMPARE(QDir(workspace.c_str()).entryList(QDir::Files), QStringList{"glassbox.db"});
    }

    void keepsAnyTextByteForByte() {
        const test::Folder folder;
        const std::string workspace = folder.path(test::onWindows ? "Börse 金 #%41'" : "Börse 金 ?#%41'");
        const LibraryKey key = createLibraryEntry(workspace, named("a'; --", "First"), "start").value().key;
        const std::string broken("\xEF\xBB\xBF{\r\n\0\xFF", 8);
        const auto saved = saveVersion(workspace, key, broken, "half done");
        VERIFY_OK(saved);
        QVERIFY(saved->added);
        QCOMPARE(saved->entry.id, "a'; --");
        QCOMPARE(saved->entry.name, "First");
        QCOMPARE(readVersion(workspace, key).value(), broken);
        QCOMPARE(readVersion(workspace, key, 1).value(), named("a'; --", "First"));
        VERIFY_CONTAINS(readVersion(workspace, key, 3).error().cause, "no version 3");
        const auto versions = listVersions(workspace, key).value();
        QCOMPARE(versions.size(), 2U);
        QCOMPARE(versions.front().note, "half done");
        QVERIFY(std::abs(versions.front().savedAt - QDateTime::currentSecsSinceEpoch()) < 600);
        QVERIFY(QFile::exists(QString::fromStdString(workspace + "/glassbox.db")));
    }

    void onlyAChangeIsANewVersion() {
        const test::Folder folder;
        const LibraryKey key = createLibraryEntry(folder.path(), named("a", "One")).value().key;
        QVERIFY(!saveVersion(folder.path(), key, named("a", "One")).value().added);
        QCOMPARE(saveVersion(folder.path(), key, named("a", "Two")).value().entry.name, "Two");
        const LibraryEntry restored = saveVersion(folder.path(), key, named("a", "One")).value().entry;
        QCOMPARE(restored.version, 3);
        QCOMPARE(restored.versionCount, 3);
    }

    void entriesWithOneIdStayApart() {
        const test::Folder folder;
        const LibraryKey first = createLibraryEntry(folder.path(), named("a", "One")).value().key;
        const LibraryKey second = createLibraryEntry(folder.path(), named("a", "Two"), "", "/b.json").value().key;
        QCOMPARE(listLibrary(folder.path()).value().front().linkedPath, "/b.json");
        QCOMPARE(linkLibraryEntry(folder.path(), first, "/a.json").value().linkedPath, "/a.json");
        QVERIFY(deleteLibraryEntry(folder.path(), second));
        QVERIFY(createLibraryEntry(folder.path(), "third").value().key != second);
        VERIFY_CONTAINS(saveVersion(folder.path(), second, "late").error().cause, "no longer in the library");
        QCOMPARE(readVersion(folder.path(), first).value(), named("a", "One"));
    }

    void drawingsBelongToTheirSymbol() {
        const test::Folder folder;
        const std::vector<Drawing> gold{{Drawing::Kind::Fibonacci, {10, 2000.1}, {20, 0.1 + 0.2}},
                                        {Drawing::Kind::HorizontalLine, {5, 1990}, {5, 1990}}};
        QVERIFY(replaceDrawings(folder.path(), "XAUUSD", gold));
        QVERIFY(replaceDrawings(folder.path(), "EURUSD", {gold.front()}));
        QVERIFY(replaceDrawings(folder.path(), "EURUSD", {}));
        QVERIFY(!replaceDrawings(folder.path(), "XAUUSD", {{.from = {0, std::nan("")}}}));
        QVERIFY(loadDrawings(folder.path(), "XAUUSD").value() == gold);
        QVERIFY(loadDrawings(folder.path(), "EURUSD").value().empty());
    }
};

GLASSBOX_TEST(LibraryTest)
#include "library_test.moc"
