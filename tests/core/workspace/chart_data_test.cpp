#include "core/workspace/chart_data.h"
#include "tests/support/random_runs.h"
#include "tests/support/test.h"

#include <rapidcheck.h>

using namespace gb;
using namespace gb::test;

namespace {

workspace::Backtest backtestWith(const std::string& indicator, const std::shared_ptr<History>& history) {
    workspace::Backtest backtest{
        .playbook = loadPlaybook(playbookJson({phase("idle", {})}, {"\"indicators\": [" + indicator + "]"})).playbook,
        .histories = {history}};
    backtest.report.baseTimeframe = Timeframe::H1;
    return backtest;
}

std::string closeOn(const std::string& timeframe) {
    return "{\"id\": \"x\", \"name\": \"SMA\", \"params\": {\"period\": 1}, \"timeframe\": \"" + timeframe + "\"}";
}

Column lineOf(const workspace::Backtest& backtest, Timeframe shown) {
    Column values = workspace::chartData(backtest, 0, shown).value()->indicators.at(0).lines.at(0).values;
    std::ranges::replace_if(values, [](double value) { return !hasValue(value); }, 0);
    return values;
}

} // namespace

class ChartDataTest : public QObject {
    Q_OBJECT

private slots:
    void aLineShowsWhatWasKnownAtEachClose() {
        const auto history = hourly(flatAt({1, 2, 3, 4, 5, 6, 7, 8, 9, 10}));
        QCOMPARE(lineOf(backtestWith(closeOn("H4"), history), Timeframe::H1), (Column{0, 0, 0, 4, 4, 4, 4, 8, 8, 8}));
        QCOMPARE(lineOf(backtestWith(closeOn("H1"), history), Timeframe::H4), (Column{4, 8, 10}));
    }

    void nothingAfterTheRunsEndIsShown() {
        auto backtest = backtestWith(closeOn("H1"), hourly(flatAt({1, 2, 3, 4, 5, 6, 7, 8})));
        backtest.report.settings.to = hourAt(6);
        QCOMPARE(workspace::chartData(backtest, 0, Timeframe::H4).value()->bars->high, (Column{4, 6}));
    }

    void aSlowerChartKeepsJustTheZonesThatOutlastACandle() {
        Dice dice(1);
        const auto backtest =
            backtestWith(R"({"id": "x", "name": "OB_FVG", "timeframe": "H1"})", randomHistory(dice, "XAUUSD", 900));
        const auto hours = workspace::chartData(backtest, 0, Timeframe::H1).value();
        const auto days = workspace::chartData(backtest, 0, Timeframe::D1).value();
        const auto dayOfHour = [&](std::size_t hour) {
            return hour == indicators::Mark::stillStanding ? hour
                                                           : days->bars->firstAtOrAfter(hours->bars->time[hour] + 1);
        };
        Column lasting;
        for (const indicators::Mark& mark : hours->indicators.at(0).marks) {
            if (dayOfHour(mark.endBar) != dayOfHour(mark.knownBar)) {
                lasting.push_back(mark.top);
            }
        }
        Column kept;
        std::ranges::transform(days->indicators.at(0).marks, std::back_inserter(kept), &indicators::Mark::top);
        QCOMPARE(kept, lasting);
        QVERIFY(!kept.empty() && kept.size() < hours->indicators.at(0).marks.size());
    }

    void aSlowerSwingSitsOnItsOwnCandleAndIsKnownLater() {
        std::size_t swings = 0;
        QVERIFY(rc::check([&](std::uint64_t seed) {
            Dice dice(seed);
            const std::string structure =
                R"({"id": "x", "name": "SMC_Structure", "params": {"swing_length": 2}, "timeframe": "H4"})";
            const auto data =
                workspace::chartData(backtestWith(structure, randomHistory(dice, "XAUUSD", 200)), 0, Timeframe::H1)
                    .value();
            for (const indicators::Mark& mark : data->indicators.at(0).marks) {
                RC_ASSERT(mark.knownBar < data->bars->size());
                if (mark.kind == indicators::MarkKind::SwingHigh) {
                    RC_ASSERT(data->bars->high[mark.originBar] == mark.top);
                    RC_ASSERT(mark.knownBar >= mark.originBar + 2);
                    ++swings;
                }
            }
        }));
        QVERIFY(swings > 100);
    }
};

GLASSBOX_TEST(ChartDataTest)
#include "chart_data_test.moc"
