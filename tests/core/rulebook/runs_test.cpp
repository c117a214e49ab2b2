#include "core/journal/recorder.h"
#include "core/research/why.h"
#include "core/workspace/regime.h"
#include "core/workspace/runs/comparison.h"
#include "core/workspace/runs/conversation.h"
#include "core/workspace/runs/envelope.h"
#include "core/workspace/runs/run_file.h"
#include "tests/app/shell.h"
#include "tests/core/rulebook/tales.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace gb;
using namespace gb::test;
using namespace gb::workspace;

namespace {

using SharedRun = std::shared_ptr<const Backtest>;

/// From files, which are gone when it returns.
SharedRun runUnder(const std::string& yaml, const Candles& candles, std::vector<rulebook::NewsEvent> news = {}) {
    const Folder folder;
    return runBacktest({.data = {.files = {{folder.write("XAUUSD.csv", csvOf(*tale(candles)))}}, .digits = {{"", 2}}},
                        .forReview = true,
                        .rules = RulesRequest{.path = folder.write("mine.yaml", yaml),
                                              .calendar = regimeOf("{}", std::move(news)).calendar}})
        .value();
}

std::string saidAt(const Backtest& run, UtcSeconds time) {
    std::string said;
    for (const research::Message& message : transcriptOf(run)->at(tickAt(run, time).value()).messages) {
        said += fmt::format("{} {}\n{}\n", kindOf(message.type).name, message.summary, message.rationale);
    }
    return said;
}

std::string whyAt(const Backtest& run, UtcSeconds time) {
    const research::Why why = research::explain(*run.playbook, run.histories[0]->symbol,
                                                research::mostTellingMoment(*run.replay, 0, time, time + 1).value());
    Pieces lines{why.headline, why.context};
    for (const research::Why::Check& check : why.checks) {
        lines.push_back(check.title + ": " + check.outcome);
        for (const research::Why::Line& line : check.lines) {
            lines.push_back((line.passed ? "+ " : "- ") + line.description + ' ' + line.comparison);
        }
    }
    return joined(lines, "\n");
}

/// Without the run's name and the time at which it was made.
std::string loggedAt(const Backtest& run, engine::Tick tick) {
    const QJsonObject logged = QJsonDocument::fromJson(tickJson(run, tick).c_str()).object();
    return QJsonDocument(QJsonObject{{"state", logged["state"]}, {"events", logged["events"]}}).toJson().toStdString();
}

std::string wholeLog(const Backtest& run) {
    std::string log;
    for (engine::Tick tick = 0; tick < tickerOf(run).tickCount(); ++tick) {
        log += loggedAt(run, tick);
    }
    return log;
}

/// Its order of 08:15 would win, but from 08:25 on its model is disabled.
SharedRun runChangedMidway() {
    const SharedRun run = runUnder(rulesWith({"fvg_only"}), pushAndGap + Candles(3, hovering) + fillAndWin,
                                   {{newYorkAt(5), "USD", rulebook::Impact::High, "Early news"}});
    return changeRules(run, tickAt(*run, newYorkAt(8, 20)).value(), rulesWith({})).value();
}

} // namespace

class RulebookRunsTest : public QObject {
    Q_OBJECT

private slots:
    void theConversationTellsTheSetupsStoryAndEachCheck() {
        const SharedRun run = runUnder(rulesWith({"ict_2022"}), sweepAndShift + fillAndWin);
        const std::string said = saidAt(*run, newYorkAt(8, 30));
        for (const char* part : {"08:30 in New York · session: New York · GO · bias bullish, 1.00",
                                 "London high 2012.00", "SETUP_FOUND ICT 2022: buy setup at 1999.50.",
                                 "Swept the London low at 1996.00: the 08:15 bar went down to 1995.00",
                                 "Displacement: the 08:20 bar's body", "closed above the swing high at 2002.00",
                                 "Fair value gap from 1998.50 to 2000.50", "Target at 2012.00, the London high: 2.62",
                                 "TRADE_APPROVED", "Clear of news", "With the bias", "Room for a position"}) {
            VERIFY_CONTAINS(said, part);
        }
        VERIFY_CONTAINS(saidAt(*run, newYorkAt(8, 20)), "Bid 1997.00"); // The bar closes at 2003.
        VERIFY_CONTAINS(saidAt(*run, newYorkAt(8, 20)),
                        "Swept the London low at 1996.00; waiting for a close above 2002.00.");
        VERIFY_CONTAINS(whyAt(*run, newYorkAt(8, 20)), "ICT 2022: No setup\n- Buy Swept the London low");
        VERIFY_CONTAINS(whyAt(*run, newYorkAt(8, 30)), "ICT 2022: buy setup: Approved\n+ Swept the London low");
    }

