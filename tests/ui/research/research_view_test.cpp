#include "charts/heat_map.h"
#include "tests/ui/rulebook/rulebook_files.h"
#include "tests/ui/window_fixture.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QTableView>
#include <QToolButton>

using namespace gb;

namespace {

/// The window with Research in front, on bars that rise a dollar an hour. The target and the day's limit are varied.
class OpenResearch : public test::OpenWindow {
public:
    explicit OpenResearch(const test::Desk& desk, const QByteArray& name = "Hourly") : OpenWindow(desk) {
        press(Qt::Key_4, Qt::ControlModifier);
        drop({desk.playbook(name), desk.prices()});
        vary(0, "tp = _price + ‹9›", "1,2");
        vary(1, "risk.max_daily_trades", "1:3:1");
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(&window, key, modifiers);
        settle();
    }

    void vary(int row, const QString& number, const QString& range) const {
        auto* numbers = shown<QComboBox>("variedNumber").at(row);
        numbers->setCurrentIndex(numbers->findText(number, Qt::MatchEndsWith));
        shown<QLineEdit>("variedRange").at(row)->setText(range);
    }

    void clickCell(std::size_t cell) const {
        QTest::mouseClick(&map(), Qt::LeftButton, {}, map().placeOf(cell).center().toPoint());
    }

    [[nodiscard]] charts::HeatMap& map() const { return *find<charts::HeatMap>("heatMap"); }
    [[nodiscard]] const QAbstractItemModel& table(const QString& name) const {
        return *find<QTableView>(name)->model();
    }

    template <typename Widget>
    [[nodiscard]] QList<Widget*> shown(const QString& name) const {
        QList<Widget*> all = window.findChildren<Widget*>(name);
        all.removeIf([](const QWidget* widget) { return !widget->isVisible(); });
        return all;
    }
};

} // namespace

class ResearchViewTest : public QObject {
    Q_OBJECT

private slots:
    void aPlaybookAndARulebookWithNoFileAreTakenFromReviewAndLastThroughARestart() {
        const test::Desk desk;
        ui::RunChoice choice{.playbook = "Mine · v2", .files = {{desk.prices().toStdString()}}};
        QVERIFY(QFile::exists(desk.playbook("Mine, \\\"año\\\"")));
        choice.playbookSource = desk.read("playbook.json");
        choice.rules = {.path = "My rules", .source = test::busyRules, .libraryKey = 4, .gates = true};
        {
            test::OpenWindow app(desk);
            app.review->run(choice);
            app.settle();
            app.window.showView("research");
            app.settle();
            QCOMPARE(app.find<QToolButton>("playbookButton")->accessibleDescription(), "Mine · v2");
            QVERIFY(app.find<QComboBox>("variedNumber")->findText("tp = _price + ‹9›", Qt::MatchEndsWith) >= 0);
            app.window.close();
        }
        test::OpenWindow next(desk);
        ui::RunChoice again = ui::RunChoice::remembered(next.preferences);
        QCOMPARE(again.playbook, choice.playbook);
        QCOMPARE(again.playbookSource, choice.playbookSource);
        QCOMPARE(again.rules.source, choice.rules.source);
        QVERIFY(again.rules.gates && again.rules.libraryKey == 4);

        again.usePlaybook(desk.playbook());
        again.useRules({});
        again.remember(next.preferences);
        again = ui::RunChoice::remembered(next.preferences);
        QCOMPARE(again.playbook, desk.path("playbook.json"));
        QVERIFY(again.playbookSource.isEmpty() && again.rules.path.isEmpty());
    }

