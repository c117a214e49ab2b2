#include "core/workspace/stored/library.h"
#include "tests/ui/design/design_window.h"

#include <QDialog>
#include <QProcess>
#include <QSaveFile>

using namespace gb;
using test::DesignWindow;
using test::Desk;

namespace {

constexpr const char* halfTyped = "\"half a thought é";
constexpr const char* crashingWorkspace = "GLASSBOX_TEST_CRASHING_WORKSPACE";

template <typename Condition>
bool soon(Condition condition) {
    return QTest::qWaitFor(condition, 60'000);
}

bool hasDraft(const Desk& desk) {
    return !QDir(desk.path("drafts")).entryList({"*.json"}).empty();
}

/// As most editors save: another file takes its place.
void changeOnDisk(const Desk& desk, const QByteArray& old, const QByteArray& now) {
    QSaveFile file(desk.path("playbook.json"));
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write(desk.read("playbook.json").replace(old, now));
    QVERIFY(file.commit());
}

bool isAVersion(const Desk& desk, const std::string& text) {
    const std::string folder = desk.folder().toStdString();
    const workspace::LibraryKey key = workspace::listLibrary(folder).value().at(0).key;
    return std::ranges::any_of(workspace::listVersions(folder, key).value(), [&](const auto& version) {
        return workspace::readVersion(folder, key, version.number) == text;
    });
}

void typeUntilKilled() {
    ui::Preferences preferences(qEnvironmentVariable(crashingWorkspace));
    ui::MainWindow window(preferences);
    ui::PlaybookDocument& document = ui::addViews(window).design->document();
    window.showView("design");
    window.show();
    QVERIFY(soon([&document] { return document.parses(); }));
    document.type({1, 1}, halfTyped);
    QTest::qWait(120'000);
}

} // namespace

class UnsavedWorkTest : public QObject {
    Q_OBJECT

private slots:
    void survivesAKill() {
        if (qEnvironmentVariableIsSet(crashingWorkspace)) {
            typeUntilKilled();
            return;
        }
        const Desk desk;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(crashingWorkspace, desk.folder());
        QProcess doomed;
        doomed.setProcessEnvironment(environment);
        doomed.start(QCoreApplication::applicationFilePath(), {"UnsavedWorkTest", "survivesAKill"});
        QVERIFY(soon([&desk] { return hasDraft(desk); }));
        doomed.kill();
        QVERIFY(doomed.waitForFinished());
        QCOMPARE(doomed.exitStatus(), QProcess::CrashExit);

        const DesignWindow app(desk);
        QVERIFY(app.source().starts_with('{' + std::string(halfTyped)));
        QCOMPARE(app.text("playbookState"), "not saved");
    }

    void survivesSwitchingAndClosing() {
        const Desk desk;
        std::string typed;
        {
            DesignWindow app(desk);
            app.chooseFile("importCopy", desk.playbook());
            app.retype("\"id\"", halfTyped);
            typed = app.source();
            app.openRow("Band scalper");
            QCOMPARE(app.library(), {"Hourly (v1 · edited)"});
            app.document().type({0, 0}, "last key");
            app.close();
        }
        const DesignWindow app(desk);
        QVERIFY(app.source().starts_with("last key{"));
        app.openRow("Hourly");
        QCOMPARE(app.source(), typed);
        app.trigger("save");
        QVERIFY(isAVersion(desk, typed));
        QCOMPARE(QDir(desk.path("drafts")).entryList({"*.json"}).size(), 1);
    }

    void aDraftKeepsItsKindWhateverIsTyped() {
        for (const auto& [action, typed] : {std::pair("newRulebook", "ri"), std::pair("newPlaybook", "# to do")}) {
            const Desk desk;
            {
                DesignWindow app(desk);
                app.trigger(action);
                app.document().type({0, app.source().size()}, typed);
                app.close();
            }
            const DesignWindow app(desk);
            QCOMPARE(app.source(), typed);
            app.trigger("revert");
            QVERIFY(app.document().isValid());
        }
    }

    void twoWindowsEachKeepTheirOwn() {
        const Desk desk;
        {
            DesignWindow first(desk);
            first.chooseFile("importCopy", desk.playbook());
            first.retype("\"Hourly\"", "\"First\"");
            QVERIFY(soon([&desk] { return hasDraft(desk); }));
            DesignWindow second(desk);
            QCOMPARE(second.text("playbookState"), "v1 · saved");
            second.retype("\"Hourly\"", "\"Second\"");
            first.close();
            second.close();
        }
        const DesignWindow app(desk);
        for (const char* name : {"First", "Second"}) {
            app.openRow(name);
            QCOMPARE(app.document().asRead()->name, name);
        }
    }

    void whatCannotBeWrittenIsSaidKeptAndTriedAgain() {
        const Desk desk;
        desk.write("drafts", "This file is in the folder's way.");
        DesignWindow app(desk);
        app.retype("\"id\"", halfTyped);
        const std::string typed = app.source();
        QVERIFY(soon([&app] { return app.shows("safetyBar"); }));
        VERIFY_CONTAINS(app.text("safetyText"), "only in memory");
        app.openRow("Band scalper");
        app.close();
        QVERIFY(app.window.isVisible());
        app.find<QDialog>("confirmation")->reject();

        QVERIFY(QFile::remove(desk.path("drafts")));
        QVERIFY(soon([&app] { return !app.shows("safetyBar"); }));
        QVERIFY(hasDraft(desk));
        app.openRow(app.library().at(0));
        QCOMPARE(app.source(), typed);
    }

    void aChangedFileIsReloadedAsAStepThatCanBeUndone() {
        const Desk desk;
        DesignWindow app(desk);
        app.drop({desk.playbook()});
        const std::string before = app.source();
        for (const auto& [old, now] : {std::pair("- 5", "- 6"), std::pair("+ 9", "+ 8")}) {
            changeOnDisk(desk, old, now);
            QVERIFY(soon([&] { return app.source() == desk.read("playbook.json").toStdString(); }));
        }
        QCOMPARE(app.text("playbookState"), "file");
        app.trigger("undo");
        app.trigger("undo");
        QCOMPARE(app.source(), before);
    }

    void aConflictKeepsBothTexts_data() {
        QTest::addColumn<bool>("keepMine");
        QTest::newRow("mine") << true;
        QTest::newRow("the file's") << false;
    }

    void aConflictKeepsBothTexts() {
        QFETCH(const bool, keepMine);
        const Desk desk;
        DesignWindow app(desk);
        app.drop({desk.playbook()});
        app.retype("- 5", "- 7");
        const std::string mine = app.source();
        changeOnDisk(desk, "+ 9", "+ 8");
        const std::string theirs = desk.read("playbook.json").toStdString();
        app.trigger("save");
        QCOMPARE(desk.read("playbook.json").toStdString(), theirs);
        QCOMPARE(app.source(), mine);
        VERIFY_CONTAINS(app.text("safetyText"), "changed on disk");

        app.click(keepMine ? "keepEditsButton" : "useFileButton");
        app.trigger("save");
        QVERIFY(!app.shows("safetyBar"));
        QCOMPARE(desk.read("playbook.json").toStdString(), keepMine ? mine : theirs);
        QVERIFY(isAVersion(desk, mine) && isAVersion(desk, theirs));
    }

    void aFileThatChangedWhileClosedMeetsTheDraft() {
        const Desk desk;
        {
            DesignWindow app(desk);
            app.drop({desk.playbook()});
            app.retype("- 5", "- 7");
            app.close();
        }
        changeOnDisk(desk, "+ 9", "+ 8");
        const DesignWindow app(desk);
        VERIFY_CONTAINS(app.source(), "- 7");
        QVERIFY(app.shows("keepEditsButton"));
    }

    void aDeletedFileLivesOnHere() {
        const Desk desk;
        DesignWindow app(desk);
        app.drop({desk.playbook()});
        QVERIFY(QFile::remove(desk.path("playbook.json")));
        QVERIFY(soon([&] { return app.shows("writeFileButton") && hasDraft(desk); }));
        app.click("writeFileButton");
        QCOMPARE(desk.read("playbook.json").toStdString(), app.source());
        app.trigger("unlink");
        app.retype("- 5", "- 7");
        app.trigger("save");
        QVERIFY(!desk.read("playbook.json").contains("- 7"));
        QCOMPARE(app.library(), {"Hourly (v2)"});
    }
};

GLASSBOX_TEST(UnsavedWorkTest)
#include "unsaved_work_test.moc"
