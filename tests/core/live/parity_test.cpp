#include "core/journal/recorder.h"
#include "core/live/history_link.h"
#include "core/market/demo_market.h"
#include "core/research/narration.h"
#include "core/workspace/live/days.h"
#include "core/workspace/live/session.h"
#include "core/workspace/runs/run_file.h"
#include "core/workspace/stored/journal.h"
#include "tests/core/live/gold.h"

using namespace gb;
using namespace gb::test;

namespace {

/// Trades M15 pullbacks both ways in the H4 trend, sized by risk; takes half off, moves to breakeven and trails.
std::string swing() {
    const auto enter = [](const std::string& trend, const std::string& cross, const std::string& order) {
        return transition("held", allOf({"bar.h4.close " + trend + " ind.slow.value", "ind.rsi.value " + cross}),
                          {order});
    };
    const std::string risk = R"("risk_pct": 0.3)";
    const std::string rules = management(
        {managed("half", true, allOf({"trade.r >= 0.7"}), R"("partial_close": {"pct": 50})"),
         managed("even", true, allOf({"trade.r >= 0.7"}), R"("modify_sl": {"expr": "trade.open_price"})"),
         managed("trail", false, allOf({"trade.r >= 1"}), R"("trail_sl": {"distance": {"expr": "ind.atr.value"}})")});
    const std::string json = playbookJson(
        {phase("idle", {enter(">", "crosses_above 45", buy({member("sl", "_price - ind.atr.value"), risk})),
                        enter("<", "crosses_below 55", sell({member("sl", "_price + ind.atr.value"), risk}))}),
         phase("held", {transition("idle", allOf({"trade.minutes >= 480"}), {closeTrade})}, {rules, thenIdle})},
        {R"("indicators": [{"id": "slow", "name": "EMA", "timeframe": "H4", "params": {"period": 20}},
                           {"id": "atr", "name": "ATR", "timeframe": "H1", "params": {"period": 14}},
                           {"id": "rsi", "name": "RSI", "timeframe": "M15", "params": {"period": 7}}])",
         R"("risk": {"max_lot": 5, "max_daily_trades": 3, "max_drawdown_pct": 50})"});
    return QString::fromStdString(json).replace(R"(["H1"])", R"(["M15"])").toStdString();
}

std::shared_ptr<const History> demoGold() {
    static const auto history = [] {
        History gold = demoHistory("XAUUSD").value();
        gold.bars = resample(gold.bars, Timeframe::M15, gold.clock);
        return std::make_shared<const History>(std::move(gold));
    }();
    return history;
}

QString lineOf(const journal::Entry& entry) {
    std::string line = fmt::format("{} {} {} {} > {} {} {} {}", isoTime(entry.openTime), nameOf(entry.side), entry.lots,
                                   entry.openPrice, isoTime(entry.exit->time), entry.exit->price,
                                   nameOf(entry.exit->reason), entry.profit);
    line += fmt::format(" atr {:.6g} went {} {}", entry.atr, entry.adverse.certain, entry.favourable.certain);
    for (const journal::Check& check : entry.checks) {
        line += fmt::format(" [{:.6g} {:.6g}]", check.left, check.right);
    }
    for (const journal::ManagementEvent& event : entry.management) {
        line += fmt::format(" {} {} {}", isoTime(event.time), event.rule, event.after);
    }
    return QString::fromStdString(line);
}

QStringList linesOf(const std::vector<journal::Entry>& entries) {
    QStringList lines;
    std::ranges::transform(entries, std::back_inserter(lines), lineOf);
    return lines;
}

/// A backtest's journal, without the trade that the end of the data closed.
QStringList backtestTrades(const sim::Scenario& scenario) {
    QStringList lines;
    for (const auto records = journal::recordTrades(scenario); const journal::Record& record : *records) {
        if (record.entry.exit->reason != engine::ExitReason::EndOfData) {
            lines << lineOf(record.entry);
        }
    }
    return lines;
}

