#include "tests/app/shell.h"
#include "tests/support/mishaps.h"
#include "tests/support/random_runs.h"
#include "tests/support/test.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

using namespace gb;
using namespace gb::test;

namespace {

const QString onWalk = " --playbook ok.json --data walk.csv --no-drawdown-pause ";
const QString stopsAndHours = onWalk + "--vary /phases/idle/transitions/0/actions/0/open_trade/sl/expr=2:6:2 "
                                       "--vary /phases/idle/transitions/0/conditions/rules/0/right=0:6:2 ";

struct ResearchShell : Shell {
    ResearchShell() {
        Dice dice(2);
        write("walk.csv", csvOf(*randomHistory(dice, "XAUUSD", 900)));
        write("ok.json",
              playbookJson(
                  {phase("idle", {atHour(2, "held", {buy({member("sl", "_price - 4"), member("tp", "_price + 5")})})}),
                   phase("held", {}, {thenIdle})}));
    }
};

QStringList csvLines(const std::string& text) {
    return QString::fromStdString(text).split('\n', Qt::SkipEmptyParts);
}

} // namespace

class ResearchCliTest : public QObject {
    Q_OBJECT

private slots:
    void aSweepWritesItsRowsAndRanksThem() {
        const ResearchShell shell;
        const Outcome sweep = shell.run("sweep" + stopsAndHours + "--out all.csv");
        QVERIFY2(sweep.status == 0, sweep.errors.c_str());
        VERIFY_CONTAINS(sweep.out, "Combinations: 12");
        VERIFY_CONTAINS(sweep.out, "Deflated Sharpe");
        QCOMPARE(shell.files().filter("all"), QStringList{"all.csv"});
        const QStringList lines = csvLines(shell.read("all.csv"));
        QVERIFY(lines.front().contains("/right,total_trades,net_profit,profit_factor,max_drawdown,"));
        const QJsonValue own =
            QJsonDocument::fromJson(shell.run("backtest" + onWalk + "--report -").out.c_str())["summary"];
        QVERIFY(own["total_trades"].toInt() > 5);
        QVERIFY(lines[6].startsWith(
            QString("4,2,%1,%2,").arg(own["total_trades"].toInt()).arg(own["net_profit"].toDouble(), 0, 'f', 2)));
        QCOMPARE(shell.run("sweep" + stopsAndHours + "--jobs 5").out, shell.read("all.csv"));
        QCOMPARE(shell.run("merge all.csv --out again.csv").out, sweep.out);
        VERIFY_CONTAINS(shell.run("sweep --playbook ok.json --list").out, "idle: sl = _price - ‹4›");
    }

