#include "core/workspace/runs/envelope.h"
#include "tests/app/shell.h"
#include "tests/support/mishaps.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <set>

using namespace gb;
using namespace gb::test;

namespace {

std::string buyingAt(int hour) {
    return playbookJson(
        {phase("idle", {atHour(hour, "held", {buy({member("sl", "1990")})})}), phase("held", {}, {thenIdle})});
}

/// A shell that also has `a.gbrun`, which buys at 01:00 and holds until the data ends at 04:00.
struct Saved : Shell {
    Saved() { std::ignore = run(backtestOk + "--save a.gbrun"); }
};

QJsonObject parsed(const std::string& json) {
    return QJsonDocument::fromJson(json.c_str()).object();
}

std::set<int> ticksIn(const std::string& log) {
    std::set<int> ticks;
    for (const QJsonValue event : parsed(log).value("events").toArray()) {
        ticks.insert(event["tick"].toInt());
    }
    return ticks;
}

} // namespace

class RunsCliTest : public QObject {
    Q_OBJECT

private slots:
    void aRunReplaysElsewhereWithItsDataAndPlaybookGone() {
        const Shell reviewer;
        QVERIFY(QFile::remove(reviewer.path("ok.json").c_str()) && QFile::remove(reviewer.path("XAUUSD.csv").c_str()));
        std::vector<std::string> originals;
        const QString outputs = "--trades trades --log log --html page --report report";
        {
            const Shell author;
            QCOMPARE(author.run(backtestOk + "--commission 7 --save a.gbrun " + outputs).status, 0);
            originals = {author.read("trades"), author.read("log"), author.read("page"), author.read("report")};
            reviewer.write("a.gbrun", author.read("a.gbrun"));
        }
        const Outcome told = reviewer.run("replay a.gbrun --at 2025-03-04T01:30");
        QCOMPARE(told.status, 0);
        VERIFY_CONTAINS(told.out, "tick 2 of 5");
        VERIFY_CONTAINS(told.out, "Bought 0.10 at 2000.20");
        QCOMPARE(reviewer.files(), QStringList{"a.gbrun"});

        QCOMPARE(reviewer.run("replay a.gbrun " + outputs).status, 0);
        QCOMPARE((std::vector{reviewer.read("trades"), reviewer.read("log"), reviewer.read("page"),
                              reviewer.read("report")}),
                 originals);
        VERIFY_CONTAINS(reviewer.read("page"), "<svg");
        QCOMPARE(parsed(reviewer.read("report"))["log_file"].toString(), "log");
    }

    void oneThatNoLongerReproducesShowsItsStoredEventsAndSaysSo() {
        const Saved shell;
        const std::string trades = shell.run("replay a.gbrun --trades -").out;
        workspace::RunEnvelope envelope = workspace::readEnvelope(shell.path("a.gbrun")).value();
        envelope.playbookSource = buyingAt(2); // As if the engine now entered an hour later.
        shell.write("a.gbrun", bytesOf(envelope));

        const Outcome told = shell.run("replay a.gbrun --tick 2");
        QCOMPARE(told.status, 0);
        VERIFY_CONTAINS(told.errors, "no longer reproduces");
        VERIFY_CONTAINS(told.out, "Bought 0.10 at 2000.20");
        QCOMPARE(shell.run("replay a.gbrun --trades -").out, trades);
        VERIFY_CONTAINS(shell.run("replay a.gbrun --html -").out, "no longer reproduces");
        QCOMPARE(parsed(shell.run("replay a.gbrun --log -").out).value("reproduced"), QJsonValue(false));
        VERIFY_CONTAINS(shell.run("replay a.gbrun", "why\n").errors, "only its stored events are known");
        VERIFY_CONTAINS(shell.run("diff a.gbrun a.gbrun").errors, "B: This run no longer reproduces");
    }