    void theCandleOfAFillTellsTheSetupThatPlacedItsOrder() {
        const Candles gapsThroughTheEntry{{1.5, 4, 1, 3}};
        const std::string why =
            whyAt(*runUnder(rulesWith({"fvg_only"}), pushAndGap + Candles(2, hovering) + gapsThroughTheEntry),
                  newYorkAt(8, 25));
        VERIFY_CONTAINS(why, "FVG only: buy setup: Approved\n+ Displacement: the 08:05 bar");
        const std::string atOnce = whyAt(*runUnder(rulesWith({"fvg_only"}), pushAndGap + fillAndWin), newYorkAt(8, 15));
        QCOMPARE(QString::fromStdString(atOnce).count("buy setup"), 1);
    }

    void aRefusalListsEveryCheckAndNamesTheEvent() {
        const SharedRun run = runUnder(rulesWith({"fvg_only"}, "risk: {min_rr: 4}"), pushAndGap,
                                       {{newYorkAt(8, 30), "USD", rulebook::Impact::High, "Payrolls"}});
        const std::string why = whyAt(*run, newYorkAt(8, 15));
        for (const char* part :
             {"Payrolls", "is due in 15 minutes", "- Clear of news", "- Enough reward", "+ With the bias"}) {
            VERIFY_CONTAINS(why, part);
        }
        VERIFY_CONTAINS(saidAt(*run, newYorkAt(8, 15)), "under min_rr 4");
        VERIFY_CONTAINS(joined(run->whyNoTrade), "Payrolls");
    }

