#include "charts/graph/phase_graph.h"
#include "tests/ui/review/review_hands.h"

#include <QDockWidget>
#include <QLineEdit>
#include <QListWidget>
#include <QRandomGenerator>
#include <QSlider>
#include <QTableView>
#include <QTreeWidget>

using namespace gb;
using test::Desk;
using test::OpenWindow;

class ReplayTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t waiting = 0; ///< The hourly playbook's two phases.
    static constexpr std::size_t holding = 1;

    std::unique_ptr<Desk> desk_;
    std::unique_ptr<OpenWindow> app_;

    void open(const QByteArray& lowestPrice = "0") {
        app_->drop({desk_->prices(), desk_->playbook("Hourly", lowestPrice)});
    }
    [[nodiscard]] std::string clock() const { return app_->text("replayClock"); }
    [[nodiscard]] std::size_t litPhase() const {
        return app_->find<charts::PhaseGraph>("runGraph")->litPhase().value();
    }
    [[nodiscard]] std::size_t candlesShown() const { return app_->chart().state().visible->barCount(); }
    [[nodiscard]] int tradesListed() const { return app_->find<QTableView>("tradesTable")->model()->rowCount(); }
    [[nodiscard]] bool tells(const char* words) const { return conversation(*app_).find(words) != std::string::npos; }

    [[nodiscard]] std::string topOfConversation() const {
        return app_->find<QListWidget>("conversationList")->itemAt(20, 4)->text().toStdString();
    }

    void clickInConversation(const QString& words) const {
        auto* list = app_->find<QListWidget>("conversationList");
        const QListWidgetItem* item = list->findItems(words, Qt::MatchContains).value(0);
        QVERIFY2(item != nullptr, conversation(*app_).c_str());
        list->scrollToItem(item);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(item).center());
        app_->settle();
    }

