#include "tests/core/mt5/linked.h"
#include "tests/support/mishaps.h"
#include "tests/support/test.h"

#include <QProcess>

using namespace gb;
using namespace gb::test;
using terminal::Lane;
using terminal::Terminal;

class SessionTest : public QObject {
    Q_OBJECT

private slots:
    void tellsTheAccountBeforeItIsReady() {
        Linked linked;
        QVERIFY(linked.link().status().takesEntries());
        const live::AccountInfo expected{{1001, "Glassbox-Simulated"}, "USD", live::AccountInfo::Kind::Demo, true, 100};
        QVERIFY(linked.link().status().account == expected);
        QCOMPARE(linked.app->all<live::Snapshot>().at(0).balance, 10'000'000);
        QCOMPARE(linked.app->all<live::LinkStatus>().end()[-2].state, State::Syncing);
        QVERIFY(linked.link().counters().here == mt5::Dropped());
        QVERIFY(linked.link().counters().atTerminal == mt5::Dropped());
        QVERIFY(!Linked(false).link().status().account->hedging);
    }

    void refusesSettingsThatCannotWork() {
        terminal::Rig rig(quietMarket(), thursdayNoon);
        const auto problemWith = [&](void (*change)(mt5::Settings&)) {
            mt5::Settings settings = rig.settings();
            change(settings);
            const auto bridge = mt5::openBridge(settings);
            return bridge ? std::string() : bridge.error().describe();
        };
        VERIFY_CONTAINS(problemWith([](mt5::Settings& each) { each.token = "short"; }), "16 to 256");
        VERIFY_CONTAINS(problemWith([](mt5::Settings& each) { each.eventPort = each.commandPort; }), "two different");
        VERIFY_CONTAINS(problemWith([](mt5::Settings& each) { each.workspaceTag = 0; }), "no tag");

        rig.terminal().inputs.token = "short";
        QVERIFY(!rig.startTerminal());
        VERIFY_CONTAINS(rig.terminal().desktop.log.at(0), "token is too short");
    }

