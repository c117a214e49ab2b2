#include "core/document/edit.h"
#include "core/workspace/design/editing.h"
#include "core/workspace/design/rerun.h"
#include "core/workspace/examples.h"
#include "core/workspace/exports.h"
#include "core/workspace/playbooks.h"
#include "tests/support/test.h"

#include <future>

using namespace gb;
using namespace gb::workspace;

namespace {

constexpr std::string_view firstRule = "/phases/idle/transitions/0/conditions/rules/0";

std::shared_ptr<const playbook::Playbook> scalperWith(std::string_view pointer, std::string_view json) {
    const std::string text = readPlaybookText(":/examples/scalper.json").value();
    return loadPlaybook(document::JsonEdit(text).set(pointer, json).result().value(), {}).playbook;
}

std::shared_ptr<const playbook::Playbook> scalperOfPeriod(int period) {
    return scalperWith("/indicators/0/params/period", std::to_string(period));
}

BacktestRequest demoMonth() {
    BacktestRequest request{.data = {.demo = true}};
    static const UtcSeconds start = loadData(request.data, {"EURUSD"})->markets.traded[0]->bars.time.front();
    request.settings.to = start + 30 * secondsPerDay;
    return request;
}

const LoadedData& euro() {
    static const LoadedData data = loadData({.demo = true}, {"EURUSD"}).value();
    return data;
}

std::string tradesOf(Rerunner& rerunner, const std::shared_ptr<const playbook::Playbook>& playbook) {
    return tradesCsv(*rerunner.run(playbook).value()->backtest);
}

} // namespace

class RerunTest : public QObject {
    Q_OBJECT

private slots:
    void aRerunTradesAsABacktestDoes() {
        for (const Example& example : examples()) {
            BacktestRequest request = demoMonth();
            request.playbookPath = example.path;
            request.settings.account.drawdownPause = false;
            const auto backtest = runBacktest(request).value();
            const auto rerunner = Rerunner::open(request, backtest->playbook->symbols).value();
            QVERIFY2(!backtest->report.trades.empty(), example.id.c_str());
            QCOMPARE(tradesOf(*rerunner, backtest->playbook), tradesCsv(*backtest));
            QCOMPARE(tradesOf(*rerunner, backtest->playbook), tradesCsv(*backtest));
        }
    }

    void measuresEachPartByItsPointer() {
        const auto rerun = Rerunner(demoMonth(), euro()).run(scalperOfPeriod(20)).value();
        const auto& parts = rerun->measurements->parts;
        const Measure& rule = parts.at(std::string(firstRule));
        QVERIFY(rule.passed > 0 && rule.passed < rule.evaluations && rule.soleBlocker > 0);
        const std::int64_t trades = rerun->backtest->report.metrics.trades;
        QCOMPARE(parts.at("/phases/idle/transitions/0").taken, trades);
        QCOMPARE(parts.at("/phases/in_position/transitions/0").taken + parts.at("/phases/in_position/timeout").taken +
                     parts.at("/phases/in_position/on_trade_closed").taken,
                 trades);
    }

    void runsPastTheDrawdownPauseAndMarksIt() {
        const auto rerun = Rerunner(demoMonth(), euro()).run(scalperWith("/risk/max_drawdown_pct", "0.01")).value();
        const sim::Report& report = rerun->backtest->report;
        QVERIFY(report.drawdownReached);
        QVERIFY(report.trades.back().entryTime > report.drawdownReached->time);
    }

    void columnsAreKeptWithinALimit() {
        constexpr std::size_t spare = 2'000'000;
        Rerunner rerunner(demoMonth(), euro(), spare);
        const std::string first = tradesOf(rerunner, scalperOfPeriod(20));
        const std::size_t needed = rerunner.keptBytes();
        QVERIFY(rerunner.run(scalperWith(std::string(firstRule) + "/operator", "\"<=\"")));
        QCOMPARE(rerunner.keptBytes(), needed);
        for (int period = 21; period < 33; ++period) {
            QVERIFY(rerunner.run(scalperOfPeriod(period)));
            QVERIFY(rerunner.keptBytes() <= 2 * needed + spare);
        }
        QCOMPARE(tradesOf(rerunner, scalperOfPeriod(20)), first);
    }

    void threadsAndCancelledRunsDoNotDisturbEachOther() {
        Rerunner shared(demoMonth(), euro(), 0);
        QVERIFY(shared.run(scalperOfPeriod(10), Progress([](double) { return false; })).error().cancelled);
        std::vector<std::future<std::string>> runs;
        for (int period = 10; period < 14; ++period) {
            runs.push_back(std::async(std::launch::async, tradesOf, std::ref(shared), scalperOfPeriod(period)));
        }
        for (int period = 10; period < 14; ++period) {
            Rerunner alone(demoMonth(), euro());
            QCOMPARE(runs[period - 10].get(), tradesOf(alone, scalperOfPeriod(period)));
        }
    }

    void onlyWhatCanMatterCountsAsAChange() {
        const auto usual = scalperOfPeriod(20);
        QVERIFY(runAlike(*usual, *scalperWith("/ui/positions/idle", "[1, 2]")));
        QVERIFY(runAlike(*usual, *scalperWith("/name", "\"Other\"")));
        QVERIFY(runAlike(*usual, *scalperWith(std::string(firstRule) + "/description", "\"Other\"")));
        QVERIFY(!runAlike(*usual, *scalperOfPeriod(21)));
        QVERIFY(!runAlike(*usual, *scalperWith("/indicators/2/name", "\"SMA\"")));
        QVERIFY(
            !runAlike(*usual, *scalperWith("/phases/description", "{\"evaluate_on\": [\"M5\"], \"transitions\": []}")));
    }
};

GLASSBOX_TEST(RerunTest)
#include "rerun_test.moc"