    void aSweepFillsTheMapAndTheTableAndACellOpensInReview() {
        const test::Desk desk;
        OpenResearch app(desk, "<b>A&B");
        QCOMPARE(app.text("combinationCount"), "Combinations: 6");
        app.press(Qt::Key_F5);
        QCOMPARE(app.table("sweepTable").rowCount(), 6);
        QCOMPARE(app.map().content().up.labels, (QStringList{"1", "2", "3"}));
        VERIFY_CONTAINS(app.text("combination"), "<b>A&B (2, 3)");
        QVERIFY(app.map().content().cells[4].mark == charts::HeatMap::Mark::Plateau);
        QVERIFY(app.map().content().cells[5].mark == charts::HeatMap::Mark::None);
        QVERIFY(!QFile::exists(desk.path("sweep.partial")));

        app.clickCell(0);
        QTest::keyClick(&app.map(), Qt::Key_Up);
        VERIFY_CONTAINS(app.text("combination"), "(1, 2)");
        const QString profit = app.find<QTableView>("sweepTable")->currentIndex().siblingAtColumn(0).data().toString();
        app.press(Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(app.window.currentView(), app.review);
        QCOMPARE(app.table("tradesTable").rowCount(), 10);
        VERIFY_CONTAINS(app.text("reportPanel"), profit.toStdString());
    }

    void aCombinationOfARulebookOpensWithItsOwnNumbers() {
        const test::Desk desk;
        OpenResearch app(desk);
        app.drop({desk.write("rules.yaml", test::busyRules), test::wanderingPrices(desk)});
        app.vary(0, "rules.risk.min_rr", "1,3");
        app.vary(1, "rules.risk.max_rr", "20");
        app.press(Qt::Key_F5);
        QStringList profits;
        for (const std::size_t cell : {0U, 1U}) {
            app.window.showView("research");
            app.settle();
            app.clickCell(cell);
            profits.append(app.find<QTableView>("sweepTable")->currentIndex().siblingAtColumn(0).data().toString());
            app.press(Qt::Key_Return, Qt::ControlModifier);
            QCOMPARE(app.text("netProfit"), profits.back().toStdString());
        }
        QVERIFY(profits.front() != profits.back());
        VERIFY_CONTAINS(app.find<QToolButton>("rulebookButton")->accessibleDescription().toStdString(), "Busy (3, 20)");
    }

    void anotherObjectiveOrAxisNeedsNoNewSweep() {
        const test::Desk desk;
        OpenResearch app(desk);
        app.press(Qt::Key_F5);
        QFile::remove(desk.path("XAUUSD_H1.csv"));
        app.find<QAction>("average_r")->trigger();
        app.find<QToolButton>("mapAcrossButton")->menu()->actions().back()->trigger();
        QTRY_COMPARE(app.map().content().across.title, "risk.max_daily_trades");
        QCOMPARE(app.table("sweepTable").headerData(0, Qt::Horizontal), "Average R ↓");
        QCOMPARE(app.map().content().cells.back().text, "+0.39");
    }

    void theRowsExportAsTheCommandWritesThem() {
        const test::Desk desk;
        OpenResearch app(desk);
        app.press(Qt::Key_F5);
        app.click("exportSweepButton");
        auto* dialog = app.window.findChild<QFileDialog*>();
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(desk.path("rows.csv"));
        static_cast<QDialog*>(dialog)->accept();
        QTRY_COMPARE(desk.read("rows.csv").count('\n'), 7);
        QVERIFY(desk.read("rows.csv").contains("risk.max_daily_trades,total_trades,net_profit"));
    }

    void aWalkForwardShowsItsWindowsAndOpensATest() {
        const test::Desk desk;
        OpenResearch app(desk);
        app.press(Qt::Key_F6);
        VERIFY_CONTAINS(app.text("researchError"), "nothing to test");
        app.find<QLineEdit>("testLength")->setText("1d");
        app.enter("trainLength", "2d");
        QVERIFY(!app.find<QWidget>("researchError")->isVisible());
        QCOMPARE(app.table("walkTable").rowCount(), 3);
        VERIFY_CONTAINS(app.text("walkFigures"), "3 of 3");
        app.click("openWindowTestButton");
        QCOMPARE(app.window.currentView(), app.review);
        QCOMPARE(app.table("tradesTable").rowCount(), 3);
    }

    void monteCarloRedrawsTheSelectedCombination() {
        const test::Desk desk;
        OpenResearch app(desk);
        app.press(Qt::Key_F7);
        VERIFY_CONTAINS(app.text("luckFigures"), "10,000 draws of 15 trades");
        app.press(Qt::Key_F5);
        app.clickCell(0);
        app.press(Qt::Key_F7);
        VERIFY_CONTAINS(app.text("luckFigures"), "draws of 5 trades");
        VERIFY_CONTAINS(app.text("luckFigures"), "Falling 10,000.00 from a peak");
        app.enter("lossLimit", "much");
        VERIFY_CONTAINS(app.text("researchError"), "not a loss limit");
    }

    void twoRunsAreShownWhereTheyPart() {
        const test::Desk desk;
        OpenResearch app(desk);
        app.press(Qt::Key_F8);
        VERIFY_CONTAINS(app.text("divergence"), "decide alike");
        app.vary(0, "tp = _price + ‹9›", "9");
        app.press(Qt::Key_F5);
        app.clickCell(0);
        app.press(Qt::Key_F8);
        VERIFY_CONTAINS(app.text("divergence"), "first decide differently");
        VERIFY_CONTAINS(app.text("divergence"), "max_daily_trades");
        VERIFY_CONTAINS(app.text("saidA"), "trades: 15");
        VERIFY_CONTAINS(app.text("saidB"), "trades: 5");
    }

    void aBadRangeIsExplainedAndTheLastSweepStays() {
        const test::Desk desk;
        OpenResearch app(desk);
        app.press(Qt::Key_F5);
        app.vary(1, "risk.max_daily_trades", "3:1:1");
        VERIFY_CONTAINS(app.text("combinationCount"), "does not rise");
        app.vary(1, "risk.max_daily_trades", "1.5");
        app.press(Qt::Key_F5);
        VERIFY_CONTAINS(app.text("researchError"), "only whole numbers");
        QCOMPARE(app.table("sweepTable").rowCount(), 6);
    }

    void theNextStartHasTheSameNumbers() {
        const test::Desk desk;
        {
            OpenResearch app(desk);
            app.window.close();
            app.settle();
        }
        const test::OpenWindow app(desk);
        QTest::keyClick(app.window.currentView(), Qt::Key_4, Qt::ControlModifier);
        app.settle();
        QCOMPARE(app.text("combinationCount"), "Combinations: 6");
        app.click("sweepButton");
        VERIFY_CONTAINS(app.text("combination"), "Hourly (2, 3)");
    }
};

GLASSBOX_TEST(ResearchViewTest)
#include "research_view_test.moc"