    void shardsRunByGnuParallelMergeToTheSameBytes() {
        if (QStandardPaths::findExecutable("parallel").isEmpty()) {
            QSKIP("GNU parallel is not installed");
        }
        const ResearchShell shell;
        QProcess parallel;
        parallel.setWorkingDirectory(QString::fromStdString(shell.path()));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("HOME", parallel.workingDirectory());
        environment.insert("PATH", QCoreApplication::applicationDirPath() + "/../../bin:" + environment.value("PATH"));
        parallel.setProcessEnvironment(environment);
        parallel.start("parallel", QProcess::splitCommand("--halt now,fail=1 glassbox-cli sweep" + stopsAndHours +
                                                          "--shard {}/3 --out shard-{}.csv ::: 1 2 3"));
        QVERIFY(parallel.waitForFinished(120'000));
        QVERIFY2(parallel.exitCode() == 0, parallel.readAllStandardError().constData());
        QCOMPARE(shell.run("merge shard-3.csv shard-1.csv shard-2.csv").out, shell.run("sweep" + stopsAndHours).out);
        const Outcome lacking = shell.run("merge shard-3.csv shard-1.csv --out all.csv");
        QCOMPARE(lacking.status, 1);
        VERIFY_CONTAINS(lacking.errors, "from shard 2/3");
        QVERIFY(!shell.files().contains("all.csv"));
    }

    void aKilledSweepGoesOnWhereItStopped() {
        NEEDS_POSIX();
        const ResearchShell shell;
        const auto dieOnceSomeRowsAreWritten = withRoomFor(900, true);
        QVERIFY(shell.run("sweep" + stopsAndHours + "--out all.csv", {}, dieOnceSomeRowsAreWritten).status != 0);
        QCOMPARE(shell.files().filter("all"), QStringList{"all.csv.partial"});
        VERIFY_CONTAINS(shell.run("sweep" + stopsAndHours + "--out all.csv").errors,
                        "Rows taken from an interrupted run");
        QCOMPARE(shell.read("all.csv"), shell.run("sweep" + stopsAndHours).out);
        QCOMPARE(shell.files().filter("all"), QStringList{"all.csv"});
    }

    void walkForwardWritesItsWindowsAndEquity() {
        const ResearchShell shell;
        const Outcome walk =
            shell.run("walk-forward" + stopsAndHours + "--train 2w --test 1w --out w.csv --equity e.csv");
        QVERIFY2(walk.status == 0, walk.errors.c_str());
        VERIFY_CONTAINS(walk.out, "The tests, joined");
        const QStringList windows = csvLines(shell.read("w.csv"));
        const QStringList last = windows.back().split(',');
        const qsizetype profit = windows.front().split(',').indexOf("test_net_profit");
        QCOMPARE(csvLines(shell.read("e.csv")).back().section(',', 1).toDouble(),
                 last[3].toDouble() + last[profit].toDouble());
    }

    void monteCarloTakesASavedRunOrItsInputs() {
        const ResearchShell shell;
        QCOMPARE(shell.run("backtest" + onWalk + "--save a.gbrun").status, 0);
        const Outcome saved = shell.run("monte-carlo a.gbrun --loss-limit 0.2% --json");
        QCOMPARE(saved.out, shell.run("monte-carlo" + onWalk + "--loss-limit 200 --json --jobs 3").out);
        const QJsonDocument figures = QJsonDocument::fromJson(saved.out.c_str());
        QVERIFY(figures["max_drawdown"]["p95"].toDouble() > figures["max_drawdown"]["p50"].toDouble());
        QVERIFY(figures["chance_of_trailing_limit"].toDouble() > figures["chance_of_limit"].toDouble());
        VERIFY_CONTAINS(shell.run("monte-carlo a.gbrun --loss-limit 200").out, "Falling 200.00 from a peak");
        QCOMPARE(shell.run("monte-carlo a.gbrun --commission 7").status, 2);
    }

    void mistakesAreNamedAndReplaceNothing() {
        const ResearchShell shell;
        const std::string prices = shell.read("walk.csv");
        for (const auto& [arguments, status, words] : std::vector<std::tuple<QString, int, std::string>>{
                 {"sweep" + onWalk, 2, "No number is chosen"},
                 {"sweep" + onWalk + "--vary risk.max_lot=1:2", 2, "FROM:TO:STEP"},
                 {"sweep" + onWalk + "--vary risk.max_lots=1,2", 1, "Did you mean risk.max_lot?"},
                 {"sweep" + stopsAndHours + "--shard 0/2", 2, "from 1 to N"},
                 {"sweep" + stopsAndHours + "--by sharp", 2, "sharpe"},
                 {"sweep" + stopsAndHours + "--out walk.csv", 2, "would replace this input"},
                 {"sweep" + stopsAndHours + "--out nowhere/a.csv", 1, "could not be written"},
                 {"merge walk.csv", 1, "walk.csv:1: These are not the columns"},
                 {"walk-forward" + stopsAndHours + "--train 3x --test 1w", 2, "not a length of time"},
                 {"monte-carlo" + onWalk + "--loss-limit lots", 2, "not a loss limit"}}) {
            const Outcome outcome = shell.run(arguments);
            VERIFY_CONTAINS(outcome.errors, words);
            QCOMPARE(outcome.status, status);
        }
        QCOMPARE(shell.read("walk.csv"), prices);
    }
};

GLASSBOX_TEST(ResearchCliTest)
#include "research_cli_test.moc"
