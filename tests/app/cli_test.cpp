#include "tests/app/shell.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace gb;
using namespace gb::test;

class CliTest : public QObject {
    Q_OBJECT

private slots:
    void printsASummaryAndWritesOnlyWhatIsAsked() {
        const Shell shell;
        const Outcome outcome =
            shell.run(backtestOk + "--commission 7 --swap-long -1 --trades trades.csv --workspace workspace");
        QCOMPARE(outcome.status, 0);
        VERIFY_CONTAINS(outcome.out, "+197.30");
        VERIFY_CONTAINS(shell.read("trades.csv"), "end_of_data,197.30");
        QCOMPARE(shell.files(), (QStringList{"ok.json", "trades.csv", "XAUUSD.csv"}));
    }

    void lossLimitsAreJudgedInTheReportAndOutliveSaving() {
        const Shell shell;
        const Outcome outcome = shell.run("backtest --demo --daily-loss 1 --total-loss 90% --save a.gbrun --report -");
        const QJsonValue limits = QJsonDocument::fromJson(QByteArray::fromStdString(outcome.out))["loss_limits"];
        QVERIFY(limits["daily"]["breached_at"].isString() && limits["daily"]["least_room"].toDouble() < 0);
        QVERIFY(limits["total"]["breached_at"].isNull() && limits["total"]["least_room"].toDouble() > 0);
        const Outcome replayed = shell.run("replay a.gbrun --report -");
        QCOMPARE(QString::fromStdString(replayed.out).count("daily loss limit of 1.00 USD would have been"), 1);
        QCOMPARE(QJsonDocument::fromJson(QByteArray::fromStdString(replayed.out))["loss_limits"], limits);
        shell.write("kept.gbrun", readFile(sourcePath("tests/core/workspace/runs/fixtures/run-4.gbrun")));
        const std::string kept = shell.run("replay kept.gbrun --report -").out;
        QVERIFY(QJsonDocument::fromJson(QByteArray::fromStdString(kept))["loss_limits"]["daily"].isObject());
        for (const char* notALoss : {"5,0%", "0.005", "100.000001%", "1e13"}) {
            VERIFY_CONTAINS(shell.run(backtestOk + "--daily-loss " + notALoss).errors, "--daily-loss");
        }
        QCOMPARE(shell.run(backtestOk + "--daily-loss 0.01 --total-loss 100%").status, 0);
        VERIFY_CONTAINS(shell.run(backtestOk + "--total-loss 5% --trailing-loss 5%").errors, "only one of");
    }

    void aDashPutsAnOutputInPlaceOfTheSummary() {
        const Outcome outcome = Shell().run(backtestOk + "--spread 0 --report -");
        QCOMPARE(QJsonDocument::fromJson(QByteArray::fromStdString(outcome.out))["bars"].toInt(), 5);
        VERIFY_CONTAINS(outcome.errors, "paid no spread");
    }

    void theDemoNeedsNothingAndSaysThatItIsSynthetic() {
        const Outcome outcome = Shell().run("backtest --demo");
        QCOMPARE(outcome.status, 0);
        VERIFY_CONTAINS(outcome.out, "! Synthetic data");
    }

    void badInputIsStatusOneWithItsPlace() {
        const Shell shell;
        shell.write("broken.json", "{\n  \"id\": 1,\n}");
        shell.write("row.csv",
                    "time,open,high,low,close\n2025-01-01 00:00,1.1,1.2,1.0,1.1\n2025-01-01 01:00,1.1,x,1.0,1.1\n");
        for (const auto& [arguments, message] : std::vector<std::pair<QString, std::string>>{
                 {"backtest --playbook broken.json --data XAUUSD.csv",
                  "error: broken.json:2:10: JSON allows no comma after the last item. Remove"},
                 {"backtest --playbook ok.json --data row.csv", "error: row.csv:3:"},
                 {"backtest --playbook nowhere.json --demo", "error: nowhere.json: "},
                 {"backtest --playbook ok.json", "--data"},
                 {"backtest --playbook ok.json --data XAUUSD=", "error: XAUUSD=: "},
                 {backtestOk + "--from yesterday", "--from"},
                 {backtestOk + "--tz Europe/Athen", "Europe/Athens"},
                 {backtestOk + "--balance 1e30", "--balance is out of range"},
                 {backtestOk + "--trades nowhere/trades.csv", "error: nowhere/trades.csv: "},
                 {"bars --timeframe M5 --data XAUUSD.csv", "cannot be made from H1"},
                 {"indicator --name SMA --param perod=2 --data XAUUSD.csv", "Did you mean \"period\""}}) {
            const Outcome outcome = shell.run(arguments);
            QVERIFY2(outcome.status == 1, qPrintable(arguments));
            VERIFY_CONTAINS(outcome.errors, message);
        }
    }