    void aDamagedCutOrNewerFileIsRefusedAndLeftAsItIs() {
        const Saved shell;
        const std::string whole = shell.read("a.gbrun");
        std::string flipped = whole;
        flipped[whole.size() / 2] = static_cast<char>(~flipped[whole.size() / 2]);
        for (const auto& [bytes, cause] : std::vector<std::pair<std::string, std::string>>{
                 {flipped, "This run file is damaged or cut short"},
                 {whole.substr(0, whole.size() - 1), "This run file is damaged or cut short"},
                 {"Glassbox run, format 99" + whole.substr(whole.find('\n')), "This run was saved by a newer Glassbox"},
                 {shell.read("ok.json"), "This is not a Glassbox run file"}}) {
            shell.write("bad.gbrun", bytes);
            for (const char* arguments : {"replay bad.gbrun --tick 1 --save-checkpoint x", "diff a.gbrun bad.gbrun"}) {
                const Outcome outcome = shell.run(arguments);
                QVERIFY(outcome.status == 1 && outcome.out.empty());
                VERIFY_CONTAINS(outcome.errors, "error: bad.gbrun: " + cause);
                QCOMPARE(shell.read("bad.gbrun"), bytes);
            }
        }
    }

    void aFullDiskOrAKillDuringASaveLosesNothing() {
        NEEDS_POSIX();
        const Saved shell;
        QCOMPARE(shell.run("replay a.gbrun --log log.json --html page.html").status, 0);
        const auto contents = [&] {
            return std::vector{shell.read("a.gbrun"), shell.read("log.json"), shell.read("page.html")};
        };
        const auto before = contents();
        const QString another = backtestOk + "--commission 7 ";
        for (const QString& arguments :
             {another + "--save a.gbrun", another + "--log log.json", another + "--html page.html",
              QString("replay a.gbrun --tick 2 --save-checkpoint lost")}) {
            const Outcome full = shell.run(arguments, {}, withRoomFor(200, false));
            QCOMPARE(full.status, 1);
            VERIFY_CONTAINS(full.errors, "could not be written");
            QCOMPARE(shell.run(arguments, {}, withRoomFor(200, true)).status, -1);
            QCOMPARE(contents(), before);
        }
        // The lock that the killed program left is no obstacle.
        QCOMPARE(shell.run("replay a.gbrun --tick 2 --save-checkpoint kept").status, 0);
    }

    void theLogCoversTheChosenRange() {
        const Saved shell;
        const QString range = "--log - --log-from 2025-03-04T01:00 --log-to 2025-03-04T05:00+02:00";
        QCOMPARE(ticksIn(shell.run(backtestOk + range).out), (std::set{2, 3}));
        QCOMPARE(ticksIn(shell.run("replay a.gbrun " + range).out), (std::set{2, 3}));
        QCOMPARE(ticksIn(shell.run("replay a.gbrun --log -").out), (std::set{1, 2, 3, 4, 5}));
        QCOMPARE(ticksIn(shell.run("replay a.gbrun --log - --log-changes-only").out), (std::set{2, 5}));

        shell.write("log.json", "earlier");
        const Outcome empty = shell.run("replay a.gbrun --log log.json --log-from 2026-01-01");
        QCOMPARE(empty.status, 1);
        VERIFY_CONTAINS(empty.errors, "Its ticks go from 2025-03-04T00:00:00Z to 2025-03-04T04:00:00Z");
        QCOMPARE(shell.read("log.json"), "earlier");
    }

    void aTickAsJsonHasItsEventsAndTheStateAfterIt() {
        const QJsonObject tick = parsed(Saved().run("replay a.gbrun --at 2025-03-04T03:00 --json").out);
        QCOMPARE(tick["tick"].toInt(), 4);
        QCOMPARE(tick["events"][0]["event_type"].toString(), "TICK_ADVANCED");
        QCOMPARE(tick["state"]["unrealized_pnl"].toDouble(), 98);
        QCOMPARE(tick["state"]["phases"]["XAUUSD"].toString(), "held");
    }