/// All that a run decided and was answered, each with its bar.
QStringList storyOf(const sim::Scenario& scenario) {
    EventLog log({.changes = true});
    const auto run = scenario.start();
    run->attach(log);
    run->runToEnd();
    QStringList lines;
    for (const engine::Event& event : log.events) {
        const auto* closed = std::get_if<engine::events::TradeClosed>(&event.what);
        if (closed != nullptr && closed->trade.exitReason == engine::ExitReason::EndOfData) {
            break;
        }
        if (const std::string told = research::narrate(event, scenario.playbook(), scenario.histories()[0]->symbol);
            !told.empty()) {
            lines << QString::fromStdString(isoTime(event.time) + " " + told);
        }
    }
    return lines;
}

/// Plays the bars from `from` to `to` through the terminal, with a restart of the program every 97 bars.
void compareWithBacktest(const std::shared_ptr<const History>& history, UtcSeconds from, UtcSeconds to,
                         int leastTrades) {
    const Bars& bars = history->bars;
    const auto [first, end] = sim::barsInPeriod(bars, {from, to});
    Station station({history}, bars.time[first - 1] + 60);
    ARM(&station, swing());
    for (std::size_t bar = first; bar < end; ++bar) {
        station.openBar(bars.time[bar]);
        if (bar % 97 == 0) {
            station.crash();
            station.start();
            station.run(12'000);
        }
    }
    station.approach(bars.time[end - 1] + secondsOf(bars.timeframe) - 1);
    station.run(300, 50);

    const sim::Scenario scenario = scenarioOf(swing(), {{history}}, {from, to});
    const QStringList expected = backtestTrades(scenario);
    QVERIFY2(expected.size() >= leastTrades, qPrintable(QString::number(expected.size())));
    for (const char* part : {" half ", " trail ", "BUY", "SELL"}) {
        QVERIFY2(!expected.filter(part).isEmpty(), part);
    }
    QCOMPARE(linesOf(station.journal()), expected);

    // The days, run again from their recordings, tell the backtest's story.
    QStringList recorded;
    for (const auto days = workspace::recordedDays(station.folder.path(), workspace::Book::Terminal);
         const workspace::RecordedDay& day : *days) {
        const auto run = workspace::replayDay(station.folder.path(), workspace::Book::Terminal, day.key);
        VERIFY_OK(run);
        recorded << storyOf(run->replay->scenario());
    }
    QCOMPARE(recorded, storyOf(scenario));
    qInfo("%zu bars, %lld trades, %lld events", end - first, expected.size(), recorded.size());
}

} // namespace

class ParityTest : public QObject {
    Q_OBJECT

private slots:
    void aMonthOfRealBarsGivesTheBacktestsDecisions() {
        SKIP_WITHOUT_SHARED();
        const auto data =
            workspace::loadData({.files = {{sharedPath("data/bars/XAUUSD_M15_2025.csv")}}, .zone = "ny+7"}, {});
        VERIFY_OK(data);
        const auto history = data->markets.traded.front();
        const UtcSeconds from = history->bars.time.front() + 45 * secondsPerDay;
        compareWithBacktest(history, from, from + 31 * secondsPerDay, 30);
    }

    void aWeekOfTheDemoMarketDoesToo() {
        const UtcSeconds from = fromCivil({2024, 3, 6}).value(); // New York's clocks change that weekend.
        compareWithBacktest(demoGold(), from, from + 9 * secondsPerDay, 8);
    }