private slots:
    void init() {
        desk_ = std::make_unique<Desk>();
        app_ = std::make_unique<OpenWindow>(*desk_);
    }
    void cleanup() { app_.reset(); }

    void aFailedEntryShowsItsRuleAndEverythingMovesTogether() {
        open("2100");
        clickCandle(*app_, 100);
        for (const char* words :
             {"No entry: 1 rule short of a buy", "ind.average.value (2099.5) > 2100", "missed by 0.5"}) {
            VERIFY_CONTAINS(app_->text("whySheet"), words);
        }
        QCOMPARE(app_->chart().state().pickedTime.value(), app_->chart().state().scene->bars().time[100]);
        QCOMPARE(clock(), "12 Jan 2024 04:00");
        VERIFY_CONTAINS(topOfConversation(), "12 Jan 2024 04:00");
        QVERIFY(tells("2099.5"));
        QCOMPARE(litPhase(), waiting);

        clickCandle(*app_, 102);
        VERIFY_CONTAINS(topOfConversation(), "12 Jan 2024 06:00");
        QCOMPARE(litPhase(), holding);

        clickInConversation("12 Jan 2024 05:00");
        QCOMPARE(app_->chart().state().pickedTime.value(), app_->chart().state().scene->bars().time[101]);
        VERIFY_CONTAINS(app_->text("whySheet"), "Bought 0.10 at 2101.10");
    }

    void aSlowCandleLeadsToItsMostTellingTick() {
        open("2100");
        app_->click("H4Button");
        clickCandle(*app_, 25);
        QCOMPARE(clock(), "12 Jan 2024 05:00");
    }

    void aWarmUpCandleSaysSo() {
        open();
        app_->enter("--from", "2024-01-10");
        clickCandle(*app_, 40);
        VERIFY_CONTAINS(app_->text("whySheetHint"), "warm the indicators up");
        clickCandle(*app_, 60);
        QVERIFY(app_->find<QWidget>("whySheet")->isVisible());
    }

    void aReplayHidesTheFutureEverywhere() {
        open();
        trigger(*app_, "rewind");
        QCOMPARE(candlesShown(), 1U);
        trigger(*app_, "stepForward", 4);
        QCOMPARE(candlesShown(), 5U);
        QCOMPARE(litPhase(), holding);
        QCOMPARE(tradesListed(), 0);
        QCOMPARE(app_->text("tradeCount"), "0");
        QVERIFY(tells("Bought") && !tells("Closed"));
        for (const char* hidden : {"reportSheet", "tradeSheet", "blockersTree"}) {
            QVERIFY2(app_->find<QWidget>(hidden)->isHidden(), hidden);
        }

        trigger(*app_, "stepForward");
        QCOMPARE(tradesListed(), 1);
        QCOMPARE(app_->text("netProfit"), "+29.00");
        clickCandle(*app_, 1);
        QCOMPARE(candlesShown(), 6U); // Looking back does not rewind.
        trigger(*app_, "stepBack");
        QCOMPARE(tradesListed(), 0);

        trigger(*app_, "hideFuture");
        QCOMPARE(candlesShown(), 120U);
        QCOMPARE(app_->text("netProfit"), "+435.00");
        QVERIFY(!app_->find<QWidget>("reportSheet")->isHidden());
    }

    void aClickOnAFormingCandleLooksNoFurther() {
        open();
        app_->click("H4Button");
        trigger(*app_, "rewind");
        trigger(*app_, "stepForward");
        clickCandle(*app_, 0); // Its entry comes an hour later.
        QCOMPARE(clock(), "8 Jan 2024 01:00");
    }

    void playingPausesAndEndsWithTheWholeRun() {
        open();
        trigger(*app_, "rewind");
        QTest::keyClick(&app_->chart(), Qt::Key_Space);
        QTRY_VERIFY(candlesShown() > 1);
        QTest::keyClick(&app_->chart(), Qt::Key_Space);
        QCOMPARE(app_->chart().state().pickedTime.value(),
                 app_->chart().state().scene->bars().time[candlesShown() - 1]);
        trigger(*app_, "speed0");
        trigger(*app_, "play");
        QTRY_COMPARE(clock(), "12 Jan 2024 23:00");
        QCOMPARE(tradesListed(), 15);
        QVERIFY(!app_->find<QAction>("hideFuture")->isChecked());
    }

    void theScrubberSeeks() {
        open();
        auto* scrubber = app_->find<QWidget>("transport")->findChild<QSlider*>();
        QTest::mouseClick(scrubber, Qt::LeftButton, {}, scrubber->rect().center());
        QVERIFY(candlesShown() > 55 && candlesShown() < 65);
        QCOMPARE(tradesListed(), 9 - (candlesShown() < 60 ? 1 : 0));
    }

    void jumpsLeadToRefusalsAndTrades() {
        open();
        clickCandle(*app_, 0);
        QVERIFY(!app_->find<QAction>("previousRefusal")->isEnabled());
        trigger(*app_, "nextRefusal");
        VERIFY_CONTAINS(app_->text("whySheet"), "Daily trade limit");
        trigger(*app_, "nextTrade");
        VERIFY_CONTAINS(app_->text("tradeSheet"), "Trade 4 of 15");
    }

    void theConversationUnfoldsAndIsSearched() {
        open("2100");
        QVERIFY(!tells("12 Jan 2024 04:00"));
        clickInConversation("quiet ticks");
        QVERIFY(tells("12 Jan 2024 04:00"));
        QTest::keyClicks(app_->find<QLineEdit>("conversationSearch"), "2009.5");
        app_->settle();
        QVERIFY(tells("8 Jan 2024 10:00") && !tells("12 Jan"));
        QTest::keyClicks(app_->find<QLineEdit>("conversationSearch"), " nothing");
        app_->settle();
        QCOMPARE(app_->text("conversationListHint"), "No message matches.");
    }

    void hastyMovesOnTwoSymbolsLeaveEveryPanelAtOnePlace() {
        app_->drop({desk_->playbook(), desk_->prices(), desk_->prices("BTCUSD_H1.csv")});
        constexpr std::array moves{
            "rewind",    "stepBack",    "stepForward",     "stepForward", "hideFuture", "nextTrade", "previousTrade",
            "nextTrade", "nextRefusal", "previousRefusal", "H1",          "H4",         "run"};
        QRandomGenerator dice(4);
        for (int round = 0; round < 60; ++round) {
            for (int move = dice.bounded(4); move >= 0; --move) {
                app_->find<QAction>(moves.at(dice.bounded(static_cast<int>(moves.size()))))->trigger();
            }
            app_->settle();
            VERIFY_CONTAINS(app_->text("whySheet"), clock());
            QVERIFY(tells(clock().c_str()));
            QCOMPARE(app_->text("tradeCount"), std::to_string(tradesListed()));
            const charts::ChartState& chart = app_->chart().state();
            QVERIFY(chart.visible->hasHappened(chart.pickedTime.value()));
        }
    }

    void blockersCountWhatStoodInTheWay() {
        open("9999");
        app_->find<QDockWidget>("blockersPanel")->raise();
        const auto* tree = app_->find<QTreeWidget>("blockersTree");
        QTRY_COMPARE(tree->topLevelItemCount(), 1);
        const QTreeWidgetItem* rule = tree->topLevelItem(0)->child(0);
        QCOMPARE(rule->text(0), "ind.average.value > 9999");
        QCOMPARE(rule->text(1), "119");
        QCOMPARE(rule->text(3), "119");

        auto* panel = app_->find<QDockWidget>("blockersPanel");
        panel->setFixedWidth(400);
        QTRY_VERIFY(tree->width() < 400 && tree->columnWidth(0) > 200);
        panel->setFixedWidth(900);
        QTRY_VERIFY(!tree->isColumnHidden(1));
    }
};

GLASSBOX_TEST(ReplayTest)
#include "replay_test.moc"
