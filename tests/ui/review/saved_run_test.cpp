#include "core/workspace/runs/envelope.h"
#include "core/workspace/runs/run_file.h"
#include "core/workspace/stored/kept_runs.h"
#include "tests/ui/review/review_hands.h"

#include <QLineEdit>
#include <QMenu>
#include <QSignalSpy>
#include <QTreeWidget>

using namespace gb;
using test::Desk;
using test::OpenWindow;

namespace {

/// The hourly run's file, made in a workspace that is then deleted with its playbook and prices.
QByteArray savedElsewhere(const std::function<void(OpenWindow&)>& annotate = {}) {
    const Desk desk;
    OpenWindow app(desk);
    app.drop({desk.prices(), desk.playbook()});
    chooseInDialog(app, "saveRun", desk.path("run"));
    if (annotate) {
        annotate(app);
    }
    return desk.read("run.gbrun");
}

void addNote(const OpenWindow& app, const QString& words, const char* action = "addBookmark") {
    app.find<QLineEdit>("bookmarkNote")->setText(words);
    trigger(app, action);
}

QString notes(const OpenWindow& app) {
    const auto* list = app.find<QTreeWidget>("bookmarkList");
    QStringList rows;
    for (int row = 0; row < list->topLevelItemCount(); ++row) {
        rows.append(list->topLevelItem(row)->text(0) + ' ' + list->topLevelItem(row)->text(1));
    }
    return rows.join('|');
}

void clickNote(const OpenWindow& app, int row) {
    auto* list = app.find<QTreeWidget>("bookmarkList");
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->topLevelItem(row)).center());
    app.settle();
}

} // namespace

class SavedRunTest : public QObject {
    Q_OBJECT

private slots:
    void aBookmarkedRunIsInTheMenuAfterARestart() {
        const Desk desk;
        {
            OpenWindow app(desk);
            app.drop({desk.prices(), desk.playbook()});
            addNote(app, "Look again");
            app.window.close();
        }
        const OpenWindow app(desk);
        auto* menu = app.find<QMenu>("playbookMenu");
        menu->popup({});
        app.settle();
        menu->close();
        const QList<QAction*> items = menu->actions();
        const auto saved =
            std::ranges::find_if(items, [](const QAction* item) { return item->text().endsWith(".gbrun"); });
        QVERIFY(saved != items.end());
        (*saved)->trigger();
        app.settle();
        QVERIFY(notes(app).endsWith("Look again"));
    }

    void aRunReplaysInAnEmptyWorkspaceWithItsNotes() {
        const QByteArray file = savedElsewhere([](const OpenWindow& app) {
            clickCandle(app, 2);
            addNote(app, "<b>too early?</b>");
            clickCandle(app, 30);
            addNote(app, "Tuesday", "addCheckpoint");
        });
        const Desk desk;
        OpenWindow app(desk);
        app.drop({desk.write("mailed.gbrun", file)});
        QCOMPARE(app.text("netProfit"), "+435.00");
        QVERIFY(!app.find<QAction>("settings")->isEnabled());
        QCOMPARE(notes(app), "8 Jan 2024 02:00 <b>too early?</b>|9 Jan 2024 06:00 Tuesday");
        clickNote(app, 0);
        VERIFY_CONTAINS(app.text("whySheet"), "ind.average.value (2001.5) > 0");
        clickNote(app, 1);
        QCOMPARE(app.chart().state().visible->barCount(), 31U);

        app.drop({desk.prices(), desk.playbook("Other", "2100")});
        QCOMPARE(notes(app), "");
        QVERIFY(app.find<QAction>("settings")->isEnabled());
    }

    void onlyAKeptRunGoesIntoTheWorkspaceAndABookmarkKeepsIt() {
        const Desk desk;
        OpenWindow app(desk);
        const QSignalSpy keepings(app.review, &ui::ReviewView::runKept);
        const auto kept = [&desk] { return workspace::listKeptRuns(desk.folder().toStdString()).value(); };
        app.drop({desk.prices(), desk.playbook()});
        QVERIFY(kept().empty());
        addNote(app, "look");
        QCOMPARE(keepings.count(), 1);
        app.click("keepRunButton");
        QCOMPARE(kept().size(), 1U);

        app.review->openRun(QString::fromStdString(kept().front().path), app.chart().state().scene->bars().time[2]);
        app.settle();
        VERIFY_CONTAINS(app.text("tradeSheet"), "Trade 1 of 15");
        QVERIFY(notes(app).endsWith("look"));
    }

