#include "core/journal/recorder.h"
#include "core/workspace/runs/run_file.h"
#include "tests/ui/review/review_hands.h"
#include "ui/journal/journal_view.h"
#include "ui/journal/journal_words.h"
#include "ui/shell/zone_picker.h"
#include "ui/widgets/sheet.h"

#include <QDir>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTableWidget>

using namespace gb;
using test::Desk;
using test::OpenWindow;

namespace {

/// Fifteen longs, three a day.
std::shared_ptr<const workspace::Backtest> hourlyRun(const Desk& desk, double commission = 0,
                                                     const QByteArray& name = "Hourly") {
    workspace::BacktestRequest request{.playbookPath = desk.playbook(name).toStdString(), .forReview = true};
    request.data.files.push_back({desk.prices().toStdString()});
    request.settings.costs.commissionPerLot = commission;
    return workspace::runBacktest(request).value();
}

workspace::KeptRun keep(const Desk& desk, double commission = 0, const QByteArray& name = "Hourly") {
    return workspace::keepRun(desk.folder().toStdString(), *hourlyRun(desk, commission, name), {}).value().run;
}

/// The window, with the journal in front.
class OpenJournal : public OpenWindow {
public:
    explicit OpenJournal(const Desk& desk) : OpenWindow(desk) { press(Qt::Key_5, Qt::ControlModifier); }

    [[nodiscard]] QTableView& table() const { return *find<QTableView>("journalTable"); }
    [[nodiscard]] int rows() const { return table().model()->rowCount(); }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(&window, key, modifiers);
        settle();
    }

    void clickCell(const QString& name, int row, int column = 0) const {
        const auto* view = find<QTableView>(name);
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                          view->visualRect(view->model()->index(row, column)).center());
        settle();
    }

    void choose(const QString& picker, const QString& words) const {
        const QList<QAction*> choices = find<QMenu>(picker + "Menu")->actions();
        const auto choice = std::ranges::find(choices, words, &QAction::text);
        QVERIFY2(choice != choices.end(), qPrintable(words));
        (*choice)->trigger();
        settle();
    }
};

} // namespace

class JournalViewTest : public QObject {
    Q_OBJECT

private slots:
    void aChangeByHandNamesNoPhaseThatItLacks() {
        journal::Entry entry;
        entry.setup = std::make_shared<const journal::Setup>();
        entry.management = {
            {.rule = "manual", .phase = "manual"}, {.rule = "manual"}, {.rule = "trail", .phase = "open"}};
        const QString html = ui::entryPage(entry, nullptr, {}).html();
        QCOMPARE(html.count(">manual<"), 2);
        QVERIFY(html.contains("trail · open"));
    }

    void onlyAKeptRunIsJournalledAndItsTradesOpenInReview() {
        const Desk desk;
        OpenJournal app(desk);
        QCOMPARE(app.window.currentView()->objectName(), "journal");
        app.drop({desk.playbook(), desk.prices()});
        app.press(Qt::Key_5, Qt::ControlModifier);
        QVERIFY(!app.table().isVisible() && !app.find<QAction>("exportJournal")->isEnabled());
        app.click("journalTradesHintButton");
        QCOMPARE(app.window.currentView(), app.review);
        app.find<QAction>("keepRun")->trigger();
        app.press(Qt::Key_5, Qt::ControlModifier);
        QCOMPARE(app.rows(), 15);

        app.clickCell("journalTable", 4);
        app.click("openTradeButton");
        QCOMPARE(app.window.currentView(), app.review);
        VERIFY_CONTAINS(app.text("tradeSheet"), "Trade 11 of 15");
    }

