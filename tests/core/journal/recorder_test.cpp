#include "core/journal/market_reader.h"
#include "core/journal/recorder.h"
#include "tests/support/random_runs.h"
#include "tests/support/test.h"

#include <fmt/core.h>
#include <rapidcheck.h>

using namespace gb;
using namespace gb::journal;
using namespace gb::test;

namespace {

const std::string average = R"("indicators": [{"id": "mean", "name": "SMA", "timeframe": "H1", "params": {"period": 2}},
    {"id": "bands", "name": "Bollinger", "timeframe": "H1", "params": {"period": 2}}])";

std::vector<Record> recordsOf(const std::string& json, const std::vector<Candle>& candles, int spread = 0) {
    return recordTrades(scenarioOf(json, {{hourly(candles, spread)}})).value();
}

/// One trade, asked for at hour 1.
Record tradeOf(const std::string& action, const std::vector<Candle>& candles, int spread = 0, const Pieces& more = {}) {
    const std::string json =
        playbookJson({phase("idle", {atHour(1, "held", {action})}), phase("held", {}, more)}, {average});
    return recordsOf(json, candles, spread).at(0);
}

std::string excursionsOf(const Record& record) {
    const Entry& entry = record.entry;
    return fmt::format("MAE {} to {}, MFE {} to {}", entry.adverse.certain, entry.adverse.atMost,
                       entry.favourable.certain, entry.favourable.atMost);
}

bool same(const std::vector<double>& a, const std::vector<double>& b) {
    return std::ranges::equal(a, b, {}, ifKnown, ifKnown);
}

constexpr Candle still{2000, 2000, 2000, 2000};

} // namespace

