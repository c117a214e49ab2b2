#include "core/journal/recorder.h"
#include "core/market/demo_market.h"
#include "core/research/narration.h"
#include "core/workspace/live/days.h"
#include "core/workspace/live/session.h"
#include "core/workspace/runs/run_file.h"
#include "core/workspace/stored/journal.h"
#include "tests/app/shell.h"
#include "tests/core/live/gold.h"
#include "tests/core/rulebook/tales.h"

#include <filesystem>

using namespace gb;
using namespace gb::test;
using playbook::Autonomy;

namespace {

const std::string gapsOnly = rulesWith({"fvg_only"});

/// A tale on the simulated terminal, from just before 08:00 in New York. Its calendar has one release, days ahead.
struct TaleAtBroker {
    explicit TaleAtBroker(const Candles& candles) : station({tale(candles)}, newYorkAt(7, 57)) {
        releases().push_back({newYorkAt(8) + 4 * secondsPerDay, "USD", "Far off"});
    }

    Station* operator->() { return &station; }
    std::vector<terminal::Release>& releases() { return *station.rig.terminal().desktop.calendar; }
    Result<void> arm(const std::string& yaml, Autonomy autonomy = Autonomy::FullAuto, const std::string& json = {}) {
        if (!station.isRunning()) {
            station.start();
        }
        std::optional<Result<void>> answer;
        station.engine().arm({json.empty() ? nullptr : playbookFrom(json), autonomy, {"XAUUSD"}, 0, rulebookFrom(yaml)},
                             [&](const Result<void>& result) { answer = result; });
        for (int turn = 0; !answer && turn < 2'000; ++turn) {
            station.step();
        }
        station.run(2'000);
        return answer.value();
    }
    /// Opens each bar up to that many minutes after 08:00.
    void playTo(int minute) {
        for (; next <= minute; next += 5) {
            station.openBar(newYorkAt(8, next));
        }
    }
    void restart() {
        station.crash();
        station.start();
        station.run(12'000);
    }
    int orders() { return static_cast<int>(station.server().account.orders.size()); }
    [[nodiscard]] std::vector<live::WaitingRules> waiting() const { return station.engine().status().waitingRules; }

    /// What its recorded days tell when each is saved and opened again.
    std::string recordedStory() {
        std::string story;
        const std::string folder = station.folder.path();
        for (const auto days = workspace::recordedDays(folder, workspace::Book::Terminal); const auto& day : *days) {
            const std::string path = station.folder.path("day.gbrun");
            std::ignore =
                saveRun(workspace::replayDay(folder, workspace::Book::Terminal, day.key).value(), {}, path).value();
            const auto opened = workspace::openRun(path).value().backtest;
            EventLog log({.changes = true});
            std::ignore = sim::simulate(opened->replay->scenario(), {&log});
            for (const engine::Event& event : log.events) {
                story += research::narrate(event, *opened->playbook, opened->histories[0]->symbol) + '\n';
            }
        }
        return story;
    }

    Station station;
    int next = 0;
};

QStringList modelTrades(const std::vector<journal::Entry>& entries) {
    QStringList lines;
    for (const journal::Entry& entry : entries) {
        if (entry.exit->reason != engine::ExitReason::EndOfData) {
            lines << QString::fromStdString(fmt::format("{} {} {} {} > {} {}", isoTime(entry.openTime),
                                                        entry.setup->phase, entry.lots, entry.openPrice,
                                                        isoTime(entry.exit->time), entry.profit));
        }
    }
    lines.sort();
    return lines;
}

} // namespace

class LiveRulebookTest : public QObject {
    Q_OBJECT

private slots:
    void oneBarSendsOneOrderWhichOutlivesARestart() {
        TaleAtBroker gold(sweepAndShift + fillAndWin + Candles(2, {12.5, 12.5, 12.5, 12.5}));
        QVERIFY(gold.arm(rulesWith({"ict_2022", "fvg_only, priority: 0"})));
        QCOMPARE(gold->engine().status().instances.size(), 2U);
        gold.playTo(30);
        QCOMPARE(gold.orders(), 1);
        VERIFY_TOLD(gold, "Another model entered on this bar");
        gold.restart();
        gold.playTo(40);
        const std::vector<journal::Entry> trades = gold->journal();
        QCOMPARE(trades.size(), 1U);
        QCOMPARE(trades[0].setup->phase, "FVG_ONLY");
        QCOMPARE(trades[0].exit->reason, engine::ExitReason::TargetHit);
        QCOMPARE(gold->sent.size(), 1U);
        VERIFY_CONTAINS(gold.recordedStory(), "Another model entered on this bar");
        VERIFY_CONTAINS(gold.recordedStory(), "Take profit");
    }

