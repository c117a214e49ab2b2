#include "core/workspace/design/editing.h"
#include "core/workspace/design/line_diff.h"
#include "core/workspace/playbooks.h"
#include "tests/support/folder.h"
#include "tests/support/test.h"

#include <QDir>
#include <QStringEncoder>

#include <rapidcheck.h>

using namespace gb;
using namespace gb::workspace;
using test::Folder;

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void aBlankPlaybookHasNoError() {
        const auto playbook = loadPlaybook(blankPlaybook("My \"first\" idée"), {}).playbook;
        QVERIFY(playbook);
        QCOMPARE(playbook->name, "My \"first\" idée");
        QCOMPARE(playbook->id, "my-first-idée");
    }

    void aDraftIsClaimedOnlyOnceItsWindowIsGone() {
        const Folder folder;
        const Draft draft{newDraftId(), 3, "/a.json", "Name", "{}", std::string("{ \0 half é\r\n", 13), 99};
        auto first = std::make_unique<DraftStore>(folder.path());
        QVERIFY(first->write(draft));
        DraftStore second(folder.path());
        QVERIFY(second.claim().drafts.empty());
        first.reset();
        QVERIFY(second.claim().drafts == std::vector{draft});
        QVERIFY(second.claim().drafts.empty());
        second.remove(draft.id);
        QVERIFY(QDir(folder.path("drafts").c_str()).isEmpty());
    }

    void readsDraftsOfFormatOneAndLeavesOthersUntouched() {
        const Folder folder;
        QVERIFY(QDir().mkdir(folder.path("drafts").c_str()));
        std::ignore = folder.write(
            "drafts/a.json", test::readFile(test::sourcePath("tests/core/workspace/design/fixtures/draft-1.json")));
        const std::string newer = folder.write("drafts/b.json", "{\"format\": 2, \"text\": \"x\"}");
        const std::string damaged = folder.write("drafts/c.json", "{\"format\": 1, \"te");
        const DraftStore::Claimed claimed = DraftStore(folder.path()).claim();
        const Draft expected{"a",
                             7,
                             "/playbooks/gold.json",
                             "Gold",
                             "{\"name\": \"Gold\"}",
                             "{\"name\": \"Gold é\r\n",
                             1'767'225'600'000};
        QVERIFY(claimed.drafts == std::vector{expected});
        VERIFY_CONTAINS(claimed.refused.at(0).cause, "newer");
        QCOMPARE(claimed.refused.at(1).file, damaged);
        QCOMPARE(test::readFile(newer), "{\"format\": 2, \"text\": \"x\"}");
    }

    void aLinkedFileKeepsItsEncodingAndLineEnds() {
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            const auto encoded = [encoding](const QString& text) {
                QStringEncoder encoder(encoding, QStringConverter::Flag::WriteBom);
                return QByteArray(encoder(text)).toStdString();
            };
            const Folder folder;
            const std::string path = folder.write("p.json", encoded("{\r\n\"name\": \"é\"\r\n}"));
            auto draft = openFile(folder.path(), path);
            VERIFY_OK(draft);
            QCOMPARE(draft->text, "{\r\n\"name\": \"é\"\r\n}");
            draft->text = renamedPlaybook(draft->text, "Ü");
            QVERIFY(writeLinkedFile(*draft).value());
            QCOMPARE(test::readFile(path), encoded("{\r\n\"name\": \"Ü\",\r\n\"id\": \"ü\"\r\n}"));
        }
    }

    void aFileThatChangedIsNotOverwritten() {
        const Folder folder;
        const std::string path = folder.write("p.json", "theirs");
        QVERIFY(!writeLinkedFile({.linkedPath = path, .base = "old", .text = "mine"}).value());
        QCOMPARE(test::readFile(path), "theirs");
    }

    void savingOutlivesTheDeletionOfItsEntry() {
        const Folder folder;
        const LibraryKey key = createLibraryEntry(folder.path(), "old").value().key;
        const Draft draft = openEntry(folder.path(), key).value();
        QVERIFY(deleteLibraryEntry(folder.path(), key));
        const auto entry = keepVersion(folder.path(), draft, "new", {});
        VERIFY_OK(entry);
        QCOMPARE(readVersion(folder.path(), entry->key, 1).value(), "old");
        QCOMPARE(readVersion(folder.path(), entry->key).value(), "new");
    }

    void aDiffNamesOnlyTheLinesThatChanged() {
        std::string changes;
        for (const DiffLine& line : diffLines("a\nb\nc\nd\ne\n", "a\r\nB\r\nc\r\ne\r\nf")) {
            changes += " -+"[static_cast<int>(line.kind)] + line.text + std::to_string(line.number);
        }
        QCOMPARE(changes, " a1-b2+B2 c3-d4 e4+f5");
    }

    void aDiffHoldsBothTexts() {
        QVERIFY(rc::check([] {
            const auto texts = rc::gen::container<std::string>(rc::gen::element('a', 'b', '\n'));
            const std::string before = *texts + '\n';
            const std::string after = *texts + '\n';
            std::string old;
            std::string now;
            for (const DiffLine& line : diffLines(before, after)) {
                old += line.kind == DiffLine::Kind::Added ? "" : line.text + '\n';
                now += line.kind == DiffLine::Kind::Removed ? "" : line.text + '\n';
            }
            RC_ASSERT(old == before);
            RC_ASSERT(now == after);
        }));
    }
};

GLASSBOX_TEST(EditingTest)
#include "editing_test.moc"
