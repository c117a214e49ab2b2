#include "core/workspace/stored/journal.h"
#include "tests/support/builders.h"
#include "tests/support/mishaps.h"
#include "tests/ui/live/trading_desk.h"
#include "tests/ui/pointer.h"
#include "ui/live/desk_words.h"
#include "ui/live/guide/guide_steps.h"
#include "ui/live/live_view.h"
#include "ui/live/market_picker.h"
#include "ui/live/playbooks/playbook_choice.h"
#include "ui/live/trading/positions_panel.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QSignalSpy>

#include <rapidcheck.h>

using namespace gb;
using test::LiveWindow;
using test::TradingDesk;
using LevelKind = ui::ChartLevel::Kind;
using PositionColumn = ui::PositionsPanel;

namespace {

constexpr int signalsOnly = 0;
constexpr int asksFirst = 1;
constexpr int automatic = 2;

/// Its file says `full_auto`. It buys at each opening that finds it flat, and an hour later raises the stop by 5.
QString writeEagerBuyer(const test::Desk& desk) {
    using namespace test;
    const std::string always = allOf({"_price > 0"});
    const std::string json = playbookJson(
        {phase("idle", {transition("held", always, {buy({member("lot", "0.10"), member("sl", "1990")})})}),
         phase("held", {},
               {management({managed("raise", true, always, "\"modify_sl\": {\"expr\": \"1995\"}")}), thenIdle})},
        {"\"autonomy\": \"full_auto\"", "\"symbols\": [\"XAUUSD\"]"});
    return desk.write("eager.json", QByteArray::fromStdString(json));
}

void armEagerBuyer(TradingDesk& trading, int autonomy) {
    trading->arm(writeEagerBuyer(trading.desk), autonomy);
    trading->await("the arming", [&] { return !trading->rows("armedTable").empty(); });
}

std::optional<ui::ChartLevel> lineOf(const LiveWindow& app, LevelKind kind) {
    const auto found = std::ranges::find(app.lines().levels(), kind, &ui::ChartLevel::kind);
    return found == app.lines().levels().end() ? std::nullopt : std::optional(*found);
}

/// Gives the line as it was shown just before it was let go.
ui::ChartLevel dragLine(const LiveWindow& app, LevelKind kind, double to) {
    app.await("a line to drag", [&] { return lineOf(app, kind).value_or(ui::ChartLevel{}).movable; });
    QTest::mousePress(app.candles(), Qt::LeftButton, {},
                      app.pointAt(lineOf(app, kind).value_or(ui::ChartLevel{}).price));
    test::movePointer(app.candles(), app.pointAt(to), Qt::LeftButton);
    const auto shown = app.lines().dragged();
    QTest::mouseRelease(app.candles(), Qt::LeftButton, {}, app.pointAt(to));
    return shown.value_or(ui::ChartLevel{});
}

QString goldText(double price) {
    return QString::number(price, 'f', 2);
}

} // namespace

class LiveViewTest : public QObject {
    Q_OBJECT

private slots:
    void theTicketSizesByRiskAndADoubleClickSendsOneOrder() {
        TradingDesk trading;
        QCOMPARE(trading->text("accountBadge"), "DEMO 1001");
        trading->press("byPercentButton");
        trading->type("ticketSize", "0.5");
        trading->type("ticketStop", "1990.20");
        trading->type("ticketTarget", "2020.20");
        QCOMPARE(trading->text("ticketLoss"), "−500.00 USD");
        auto* send = trading->find<QAbstractButton>("sendOrderButton");
        QCOMPARE(send->text(), "Buy 0.50 XAUUSD");
        QTest::mouseClick(send, Qt::LeftButton);
        QTest::mouseClick(send, Qt::LeftButton);
        trading->awaitText("ticketVerdict", "Done");
        // The second half of a slow double click, which comes after the answer.
        QTest::mouseClick(send, Qt::LeftButton);
        trading.openBar(3);
        VERIFY_BOTH_HOLD(trading, "Buy 0.50 1990.20 2020.20");
        QCOMPARE(trading.broker.account().deals.size(), 1U);
    }