    void anOrderThatIsCutDownAsItIsApprovedEndsWithItsTrade() {
        for (const bool paper : {false, true}) {
            TaleAtBroker gold(sweepAndShift + fillAndWin + Candles(2, {12.5, 12.5, 12.5, 12.5}));
            gold->settings.paper = paper;
            gold->settings.costs.commissionPerLot = 1'500;
            QVERIFY(gold.arm(rulesWith({"ict_2022"}), Autonomy::SemiAuto));
            gold.playTo(30);
            const live::InstanceStatus proposed = gold->instance();
            // A loss meanwhile leaves room for fewer lots.
            gold->server().account.balance -= 1'500;
            if (paper) {
                gold->engine().place({.symbol = "XAUUSD", .lots = 1}, [](const Result<void>& /*placed*/) {});
                gold->step();
                gold->engine().closePosition(gold->engine().status().holdings.at(0).id, 0,
                                             [](const Result<void>& /*closed*/) {});
            }
            gold->run(6'000);
            QVERIFY(gold->engine().approve(proposed.proposal));
            gold->run(290'000, 1'000); // On paper, only ticks fill it in this bar.
            gold.playTo(45);
            auto trades = gold->journal(paper ? journal::Source::Paper : journal::Source::Live);
            std::erase_if(trades, [](const journal::Entry& each) { return each.setup->phase == "manual"; });
            const journal::Entry& trade = trades.at(0);
            QCOMPARE(trade.exit->reason, engine::ExitReason::TargetHit);
            QVERIFY(trade.lots < proposed.symbol.toLots(proposed.order->lots));
            QCOMPARE(gold->engine().status().holdings.size(), 0U);
        }
    }

    void theTerminalsNewsWithdrawsAnOrderEvenIfItIsAnnouncedLate() {
        TaleAtBroker gold(pushAndGap + Candles(10, hovering));
        QVERIFY(gold.arm(gapsOnly));
        gold.playTo(15);
        QCOMPARE(gold.orders(), 1);
        gold.releases().push_back({newYorkAt(9, 45), "USD", "A sudden speech"});
        gold.playTo(40);
        QCOMPARE(gold.orders(), 1);
        gold->rig.terminal().desktop.calendar.reset(); // What it has read is stored.
        gold.restart();
        gold.playTo(45);
        QCOMPARE(gold.orders(), 0);
        VERIFY_TOLD(gold, "A sudden speech");
        QCOMPARE(gold->instance().obstacle, "news_blackout");
        VERIFY_CONTAINS(gold.recordedStory(), "A sudden speech");
    }

    void withoutACalendarNothingIsSent() {
        TaleAtBroker gold(pushAndGap + fillAndWin);
        gold.releases().clear();
        QVERIFY(gold.arm(gapsOnly));
        gold.playTo(15);
        QVERIFY(gold->sent.empty());
        VERIFY_TOLD(gold, "The terminal gives no economic calendar");
        VERIFY_TOLD(gold, "no calendar covers this time");
    }

    void tighterRulesApplyAtOnceAndLooserOnesWait() {
        TaleAtBroker gold(pushAndGap + Candles(4, hovering));
        QVERIFY(gold.arm(gapsOnly));
        gold.playTo(15);
        const auto save = [&](const std::string& yaml) { return gold->engine().reloadRules(rulebookFrom(yaml)); };
        for (const std::string& looser :
             {rulesWith({"fvg_only", "ote"}), rulesWith({"fvg_only"}, "environment: {killzones: {allowed: [LONDON]}}"),
              rulesWith({"fvg_only"}, "environment: {news_filter: {buffer_minutes: 5}}"),
              rulesWith({"fvg_only"}, "risk: {risk_per_trade: 0.02}")}) {
            QVERIFY(save(looser));
            QCOMPARE(gold.waiting().size(), 1U);
            QCOMPARE(gold->instance().rulebook->document->source(), gapsOnly);
        }
        QVERIFY(gold->engine().approve(gold.waiting().at(0).number));
        QCOMPARE(gold->instance().rulebook->risk.riskPerTrade, 0.02);
        QVERIFY(save(rulesWith({"fvg_only"}, "risk: {risk_per_trade: 0.03}")));
        QVERIFY(gold->engine().reject(gold.waiting().at(0).number));
        gold.playTo(20);
        QCOMPARE(gold.orders(), 1);

        QVERIFY(!save(rulesWith({"fvg_only"}, "entry_timeframe: M1")));
        QVERIFY(save(rulesWith({"fvg_only"}, "risk: {risk_per_trade: 0.005}")));
        QVERIFY(gold.waiting().empty());
        gold->step();
        gold.restart();
        gold.playTo(25);
        QCOMPARE(gold.orders(), 0);
        VERIFY_CONTAINS(gold.recordedStory(), "risk_per_trade now allows");
    }

    void aProposalTellsItsSetupAndPassesTheRulesAgain() {
        TaleAtBroker gold(pushAndGap + Candles(2, hovering));
        QVERIFY(gold.arm(gapsOnly, Autonomy::SemiAuto));
        gold.playTo(15);
        QCOMPARE(gold.orders(), 0);
        VERIFY_CONTAINS(gold->instance().reasons, "Fair value gap from 2001.00 to 2003.00");
        QVERIFY(gold->engine().approve(gold->instance().proposal));
        gold->run(1'000, 50);
        QCOMPARE(gold.orders(), 1);

        TaleAtBroker late(pushAndGap + Candles(2, hovering));
        late.releases().push_back({newYorkAt(9, 16), "USD", "Payrolls"});
        QVERIFY(late.arm(gapsOnly, Autonomy::SemiAuto));
        late.playTo(15);
        late->run(110'000);
        const Result<void> approved = late->engine().approve(late->instance().proposal);
        QVERIFY(!approved);
        VERIFY_CONTAINS(approved.error().cause, "Payrolls");
    }

    void aPlaybookKeepsItsGateAndItsDaysLoss() {
        TaleAtBroker gold(Candles{quietCandle, {0, 0, -12, -12}} + Candles(6, {-9, -9, -9, -9}));
        const std::string json = QString::fromStdString(eagerBuyer()).replace(R"(["H1"])", R"(["M5"])").toStdString();
        QVERIFY(gold.arm("risk: {risk_per_trade: 0.0005, max_daily_loss: 0.0003}", Autonomy::FullAuto, json));
        gold.playTo(15);
        QCOMPARE(gold->journal().at(0).lots, 0.05);
        gold.restart();
        ARM(gold, json);
        gold.playTo(25);
        QCOMPARE(gold->sent.size(), 1U);
        QCOMPARE(gold->instance().obstacle, "max_daily_loss");
    }

    void aRealAccountIsToldWhatTheRulebookCanLose() {
        TaleAtBroker gold(pushAndGap);
        gold->server().account.kind = mql::ACCOUNT_TRADE_MODE_REAL;
        const Result<void> armed = gold.arm(gapsOnly);
        QVERIFY(!armed);
        VERIFY_CONTAINS(armed.error().cause, "(3% of the balance) each day");
    }

    void aFileThatIsSavedInMidRunAppliesFromTheNextBar() {
        const Folder folder;
        const std::string path = folder.write("mine.yaml", rulesWith({"ote"}));
        const auto session = workspace::LiveSession::start({.folder = folder.path(),
                                                            .replayed = {tale(pushAndGap + fillAndWin)},
                                                            .simulated = {.from = newYorkAt(8, 10)}})
                                 .value();
        const auto rules = workspace::openRunnableRulebook(path).value().rulebook;
        QVERIFY(session->armUnder(rules, nullptr, Autonomy::FullAuto, {"XAUUSD"}).get());
        std::string told;
        const auto hasTold = [&](const char* part) {
            for (const live::Notice& notice : session->takeNotices()) {
                told += notice.text + '\n';
            }
            return told.find(part) != std::string::npos;
        };
        std::ignore = folder.write("mine.yaml", "risk:\n  min_rrr: 3\n");
        QTRY_VERIFY_WITH_TIMEOUT(hasTold("mine.yaml:2"), 30'000);
        QCOMPARE(session->status()->instances.at(0).place.phase, "OTE");
        std::filesystem::rename(folder.write("mine.yaml~", gapsOnly), path);
        QTRY_VERIFY_WITH_TIMEOUT(hasTold("fvg_only.enabled: false → true"), 30'000);
        session->play();
        QTRY_VERIFY_WITH_TIMEOUT(session->hasEnded(), 30'000);
        QCOMPARE(workspace::readJournal(folder.path(), journal::Source::Paper)->entries->at(0).profit, 307'000);
    }

    void aReplayOnPaperTakesTheBacktestsTrades() {
        History demo = demoHistory("XAUUSD").value();
        demo.bars = resample(demo.bars, Timeframe::M5, demo.clock);
        const auto gold = std::make_shared<const History>(std::move(demo));
        const Folder folder;
        const std::string yaml =
            "environment: {killzones: {allowed: [LONDON, NEW_YORK]}}\nbias: {neutral_threshold: 0.1}";
        const auto rules = workspace::openRunnableRulebook(folder.write("mine.yaml", yaml)).value().rulebook;
        const sim::Settings settings{.from = fromCivil({2024, 3, 1}), .to = fromCivil({2024, 6, 1})};
        const auto session =
            workspace::LiveSession::start({.folder = folder.path(), .replayed = {gold}, .simulated = settings}).value();
        QVERIFY(session->armUnder(rules, nullptr, Autonomy::FullAuto, {"XAUUSD"}).get());
        session->play();
        QTRY_VERIFY_WITH_TIMEOUT(session->hasEnded(), 300'000);
        std::vector<journal::Entry> expected;
        std::ranges::transform(journal::recordTrades(scenarioUnder(regimeOf(yaml), {{gold}}, {}, settings)).value(),
                               std::back_inserter(expected), &journal::Record::entry);
        QVERIFY(expected.size() > 30);
        QCOMPARE(modelTrades(*workspace::readJournal(folder.path(), journal::Source::Paper)->entries),
                 modelTrades(expected));
    }

    void theCommandArmsARulebook() {
        const Shell shell;
        shell.write("XAUUSD_M5.csv", csvOf(*tale(pushAndGap + fillAndWin)));
        shell.write("rules.yaml", gapsOnly);
        const test::Outcome replayed = shell.run("live --rules rules.yaml --data XAUUSD_M5.csv");
        QCOMPARE(replayed.status, 0);
        VERIFY_CONTAINS(replayed.out, "rules XAUUSD: FVG only: Bought 3.07 at 2002.00");
    }
};

GLASSBOX_TEST(LiveRulebookTest)
#include "rulebook_test.moc"
