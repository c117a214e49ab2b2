#include "core/research/trials/lab.h"
#include "core/research/trials/shared_columns.h"
#include "core/workspace/research/study.h"
#include "core/workspace/research/sweep_file.h"
#include "tests/support/folder.h"
#include "tests/support/random_runs.h"
#include "tests/support/test.h"

#include <numeric>

using namespace gb;
using namespace gb::test;
using namespace gb::research;
using workspace::StudyRequest;

namespace {

const std::string stopMultiple = "/phases/idle/transitions/0/actions/0/open_trade/sl/expr";
const std::string targetSum = "/phases/idle/transitions/0/actions/0/open_trade/tp/expr";

/// Written out with the numbers in place, so that a row's own backtest owes nothing to the sweep's editing.
std::string crossingWith(double fast = 3, double slow = 8, double stop = 2, double target = 6) {
    const auto text = [](double number) { return QString::number(number).toStdString(); };
    const auto average = [&](const std::string& id, const std::string& timeframe, double period) {
        return "{\"id\": \"" + id + "\", \"name\": \"EMA\", \"timeframe\": \"" + timeframe +
               "\", \"params\": {\"period\": " + text(period) + "}}";
    };
    return playbookJson(
        {phase("idle", {transition("held", allOf({"ind.fast.value > ind.slow-4.value"}),
                                   {buy({member("sl", "_price - ind.atr.value * " + text(stop)),
                                         member("tp", "_price + 1 - -" + text(target)), "\"risk_pct\": 1"})})}),
         phase("held", {}, {thenIdle})},
        {"\"indicators\": [" + average("fast", "H1", fast) + ", " + average("slow-4", "H4", slow) +
             ", {\"id\": \"atr\", \"name\": \"ATR\", \"timeframe\": \"H1\"}]",
         "\"risk\": {\"max_lot\": 5, \"max_drawdown_pct\": 6}"});
}

std::vector<Axis> axesOf(const Pieces& typed) {
    std::vector<Axis> axes;
    std::ranges::transform(typed, std::back_inserter(axes), [](const std::string& each) { return *parseAxis(each); });
    return axes;
}

/// A playbook and some weeks of random bars, in files.
struct StudyFiles : Folder {
    explicit StudyFiles(const Pieces& vary = {"ind.fast.period=2:6:2", "ind.slow-4.period=3,9",
                                              stopMultiple + "=1:2:0.5"}) {
        Dice dice(5);
        history = randomHistory(dice, "XAUUSD", 1'500);
        request = {
            {write("p.json", crossingWith()), {.files = {{write("XAUUSD.csv", csvOf(*history))}}, .zone = "UTC"}},
            axesOf(vary)};
        request.run.settings.costs.commissionPerLot = 7;
    }

    [[nodiscard]] std::string csv(Shard shard = {}) const {
        return workspace::sweepCsv(runSweep(request, shard).value().table);
    }
    [[nodiscard]] std::string refusal() const {
        const auto sweep = runSweep(request);
        return sweep ? "" : sweep.error().describe();
    }
    [[nodiscard]] sim::Report alone(const std::string& source, const sim::Settings& settings) const {
        return workspace::runBacktest({"p.json", request.run.data, settings, false, source}).value()->report;
    }

    std::shared_ptr<History> history;
    StudyRequest request;
};

Lab labOf(const std::string& json, const sim::Markets& markets, const sim::Settings& settings, const Pieces& vary,
          const Resources& resources) {
    const Grid grid = Grid::of(axesOf(vary)).value();
    const auto playbook = loadPlaybook(json).playbook;
    const Stencil stencil = stencilOf(*playbook, findKnobs(knobsOf(*playbook), grid.paths()).value()).value();
    const auto prepare = [stencil](std::span<const double> values, const auto&... rest) {
        return sim::Scenario::prepare(loadPlaybook(stencil.filled(values)).playbook, rest...);
    };
    return Lab::open({grid.valuesOf(0), prepare}, grid, markets, settings, resources).value();
}

const WalkPlan byWeeks{{0, 14}, {0, 7}};

} // namespace

class StudyTest : public QObject {
    Q_OBJECT

private slots:
    void eachRowEqualsItsOwnBacktest() {
        StudyFiles files(
            {"ind.fast.period=2:6:2", "ind.slow-4.period=3,9", stopMultiple + "=1,2.5", targetSum + "#2=-9,-4"});
        files.request.threads = 3;
        const auto sweep = runSweep(files.request);
        VERIFY_OK(sweep);
        QCOMPARE(sweep->table.rows.size(), 24U);
        std::set<Cents> profits;
        std::set<bool> paused;
        for (const SweepRow& row : sweep->table.rows) {
            const std::string source = crossingWith(row.values[0], row.values[1], row.values[2], -row.values[3]);
            QCOMPARE(sweep->variants.with(row.values).playbookSource, source);
            const sim::Report own = files.alone(source, files.request.run.settings);
            Score expected = scoreOf(own.metrics, {});
            expected.sharpe = row.score.sharpe;
            expected.drawdownLimitAt = own.drawdownReached ? std::optional(own.drawdownReached->time) : std::nullopt;
            QVERIFY(row.score == expected);
            profits.insert(row.score.netProfit);
            paused.insert(own.drawdownReached.has_value());
        }
        QVERIFY(profits.size() > 15);
        QVERIFY(paused.contains(true));
    }