    void badUsageIsStatusTwoAndHarmsNoFile() {
        const Shell shell;
        const std::string bars = shell.read("XAUUSD.csv");
        for (const QString& arguments :
             {QString(), QString("backtset"), QString("lint"), QString("backtest --data XAUUSD.csv"),
              backtestOk + "--spread 1.5", backtestOk + "--balance nan", backtestOk + "--demo",
              backtestOk + "--trades - --report -", backtestOk + "--trades ./XAUUSD.csv"}) {
            const Outcome outcome = shell.run(arguments);
            QVERIFY2(outcome.status == 2 && outcome.out.empty() && outcome.errors.starts_with("error: "),
                     qPrintable(arguments));
        }
        QCOMPARE(shell.read("XAUUSD.csv"), bars);
    }

    void aBadPortIsNotCalledPoints() {
        VERIFY_CONTAINS(Shell().run("live --command-port 55.5").errors, "is not a whole number from");
    }

    void tablesLineUpWithWideCharacters() {
        const Shell shell;
        shell.write("wide.csv", shell.read("XAUUSD.csv"));
        QCOMPARE(shell.run("import wide.csv --symbol 黄金现货 --contract-size 100").status, 0);
        const QStringList lines = QString::fromStdString(shell.run("history").out).split(u'\n');
        QCOMPARE(lines.value(1).indexOf(u"H1") + 4, lines.value(0).indexOf(u"Timeframe"));
    }

    void everyCommandsHelpHasAnExample() {
        for (const std::string command :
             {"backtest", "replay", "diff", "lint", "format", "examples", "indicator", "bars"}) {
            VERIFY_CONTAINS(Shell().run(QString::fromStdString(command + " --help")).out,
                            "Example:\n  glassbox-cli " + command);
        }
    }

    void journalsOnlyKeptRunsAndEachOnce() {
        const Shell shell;
        const QString journal = "journal --workspace desk ";
        QCOMPARE(shell.run(backtestOk + "--workspace desk --save one.gbrun").status, 0);
        VERIFY_CONTAINS(shell.run(journal).out, "The journal has no trades");
        QVERIFY(!shell.files().contains("desk"));

        for (const char* answer : {"now in the journal, as run 1.", "already, as run 1."}) {
            const Outcome kept = shell.run(backtestOk + "--workspace desk --journal");
            VERIFY_CONTAINS(kept.out, answer);
        }
        const Outcome added = shell.run(journal + "--add one.gbrun one.gbrun");
        VERIFY_CONTAINS(added.out, "one.gbrun is in the journal already, as run 1.");
        VERIFY_CONTAINS(added.out, "+198.00 USD");
        VERIFY_CONTAINS(added.out, "_hour == 1");

        VERIFY_CONTAINS(shell.run(journal + "--source paper").out, "Paper trades: none");

        const std::string piped = shell.run(backtestOk + "--workspace desk --journal --commission 7 --trades -").out;
        QCOMPARE(std::ranges::count(piped, '\n'), 2);
        const auto json = QJsonDocument::fromJson(shell.run(journal + "--json").out.c_str());
        QCOMPARE(json["entries"].toArray().size(), 2);
        QCOMPARE(json["analytics"]["total"]["pnl"].toDouble(), 395.3);
        const std::string csv = shell.run(journal + "--run 2 --symbol xauusd --csv -").out;
        QCOMPARE(std::ranges::count(csv, '\n'), 2);
        VERIFY_CONTAINS(csv, ",win,USD,197.3,0.7,");
    }

