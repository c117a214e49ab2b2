#include "tests/app/shell.h"
#include "tests/core/live/present.h"

using namespace gb;
using namespace gb::test;

namespace {

/// With the real program run in its workspace.
class Present : public PresentTerminal {
public:
    explicit Present(const Shell& shell) : shell_(shell) {}

    [[nodiscard]] Outcome run(const QString& arguments, const QByteArray& typed = {}) const {
        return shell_.run(arguments + " --workspace \"" + QString::fromStdString(station.folder.path()) + "\"", typed);
    }
    [[nodiscard]] Outcome live(const QString& arguments, const QByteArray& typed = {}) const {
        return run(QString("live --command-port %1 --event-port %2 ").arg(link.commandPort).arg(link.eventPort) +
                       arguments,
                   typed);
    }

private:
    const Shell& shell_;
};

} // namespace

/// The real program.
class CommandTest : public QObject {
    Q_OBJECT

private slots:
    void init() { qunsetenv("GLASSBOX_MT5_TOKEN"); }

    void killReachesARunningEngine() {
        const Shell shell;
        Present present(shell);
        auto running = std::async(std::launch::async, [&] { return present.live("--disarm test"); });
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(QString::fromStdString(present.station.folder.path("live/lock"))),
                                 60'000);
        const Outcome killed = present.run("kill --wait 100");
        VERIFY_CONTAINS(killed.out + killed.errors, "nothing is held");
        QCOMPARE(killed.status, 0);
        const Outcome ended = running.get();
        VERIFY_CONTAINS(ended.out, "The kill switch has closed everything.");
        QCOMPARE(ended.status, 0);
        QCOMPARE(present.positions(), 0U);
        QCOMPARE(present.station.journal().at(0).exit->reason, engine::ExitReason::KillSwitch);
        const std::string log = readFile(present.station.folder.path("logs/glassbox.log"));
        VERIFY_CONTAINS(log, "Live: The kill switch has closed everything.");
        QVERIFY(log.find(present.link.token) == std::string::npos);

        const QStringList days = QString::fromStdString(present.run("days").out).split('\n', Qt::SkipEmptyParts);
        QCOMPARE(present.run("days " + days.last().trimmed().section(' ', 0, 0) + " --save day.gbrun").status, 0);
        VERIFY_CONTAINS(shell.run("replay day.gbrun --trades -").out, "kill_switch");
        QCOMPARE(present.run("days 9999 --save day.gbrun").status, 1);
    }

    void withNoEngineKillClosesWhatIsOpen() {
        const Shell shell;
        Present present(shell);
        const Outcome left = present.live("", "status\nquit\n");
        VERIFY_CONTAINS(left.out, "buy 0.10 at 2000.20; stop 1990.00");
        VERIFY_CONTAINS(left.errors, "nothing manages it");
        const QByteArray token = qgetenv("GLASSBOX_MT5_TOKEN");
        qunsetenv("GLASSBOX_MT5_TOKEN");
        const Outcome helpless = present.run("kill");
        QCOMPARE(helpless.status, 1);
        VERIFY_CONTAINS(helpless.errors, "not closed yet: XAUUSD. No live engine is running, and there is no token");
        qputenv("GLASSBOX_MT5_TOKEN", token);
        const Outcome killed = present.run("kill --wait 100");
        VERIFY_CONTAINS(killed.out + killed.errors, "nothing is held");
        QCOMPARE(killed.status, 0);
        QCOMPARE(present.positions(), 0U);
        QCOMPARE(present.station.journal().at(0).exit->reason, engine::ExitReason::KillSwitch);
        QCOMPARE(present.run("kill --reset").status, 0);
        QVERIFY(!QFile::exists(QString::fromStdString(present.station.folder.path("live/kill-switch"))));
    }

    void aSessionThatEndsLeavesTheTerminalToTheNext() {
        using State = live::LinkStatus::State;
        const PresentTerminal present;
        const workspace::LiveOptions options{.folder = present.station.folder.path(),
                                             .token = present.link.token,
                                             .commandPort = present.link.commandPort,
                                             .eventPort = present.link.eventPort};
        auto session = workspace::LiveSession::start(options).value();
        QTRY_COMPARE_WITH_TIMEOUT(session->status()->link.state, State::Ready, 60'000);
        session.reset();
        session = workspace::LiveSession::start(options).value();
        QTRY_COMPARE_WITH_TIMEOUT(session->status()->link.state, State::Ready, 60'000);
        for (const live::Notice& notice : session->takeNotices()) {
            QVERIFY2(notice.text.find("Another Glassbox") == std::string::npos, notice.text.c_str());
        }
    }

    void killDoesNotTakeAPaperEnginesWordForTheBroker() {
        const Shell shell;
        Present present(shell);
        const auto onPaper = workspace::LiveSession::start(
            {.folder = present.station.folder.path(), .replayed = {hourly(flatAt(std::vector<double>(9, 2000)), 20)}});
        VERIFY_OK(onPaper);
        const Outcome killed = present.run("kill --wait 100");
        VERIFY_CONTAINS(killed.out + killed.errors,
                        "not closed yet: XAUUSD. The engine that is running trades on paper");
        QCOMPARE(killed.status, 1);
    }

    void aReplayNeedsNoTerminal() {
        const Shell shell;
        shell.write("buyer.json", buyer());
        shell.write("XAUUSD.csv", csvOf(*hourly(flatAt({2000, 2000, 2000, 2000, 2004, 2008, 2010, 2010}))));
        const QString replay = "live --arm buyer.json --data XAUUSD.csv --from 2025-03-04T03:00 ";
        const Outcome played = shell.run(replay);
        VERIFY_CONTAINS(played.out + played.errors, "PAPER, balance 100,100.00");
        QCOMPARE(played.status, 0);
        VERIFY_CONTAINS(shell.run("journal --source paper --csv -").out, "signal_exit");

        const Outcome typed = shell.run(replay + "--speed 0.01", "sell\napprove 77\nreload nope\nreload test\nquit\n");
        for (const char* part : {"is not a command", "no proposal 77", "No playbook with the id"}) {
            VERIFY_CONTAINS(typed.errors, part);
        }
        QCOMPARE(typed.status, 0);
    }

    void badUsageIsExplained() {
        const Shell shell;
        // None of these has a token, so none can reach a terminal.
        for (const auto& [arguments, status, part] : std::vector<std::tuple<QString, int, std::string>>{
                 {"live --arm ok.json", 1, "GLASSBOX_MT5_TOKEN"},
                 {"live --arm ok.json --autonomy full", 2, "full_auto"},
                 {"live --arm ok.json --speed 5", 2, "only a replay"},
                 {"live --demo", 2, "--arm"},
                 {"live --autonomy full_auto", 2, "Add --arm"},
                 {"live --arm ok.json --arm ok.json --data XAUUSD.csv", 1, "an id of its own"},
                 {"live --arm missing.json", 1, "missing.json"},
                 {"kill", 1, "No live engine has ever run"},
                 {"live --arm ok.json --data XAUUSD.csv", 1, "start a replay later"},
                 {"days 3", 2, "--save"},
                 {"days", 0, "No day has been recorded"}}) {
            const Outcome outcome = shell.run(arguments);
            VERIFY_CONTAINS(outcome.out + outcome.errors, part);
            QCOMPARE(outcome.status, status);
        }
    }
};

GLASSBOX_TEST(CommandTest)
#include "command_test.moc"