    void theReportAndTheJournalNameTheModelAndTheSession() {
        // The order is placed in the kill zone, and fills in the Silver Bullet window.
        const SharedRun run =
            runUnder(rulesWith({"fvg_only"}, "meta: {version: '7b'}"), pushAndGap + Candles(22, hovering) + fillAndWin);
        const QJsonObject report = QJsonDocument::fromJson(reportJson(*run).c_str()).object();
        QCOMPARE(report["by_model"].toObject().keys(), QStringList{"FVG_ONLY"});
        QCOMPARE(report["by_session"].toObject().keys(), QStringList{"NEW_YORK"});
        QCOMPARE(report["configuration"]["rules_version"].toString(), "7b");
        const auto records = journal::recordTrades(run->replay->scenario()).value();
        QCOMPARE(records.at(0).entry.setup->phase, "FVG_ONLY");
        QCOMPARE(records.at(0).entry.profit, 307'000);
    }

    void aChangeAppliesFromTheNextTickAndLeavesThePastAlone() {
        const SharedRun changed = runChangedMidway();
        const SharedRun before = changeRules(changed, 0, rulesWith({"fvg_only"})).value();
        QCOMPARE(before->report.trades.size(), 1U);
        QCOMPARE(changed->report.trades.size(), 0U);
        for (engine::Tick tick = 0; tick <= tickAt(*before, newYorkAt(8, 20)).value(); ++tick) {
            QCOMPARE(loggedAt(*changed, tick), loggedAt(*before, tick));
        }
        const std::string said = saidAt(*changed, newYorkAt(8, 25));
        VERIFY_CONTAINS(said, "RULES_RELOADED");
        VERIFY_CONTAINS(said, "entry_models.fvg_only.enabled: true → false");
        VERIFY_CONTAINS(said, "FVG only: The pending order is withdrawn.");
        VERIFY_CONTAINS(joined(compareRuns(*before, *changed)->inputs), "fvg_only.enabled: true → false");
    }

    void anInvalidOrEmptyChangeIsRefusedWithItsLine() {
        const SharedRun run = runChangedMidway();
        const auto misspelt = changeRules(run, 3, "risk:\n  min_rrr: 3\n");
        QVERIFY(!misspelt);
        VERIFY_CONTAINS(misspelt.error().describe(), "mine.yaml:2");
        QVERIFY(!changeRules(run, 3, ""));
    }

    void aRunWithAChangeReplaysExactlyFromItsFile() {
        const Folder folder;
        const SharedRun run = runChangedMidway();
        QVERIFY(saveRun(*run, {}, folder.path("run.gbrun")));
        for (const std::string& path :
             {folder.path("run.gbrun"), sourcePath("tests/core/rulebook/fixtures/run-3.gbrun")}) {
            const auto opened = openRun(path);
            VERIFY_OK(opened);
            QVERIFY(opened->backtest->replay);
            QCOMPARE(opened->backtest->rules->calendar->events, run->rules->calendar->events);
            QCOMPARE(wholeLog(*opened->backtest), wholeLog(*run));
        }
        RunEnvelope envelope = readEnvelope(folder.path("run.gbrun")).value();
        envelope.eventsHash = "of another engine";
        const auto stored = openRun(folder.write("stored.gbrun", bytesOf(envelope)));
        VERIFY_OK(stored);
        QVERIFY(!stored->backtest->replay);
        VERIFY_CONTAINS(saidAt(*stored->backtest, newYorkAt(8, 25)), "withdrawn");
    }

    void theCommandTradesARulebookOrGatesAPlaybook() {
        const Shell shell;
        shell.write("XAUUSD_M5.csv", csvOf(*tale(pushAndGap + fillAndWin)));
        shell.write("rules.yaml", rulesWith({"fvg_only"}));
        shell.write("news.csv", "time,currency,impact,event\n" + isoDate(hourAt(0)) + " 08:30,USD,High,Payrolls\n");
        const QString alone = "backtest --rules rules.yaml --data XAUUSD_M5.csv ";
        const Outcome traded = shell.run(alone + "--html report.html");
        QCOMPARE(traded.status, 0);
        VERIFY_CONTAINS(traded.out, "FVG only");
        VERIFY_CONTAINS(traded.out, "there is no calendar");
        VERIFY_CONTAINS(shell.read("report.html"), "fvg_only: {enabled: true}");
        VERIFY_CONTAINS(shell.run(alone + "--calendar news.csv --calendar-tz America/New_York").out, "Payrolls");
        VERIFY_CONTAINS(shell.run(backtestOk + "--rules rules.yaml").out, "Outside the kill zones");
        VERIFY_CONTAINS(shell.run("backtest --rules rules.yaml --data XAUUSD.csv").errors, "entry_timeframe is M5");
        VERIFY_CONTAINS(shell.run("backtest --playbook rules.yaml --data XAUUSD_M5.csv").errors, "--rules");
        QVERIFY(shell.run(alone + "--trades rules.yaml").status != 0);
        QCOMPARE(shell.read("rules.yaml"), rulesWith({"fvg_only"}));
    }

    void aSweepVariesARulebookAndKeepsAPlaybooksGate() {
        const Shell shell;
        shell.write("XAUUSD_M5.csv", csvOf(*tale(pushAndGap + fillAndWin)));
        shell.write("rules.yaml", rulesWith({"fvg_only"}));
        const Outcome alone = shell.run(
            "sweep --rules rules.yaml --data XAUUSD_M5.csv --vary rules.risk.risk_per_trade=0.01,0.02 --out -");
        QCOMPARE(alone.status, 0);
        VERIFY_CONTAINS(alone.out, "3070");
        VERIFY_CONTAINS(alone.out, "6150");
        const QString gated = QString(backtestOk).replace("backtest", "sweep") + "--rules rules.yaml --vary rules.";
        QCOMPARE(shell.run(gated + "risk.min_rr=1,2").status, 0);
        QVERIFY(shell.run(gated + "patterns.swing_bars=2,3").status != 0); // A gate has no use for it.
    }

    void theSpecifiedRulebookTradesRealGold() {
        SKIP_WITHOUT_SHARED();
        const auto run =
            runBacktest({.data = {.files = {{sharedPath("data/bars/XAUUSD_M5_2025.csv")}}, .zone = "Europe/Athens"},
                         .rules = RulesRequest{.path = sharedPath("spec/active_rules.yaml"),
                                               .calendarPath = sharedPath("data/calendar/high_impact_2024-2025.csv")}});
        VERIFY_OK(run);
        QCOMPARE((*run)->report.byModel.size(), 3U);
        QCOMPARE((*run)->report.bySession.size(), 2U);
    }
};

GLASSBOX_TEST(RulebookRunsTest)
#include "runs_test.moc"