class RecorderTest : public QObject {
    Q_OBJECT

private slots:
    void recordsAllOfAnEntry() {
        const std::string json = playbookJson(
            {phase("idle", {transition("held", anyOf({"_hour == 2", "ind.mean.value > 5000"}),
                                       {setVariable("mood", "'bold'"),
                                        buy({member("sl", "1990"), member("tp", "2030"), member("lot", "0.1")})})}),
             phase("held", {},
                   {management({managed("safe", true, allOf({"_hour == 3"}), member("modify_sl", "2004")),
                                managed("half", true, allOf({"_hour == 3"}), "\"partial_close\": {\"pct\": 40}"),
                                managed("far", true, allOf({"_hour == 4"}), member("modify_tp", "2040")),
                                managed("trail", true, allOf({"_hour == 4"}),
                                        "\"trail_sl\": {" + member("distance", "5") + "}")})})},
            {average, "\"variables\": {\"mood\": {\"type\": \"string\", \"default\": \"calm\"}}"});
        const auto [entry, snapshots] = recordsOf(json, flatAt({2000, 2002, 2004, 2010, 2020, 2014, 2014}), 20).at(0);
        const Setup& setup = *entry.setup;
        QCOMPARE(setup.phase + ">" + setup.nextPhase, "idle>held");
        QCOMPARE(setup.rules.at(1).text(), "ind.mean.value > 5000");
        QVERIFY(entry.checks.at(0).passed && !entry.checks.at(1).passed);
        QCOMPARE(entry.checks[1].left, 2001.0);
        QCOMPARE(entry.checks[1].right, 5000.0);
        QCOMPARE(fmt::format("{} {} {} {}", entry.bid, entry.ask, entry.spread(), entry.openPrice),
                 "2004 2004.2 0.2 2004.2");
        // The bands are not read by the playbook, and are recorded all the same.
        QCOMPARE(setup.outputs.size(), 1 + indicators::findIndicator("Bollinger")->outputs.size());
        QVERIFY(std::ranges::all_of(snapshots.atEntry, hasValue));
        QCOMPARE(snapshots.atEntry.front(), 2001.0);
        QCOMPARE(snapshots.atExit.front(), 2015.0);
        QCOMPARE(std::get<std::string>(snapshots.variables.back()), "bold");
        QCOMPARE(std::get<double>(snapshots.variables.front()), 1990.0);
        Pieces events;
        for (const ManagementEvent& event : entry.management) {
            events.push_back(fmt::format("{} {} {} {} {}>{}", (event.time - hourAt(0)) / secondsPerHour, event.phase,
                                         event.rule, nameOf(event.action), event.before, event.after));
        }
        QCOMPARE(events, (Pieces{"3 held safe modify_sl 1990>2004", "3 held half partial_close 0.1>0.06",
                                 "4 held far modify_tp 2030>2040", "4 held trail trail_sl 2004>2015"}));
        QCOMPARE(entry.finalLevels.stop, 2015.0);
        QCOMPARE(entry.lotsRemaining, 0.0);
        QCOMPARE(entry.exit->price, 2012.4);
        QVERIFY(nearlyEqual(entry.r(), 8.2 / 14.2) && nearlyEqual(entry.pips(), 8.2 / setup.pipSize));
        QCOMPARE(entry.profit, 8'200);
        QCOMPARE(entry.outcome(), Outcome::Win);
    }

    void aPendingOrderKeepsTheConditionsThatPlacedIt() {
        const auto [entry, snapshots] =
            tradeOf(buy({member("limit", "1990"), member("sl", "1970")}),
                    {still, still, {2000, 2004, 2000, 2004}, {2004, 2020, 1985, 1992}, {1992, 1995, 1991, 1995}}, 20);
        QCOMPARE(entry.signalTime, hourAt(1));
        QCOMPARE(entry.openTime, hourAt(3));
        QCOMPARE(entry.checks.at(0).left, 1.0);
        QCOMPARE(snapshots.atEntry.front(), 2002.0);
        QCOMPARE(fmt::format("{} {}", entry.bid, entry.ask), "1989.8 1990");
        QCOMPARE(excursionsOf({entry}), "MAE 5 to 5, MFE 5 to 30");
    }

    void aReversalGivesEachTradeItsOwnConditions() {
        const auto records =
            recordsOf(playbookJson({phase("idle", {atHour(1, "long", {buy()})}),
                                    phase("long", {atHour(3, "short", {closeTrade, sell()})}), phase("short", {})}),
                      flatAt({2000, 2000, 2001, 2002, 2003}));
        QCOMPARE(records.size(), 2U);
        QCOMPARE(records[0].entry.setup->rules.at(0).text(), "_hour == 1");
        QCOMPARE(records[1].entry.setup->rules.at(0).text(), "_hour == 3");
        QCOMPARE(records[1].entry.setup->phase, "long");
        QCOMPARE(records[1].entry.side, engine::Side::Sell);
        QVERIFY(!hasValue(records[0].entry.r()));
    }

    void excursionsCountOnlyWhatCameBeforeTheExit() {
        const Pieces levels{member("sl", "1990"), member("tp", "2020")};
        const Candle first{2000, 2004, 1997, 2000};
        QCOMPARE(excursionsOf(tradeOf(buy(levels), {still, first, {2000, 2012, 1950, 1960}, still})),
                 "MAE 10 to 10, MFE 4 to 12");
        QCOMPARE(excursionsOf(tradeOf(buy(levels), {still, first, {2000, 2050, 1992, 2040}, still})),
                 "MAE 3 to 8, MFE 20 to 20");
        // A gap through the stop ends it at the opening.
        QCOMPARE(excursionsOf(tradeOf(buy(levels), {still, first, {1980, 2019, 1900, 2000}, still})),
                 "MAE 20 to 20, MFE 4 to 4");
        const std::string timeout = "\"timeout\": {\"bars\": 1, \"timeframe\": \"H1\", \"to\": \"idle\"}";
        QCOMPARE(excursionsOf(tradeOf(buy(), {still, first, {2001, 2090, 1900, 2000}, still}, 0, {timeout})),
                 "MAE 3 to 3, MFE 4 to 4");
        // A short is valued on Ask, and the last bar of the data counts whole.
        QCOMPARE(excursionsOf(tradeOf(sell(), {still, first, {2000, 2001, 1990, 1995}}, 50)),
                 "MAE 4.5 to 4.5, MFE 9.5 to 9.5");
        QCOMPARE(excursionsOf(tradeOf(buy({member("stop", "2005")}), {still, {2000, 2012, 1995, 2004}})),
                 "MAE 1 to 10, MFE 7 to 7");
    }

    void volatilityIsATercileOfTheLast200() {
        std::vector<double> atr(300, 1'000);
        std::iota(atr.end() - 200, atr.end(), 1);
        const auto with = [&atr](double last) {
            atr.back() = last;
            return volatilityOf(atr);
        };
        QCOMPARE(with(60), Volatility::Low);
        QCOMPARE(with(70), Volatility::Normal);
        QCOMPARE(with(130), Volatility::Normal);
        QCOMPARE(with(140), Volatility::High);
        QCOMPARE(volatilityOf(std::vector<double>(200, 2)), Volatility::Normal);
        QCOMPARE(volatilityOf(std::vector<double>(29, 2)), Volatility::Unknown);
        QCOMPARE(volatilityOf({}), Volatility::Unknown);
    }

    void entriesAgreeWithTheReport() {
        QVERIFY(rc::check([](std::uint64_t seed) {
            const sim::Scenario scenario = RandomRun(seed).scenario();
            const auto trades = sim::simulate(scenario).value().trades;
            const auto records = recordTrades(scenario).value();
            RC_ASSERT(records.size() == trades.size());
            for (std::size_t index = 0; index < trades.size(); ++index) {
                const Entry& entry = records[index].entry;
                RC_ASSERT(entry.ticket == trades[index].ticket);
                RC_ASSERT(entry.profit == trades[index].netProfit());
                RC_ASSERT(entry.openTime == trades[index].entryTime);
                RC_ASSERT(entry.setup->phase == trades[index].origin);
                RC_ASSERT(entry.signalTime <= entry.openTime);
                RC_ASSERT(std::ranges::count(entry.checks, true, &Check::passed) > 0);
                RC_ASSERT(std::abs(ifKnown(entry.r()).value_or(0) - trades[index].rMultiple().value_or(0)) < 1e-6);
                RC_ASSERT(atLeast(entry.favourable.certain, entry.gain()));
                RC_ASSERT(atLeast(entry.adverse.certain, -entry.gain()));
                RC_ASSERT(entry.adverse.atMost >= entry.adverse.certain);
            }
        }));
    }

    void nothingAtAnEntryDependsOnItsBarOrLaterOnes() {
        QVERIFY(rc::check([](std::uint64_t seed) {
            RandomRun random(seed);
            const sim::Scenario scenario = random.scenario();
            const auto records = recordTrades(scenario).value();
            if (records.empty()) {
                return;
            }
            const auto& [entry, snapshots] = records[seed % records.size()];
            const History& whole = **std::ranges::find(scenario.histories(), entry.setup->symbol,
                                                       [](const auto& history) { return history->symbol.name; });
            History cut{whole.symbol, whole.clock, {.timeframe = whole.bars.timeframe}};
            for (std::size_t bar = 0; whole.bars.time[bar] < entry.openTime; ++bar) {
                cut.bars.append(whole.bars.at(bar));
            }
            cut.bars.append({entry.openTime, 1, 9'000, 1, 9'000});
            const auto reader = MarketReader::prepare(scenario.playbook(), std::make_shared<History>(cut));
            Entry again = entry;
            reader->addContext(again);
            RC_ASSERT(same(reader->snapshot(entry.openTime), snapshots.atEntry));
            RC_ASSERT(same({again.atr}, {entry.atr}));
            RC_ASSERT(nameOf(again.volatility) == nameOf(entry.volatility));
            RC_ASSERT(nameOf(again.trend) == nameOf(entry.trend));
        }));
    }

    void aSnapshotIsWhatTheRulesSaw() {
        const std::string json =
            playbookJson({phase("idle", {transition("idle", allOf({"ind.slow.value > 0"}), {closeTrade, buy()})})},
                         {"\"indicators\": [{\"id\": \"slow\", \"name\": \"EMA\", \"timeframe\": \"H4\", \"params\": "
                          "{\"period\": 3}}]",
                          "\"risk\": {\"max_daily_trades\": 24, \"max_drawdown_pct\": 100}"});
        Dice dice(5);
        const auto records = recordTrades(scenarioOf(json, {{randomHistory(dice, "XAUUSD", 200)}})).value();
        QVERIFY(records.size() > 20);
        for (const auto& [entry, snapshots] : records) {
            QCOMPARE(snapshots.atEntry.front(), entry.checks.front().left);
        }
    }
};

GLASSBOX_TEST(RecorderTest)
#include "recorder_test.moc"
