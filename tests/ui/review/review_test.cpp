#include "core/workspace/exports.h"
#include "core/workspace/job_pool.h"
#include "core/workspace/stored/library.h"
#include "tests/support/mishaps.h"
#include "tests/ui/review/review_hands.h"
#include "ui/review/trades_model.h"

#include <QApplication>
#include <QClipboard>
#include <QDateTimeEdit>
#include <QDialog>
#include <QGraphicsView>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QTableView>
#include <QTextDocument>

using namespace gb;
using test::Desk;
using test::OpenWindow;
using ui::TradesModel;

class ReviewTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Desk> desk_;
    std::unique_ptr<OpenWindow> app_;

    void openHourlyRun() { app_->drop({desk_->prices(), desk_->playbook()}); }

private slots:
    void init() {
        desk_ = std::make_unique<Desk>();
        app_ = std::make_unique<OpenWindow>(*desk_);
    }
    void cleanup() { app_.reset(); }

    void aFirstStartRunsTheExampleOnTheDemoMarket() {
        app_->review->run(ui::RunChoice::remembered(app_->preferences));
        QVERIFY(app_->find<QWidget>("runJob")->isVisible());
        app_->settle();
        QVERIFY(app_->chart().isVisible());
        QCOMPARE(app_->chart().state().scene->content().tag, "Synthetic");
        QVERIFY(std::stoi(app_->text("tradeCount")) > 10);
        VERIFY_CONTAINS(app_->text("reportSheet"), "Synthetic");
        VERIFY_CONTAINS(app_->text("tradeSheet"), "XAUUSD");
        QVERIFY(!app_->find<QWidget>("errorBanner")->isVisible());
    }

    void droppedFilesAreRun() {
        openHourlyRun();
        QCOMPARE(app_->text("tradeCount"), "15");
        QCOMPARE(app_->text("netProfit"), "+435.00");
        QStringList row;
        for (int column = 0; column < TradesModel::FieldCount; ++column) {
            row.append(tradeCell(*app_, 0, column));
        }
        QCOMPARE(row.join('|'), "1|8 Jan 2024 02:00|XAUUSD|Buy|0.10|2002.10|2005.00|+0.57|Timeout|+29.00");
        VERIFY_CONTAINS(app_->text("reportSheet"), "Daily trade limit reached");
        QVERIFY(!app_->chart().state().scene->content().refusals.empty());
    }

    void clickingACandleTellsWhyItDidNotTrade() {
        app_->drop({desk_->prices(), desk_->playbook("<b>Hourly</b>", "9999")});
        charts::CandleChart& chart = app_->chart();
        const QPointF candle(chart.frame().xOfBar(100), chart.frame().price().rect.center().y());
        QTest::mouseClick(&chart, Qt::LeftButton, {}, candle.toPoint());
        app_->settle();
        QVERIFY(app_->find<QWidget>("whySheet")->isVisible());
        QCOMPARE(chart.state().pickedTime.value(), chart.state().scene->bars().time[100]);
        for (const char* words : {"No entry: 1 rule short of a buy", "Phase <b>Hourly</b>",
                                  "ind.average.value (2099.5) > 9999", "missed by 7899.5"}) {
            VERIFY_CONTAINS(app_->text("whySheet"), words);
        }
        QTest::keyClick(&chart, Qt::Key_Left);
        QTest::keyClick(&chart, Qt::Key_Return);
        app_->settle();
        VERIFY_CONTAINS(app_->text("whySheet"), "ind.average.value (2098.5)");
    }

    void selectingATradeTellsWhyItWasOpened() {
        openHourlyRun();
        clickTrade(*app_, 0);
        VERIFY_CONTAINS(app_->text("whySheet"), "Bought 0.10 at 2002.10");
    }

    void filesOpenThroughTheirDialogs() {
        openHourlyRun();
        chooseInDialog(*app_, "openData", desk_->prices("XAGUSD_H1.csv"));
        QCOMPARE(app_->chart().state().scene->content().symbol, "XAGUSD");
        chooseInDialog(*app_, "openPlaybook", desk_->playbook("Second"));
        VERIFY_CONTAINS(app_->text("reportSheet"), "Second");
    }

    void aPlaybookOfTheLibraryIsInTheMenu() {
        QVERIFY(!desk_->playbook("Mine", "2100").isEmpty());
        QVERIFY(
            workspace::createLibraryEntry(desk_->folder().toStdString(), desk_->read("playbook.json").toStdString()));
        openHourlyRun();
        auto* menu = app_->find<QMenu>("playbookMenu");
        menu->popup({});
        app_->settle();
        menu->close();
        menu->actions().back()->trigger();
        app_->settle();
        QCOMPARE(app_->find<QToolButton>("playbookButton")->text().trimmed(), "Mine · v1");
        QCOMPARE(app_->text("tradeCount"), "3");
    }

    void aBadFileIsExplainedAndKeepsTheLastRun() {
        openHourlyRun();
        app_->drop({desk_->write("broken.json", "{\n  \"id\": oops\n}")});
        QVERIFY(app_->find<QWidget>("errorBanner")->isVisible());
        VERIFY_CONTAINS(app_->text("errorBanner"), "broken.json, line 2, column 9");
        VERIFY_CONTAINS(app_->text("errorBanner"), app_->review->problem().value().cause);
        VERIFY_CONTAINS(app_->text("errorBanner"), app_->review->problem().value().remedy);
        QCOMPARE(app_->text("tradeCount"), "15");
        QVERIFY(app_->chart().isVisible());
        app_->drop({desk_->playbook()});
        QVERIFY(!app_->find<QWidget>("errorBanner")->isVisible());
    }

    void aRemedyLeadsToItsField() {
        app_->drop({desk_->playbook(), desk_->prices("US30_H1.csv")});
        VERIFY_CONTAINS(app_->text("errorBanner"), "--contract-size");
        QVERIFY(app_->find<QLineEdit>("--contract-size")->hasFocus());
        app_->enter("--contract-size", "1,5");
        VERIFY_CONTAINS(app_->text("errorBanner"), "is not a number");
        app_->enter("--contract-size", "10");
        QCOMPARE(app_->text("netProfit"), "+43.50");
    }

    void otherDataKeepsTheCostsButNotWhatDescribedTheOld() {
        openHourlyRun();
        app_->enter("--commission", "10");
        app_->enter("--to", "2024-01-09");
        QCOMPARE(app_->text("netProfit"), "+84.00");
        app_->drop({desk_->prices()});
        QCOMPARE(app_->find<QLineEdit>("--to")->text(), "");
        QCOMPARE(app_->text("netProfit"), "+420.00");
    }

    void cancellingLeavesAWayToGoOn() {
        app_->settle(); // What the window reads as it opens would count as busy.
        app_->review->run({});
        QTest::mouseClick(app_->find<QWidget>("runJob")->findChild<QToolButton*>(), Qt::LeftButton);
        QVERIFY(!app_->window.jobs().busy());
        QCOMPARE(app_->text("drawingToolsHint"), "The run was cancelled.");
        openHourlyRun();
        app_->review->run({});
        QTest::keyClick(&app_->window, Qt::Key_Escape);
        app_->settle();
        VERIFY_CONTAINS(app_->text("errorBanner"), "cancelled");
        QCOMPARE(app_->text("tradeCount"), "15");
    }

    void aNewerRunReplacesAStaleOne() {
        app_->review->run({});
        openHourlyRun();
        workspace::jobPool().waitForDone();
        QCoreApplication::processEvents();
        QCOMPARE(app_->text("tradeCount"), "15");
    }

    void aRunWithNoTradeSaysWhy() {
        app_->drop({desk_->prices(), desk_->playbook("Never", "9000")});
        VERIFY_CONTAINS(app_->text("noticeBanner"), "9000");
        VERIFY_CONTAINS(app_->text("tradesTableHint"), "no trade");
        QVERIFY(!app_->find<QAction>("nextTrade")->isEnabled());
    }

    void aDrawdownPauseIsSaidAtTheTop() {
        openHourlyRun();
        desk_->write("playbook.json",
                     desk_->read("playbook.json").replace("BUY", "SELL").replace("- 5", "+ 5").replace("+ 9", "- 9"));
        app_->enter("--balance", "900");
        QVERIFY(app_->find<QWidget>("noticeBanner")->isVisible());
        VERIFY_CONTAINS(app_->text("noticeBanner"), "paused");
        const int paused = std::stoi(app_->text("tradeCount"));
        app_->find<QAbstractButton>("--no-drawdown-pause")->click();
        app_->settle();
        QVERIFY(std::stoi(app_->text("tradeCount")) > paused);
    }

    void selectionWorksBothWays() {
        openHourlyRun();
        charts::CandleChart& chart = app_->chart();
        clickTrade(*app_, 4);
        QCOMPARE(chart.state().selectedTrade, 4U);
        VERIFY_CONTAINS(app_->text("tradeSheet"), "Trade 5 of 15");

        const charts::TradeMark& other = *chart.state().scene->findTrade(5);
        const QPointF inside(chart.frame().xOfTime(other.entry.time + secondsPerHour),
                             chart.frame().price().yOf(other.entry.price - 3));
        QVERIFY(chart.frame().plot.contains(inside));
        QTest::mouseClick(&chart, Qt::LeftButton, {}, inside.toPoint());
        QCOMPARE(app_->find<QTableView>("tradesTable")->currentIndex().row(), 5);
        app_->click("nextTradeButton");
        VERIFY_CONTAINS(app_->text("tradeSheet"), "Trade 7 of 15");
    }

    void theProfitFitsOnALaptop() {
        app_->review->run({});
        app_->settle();
        const auto* table = app_->find<QTableView>("tradesTable");
        QVERIFY(table->horizontalHeader()->length() <= table->viewport()->width());
        const int wide = table->viewport()->width();
        QTest::keyClick(&app_->window, Qt::Key_Comma, Qt::ControlModifier);
        QTRY_VERIFY(table->viewport()->width() < wide);
        QVERIFY(table->horizontalHeader()->length() <= table->viewport()->width());
        QVERIFY(!table->isColumnHidden(TradesModel::Profit));
    }

    void noChartKeepsADroppedFileFromTheWindow() {
        const QList<QGraphicsView*> charts = app_->window.findChildren<QGraphicsView*>();
        QVERIFY(!charts.empty());
        for (const QGraphicsView* chart : charts) {
            QVERIFY(!chart->acceptDrops() && !chart->viewport()->acceptDrops());
        }
    }

    void sortingIsByValueAndKeepsTheSelection() {
        openHourlyRun();
        clickTrade(*app_, 2);
        auto* table = app_->find<QTableView>("tradesTable");
        QHeaderView* header = table->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {header->sectionSize(0) / 2, 8});
        QCOMPARE(tradeCell(*app_, 0, TradesModel::Number), "15");
        QCOMPARE(tradeCell(*app_, table->currentIndex().row(), TradesModel::Number), "3");
        clickTrade(*app_, 0);
        QCOMPARE(app_->chart().state().selectedTrade, 14U);
    }

    void theChartFollowsTimeframeAndSymbol() {
        app_->drop({desk_->playbook(), desk_->prices(), desk_->prices("BTCUSD_H1.csv")});
        QVERIFY(!app_->find<QAction>("M15")->isEnabled());
        app_->click("H4Button");
        QCOMPARE(app_->chart().state().scene->bars().size(), 30U);
        for (const int row : {0, 1}) {
            clickTrade(*app_, row);
            QCOMPARE(app_->chart().state().scene->content().symbol, tradeCell(*app_, row, TradesModel::Symbol));
        }
        QVERIFY(tradeCell(*app_, 0, TradesModel::Symbol) != tradeCell(*app_, 1, TradesModel::Symbol));
        QCOMPARE(app_->chart().state().scene->bars().timeframe, Timeframe::H4);
    }

    void oneSettingMovesEveryTime() {
        openHourlyRun();
        clickTrade(*app_, 0);
        app_->find<QAction>("new-york")->trigger();
        app_->settle();
        QCOMPARE(tradeCell(*app_, 0, TradesModel::Entry), "7 Jan 2024 21:00");
        VERIFY_CONTAINS(app_->text("tradeSheet"), "7 Jan 2024 21:00");

        app_->find<QAction>("goToDate")->trigger();
        auto* dialog = app_->find<QDialog>("dateDialog");
        dialog->findChild<QDateEdit*>()->setDate({2024, 1, 10});
        dialog->findChild<QTimeEdit*>()->setTime({9, 0});
        dialog->accept();
        VERIFY_CONTAINS(app_->chart().accessibleDescription().toStdString(), "10 Jan 2024 09:00, New York, O 2062.00");
    }

    void exportsAreTheCommandLines() {
        openHourlyRun();
        const auto same =
            workspace::runBacktest({desk_->playbook().toStdString(), {.files = {{desk_->prices().toStdString()}}}});
        chooseInDialog(*app_, "exportTrades", desk_->path("out"));
        QCOMPARE(desk_->read("out.csv").toStdString(), workspace::tradesCsv(*same.value()));
        chooseInDialog(*app_, "exportReport", desk_->path("out"));
        QVERIFY(desk_->read("out.json").contains("\"total_trades\": 15"));
        chooseInDialog(*app_, "exportHtml", desk_->path("out"));
        QVERIFY(desk_->read("out.html").contains("<svg"));
        chooseInDialog(*app_, "exportLogOfChanges", desk_->path("changes"));
        QCOMPARE(desk_->read("changes.json").count("\"POSITION_OPENED\""), 15);
        chooseInDialog(*app_, "saveChart", desk_->path("out"));
        QCOMPARE(QImage(desk_->path("out.png")).size(), app_->chart().size());
        app_->find<QAction>("copyChart")->trigger();
        QCOMPARE(QApplication::clipboard()->image().size(), app_->chart().size());
    }

    void markupInNamesStaysText() {
        const QByteArray name = "<b>R&D</b> %1";
        const QString file = test::onWindows ? "&lt;P&L XAUUSD.csv" : "<i>P&L XAUUSD.csv";
        app_->drop({desk_->playbook(name), desk_->prices(file)});
        VERIFY_CONTAINS(app_->text("reportSheet"), name.toStdString());
        VERIFY_CONTAINS(app_->text("tradeSheet"), name.toStdString());
        QCOMPARE(app_->find<QToolButton>("playbookButton")->text().trimmed(), "<b>R&&D</b> %1");
        QTextDocument tip;
        tip.setHtml(app_->find<QToolButton>("dataButton")->toolTip());
        VERIFY_CONTAINS(tip.toPlainText().toStdString(), file.toStdString());
        auto* menu = app_->find<QMenu>("dataMenu");
        menu->popup({});
        const QString inMenu = QString(file).replace("&", "&&");
        QVERIFY(
            std::ranges::any_of(menu->actions(), [&](const QAction* item) { return item->text().endsWith(inMenu); }));
        menu->close();
        app_->drop({desk_->path("<img src=x>.json")});
        VERIFY_CONTAINS(app_->text("errorBanner"), "<img src=x>.json");
        for (const QLabel* label : app_->window.findChildren<QLabel*>()) {
            QCOMPARE(label->textFormat(), Qt::PlainText);
        }
    }
};

GLASSBOX_TEST(ReviewTest)
#include "review_test.moc"
