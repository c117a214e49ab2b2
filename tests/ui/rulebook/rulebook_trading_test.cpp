#include "charts/rulebook_marks.h"
#include "core/rulebook/rulebook.h"
#include "tests/support/builders.h"
#include "tests/ui/live/trading_desk.h"
#include "tests/ui/rulebook/rulebook_files.h"
#include "ui/live/live_view.h"
#include "ui/live/playbooks/playbook_choice.h"

#include <QComboBox>
#include <QLineEdit>

using namespace gb;
using test::TradingDesk;

namespace {

/// The terminal's bars are hourly, and its clock is outside every kill zone.
QString writeHourlyRules(const test::Desk& desk, const QByteArray& riskPerTrade) {
    return desk.write("hourly.yaml", "entry_timeframe: H1\n"
                                     "patterns: {liquidity_timeframe: H1}\n"
                                     "environment: {news_filter: {enabled: false}}\n"
                                     "risk: {risk_per_trade: " +
                                         riskPerTrade + "}\n");
}

} // namespace

class RulebookTradingTest : public QObject {
    Q_OBJECT

private slots:
    void aDroppedRulebookIsArmedAndLooserRulesWaitOnACard() {
        TradingDesk trading;
        trading->drop({writeHourlyRules(trading.desk, "1%")});
        QCOMPARE(trading->find<QComboBox>("armWhat")->currentText(), "A rulebook's models");
        QVERIFY(!trading->find<QWidget>("playbookChoice")->isVisible());
        QCOMPARE(trading->find<QLineEdit>("armSymbols")->text(), "XAUUSD");
        trading->find<QComboBox>("armAutonomy")->setCurrentIndex(static_cast<int>(playbook::Autonomy::FullAuto));
        trading->press("dialogGoButton");
        trading->await("a row for each model", [&] { return trading->rows("armedTable").size() == 3; });
        QCOMPARE(trading->rows("armedTable").at(1).cells.at(0).text, "OTE · hourly");

        const auto* cards = trading->find<QWidget>("approvalCards");
        const auto risk = [&] { return trading->status().instances.at(0).rulebook->risk.riskPerTrade; };
        const auto answerTo = [&](const QByteArray& looser, const QString& button) {
            writeHourlyRules(trading.desk, looser);
            trading->await("a card", [&] { return cards->isVisible(); });
            const std::string change = trading->text("proposalReasons");
            trading->press(button);
            trading->await("the card's end", [&] { return !cards->isVisible(); });
            return change;
        };
        QCOMPARE(answerTo("3%, min_rr: 3", "rejectButton"), "risk.risk_per_trade: 0.01 → 0.03\nrisk.min_rr: 2 → 3");
        QCOMPARE(risk(), 0.01);
        QCOMPARE(answerTo("2%", "approveButton"), "risk.risk_per_trade: 0.01 → 0.02");
        QCOMPARE(risk(), 0.02);
        writeHourlyRules(trading.desk, "0.5%");
        trading->await("the tighter rules", [&] { return risk() < 0.01; });
        QVERIFY(!cards->isVisible());
    }

    void theLiveChartDrawsWindowsLevelsAndSetups() {
        const test::Desk desk;
        test::LiveWindow app(desk);
        app.drop({test::wanderingPrices(desk)});
        app.awaitText("accountBadge", "PRACTICE");
        app.awaitMarket();
        app.arm(desk.write("busy.yaml", test::busyRules), static_cast<int>(playbook::Autonomy::FullAuto));
        app.await("the arming", [&] { return !app.rows("armedTable").empty(); });
        const auto marks = [&] { return app.candles()->state().scene->content().rulebook; };
        app.await("the windows", [&] { return marks() && !marks()->windows.empty(); });
        app.views.live->desk().session()->setSpeed(0);
        app.press("playReplayButton");
        app.await("setups", [&] { return marks()->setups.size() > 1; });
        QVERIFY(!marks()->levels.empty());
        VERIFY_CONTAINS(marks()->storyOf(0).toStdString(), "New York's clock");
        QCOMPARE(marks()->partsOf(0).back().kind, charts::SetupPart::Kind::Target);
    }

    void theLiveChartDrawsTheTerminalsNews() {
        TradingDesk trading;
        const UtcSeconds release = test::hourAt(3) + 15 * secondsPerMinute;
        trading.broker.terminal.desktop.calendar = {{release, "USD", "A speech"}, {release, "JPY", "Not gold's"}};
        trading->arm(trading.desk.write("news.yaml", "entry_timeframe: H1\n"
                                                     "patterns: {liquidity_timeframe: H1}\n"
                                                     "environment: {news_filter: {enabled: true}}\n"),
                     static_cast<int>(playbook::Autonomy::FullAuto));
        trading->await("the arming", [&] { return !trading->rows("armedTable").empty(); });
        trading.openBar(3);
        trading.openBar(4);
        const auto marks = [&] { return trading->candles()->state().scene->content().rulebook; };
        trading->await("the news", [&] { return marks() && !marks()->news.empty(); });
        QCOMPARE(marks()->news.size(), 1U);
        QCOMPARE(marks()->news.front().time, release);
        VERIFY_CONTAINS(marks()->news.front().name.toStdString(), "A speech");
    }

    void theDialogPutsAPlaybookUnderARulebook() {
        using namespace test;
        TradingDesk trading;
        const std::string json =
            playbookJson({phase("idle", {transition("held", allOf({"_price > 0"}), {buy({member("sl", "1990")})})}),
                          phase("held", {}, {thenIdle})},
                         {"\"symbols\": [\"XAUUSD\"]"});
        trading->drop({trading.desk.write("buyer.json", QByteArray::fromStdString(json))});
        auto* rules = trading->find<ui::PlaybookChoice>("rulebookChoice");
        QVERIFY(!rules->isVisible());
        trading->find<QComboBox>("armWhat")->setCurrentText("A playbook, gated by a rulebook");
        QVERIFY(rules->isVisible());
        rules->chooseFile(trading.desk.write("slip.yaml", "risk:\n  min_rrr: 3\n"));
        trading->awaitText("rulebookAbout", "min_rrr");
        QVERIFY(!trading->find<QWidget>("dialogGoButton")->isEnabled());

        rules->chooseFile(writeHourlyRules(trading.desk, "1%"));
        trading->find<QComboBox>("armAutonomy")->setCurrentIndex(static_cast<int>(playbook::Autonomy::FullAuto));
        trading->press("dialogGoButton");
        trading->await("the arming", [&] { return trading->rows("armedTable").size() == 1; });
        trading.openBar(3);
        trading->await("the refusal", [&] { return trading->status().instances.at(0).obstacle == "outside_killzone"; });
        QVERIFY(trading.broker.account().deals.empty());
    }
};

GLASSBOX_TEST(RulebookTradingTest)
#include "rulebook_trading_test.moc"