    void showsTheFiguresAndEachTradesRecord() {
        const Desk desk;
        const workspace::KeptRun run = keep(desk, 10);
        OpenJournal app(desk);
        QCOMPARE(app.rows(), 15);
        QCOMPARE(run.netProfit, 42'000);
        QCOMPARE(app.text("journalNet") + " " + app.text("journalWinRate"), "+420.00 100.0%");
        VERIFY_CONTAINS(app.text("journalBreakdowns"), "Timeout\n15\n100%");
        VERIFY_CONTAINS(app.text("journalManagement"), "Left alone\n15");
        VERIFY_CONTAINS(app.text("journalManagement"), "median adverse");
        VERIFY_CONTAINS(app.text("journalConditions"), "ind.average.value > 0");

        const auto& chart = *app.find<charts::CandleChart>("journalChart");
        QCOMPARE(chart.state().selectedTrade, 14U);
        const QHeaderView* titles = app.table().horizontalHeader();
        QTest::mouseClick(titles->viewport(), Qt::LeftButton, {}, {20, 8});
        app.clickCell("journalTable", 0);
        QCOMPARE(chart.state().selectedTrade, 0U);
        for (const char* part : {"Buy 0.10 XAUUSD", "2002.10", "ind.average.value (2001.5) > 0", "Asian",
                                 "average.value\n2001.5\n2004.5"}) {
            VERIFY_CONTAINS(app.text("journalEntry"), part);
        }
    }

    void filtersAndTheCalendarNarrowEveryFigure() {
        const Desk desk;
        keep(desk);
        keep(desk, 400);
        OpenJournal app(desk);
        VERIFY_CONTAINS(app.text("journalNotices"), "2 runs overlap");
        app.choose("filterOutcome", "Loss");
        QCOMPARE(app.text("journalNet") + " " + app.text("journalCount"), "−165.00 15");
        QCOMPARE(app.text("journalNotices"), "");

        app.find<QDockWidget>("calendarPanel")->raise();
        app.settle();
        QCOMPARE(app.text("calendarMonth"), "January 2024");
        QCOMPARE(app.find<QTableWidget>("calendarGrid")->item(1, 1)->text(), "−33.00");
        app.clickCell("calendarGrid", 1, 1);
        QCOMPARE(app.rows(), 3);

        app.enter("filterText", "nothing like it");
        QVERIFY(!app.table().isVisible());
        app.press(Qt::Key_X, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(app.rows(), 30);
    }

    void paperTradesAreKeptApartFromBacktests() {
        const Desk desk;
        const auto run = hourlyRun(desk);
        auto records = journal::recordTrades(run->replay->scenario()).value();
        records.resize(2);
        for (journal::Record& record : records) {
            record.entry.source = journal::Source::Paper;
        }
        QVERIFY(workspace::addToJournal(desk.folder().toStdString(), records));
        OpenJournal app(desk);
        QCOMPARE(app.rows(), 2);
        keep(desk);
        app.press(Qt::Key_F5);
        QCOMPARE(app.rows(), 2);
        QVERIFY(!app.find<QAction>("openTrade")->isEnabled());
        app.choose("filterSource", "Backtests");
        QCOMPARE(app.rows(), 15);
    }

    void aNoteTypedJustBeforeQuittingIsKeptAndStaysText() {
        const Desk desk;
        keep(desk, 0, "<h1>Big&Co</h1>");
        const QString note = "=<b>chased</b> it";
        {
            OpenJournal app(desk);
            app.enter("journalTags", "late, news");
            app.press(Qt::Key_N, Qt::ControlModifier);
            QTest::keyClicks(app.window.focusWidget(), note);
            app.clickCell("journalTable", 1);
            QVERIFY(app.find<QPlainTextEdit>("journalNote")->toPlainText().isEmpty());
            app.window.close();
            QVERIFY(QTest::qWaitFor([&app] { return !app.window.isVisible(); }, 60'000));
        }
        const OpenJournal app(desk);
        app.choose("filterTag", "news");
        QCOMPARE(app.rows(), 1);
        QCOMPARE(app.find<QPlainTextEdit>("journalNote")->toPlainText(), note);
        VERIFY_CONTAINS(app.text("journalEntry"), "<h1>Big&Co</h1> · run 1");
        chooseInDialog(app, "exportJournal", desk.path("out.csv"));
        QCOMPARE(desk.read("out.csv").count('\n'), 2);
        VERIFY_CONTAINS(desk.read("out.csv").toStdString(), "'=<b>chased</b> it");
    }

    void aDamagedWorkspaceIsLeftAloneAndTheNoteIsHeld() {
        const Desk desk;
        keep(desk);
        OpenJournal app(desk);
        const QByteArray whole = desk.read("glassbox.db");
        desk.write("glassbox.db", whole.left(10'000));
        QTest::keyClicks(app.find<QPlainTextEdit>("journalNote"), "held");
        app.views.journal->prepareToClose();
        app.press(Qt::Key_F5);
        VERIFY_CONTAINS(app.text("journalNoteError"), "not saved yet");
        VERIFY_CONTAINS(app.text("journalError"), "damaged or cut short");
        QVERIFY(!app.views.journal->workAtRisk().isEmpty());
        QCOMPARE(desk.read("glassbox.db"), whole.left(10'000));

        desk.write("glassbox.db", whole);
        app.views.journal->prepareToClose();
        app.press(Qt::Key_F5);
        QVERIFY(app.views.journal->workAtRisk().isEmpty());
        QVERIFY(!app.find<QWidget>("journalError")->isVisible() && !app.find<QWidget>("journalNoteError")->isVisible());
        QCOMPARE(app.find<QPlainTextEdit>("journalNote")->toPlainText(), "held");
    }

    void aRunFileIsAddedAndARunIsDeletedAfterAsking() {
        const Desk desk;
        QVERIFY(workspace::saveRun(*hourlyRun(desk), {}, desk.path("mailed.gbrun").toStdString()));
        const OpenJournal app(desk);
        chooseInDialog(app, "addRunFile", desk.write("cut.gbrun", desk.read("mailed.gbrun").left(300)));
        VERIFY_CONTAINS(app.text("journalError"), "damaged or cut short");
        chooseInDialog(app, "addRunFile", desk.path("mailed.gbrun"));
        QCOMPARE(app.rows(), 15);
        app.enter("journalTags", "mine");
        app.find<QAction>("deleteKeptRun")->trigger();
        VERIFY_CONTAINS(app.text("qt_msgbox_label"), "lose your notes or tags: 1");
        app.click("confirmButton");
        QCOMPARE(app.rows(), 0);
        QVERIFY(app.views.journal->workAtRisk().isEmpty());
        QVERIFY(QDir(desk.path("runs")).isEmpty() && QFile::exists(desk.path("mailed.gbrun")));
    }

    void aTradeWhoseRunFileIsLostKeepsItsRecord() {
        const Desk desk;
        QVERIFY(QFile::remove(keep(desk).path.c_str()));
        const OpenJournal app(desk);
        QVERIFY(app.find<QWidget>("journalChartHintButton")->isVisible());
        VERIFY_CONTAINS(app.text("journalEntry"), "average.value");
    }
};

GLASSBOX_TEST(JournalViewTest)
#include "journal_view_test.moc"