    void keepsNoOrderForAnAbsentTerminal() {
        Linked linked;
        linked.stopTerminal(&Terminal::stop);
        QCOMPARE(linked.trade(buyGold()), "retry offline");
        VERIFY_CONTAINS(linked.problemWith(live::AskSymbols()), "not linked");
        linked.startTerminal();
        linked.run(4'000);
        QCOMPARE(linked.state(), State::Ready);
        QCOMPARE(linked.held(), "");
    }

    void stopsEntriesAfterFiveSilentSeconds() {
        Linked linked;
        linked.terminalIsBusy = true;
        linked.run(3'500);
        QCOMPARE(linked.state(), State::Ready);
        linked.run(1'500);
        QCOMPARE(linked.state(), State::Offline);
        VERIFY_CONTAINS(linked.link().status().advice, "Check that MetaTrader is running");
        QCOMPARE(linked.trade(buyGold()), "retry offline");
        linked.terminalIsBusy = false;
        linked.run(2'000);
        QCOMPARE(linked.state(), State::Ready);
    }

    void reconcilesAfterTheTerminalRestarts() {
        Linked linked;
        linked.open();
        linked.stopTerminal(&Terminal::crash);
        linked.server().quote("XAUUSD", 1985);
        linked.run(60'000, 1'000);
        linked.startTerminal();
        linked.run(4'000);
        QCOMPARE(linked.state(), State::Ready);
        QCOMPARE(linked.deals(), "opens 1 expert; closes 1 stop");
        QVERIFY(linked.app->all<live::Snapshot>().back().positions.empty());
    }

    void survivesAChangeOfTheChartsTimeframe() {
        Linked linked;
        const live::BrokerId position = linked.open();
        linked.stopTerminal(&Terminal::suspend);
        QVERIFY(linked.startTerminal());
        linked.run(3'000);
        QCOMPARE(linked.trade(live::ClosePosition{position}), "done done");
    }

    void waitsForTheBroker() {
        Linked linked;
        const live::BrokerId position = linked.open();
        linked.desktop().connected = false;
        QCOMPARE(linked.trade(live::ClosePosition{position}), "retry disconnected");
        linked.run(1'500);
        QCOMPARE(linked.state(), State::NoBroker);
        QCOMPARE(linked.trade(buyGold()), "retry disconnected");
        linked.desktop().connected = true;
        linked.run(2'000);
        QCOMPARE(linked.state(), State::Ready);
        QCOMPARE(linked.held(), "1 1990 2010");
    }

    void namesThePermissionThatIsOff() {
        Linked linked;
        for (const auto& [permission, name] : {std::pair{&linked.desktop().algoTrading, "TERMINAL_TRADE_ALLOWED"},
                                               {&linked.desktop().expertMayTrade, "MQL_TRADE_ALLOWED"},
                                               {&linked.account().mayTrade, "ACCOUNT_TRADE_ALLOWED"},
                                               {&linked.account().expertsMayTrade, "ACCOUNT_TRADE_EXPERT"}}) {
            *permission = false;
            QCOMPARE(linked.trade(buyGold()), "refused " + std::string(name) + "!");
            linked.run(1'250);
            QCOMPARE(linked.link().status().missingPermission, name);
            QVERIFY(!linked.link().status().takesEntries());
            *permission = true;
            linked.run(1'250);
        }
        QCOMPARE(linked.held(), "");
    }

    void onlyExitsWhenTheClocksDisagree() {
        Linked linked;
        const live::BrokerId position = linked.open();
        linked.killApp(*linked.app);
        mt5::Settings settings = linked.settings();
        settings.serverClock = ZoneClock("+03:00", 10'800);
        linked.app = &linked.openApp(settings);
        linked.run(12'000);
        QVERIFY(!linked.link().status().clockAgrees);
        QCOMPARE(linked.trade(buyGold()), "refused clock_mismatch");
        QCOMPARE(linked.trade(live::ClosePosition{position}), "done done");
    }

    void rejectsAnotherProtocol() {
        Linked linked;
        linked.terminal().wire.meddler = [](Lane /*lane*/, std::string& text) {
            text = QByteArray::fromStdString(text).replace("\"protocol\":2", "\"protocol\":1").toStdString();
            return terminal::Fate{0};
        };
        linked.restartApp();
        linked.run(2'000);
        QCOMPARE(linked.state(), State::Rejected);
        VERIFY_CONTAINS(linked.link().status().advice, "another version");
    }

    void hasNothingToDoWithAnotherAccount() {
        for (const bool sameLogin : {true, false}) {
            Linked linked;
            const terminal::Account first = linked.account();
            linked.account() = sameLogin ? terminal::Account{.server = "Elsewhere"} : terminal::Account{.login = 2002};
            linked.server().openByHand("XAUUSD", 1, 3);
            // Before the app can know of the switch.
            QCOMPARE(linked.trade(buyGold()), "unresolved epoch");
            linked.run(3'000);
            QCOMPARE(linked.state(), State::OtherAccount);
            QCOMPARE(linked.trade(buyGold()), "refused other_account");
            QCOMPARE(linked.held(), "3 0 0");
            linked.account() = first;
            linked.run(3'000);
            QCOMPARE(linked.state(), State::Ready);
            QCOMPARE(linked.deals(), "");
        }
    }

    void aSecondAppOnlyReadsUntilTheFirstIsSilentForTenSeconds() {
        Linked linked;
        const live::BrokerId position = linked.open();
        terminal::App& first = *std::exchange(linked.app, &linked.openApp(linked.settings()));
        linked.run(15'000);
        QCOMPARE(linked.state(), State::ReadOnly);
        QCOMPARE(linked.app->all<live::Snapshot>().back().positions.size(), 1U);
        QCOMPARE(linked.trade(live::ClosePosition{position}), "refused read_only");

        linked.restartTerminal();
        linked.run(4'000);
        QCOMPARE(linked.state(), State::ReadOnly);

        first.asleep = true;
        linked.run(8'000);
        QCOMPARE(linked.state(), State::ReadOnly);
        linked.run(4'000);
        QCOMPARE(linked.state(), State::Ready);
        first.asleep = false;
        linked.run(2'000);
        QCOMPARE(first.link->status().state, State::ReadOnly);
    }

    void onlyTheHolderLetsGoAndTheNextTradesAtOnce() {
        Linked linked;
        terminal::App& reader = linked.openApp(linked.settings());
        linked.run(2'000);
        reader.link->release();
        linked.step();
        linked.killApp(reader);
        terminal::App& first = *std::exchange(linked.app, &linked.openApp(linked.settings()));
        first.asleep = true;
        linked.run(2'000);
        QCOMPARE(linked.state(), State::ReadOnly);

        first.link->release();
        linked.run(1'500);
        QCOMPARE(linked.trade(buyGold()), "done done");
    }

    void aSecondExpertCannotBindAndSaysSo() {
        Linked linked;
        Terminal second(quietMarket(), thursdayNoon, linked.terminal().inputs);
        QVERIFY(!second.start());
        VERIFY_CONTAINS(second.desktop.log.at(0), "already on another chart");
        QCOMPARE(linked.trade(buyGold()), "done done");
    }

    void theSimulatedTerminalTradesAsAProgramOfItsOwn() {
        terminal::Rig ports(quietMarket(), thursdayNoon);
        mt5::Settings settings = ports.settings();
        settings.serverClock = {};
        settings.now = {};
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("GLASSBOX_MT5_TOKEN", QString::fromStdString(settings.token));
        QProcess program;
        program.setProcessEnvironment(environment);
        program.start(QCoreApplication::applicationDirPath() + "/glassbox_terminal",
                      {"--symbol", "XAUUSD", "--from", "2024-03-05T10:00", "--netting", "--stop-after", "300",
                       "--command-port", QString::number(settings.commandPort), "--event-port",
                       QString::number(settings.eventPort)});
        QVERIFY(program.waitForStarted());

        terminal::App app{mt5::openBridge(settings).value()};
        live::RequestId request = 0;
        for (const QDeadlineTimer deadline(120'000); app.all<live::Deal>().empty() && !deadline.hasExpired();) {
            app.link->wait(std::chrono::milliseconds(20));
            std::ranges::move(app.link->poll(), std::back_inserter(app.events));
            // A stall of the machine can make an order late; a netting account takes only one anyway.
            if (app.link->status().takesEntries() && app.all<live::Outcome>().size() >= request) {
                app.link->send(++request, live::OpenOrder{.symbol = "XAUUSD", .lots = 0.1});
            }
        }
        QCOMPARE(app.all<live::Deal>().size(), 1U);
        NEEDS_POSIX();
        program.terminate();
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitCode(), 0);
        const std::string output = program.readAllStandardOutput().toStdString();
        VERIFY_CONTAINS(output, "Deal: buy 0.1 XAUUSD");
        QVERIFY(output.find(settings.token) == std::string::npos);
    }
};

GLASSBOX_TEST(SessionTest)
#include "session_test.moc"