    void aReplayOnPaperIsTheBacktest() {
        const Folder folder;
        const sim::Settings settings{.from = fromCivil({2024, 3, 1}),
                                     .to = fromCivil({2024, 6, 1}),
                                     .costs = {.slippagePoints = 3, .commissionPerLot = 7, .swapLongPerLot = -20}};
        const auto session =
            workspace::LiveSession::start({.folder = folder.path(), .replayed = {demoGold()}, .simulated = settings});
        QVERIFY((*session)->arm(playbookFrom(swing()), playbook::Autonomy::FullAuto, {"XAUUSD"}).get());
        (*session)->play();
        QTRY_VERIFY_WITH_TIMEOUT((*session)->hasEnded(), 300'000);
        const QStringList expected = backtestTrades(scenarioOf(swing(), {{demoGold()}}, settings));
        QVERIFY(expected.size() > 100);
        QCOMPARE(linesOf(*workspace::readJournal(folder.path(), journal::Source::Paper)->entries), expected);
    }

    void slowTimeframesWarmUpOnTheirOwnBars() {
        const History& gold = *demoGold();
        live::HistoryLink link({demoGold()}, fromCivil({2024, 11, 6, 13, 7}).value(), {});
        live::WarmUp warmUp("XAUUSD", {.base = Timeframe::M15, .warmBars = 150});
        while (!warmUp.isDone()) {
            warmUp.work(link, 0);
            warmUp.take(std::get<live::Reply>(link.poll().at(0)), 0);
        }
        const Bars stitched = warmUp.result()->bars;
        QVERIFY(stitched.size() < 1'000);
        for (const Timeframe timeframe : {Timeframe::M15, Timeframe::H1, Timeframe::H4, Timeframe::D1}) {
            const Bars own = resample(gold.bars, timeframe, gold.clock);
            const Bars made = resample(stitched, timeframe, gold.clock);
            const std::size_t last = own.firstAtOrAfter(made.time.back());
            for (std::size_t back = 1; back < 150; ++back) {
                QVERIFY2(made.at(made.size() - 1 - back) == own.at(last - back), nameOf(timeframe).data());
            }
        }
    }

    void aDaysEquityLeavesOutTheRestOfTheAccount() {
        Gold gold({2000, 2000, 2000, 2000, 1995, 1995, 1995, 1995, 1995});
        const terminal::Ticket byHand = gold->server().openByHand("XAUUSD", 1, 1);
        ARM(gold, buyer({management({halveAt(4)})}));
        gold.at(3);
        gold.at(4);
        gold->server().closeByHand(byHand);
        for (const int hour : {5, 6, 7}) {
            gold.at(hour);
        }
        const std::string folder = gold->folder.path();
        const live::Key day = workspace::recordedDays(folder, workspace::Book::Terminal).value().at(0).key;
        const sim::Report report = workspace::replayDay(folder, workspace::Book::Terminal, day).value().report;
        QCOMPARE(report.metrics.netProfit(), -5'200);
        QCOMPARE(report.metrics.maxDrawdown, 5'200);
        QCOMPARE(report.finalBalance, report.settings.account.balance - 5'200);
        QCOMPARE(report.equity.back().equity, report.finalBalance);
    }

    void aDayIsSavedAndOpensLikeAnyRun() {
        Gold gold({2000, 2000, 2000, 2000, 2004, 2008, 2010, 2010, 2010});
        ARM(gold, buyer({management({halveAt(4)})}));
        gold.befall({.fillsHalf = true});
        gold.at(3);
        gold.at(4);
        QVERIFY(gold->engine().reload(playbookFrom(buyer({management({halveAt(4)})}) + " ")));
        gold.at(5);
        gold->engine().setKillSwitch(true);
        gold->run(500, 50);
        gold.at(7);
        const std::string folder = gold->folder.path();
        const auto days = workspace::recordedDays(folder, workspace::Book::Terminal).value();
        QCOMPARE(days.size(), 2U);
        QVERIFY(!workspace::replayDay(folder, workspace::Book::Terminal, 999));
        const auto run = workspace::replayDay(folder, workspace::Book::Terminal, days.back().key);
        VERIFY_OK(run);
        QVERIFY(workspace::saveRun(*run, {}, gold->folder.path("day.gbrun")));
        const std::string fixture = sourcePath("tests/core/live/fixtures/run-2.gbrun");
        for (const std::string& path : {gold->folder.path("day.gbrun"), fixture}) {
            const auto opened = workspace::openRun(path);
            VERIFY_OK(opened);
            QVERIFY(opened->backtest->replay);
            const engine::Trade& trade = opened->backtest->report.trades.at(0);
            QCOMPARE(trade.lots, 5);
            QCOMPARE(trade.exitReason, engine::ExitReason::KillSwitch);
            QCOMPARE(trade.netProfit(), gold->journal().at(0).profit);
            QCOMPARE(opened->backtest->timelines.at(0).phases.at(0).phase, 1U);
            QVERIFY(journal::recordTrades(opened->backtest->replay->scenario()));
        }
    }
};

GLASSBOX_TEST(ParityTest)
#include "parity_test.moc"
