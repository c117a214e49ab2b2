#include "core/workspace/log_file.h"
#include "tests/ui/window_fixture.h"
#include "ui/help/manual_page.h"

#include <QClipboard>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>

using namespace gb;
using namespace gb::test;

class HelpTest : public QObject {
    Q_OBJECT

private slots:
    void everyPageIsInTheContentsAndEveryLinkLeadsSomewhere() {
        const Desk desk;
        OpenWindow open(desk);
        QTest::keyClick(&open.window, Qt::Key_F1);
        auto* page = open.find<ui::ManualPage>("manualPage");
        QVERIFY(page->isVisible());
        const QStringList files = QDir(ui::manualFolder).entryList({"*.md"});
        QCOMPARE(open.find<QListWidget>("manualContents")->count(), files.size());

        QSet<QString> links;
        for (const QString& file : files) {
            const QString prose = ui::manualText(file).remove(QRegularExpression("```[\\s\\S]*?```|`[^`]*`"));
            for (const auto& link : QRegularExpression("\\]\\((?!https:)([^)]+)\\)").globalMatch(prose)) {
                links.insert(link.captured(1).startsWith('#') ? file + link.captured(1) : link.captured(1));
            }
        }
        QVERIFY(links.size() > files.size());
        links.removeIf([&](const QString& link) {
            return link.startsWith("images/") ? QFile::exists(ui::manualFolder + link) : page->open(QUrl(link));
        });
        QVERIFY2(links.empty(), qPrintable(links.values().join(' ')));
    }

    void aSearchNarrowsThePagesAndBackReturns() {
        const Desk desk;
        OpenWindow open(desk);
        QTest::keyClick(&open.window, Qt::Key_F1);
        auto* page = open.find<ui::ManualPage>("manualPage");
        QTest::keyClicks(open.find<QLineEdit>("manualSearch"), "kernel_div");
        QVERIFY(open.find<QListWidget>("manualContents")->item(0)->isHidden());
        QCOMPARE(page->extraSelections().value(0).cursor.selectedText(), "Kernel_Div");

        const QString found = page->file();
        emit page->anchorClicked(QUrl("mt5.md#protocol"));
        QVERIFY(page->verticalScrollBar()->value() > 0);
        open.click("manualBackButton");
        QCOMPARE(page->file(), found);
    }

    void theDiagnosticsHoldWhatWentWrongButNoSecret() {
        const Desk desk;
        qputenv("SOME_API_KEY", "made-up-key-1");
        workspace::LogFile log(desk.folder().toStdString());
        qunsetenv("SOME_API_KEY");
        workspace::keepOutOfLog("made-up-token-2");
        OpenWindow open(desk);
        open.drop({desk.write("broken.json", "{")});
        workspace::logLine("Refused made-up-key-1\nand made-up-token-2 in " + QDir::homePath().toStdString() + "/a");
        log.flush();
        QTest::keyClick(&open.window, Qt::Key_F1, Qt::ControlModifier);
        open.settle();

        const std::string copied = QGuiApplication::clipboard()->text().toStdString();
        VERIFY_CONTAINS(copied, qVersion());
        VERIFY_CONTAINS(copied, "broken.json");
        VERIFY_CONTAINS(copied, "Refused [secret] and [secret] in ~/a");
        QVERIFY(!desk.read("logs/glassbox.log").contains("made-up"));
    }

    void theLogKeepsItsNewestLinesInThreeSmallFiles() {
        const Desk desk;
        {
            const workspace::LogFile log(desk.folder().toStdString(), 500);
            for (int line = 100; line < 200; ++line) {
                workspace::logLine("line " + std::to_string(line));
            }
        }
        workspace::logLine("too late");
        QCOMPARE(QDir(desk.path("logs")).entryList(QDir::Files).size(), 3);
        const QByteArray kept =
            desk.read("logs/glassbox.2.log") + desk.read("logs/glassbox.1.log") + desk.read("logs/glassbox.log");
        QVERIFY(kept.size() <= 1'500 && kept.endsWith("Stopped\n"));
        QVERIFY(kept.indexOf("line 175") > 0 && kept.indexOf("line 175") < kept.indexOf("line 199"));
    }
};

GLASSBOX_TEST(HelpTest)
#include "help_test.moc"