    void anOrdersLevelsDoNotPassToTheNext() {
        TradingDesk trading;
        trading->press("limitButton");
        trading->type("ticketPrice", "1995");
        trading->sendOrder("0.1", "1990", "2020");
        for (const char* field : {"ticketPrice", "ticketStop", "ticketTarget"}) {
            QCOMPARE(trading->find<QLineEdit>(field)->text(), "");
        }
        QVERIFY(trading->find<QAbstractButton>("limitButton")->isChecked());

        trading->press("marketButton");
        trading->type("ticketStop", "1980");
        trading.broker.terminal.server.mishap = [](const auto&) { return terminal::Mishap{.answer = 10'016}; };
        trading->press("sendOrderButton");
        trading->awaitText("liveErrorBanner", "not confirmed");
        QCOMPARE(trading->find<QLineEdit>("ticketStop")->text(), "1980");
    }

    void aSlipIsRefusedWithItsReasonAndNothingIsSent() {
        TradingDesk trading;
        trading->press("byLotsButton");
        const std::vector<std::array<const char*, 3>> slips{
            {"0.1o", "1990", "cannot be"}, {"0.105", "1990", "steps of 0.01"}, {"1,5", "1990", "cannot be"},
            {"", "1990", "is missing"},    {"60", "1990", "margin"},           {"0.1", "199", "Check its digits"},
            {"0.1", "2010", "wrong side"}, {"0.1", "1990.123", "2 decimals"},  {"0.1", "-1990", "cannot be"}};
        for (const auto& [lots, stop, reason] : slips) {
            trading->type("ticketSize", lots);
            trading->type("ticketStop", stop);
            VERIFY_CONTAINS(trading->text("ticketVerdict"), reason);
            QVERIFY(!trading->find<QWidget>("sendOrderButton")->isEnabled());
            trading->find<QAction>("sendTicket")->trigger();
        }
        trading->sendOrder("0.1", "1990");
        VERIFY_BOTH_HOLD(trading, "Buy 0.10 1990.00 –");
    }

    void aTypedPriceIsReadAsItWasMeant() {
        QVERIFY(rc::check([] {
            const auto cents = *rc::gen::inRange(1, 1'000'000'000);
            const QString typed = QString("%1.%2").arg(cents / 100).arg(cents % 100, 2, 10, QChar('0'));
            RC_ASSERT(std::llround(100 * ui::DeskWords::read(' ' + typed, "It", 2).value()) == cents);
            RC_ASSERT(!ui::DeskWords::read(typed + '1', "It", 2));
            RC_ASSERT(!ui::DeskWords::read(QString(typed).replace('.', ','), "It", 2));
        }));
    }

    void aDraggedStopShowsItsStakeAndSnapsBackIfRefused() {
        TradingDesk trading;
        trading->sendOrder("0.1", "1990");
        const ui::ChartLevel moved = dragLine(trading.app, LevelKind::Stop, 1'975);
        QVERIFY2(std::abs(moved.price - 1'975) < 1, qPrintable(goldText(moved.price) + ' ' + moved.text));
        VERIFY_CONTAINS(moved.text.toStdString(), "−" + goldText(10 * (2'000.20 - moved.price)).toStdString() + " USD");
        const QString held = "Buy 0.10 " + goldText(moved.price) + " –";
        VERIFY_BOTH_HOLD(trading, held);

        VERIFY_CONTAINS(dragLine(trading.app, LevelKind::Stop, 2'020).text.toStdString(), "wrong side");
        VERIFY_CONTAINS(trading->text("liveErrorBanner"), "wrong side");
        trading->press("dismissButton");
        trading.broker.terminal.server.mishap = [](const auto&) { return terminal::Mishap{.answer = 10'016}; };
        const double refused = dragLine(trading.app, LevelKind::Stop, 1'985).price;
        QCOMPARE(lineOf(trading.app, LevelKind::Stop)->price, refused);
        trading->await("the line's return", [&] { return lineOf(trading.app, LevelKind::Stop)->price == moved.price; });
        QVERIFY(trading->find<QWidget>("liveErrorBanner")->isVisible());
        VERIFY_BOTH_HOLD(trading, held);
    }

    void aPendingOrderIsDraggedAndCancelled() {
        TradingDesk trading;
        trading->press("limitButton");
        trading->type("ticketPrice", "1990");
        trading->sendOrder("0.2", "1965");
        VERIFY_BOTH_HOLD(trading, "Buy limit 0.20 1965.00 –");
        const double price = dragLine(trading.app, LevelKind::Entry, 1'980).price;
        const auto& orders = trading.broker.account().orders;
        trading->await("the moved order", [&] {
            const auto& shown = trading->status().holdings;
            return orders.size() == 1 && shown.size() == 1 && shown[0].price == price;
        });
        QCOMPARE(orders[0].request.price, price);
        trading->clickCell(0, PositionColumn::Close);
        VERIFY_BOTH_HOLD(trading, "");
    }

    void oneClickMovesToBreakevenHalvesAndCloses() {
        TradingDesk trading;
        trading->sendOrder("0.1", "1990", "2030");
        trading.broker.holdBid(2'010);
        trading->awaitText("floating", "+98.00");
        trading->clickCell(0, PositionColumn::BreakEven);
        VERIFY_BOTH_HOLD(trading, "Buy 0.10 2000.20 2030.00");
        trading->clickCell(0, PositionColumn::Half);
        VERIFY_BOTH_HOLD(trading, "Buy 0.05 2000.20 2030.00");
        trading->clickCell(0, PositionColumn::Close);
        VERIFY_BOTH_HOLD(trading, "");
        trading->awaitText("balance", "100,098.00 USD");
    }

    void aFileThatSaysFullAutoTradesNothingUntilItIsArmed() {
        TradingDesk trading;
        trading->drop({writeEagerBuyer(trading.desk)});
        QCOMPARE(trading->find<QComboBox>("armAutonomy")->currentIndex(), signalsOnly);
        trading.openBar(3);
        delete trading->find<QDialog>("armDialog");
        trading.openBar(4);
        QVERIFY(trading.broker.account().deals.empty());
        QVERIFY(trading->rows("armedTable").empty());

        armEagerBuyer(trading, automatic);
        trading.openBar(5);
        VERIFY_BOTH_HOLD(trading, "Buy 0.10 1990.00 –");
        QCOMPARE(trading->rows("armedTable").at(0).cells.at(2).text, "held");
        trading->awaitText("liveWhySheet", "_price");
    }

    void aRealAccountAsksOnceMore() {
        TradingDesk trading(mql::ACCOUNT_TRADE_MODE_REAL);
        QCOMPARE(trading->text("accountBadge"), "REAL 1001");
        trading->arm(writeEagerBuyer(trading.desk), automatic);
        VERIFY_CONTAINS(trading->find<QMessageBox>("confirmation")->text().toStdString(), "can lose");
        trading.openBar(3);
        QVERIFY(trading->rows("armedTable").empty());
        trading->press("confirmButton");
        trading->await("the arming", [&] { return !trading->rows("armedTable").empty(); });
    }

    void oneProposalExpiresAndAnotherIsApproved() {
        TradingDesk trading;
        armEagerBuyer(trading, asksFirst);
        const auto* cards = trading->find<QWidget>("approvalCards");
        trading.openBar(3);
        trading->await("a card", [&] { return cards->isVisible(); });
        VERIFY_CONTAINS(trading->text("proposalTerms"), "1990.00 (−102.00 USD)");
        const ui::ChartLevel proposed = lineOf(trading.app, LevelKind::Stop).value_or(ui::ChartLevel{});
        QCOMPARE(proposed.price, 1'990.0);
        QVERIFY(!proposed.movable && !proposed.firm);
        trading.broker.leapTo(test::hourAt(3) + 125);
        trading->await("the card's end", [&] { return !cards->isVisible(); });
        VERIFY_BOTH_HOLD(trading, "");

        trading.openBar(4);
        trading->press("approveButton");
        VERIFY_BOTH_HOLD(trading, "Buy 0.10 1990.00 –");
        QCOMPARE(trading.broker.account().deals.size(), 1U);
    }

    void aSignalFillsTheTicketAndAPriceAlertComes() {
        TradingDesk trading;
        armEagerBuyer(trading, signalsOnly);
        trading.openBar(3);
        auto* fill = trading->find<QAction>("fillTicket");
        trading->await("the signal", [&] { return fill->isEnabled(); });
        QVERIFY(!trading->find<QWidget>("alertLog")->visibleRegion().isEmpty());
        QVERIFY(!trading->find<QWidget>("signalsOnlyNote")->isHidden());
        QVERIFY(!trading->views.live->workAtRisk().contains("open in"));
        fill->trigger();
        QCOMPARE(trading->find<QLineEdit>("ticketStop")->text(), "1990.00");
        QCOMPARE(trading->find<QAbstractButton>("sendOrderButton")->text(), "Buy 0.10 XAUUSD");
        VERIFY_BOTH_HOLD(trading, "");

        trading->type("alertSymbol", "xauusd");
        trading->type("alertPrice", "2005");
        trading->type("alertNote", "<b>Look");
        trading->find<QAction>("addAlert")->trigger();
        trading->await("the waiting alert", [&] { return trading->rows("priceAlerts").size() == 1; });
        trading.broker.holdBid(2'006);
        const auto* log = trading->find<QListWidget>("alertLog");
        trading->await("the alert", [&] { return log->item(0)->text().contains("risen to 2005. <b>Look"); });
        trading->await("its end", [&] { return trading->rows("priceAlerts").empty(); });
    }

    void theGuideFindsTheTerminalInstallsTheFilesAndNamesTheMissingStep() {
        const test::Desk desk;
        const QString mql = desk.path("home/.wine/drive_c/Program Files/Broker MT5/MQL5");
        QVERIFY(QDir().mkpath(mql));
        const char* home = test::onWindows ? "USERPROFILE" : "HOME";
        const auto restore = qScopeGuard([home, before = qgetenv(home)] { qputenv(home, before); });
        qputenv(home, desk.path("home").toLocal8Bit());
        LiveWindow app(desk);
        app.find<QAction>("connectionGuide")->trigger();
        app.awaitText("guideHeadline", "Step 2 is missing");
        app.press("guideInstall");
        app.awaitText("guideHeadline", "Step 3 is missing");
        QVERIFY(QFile::exists(mql + "/Experts/Glassbox/Glassbox.mq5"));

        app.find<QListWidget>("guideSteps")->setCurrentRow(ui::GuideSteps::Symbols);
        app.type("guideOwnName", "GER40");
        app.type("guideBrokersName", "DE40.c");
        app.press("guideMap");
        app.await("the mapped name", [&] { return app.rows("guideNames").size() == 1; });
        QCOMPARE(workspace::readConnection(desk.folder().toStdString()).value().symbolNames.at("GER40"), "DE40.c");

        app.find<QListWidget>("guideSteps")->setCurrentRow(ui::GuideSteps::Symbols - 1);
        app.find<QLineEdit>("guideZone")->setText("+03:00");
        QTest::keyClick(app.find<QLineEdit>("guideZone"), Qt::Key_Return);
        app.await("the zone", [&] { return workspace::readConnection(desk.folder().toStdString())->zone == "+03:00"; });

        app.type("guideZone", "UTC");
        QWidget* suggestions = app.find<QLineEdit>("guideZone")->completer()->popup();
        QVERIFY(suggestions->isVisible());
        const auto* save = app.find<QWidget>("guideSaveZone");
        QTest::mouseClick(suggestions, Qt::LeftButton, {}, suggestions->mapFromGlobal(save->mapToGlobal(QPoint(3, 8))));
        app.await("the next zone",
                  [&] { return workspace::readConnection(desk.folder().toStdString())->zone == "UTC"; });
    }

    void anArmingThatWaitsForTheRightClockSaysSoAndIsNotDroppedInSilence() {
        const test::Desk desk;
        test::TerminalOnClock broker;
        LiveWindow app(desk);
        const auto connectIn = [&](const char* zone) {
            workspace::LiveOptions options = broker.options(desk.folder());
            options.zone = zone;
            app.views.live->markets().start(
                ui::MarketPicker::Market::Terminal,
                [options](const Progress&) -> Result<workspace::LiveOptions> { return options; });
        };
        connectIn("ny+7");
        app.await("the wrong clock", [&] { return !app.status().link.clockAgrees; });
        app.arm(desk.playbook(), 0);
        app.awaitText("armedHint", "It is not armed yet");
        connectIn("UTC");
        app.awaitMarket();
        QVERIFY(app.find<QWidget>("liveErrorBanner")->isVisible());
        VERIFY_CONTAINS(app.text("liveErrorBanner"), "was not armed");
    }

    void theGuideKeepsPaperOnPaperAfterAnotherMarketFailedToStart() {
        const test::Desk desk;
        test::TerminalOnClock broker;
        const workspace::LiveOptions options = broker.options(desk.folder());
        QVERIFY(workspace::editConnection(options.folder, [&](workspace::TerminalConnection& saved) {
            saved.commandPort = options.commandPort;
            saved.eventPort = options.eventPort;
        }));
        const auto restore = qScopeGuard([] { qunsetenv("GLASSBOX_MT5_TOKEN"); });
        qputenv("GLASSBOX_MT5_TOKEN", options.token.c_str());
        LiveWindow app(desk);
        const ui::LiveDesk& live = app.views.live->desk();
        app.find<QAction>("useTerminalOnPaper")->trigger();
        app.await("the session", [&] { return live.session() != nullptr; });
        app.drop({desk.write("empty.csv", "")});
        app.awaitText("liveErrorBanner", "not started");
        app.find<QAction>("connectionGuide")->trigger();
        const QSignalSpy restarts(&live, &ui::LiveDesk::restarted);
        app.press("guideConnect");
        app.await("the next session", [&] { return restarts.size() == 2; });
        QVERIFY(app.status().paper && !app.status().replay);
    }

    void theGuideAsksForNoFilesWhileTheExpertAdvisorAnswers() {
        using State = ui::GuideSteps::Verdict::State;
        const live::Status held{.link = {.state = live::LinkStatus::State::ReadOnly}};
        const auto verdicts = ui::GuideSteps::judge({.hasToken = true}, &held);
        QCOMPARE(verdicts[ui::GuideSteps::Library].state, State::Done);
        QCOMPARE(verdicts[ui::GuideSteps::Link].state, State::Missing);
    }

    void aManualPositionIsHandedToAPlaybook() {
        TradingDesk trading;
        trading->sendOrder("0.3", "1980");
        trading->find<ui::DeskTable>("positionsTable")->selectRow(0);
        trading->await("the command", [&] { return trading->find<QAction>("handOver")->isEnabled(); });
        trading->find<QAction>("handOver")->trigger();
        trading->find<ui::PlaybookChoice>("playbookChoice")->chooseFile(writeEagerBuyer(trading.desk));
        trading->press("dialogGoButton");
        trading->await("the hand-over", [&] { return !trading->rows("armedTable").empty(); });
        trading.openBar(3);
        VERIFY_BOTH_HOLD(trading, "Buy 0.30 1995.00 –");
    }

    void aLostLinkIsUnmistakableAndWhatHappenedMeanwhileIsShown() {
        TradingDesk trading;
        trading->sendOrder("0.1", "1990");
        terminal::Terminal& terminal = trading.broker.terminal;
        terminal.crash();
        trading->awaitText("linkState", "LINK LOST");
        QVERIFY(trading->find<QWidget>("liveTrouble")->isVisible());
        VERIFY_CONTAINS(trading->lines().market().warning.toStdString(), "NO LINK");
        QCOMPARE(trading->rows("watchTable").at(0).cells.at(2).text, "STALE");
        QVERIFY(!trading->find<QWidget>("sendOrderButton")->isEnabled());

        terminal.server.quote("XAUUSD", 1'989);
        terminal.server.openByHand("XAUUSD", -1, 0.4);
        QVERIFY(terminal.start());
        trading->awaitText("linkState", "Linked");
        VERIFY_BOTH_HOLD(trading, "Sell 0.40 none –");
        trading->await("a clear chart", [&] { return trading->lines().market().warning.isEmpty(); });
        QVERIFY(!trading->find<QWidget>("liveTrouble")->isVisible());
    }

    void aStalePriceIsUnmistakable() {
        TradingDesk trading;
        trading.broker.terminal.server.instrument("XAUUSD").stalled = true;
        trading.broker.leapTo(trading.broker.terminal.server.now() / 1'000 + 40);
        trading->await("the warning", [&] { return trading->lines().market().warning.startsWith("STALE PRICE"); });
        trading->awaitText("ticketVerdict", "is stale");
        QVERIFY(!trading->find<QWidget>("sendOrderButton")->isEnabled());
    }

    void theGuardRefusesAnEntryAndClosesEverythingAtItsMargin() {
        TradingDesk trading;
        trading->find<QAction>("editGuard")->trigger();
        trading->type("guardDaily", "500");
        trading->find<QCheckBox>("guardCloses")->setChecked(true);
        trading->type("guardMargin", "100");
        QTest::keyClick(trading->find<QWidget>("guardMargin"), Qt::Key_Return);
        trading->await("the guard", [&] { return trading->status().guard.dailyRoom.has_value(); });
        trading->type("ticketSize", "1");
        trading->type("ticketStop", "1960");
        VERIFY_CONTAINS(trading->text("ticketVerdict"), "account guard");
        trading->sendOrder("0.1", "1960");
        trading.broker.terminal.server.openByHand("XAUUSD", 1, 0.1);
        VERIFY_BOTH_HOLD(trading, "Buy 0.10 1960.00 –; Buy 0.10 none –");
        trading.broker.holdBid(1'980);
        VERIFY_BOTH_HOLD(trading, "");
        VERIFY_CONTAINS(trading->text("liveTrouble"), "ACCOUNT GUARD");
        QVERIFY(!trading->find<QWidget>("sendOrderButton")->isEnabled());
    }

    void theKillSwitchWorksFromAnyViewAndLastsUntilItIsReset() {
        TradingDesk trading;
        trading->sendOrder("0.1", "1990");
        trading->press("limitButton");
        trading->type("ticketPrice", "1990");
        trading->sendOrder("0.2", "1980");
        trading.broker.terminal.server.openByHand("XAUUSD", -1, 0.4);
        trading->window.showView("review");
        trading->press("killSwitchButton");
        trading->press("confirmButton");
        QCOMPARE(trading->window.currentView()->objectName(), "live");
        VERIFY_BOTH_HOLD(trading, "Sell 0.40 none –");
        VERIFY_CONTAINS(trading->text("liveTrouble"), "left open: Sell 0.40 XAUUSD");
        trading->type("ticketPrice", "1990");
        VERIFY_CONTAINS(trading->text("ticketVerdict"), "kill switch is on");
        QCOMPARE(test::OpenWindow(trading.desk).find<QAbstractButton>("killSwitchButton")->text(), "KILLED");

        trading->press("killSwitchButton");
        trading->press("confirmButton");
        trading->sendOrder("0.3", "1980");
        VERIFY_BOTH_HOLD(trading, "Buy limit 0.30 1980.00 –; Sell 0.40 none –");
    }

    void quittingSaysWhatIsLeftAndTheNextStartGoesBackToTheTerminal() {
        TradingDesk trading;
        trading->sendOrder("0.1", "1990");
        trading->settle();
        QVERIFY(!trading->window.close());
        VERIFY_CONTAINS(trading->find<QMessageBox>("confirmation")->text().toStdString(), "open in XAUUSD");
        QCOMPARE(ui::Preferences(trading.desk.folder()).value("live/market"), "terminal");
    }

    void aFirstStartTradesOnPaperWithNoTerminal() {
        const test::Desk desk;
        LiveWindow app(desk);
        app.awaitMarket();
        QCOMPARE(app.text("accountBadge"), "PAPER");
        const auto first = app.candles()->state().liveBar;
        app.await("a moving candle", [&] { return app.candles()->state().liveBar != first; });
        app.sendOrder("0.1", {});
        QCOMPARE(app.shownHoldings(), "Buy 0.10 none –");
        app.press("armButton");
        app.press("dialogGoButton");
        app.await("the arming", [&] { return !app.rows("armedTable").empty(); });

        app.find<QAction>("addIndicator")->trigger();
        app.find<QComboBox>("indicatorKind")->setCurrentText("RSI");
        app.press("addIndicatorButton");
        app.await("the indicator", [&] { return !app.candles()->state().visible->studies().empty(); });
        app.find<QAction>("fourCharts")->trigger();
        app.await("four charts", [&] {
            return std::ranges::count_if(app.views.live->findChildren<charts::CandleChart*>(),
                                         &charts::CandleChart::showsBars) == 4;
        });
        app.settle();
        QVERIFY(!app.window.close());
        VERIFY_CONTAINS(app.find<QMessageBox>("confirmation")->text().toStdString(), "end with this replay");
        app.press("confirmButton");
        QVERIFY(QTest::qWaitFor([&app] { return !app.window.isVisible(); }, 60'000));
        const ui::Preferences stored(desk.folder());
        QCOMPARE(stored.value("live/charts").toInt(), 4);
        VERIFY_CONTAINS(stored.value("live/chart1").toStringList().value(2).toStdString(), "RSI period=14");
    }

    void aPaperTradeIsInTheJournalAtOnceWithItsChart() {
        const test::Desk desk;
        LiveWindow app(desk);
        app.awaitMarket();
        app.sendOrder("0.1", {});
        app.find<QAction>("useDemoMarket")->trigger();
        app.find<QMessageBox>("confirmation")->reject();
        app.press("playReplayButton");
        app.clickCell(0, PositionColumn::Close);
        app.window.showView("journal");
        const auto* chart = app.find<charts::CandleChart>("journalChart");
        app.await("the trade's chart", [&] { return chart->showsBars(); });
        QCOMPARE(chart->state().selectedTrade, 0U);
        QVERIFY(chart->state().scene->bars().time.back() <= app.status().now / 1'000);
    }

    void aLiveTradeHasItsChartAndItsDayOpensInReview() {
        TradingDesk trading;
        armEagerBuyer(trading, automatic);
        trading.openBar(3);
        VERIFY_BOTH_HOLD(trading, "Buy 0.10 1990.00 –");
        trading.openBar(4);
        VERIFY_BOTH_HOLD(trading, "Buy 0.10 1995.00 –");
        trading->clickCell(0, PositionColumn::Close);
        trading->window.showView("journal");
        const auto* chart = trading->find<charts::CandleChart>("journalChart");
        trading->await("the trade's chart", [&] { return chart->showsBars(); });
        const charts::TradeMark* mark = chart->state().visible->findTrade(0);
        QCOMPARE(mark->entry.time, test::hourAt(3));
        QCOMPARE(mark->stops.back().price, 1'995.0);

        trading->window.showView("live");
        trading->find<QAction>("openRecordedDay")->trigger();
        trading->press("openDayButton");
        trading->await("Review", [&] { return trading->window.currentView() == trading->review; });
        trading->settle();
        QVERIFY(!trading->review->problem());
        QCOMPARE(trading->chart().state().visible->findTrade(0)->entry.price, 2'000.20);
    }

    void practiceWaitsForPlayAndKeepsItsOwnJournal() {
        const test::Desk desk;
        LiveWindow app(desk);
        app.drop({desk.prices()});
        app.awaitText("accountBadge", "PRACTICE");
        app.awaitMarket();
        VERIFY_CONTAINS(app.text("linkState"), "Paused");
        app.sendOrder("0.1", "1990", "2020");
        app.views.live->desk().session()->setSpeed(0);
        app.press("playReplayButton");
        app.awaitText("linkState", "Ended");
        const auto count = [&](journal::Source source) {
            return workspace::readJournal(desk.folder().toStdString(), source).value().entries->size();
        };
        QCOMPARE(count(journal::Source::Practice), 1U);
        QCOMPARE(count(journal::Source::Paper), 0U);
        app.window.showView("journal");
        app.awaitText("journalChartHint", "Import its prices");
    }
};

GLASSBOX_TEST(LiveViewTest)
#include "live_view_test.moc"