    void ofTwoTradesEnteredTogetherTheOneAskedForIsShown() {
        const Desk desk;
        OpenWindow app(desk);
        desk.write("playbook.json", desk.read(QFileInfo(desk.playbook()).fileName())
                                        .replace("\"max_daily_trades\": 3", "\"max_open_positions\": 2"));
        app.drop({desk.path("playbook.json"), desk.prices(), desk.prices("BTCUSD_H1.csv")});
        chooseInDialog(app, "saveRun", desk.path("run"));
        for (const char* symbol : {"XAUUSD", "BTCUSD"}) {
            app.review->openRun(desk.path("run.gbrun"), app.chart().state().scene->bars().time[2], symbol);
            app.settle();
            VERIFY_CONTAINS(app.text("tradeSheet"), symbol);
            QCOMPARE(app.text("replayClock"), "8 Jan 2024 02:00");
        }
    }

    void notesThatCannotBeWrittenAreNotLost() {
        const QByteArray file = savedElsewhere();
        const Desk desk;
        OpenWindow app(desk);
        app.drop({desk.write("run.gbrun", file)});
        QVERIFY(QFile::remove(desk.path("run.gbrun")));
        addNote(app, "first");
        VERIFY_CONTAINS(app.text("errorBanner"), "not saved yet");
        QVERIFY(!app.review->workAtRisk().isEmpty());

        desk.write("run.gbrun", file);
        QVERIFY(!app.window.close()); // It closes once the write has ended.
        QTRY_VERIFY(!app.window.isVisible());
        QCOMPARE(workspace::openRun(desk.path("run.gbrun").toStdString())->notes.bookmarks.at(0).note, "first");
    }

    void wordsBeingTypedSurviveOtherNotesAndClosing() {
        const QByteArray file = savedElsewhere();
        const Desk desk;
        const std::string path = desk.write("run.gbrun", file).toStdString();
        OpenWindow app(desk);
        app.drop({desk.path("run.gbrun")});
        QVERIFY(
            workspace::editRunNotes(path, [](workspace::RunNotes& notes) { notes.bookmarks = {{1, 0, "theirs"}}; }));
        trigger(app, "addBookmark");
        QTest::keyClicks(app.find<QTreeWidget>("bookmarkList")->findChild<QLineEdit*>(), "mine");
        app.window.close();
        QTRY_VERIFY(!app.window.isVisible());
        const workspace::RunNotes saved = workspace::openRun(path)->notes;
        QCOMPARE(saved.bookmarks.size(), 2U);
        QCOMPARE(saved.bookmarks.front().note + saved.bookmarks.back().note, "theirsmine");
    }

    void oneThatNoLongerReproducesShowsItsStoredEventsAndSaysSo() {
        const QByteArray file = savedElsewhere();
        const Desk desk;
        auto envelope = workspace::readEnvelope(desk.write("old.gbrun", file).toStdString()).value();
        // As if the engine now entered later.
        envelope.playbookSource = desk.read(QFileInfo(desk.playbook("Hourly", "2050")).fileName()).toStdString();
        OpenWindow app(desk);
        app.drop({desk.write("old.gbrun", QByteArray::fromStdString(workspace::bytesOf(envelope)))});
        VERIFY_CONTAINS(app.text("noticeBanner"), "no longer reproduces");
        QCOMPARE(app.text("tradeCount"), "15");
        clickCandle(app, 2);
        VERIFY_CONTAINS(conversation(app), "Bought 0.10 at 2002.10");
        VERIFY_CONTAINS(app.text("whySheetHint"), "no longer reproduces");
        trigger(app, "stepForward", 3);
        QCOMPARE(app.chart().state().visible->barCount(), 6U);
    }

    void aCutFileIsExplainedAndTheShownRunStays() {
        const QByteArray cut = savedElsewhere().chopped(9);
        const Desk desk;
        OpenWindow app(desk);
        app.drop({desk.prices(), desk.playbook()});
        app.drop({desk.write("cut.gbrun", cut)});
        VERIFY_CONTAINS(app.text("errorBanner"), "damaged or cut short");
        QCOMPARE(desk.read("cut.gbrun"), cut);
        app.drop({desk.path("cut.gbrun"), desk.prices()});
        VERIFY_CONTAINS(app.text("errorBanner"), "Open it by itself");
        app.click("runButton");
        QVERIFY(!app.review->problem());
        QCOMPARE(app.text("tradeCount"), "15");
    }
};

GLASSBOX_TEST(SavedRunTest)
#include "saved_run_test.moc"