    void theJournalRefusesSlipsAndHarmsNoFile() {
        const Shell shell;
        QCOMPARE(shell.run(backtestOk + "--workspace . --journal --save one.gbrun").status, 0);
        const std::string before = shell.read("glassbox.db") + shell.read("one.gbrun");
        shell.write("TWO.GBRUN", shell.read("one.gbrun"));
        for (const auto& [arguments, status, message] :
             std::vector<std::tuple<QString, int, std::string>>{{"--run 7", 1, "no kept run"},
                                                                {"--playbook nobody", 1, "nothing of the playbook"},
                                                                {"--source demo", 2, "paper"},
                                                                {"--symbol XAUUSF", 1, "XAUUSD"},
                                                                {"--add ok.json", 1, "error: ok.json: "},
                                                                {"--csv glassbox.db", 2, "would replace"},
                                                                {"--csv one.gbrun", 2, "would replace"},
                                                                {"--csv TWO.GBRUN", 2, "would replace"},
                                                                {"--json --csv -", 2, "same place"}}) {
            const Outcome outcome = shell.run("journal --workspace . " + arguments);
            QVERIFY2(outcome.status == status && outcome.out.empty(), qPrintable(arguments));
            VERIFY_CONTAINS(outcome.errors, message);
        }
        QVERIFY(shell.read("glassbox.db") + shell.read("one.gbrun") == before);

        shell.write("glassbox.db", before.substr(0, 5'000));
        const Outcome outcome = shell.run(backtestOk + "--workspace . --journal --trades trades.csv");
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.errors, "damaged or cut short");
        VERIFY_CONTAINS(shell.read("trades.csv"), "end_of_data");
        QVERIFY(shell.read("glassbox.db") == before.substr(0, 5'000));
    }

    void printsBarsAndIndicators() {
        const Shell shell;
        QCOMPARE(shell.run("bars --timeframe 4h --data XAUUSD.csv").out,
                 "time,open,high,low,close,volume,spread\n"
                 "2025-03-04T00:00:00Z,2000.00,2010.00,2000.00,2010.00,0,20\n"
                 "2025-03-04T04:00:00Z,2020.00,2020.00,2020.00,2020.00,0,20\n");
        QCOMPARE(shell.run("indicator --name sma --timeframe H4 --param length=2 --data XAUUSD.csv").out,
                 "time,value\n2025-03-04T00:00:00Z,\n2025-03-04T04:00:00Z,2015\n");
    }

    void lintFailsOnErrorsButNotOnWarnings() {
        const Shell shell;
        shell.write("warned.json", playbookJson({phase("idle", {atHour(1, "idle", {buy()})})}));
        QCOMPARE(shell.run("lint warned.json").status, 0);
        VERIFY_CONTAINS(shell.run("lint --data XAUUSD.csv warned.json").out, "25.0%");

        shell.write("wrong.json", playbookJson({phase("idle", {transition("idle", allOf({"1 + _pirce > 0"}))})}));
        const Outcome outcome = shell.run("lint wrong.json --json");
        QCOMPARE(outcome.status, 1);
        const QJsonValue finding = QJsonDocument::fromJson(QByteArray::fromStdString(outcome.out))["findings"][0];
        QCOMPARE(finding["code"].toString(), "unknown-reference");
        const QString line =
            QString::fromStdString(shell.read("wrong.json")).split('\n').at(finding["line"].toInt() - 1);
        QCOMPARE(line.mid(finding["column"].toInt() - 1, 6), "_pirce");
    }

    void anExampleCanBeSavedFormattedAndRun() {
        const Shell shell;
        VERIFY_CONTAINS(shell.run("examples").out, "london-breakout");
        shell.write("mine.json", shell.run("examples london-breakout").out);
        QCOMPARE(shell.run("format mine.json --out mine.json").status, 0);
        const std::string trades = shell.run("backtest --demo --playbook mine.json --to 2024-03-01 --trades -").out;
        VERIFY_CONTAINS(trades, "EURUSD");
        QCOMPARE(trades, shell.run("backtest --demo --example london-breakout --to 2024-03-01 --trades -").out);
    }
};

GLASSBOX_TEST(CliTest)
#include "cli_test.moc"