    void aTrialOfAnyPlaybookEqualsItsBacktest() {
        for (std::uint64_t seed = 0; seed < 150; ++seed) {
            const RandomRun run(seed);
            const sim::Report own = sim::simulate(run.scenario()).value();
            const std::string limit = std::to_string(run.scenario().playbook().risk.maxDailyTrades);
            const Lab lab = labOf(run.playbook, run.markets, run.settings, {"risk.max_daily_trades=" + limit}, {});
            const Trial trial = lab.run(0, lab.whole()).value();
            QVERIFY2(trial.metrics == own.metrics && trial.trades == own.trades, std::to_string(seed).c_str());
            QCOMPARE(std::reduce(trial.dailyProfits.begin(), trial.dailyProfits.end()), own.metrics.netProfit());
        }
    }

    void aRateSeriesChangesNoRow() {
        Dice dice(3);
        const auto gold = randomHistory(dice, "XAUUSD", 400);
        const sim::Markets markets{{gold}, {hourly(flatAt(std::vector(2'000, 1.25)), 0, "EURUSD")}};
        sim::Settings settings{.to = gold->bars.time[300] + 1};
        settings.account.currency = "EUR";
        const Lab lab = labOf(crossingWith(), markets, settings, {"ind.fast.period=3"}, {});
        QVERIFY(lab.run(0, lab.whole())->metrics == backtest(crossingWith(), markets, settings).metrics);
    }

    void theBytesDoNotDependOnThreadsShardsOrMemory() {
        StudyFiles files;
        for (const auto sample : {std::optional<Sample>(), std::optional(Sample{7, 3})}) {
            files.request.sample = sample;
            files.request.threads = 1;
            const std::string whole = files.csv();
            files.request.threads = 8;
            QCOMPARE(files.csv(), whole);
            files.request.columnBytes = 0;
            for (const std::size_t count : {1, 2, 5, 9}) {
                std::vector<std::string> shards;
                for (std::size_t number = count; number > 0; --number) {
                    shards.push_back(files.write(std::to_string(number) + ".csv", files.csv({number, count})));
                }
                const auto merged = workspace::mergeSweepFiles(shards);
                VERIFY_OK(merged);
                QCOMPARE(workspace::sweepCsv(*merged), whole);
                QVERIFY(*merged == runSweep(files.request)->table);
            }
        }
    }

    void columnsAreSharedWithinTheBound() {
        const StudyFiles files;
        const auto useWith = [&](const Resources& resources) {
            const Lab lab = labOf(crossingWith(), {{files.history}}, {},
                                  {"ind.fast.period=2:11:1", "ind.atr.period=2:6:1"}, resources);
            std::vector<std::size_t> rows(lab.grid().rows());
            std::iota(rows.begin(), rows.end(), 0);
            lab.sweep(rows, [](const SweepRow& /*row*/) { return true; });
            return lab.columns().use();
        };
        const std::size_t column = files.history->bars.size() * sizeof(double);
        QCOMPARE(useWith({4}).seriesComputed, 16U);
        QCOMPARE(useWith({1, 8 * column}).seriesComputed, 16U);
        QVERIFY(useWith({1, 8 * column}).peakBytes <= 8 * column);
        QVERIFY(useWith({1, 0}).peakBytes <= 3 * column);
    }

    void mergingRefusesWhatIsNotOneWholeSweep() {
        StudyFiles files;
        const std::string first = files.write("1.csv", files.csv({1, 3}));
        const std::string second = files.write("2.csv", files.csv({2, 3}));
        const std::string last = files.csv({3, 3});
        const auto with = [&](const std::string& content) {
            const auto merged = workspace::mergeSweepFiles({first, second, files.write("3.csv", content)});
            return merged ? "" : merged.error().describe();
        };
        VERIFY_CONTAINS(workspace::mergeSweepFiles({first, second}).error().cause,
                        "6 of 18 rows are missing, from shard 3/3");
        VERIFY_CONTAINS(with(readFile(second)), "3.csv:2: Row 2 is repeated");
        VERIFY_CONTAINS(with(files.csv({3, 4})), "is repeated");
        VERIFY_CONTAINS(with(last.substr(0, last.size() - 5)), "3.csv:7: This row is cut short");
        VERIFY_CONTAINS(with(""), "not the columns of a sweep");
        QCOMPARE(with("\xEF\xBB\xBF" + QString::fromStdString(last).replace("\n", "\r\n").toStdString()), "");

        const StudyRequest usual = files.request;
        files.request.run.settings.costs.commissionPerLot = 8;
        VERIFY_CONTAINS(with(files.csv({3, 3})), "not of the same sweep");
        files.request = usual;
        files.request.run.playbookSource = crossingWith(3, 8, 2, 7);
        VERIFY_CONTAINS(with(files.csv({3, 3})), "not of the same sweep");
        files.request = usual;
        files.request.run.data.files = {{files.write("elsewhere.csv", csvOf(*files.history))}};
        QCOMPARE(with(files.csv({3, 3})), "");
        files.history->bars.high[700] += 1;
        std::ignore = files.write("elsewhere.csv", csvOf(*files.history));
        VERIFY_CONTAINS(with(files.csv({3, 3})), "not of the same sweep");
    }

    void aCancelledSweepResumes() {
        StudyFiles files;
        files.request.threads = 1;
        const std::string partial = files.path("sweep.partial");
        const auto stopped = runSweep(files.request, {}, partial, Progress([](double done) { return done < 0.5; }));
        QVERIFY(stopped.error().cancelled);
        const std::string kept = readFile(partial);
        std::ignore = files.write("sweep.partial", kept.substr(0, kept.size() - 3));
        const auto resumed = runSweep(files.request, {}, partial);
        QVERIFY(resumed->resumedRows > 5);
        QCOMPARE(static_cast<long>(resumed->resumedRows), std::ranges::count(kept, '\n') - 2);
        QCOMPARE(workspace::sweepCsv(resumed->table), files.csv());
        QCOMPARE(runSweep(files.request, {}, partial)->resumedRows, 18U);
        files.request.run.settings.costs.slippagePoints = 1;
        QCOMPARE(runSweep(files.request, {}, partial)->resumedRows, 0U);
    }

    void aDefaultThatTheFileLeavesOutCanBeVaried() {
        const StudyFiles files({"ind.atr.period=5,50", "risk.circuit_breaker.max_consecutive_losses=0,1"});
        const auto sweep = runSweep(files.request);
        VERIFY_OK(sweep);
        const auto playbook = playbookOf(sweep->variants.with(sweep->table.rows[3].values))->playbook;
        QCOMPARE(playbook->indicators[2].params[0], 50.0);
        QCOMPARE(playbook->risk.breaker.maxConsecutiveLosses, 1);
    }

    void aBadRangeIsRefusedBeforeAnythingRuns() {
        VERIFY_CONTAINS(StudyFiles({"ind.fast.perod=1,2"}).refusal(), "Did you mean ind.fast.period?");
        VERIFY_CONTAINS(StudyFiles({"ind.fast.period=0:4:2"}).refusal(), "ind.fast.period=0: ");
        VERIFY_CONTAINS(StudyFiles({"ind.fast.period=1:4:1.5"}).refusal(), "only whole numbers");
        VERIFY_CONTAINS(StudyFiles({targetSum + "=1,2"}).refusal(), "holds 2 numbers");
        VERIFY_CONTAINS(StudyFiles({"ind.fast.period=2", "/indicators/0/params/period=3"}).refusal(), "varied twice");
    }

    void eachWindowIsTheBestInTrainingAndItsOwnBacktestAfter() {
        StudyFiles files;
        sim::Settings settings = files.request.run.settings;
        for (const bool anchored : {false, true}) {
            const auto walk = runWalkForward(files.request, {byWeeks.training, byWeeks.test, anchored});
            VERIFY_OK(walk);
            const auto& windows = walk->result.windows;
            QVERIFY(windows.size() > 5);
            sim::Metrics joined(files.request.run.settings.account.balance);
            for (const WalkWindow& window : windows) {
                QCOMPARE(window.trainFrom, anchored ? hourAt(0) : window.testFrom - 14 * secondsPerDay);
                StudyRequest training = files.request;
                training.run.settings.from = window.trainFrom;
                training.run.settings.to = window.testFrom;
                const SweepTable table = runSweep(training)->table;
                QCOMPARE(window.values, table.rows[rank(table, Objective::NetProfit).order.front()].values);

                settings.from = window.testFrom;
                settings.to = window.testTo;
                settings.account.balance = joined.equity;
                const sim::Report own =
                    files.alone(crossingWith(window.values[0], window.values[1], window.values[2]), settings);
                QCOMPARE(window.test.netProfit, own.metrics.netProfit());
                joined.markEquity(own.metrics.lowestEquity);
                joined.maxDrawdown = std::max(joined.maxDrawdown, own.metrics.maxDrawdown);
                joined.peakEquity = std::max(joined.peakEquity, own.metrics.peakEquity);
                joined.equity = own.finalBalance;
            }
            QCOMPARE(walk->result.equity.back().equity, joined.equity);
            QCOMPARE(walk->result.joined.maxDrawdown, joined.maxDrawdown);
            QCOMPARE(windows.front().balance + walk->result.joined.netProfit, joined.equity);
        }
    }

    void noChoiceDependsOnBarsAfterItsTraining() {
        StudyFiles files;
        files.request.threads = 1;
        const WalkForward usual = runWalkForward(files.request, byWeeks)->result;
        files.request.threads = 4;
        QVERIFY(runWalkForward(files.request, byWeeks)->result == usual);
        std::size_t laterChoicesChanged = 0;
        for (std::size_t index = 0; index < usual.windows.size(); ++index) {
            // From the first bar after this window's training, the market is upside down and 100 higher.
            History other = *files.history;
            Bars& bars = other.bars;
            for (std::size_t bar = bars.firstAtOrAfter(usual.windows[index].testFrom); bar < bars.size(); ++bar) {
                std::swap(bars.high[bar], bars.low[bar]);
                for (Column* prices : {&bars.open, &bars.high, &bars.low, &bars.close}) {
                    (*prices)[bar] = other.symbol.toPrice(other.symbol.toTicks(4'100 - (*prices)[bar]));
                }
            }
            std::ignore = files.write("XAUUSD.csv", csvOf(other));
            const WalkForward changed = runWalkForward(files.request, byWeeks).value().result;
            for (std::size_t window = 0; window < usual.windows.size(); ++window) {
                const bool same = changed.windows[window].values == usual.windows[window].values &&
                                  changed.windows[window].training == usual.windows[window].training;
                QVERIFY(same || window > index);
                laterChoicesChanged += same ? 0 : 1;
            }
        }
        QVERIFY(laterChoicesChanged > usual.windows.size());
    }

    void aWindowWithoutAWorthyCombinationIsNotTraded() {
        const StudyFiles files;
        const auto walk =
            runWalkForward(files.request, {*parseLength("1m"), *parseLength("2W"), false, Objective::Sharpe, 9'999});
        QCOMPARE(isoDate(walk->result.windows.front().testFrom), "2025-04-04");
        QCOMPARE(walk->result.joined.trades, 0);
        VERIFY_CONTAINS(walk->result.warnings.back(), "Windows not traded");
        VERIFY_CONTAINS(runWalkForward(files.request, {*parseLength("100000y"), {0, 1}}).error().cause,
                        "nothing to test");
    }
};

GLASSBOX_TEST(StudyTest)
#include "study_test.moc"