    void stepsAndKeepsCheckpointsAndNotesInTheFile() {
        const Saved shell;
        const Outcome session = shell.run("replay a.gbrun", "trade\nwhy\nsave the entry\n\nnote Too early?\nback 2\n");
        QCOMPARE(session.status, 0);
        VERIFY_CONTAINS(session.out, "Buy, and go to held: Taken");
        QVERIFY(session.out.rfind("tick 1 of 5") > session.out.rfind("tick 3 of 5"));

        const std::string list = shell.run("replay a.gbrun --list").out;
        VERIFY_CONTAINS(list, "tick 2  the entry");
        VERIFY_CONTAINS(list, "tick 3  Too early?");
        const QJsonObject notes = parsed(shell.run("replay a.gbrun --list --json").out);
        QCOMPARE(notes["checkpoints"][0]["name"].toString(), "the entry");
        QCOMPARE(notes["bookmarks"][0]["tick"].toInt(), 3);

        const Outcome resumed = shell.run("replay a.gbrun --checkpoint \"the entry\"", "run\nstate\n");
        QVERIFY(resumed.out.starts_with("2025-03-04T01:00:00Z"));
        VERIFY_CONTAINS(resumed.out, "Balance 100,198.00");
        VERIFY_CONTAINS(shell.run("replay a.gbrun --checkpoint \"the entri\"").errors, "Did you mean \"the entry\"");
    }

    void takesATickAsItPrintsIt() {
        const Shell shell;
        shell.write("XAUUSD.csv", csvOf(*hourly(std::vector(1'200, flatAt({2000}).front()), 20)));
        QCOMPARE(shell.run(backtestOk + "--save a.gbrun").status, 0);
        VERIFY_CONTAINS(shell.run("replay a.gbrun", "go 1,100\n").out, "tick 1,100 of 1,200");
    }

    void badUsageOrATickOutsideTheRunHarmsNoFile() {
        const Saved shell;
        const std::string before = shell.read("a.gbrun");
        for (const auto& [arguments, status] :
             std::vector<std::pair<QString, int>>{{"replay a.gbrun --html a.gbrun", 2},
                                                  {"replay a.gbrun --save-checkpoint x", 2},
                                                  {"replay a.gbrun --tick 1 --log -", 2},
                                                  {"replay a.gbrun --log-from 2025-03-04", 2},
                                                  {"diff a.gbrun", 2},
                                                  {"replay a.gbrun --tick 6 --save-checkpoint x", 1},
                                                  {"replay a.gbrun --at 2025-03-05", 1},
                                                  {"replay nowhere.gbrun", 1}}) {
            const Outcome outcome = shell.run(arguments);
            QVERIFY2(outcome.status == status && outcome.out.empty() && outcome.errors.starts_with("error: "),
                     qPrintable(arguments));
        }
        QCOMPARE(shell.read("a.gbrun"), before);
    }

    void diffFindsTheFirstTickAtWhichTwoRunsDecideDifferently() {
        const Saved shell;
        shell.write("later.json", buyingAt(2));
        QCOMPARE(shell.run("backtest --playbook later.json --data XAUUSD.csv --save b.gbrun").status, 0);
        const Outcome outcome = shell.run("diff a.gbrun b.gbrun");
        QCOMPARE(outcome.status, 0);
        VERIFY_CONTAINS(outcome.out, "They first decide differently at 2025-03-04T01:00:00Z");
        VERIFY_CONTAINS(outcome.out, "Bought 0.10 at 2000.20");
        VERIFY_CONTAINS(outcome.out, "No buy setup");
        VERIFY_CONTAINS(outcome.out, "\"1\" → \"2\"");
        VERIFY_CONTAINS(outcome.out, "-40.00");
    }

    void diffDoesNotTakeMoneyOrAnEarlierEndForADecision() {
        const Saved shell;
        QCOMPARE(shell.run(backtestOk + "--commission 7 --to 2025-03-04T04:00 --save b.gbrun").status, 0);
        const std::string told = shell.run("diff a.gbrun b.gbrun").out;
        VERIFY_CONTAINS(told, "They decide alike at every tick from 2025-03-04T00:00:00Z to 2025-03-04T03:00:00Z");
        VERIFY_CONTAINS(told, "commission");
    }
};

GLASSBOX_TEST(RunsCliTest)
#include "runs_cli_test.moc"
