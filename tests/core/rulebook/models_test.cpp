#include "core/rulebook/words.h"
#include "tests/core/rulebook/tales.h"

using namespace gb;
using namespace gb::test;
using engine::Side;

namespace {

namespace events = engine::events;

/// All that became of its orders, with New York's times. A sell's prices are turned over, to read like a buy's.
std::string outcomeOf(const sim::Scenario& scenario) {
    EventLog log({.changes = true});
    std::ignore = sim::simulate(scenario, {&log}).value();
    Pieces lines;
    for (const engine::Event& event : log.events) {
        const auto add = [&](const std::string& what) {
            const int minute = rulebook::minuteOn(scenario.rules()->first().newYork, event.time);
            lines.push_back(rulebook::clockText(minute) + ' ' + what);
        };
        const auto* sent = std::get_if<events::RequestSent>(&event.what);
        if (const auto* open = sent != nullptr ? std::get_if<engine::Request::Open>(&sent->request.what) : nullptr) {
            const engine::Order& order = open->order;
            const auto offset = [&](std::optional<Ticks> price) {
                return static_cast<double>(signOf(order.side) * (price.value_or(200'000) - 200'000)) / 100;
            };
            add(fmt::format("{} {:.2f} at {} stop {} target {}", order.origin, static_cast<double>(order.lots) / 100,
                            offset(order.price), offset(order.levels.stop), offset(order.levels.target)));
        } else if (const auto* refused = std::get_if<events::EntryRefused>(&event.what)) {
            add(std::string(refused->refusal.code));
        } else if (const auto* withdrawn = std::get_if<events::OrderWithdrawn>(&event.what)) {
            add("withdrawn: " + std::string(withdrawn->cause.code));
        } else if (const auto* closed = std::get_if<events::TradeClosed>(&event.what)) {
            add(fmt::format("{} {}", nameOf(closed->trade.exitReason), toMoney(closed->trade.netProfit())));
        }
    }
    return joined(lines, "; ");
}

/// The buy's outcome, if the sell that mirrors it has the same.
std::string onBothSides(const rulebook::Regime& regime, const Candles& candles, UtcSeconds start = newYorkAt(8)) {
    const std::string bought = outcomeOf(scenarioUnder(regime, {{tale(candles, start)}}));
    const std::string sold = outcomeOf(scenarioUnder(regime, {{tale(candles, start, Side::Sell)}}));
    return bought == sold ? bought : bought + ", but as a sell " + sold;
}

std::string onBothSides(const std::string& yaml, const Candles& candles, UtcSeconds start = newYorkAt(8)) {
    return onBothSides(regimeOf(yaml), candles, start);
}

Candles withCandle(Candles candles, std::size_t index, Candle other) {
    candles.at(index) = other;
    return candles;
}

std::string gapRules(const std::string& more = {}) {
    return rulesWith({"fvg_only"}, more);
}

/// The ATR is (12 × 2 + 6.5 + 4) / 14, and 1,000 / 325 gives the lot.
const std::string gapOrder = "FVG_ONLY 3.07 at 2 stop -1.25 target 12";
/// The ATR is (8 × 2 + 3 + 3 + 3 + 3.5 + 7 + 3.5) / 14.
const std::string shiftOrder = "08:30 ICT_2022 2.09 at -0.5 stop -5.28 target 12";

rulebook::NewsEvent payrollsAt(UtcSeconds time, const char* currency = "USD",
                               rulebook::Impact impact = rulebook::Impact::High) {
    return {time, currency, impact, "Payrolls"};
}

/// A playbook on H1 that makes this order from 06:00 on whenever it holds nothing, under these rules. 12:00 UTC is
/// 07:00.
std::string gated(const std::string& yaml, const std::string& order, const std::vector<double>& fromNoon) {
    std::vector<double> prices(12, 2000);
    prices.insert(prices.end(), fromNoon.begin(), fromNoon.end());
    const std::string json =
        playbookJson({phase("idle", {transition("held", anyOf({"_hour >= 11", "_price != 2000"}), {order})}),
                      phase("held", {}, {thenIdle})},
                     {R"("risk": {"max_lot": 50, "max_drawdown_pct": 50})"});
    return outcomeOf(scenarioUnder(regimeOf(yaml), {{hourly(flatAt(prices))}}, json));
}

} // namespace

class ModelsTest : public QObject {
    Q_OBJECT

private slots:
    void ict2022EntersAtTheGapOfAShiftAfterASweep() {
        QCOMPARE(onBothSides(rulesWith({"ict_2022"}), sweepAndShift + fillAndWin),
                 shiftOrder + "; 08:35 tp_hit 2612.5");
        VERIFY_CONTAINS(onBothSides(rulesWith({"ict_2022, fvg_entry: top"}, "risk: {min_rr: 1.9}"), sweepAndShift),
                        "at 0.5 stop -5.28");
        QCOMPARE(onBothSides(rulesWith({"ict_2022, fvg_entry: bottom"}), sweepAndShift),
                 "08:30 ICT_2022 2.64 at -1.5 stop -5.28 target 12");
    }

    void ict2022NeedsEachOfItsParts() {
        const std::string rules = rulesWith({"ict_2022"});
        QCOMPARE(onBothSides(rules, withCandle(sweepAndShift, 3, {-2, -1.5, -4, -3})), ""); // It only touches the low.
        QCOMPARE(onBothSides(rules, withCandle(sweepAndShift, 0, {0, 3.5, -1, 0.5})), "");  // No close above the swing.
        QCOMPARE(onBothSides(rules, withCandle(sweepAndShift, 5, {3, 4, -1.5, 3.5})), "");  // No gap.
        const Candles weak = withCandle(sweepAndShift, 4, {-3, 6, -3.5, 3});
        QCOMPARE(onBothSides(rules, weak), "");
        QCOMPARE(onBothSides(rulesWith({"ict_2022, require_displacement: false"}), weak), "08:30 bias_neutral");
    }

    void aSweepMustCloseBackInTimeAndShiftInTime() {
        const auto delayed = [](std::size_t bars, Candle waiting) {
            Candles candles = sweepAndShift;
            candles.insert(candles.begin() + 3, bars, waiting);
            return onBothSides(rulesWith({"ict_2022"}), candles);
        };
        const Candle under{-4.5, -1.5, -5, -4.5};
        VERIFY_CONTAINS(delayed(2, under), "ICT_2022");
        QCOMPARE(delayed(3, under), "");
        const Candle backAbove{-3, -1.5, -5, -3};
        VERIFY_CONTAINS(delayed(11, backAbove), "ICT_2022");
        QCOMPARE(delayed(12, backAbove), "");
    }

    void optimalEntryWaitsForTheLegsEndToBeASwing() {
        const Candles leg{{0, 2, -1, 0.5},  {0.5, 1, -2, -1}, {-1, 0, -3, -2}, {-2, 1, -2.5, 0.5},
                          {0.5, 7, 0, 6.5}, {6.5, 6.8, 5, 6}, {6, 6.5, 4, 5}};
        QCOMPARE(onBothSides(rulesWith({"ote"}), leg + fillAndWin),
                 "08:35 OTE 3.10 at -0.05 stop -3.27 target 7; 08:40 tp_hit 2185.5");
        VERIFY_CONTAINS(onBothSides(rulesWith({"ote, fib_range: [0.7, 0.8]"}), leg), "at -0.5 stop");
        QCOMPARE(onBothSides(rulesWith({"ote"}), withCandle(leg, 6, {6, 7.5, 4, 5})), "");
        QCOMPARE(onBothSides(rulesWith({"ote"}), withCandle(leg, 0, {0, 6.5, -1, 0.5})), "");
    }

    void aGapAloneNeedsADisplacement() {
        QCOMPARE(onBothSides(gapRules(), pushAndGap + fillAndWin), "08:15 " + gapOrder + "; 08:20 tp_hit 3070");
        QCOMPARE(onBothSides(gapRules(), withCandle(pushAndGap, 1, {0.5, 6.5, 0, 5})), ""); // 69% of its range.
    }

    void silverBulletTakesOneGapAfterASweepInItsWindow() {
        const Candles candles{
            {0, 1, -3, -2}, {-2, -1.5, -5, -3}, {-3, 0, -3.5, -0.5}, {-0.5, 1, -1, 0.5}, {0.5, 2, 0.5, 1.5}};
        const std::string rules = rulesWith({"silverbullet"});
        QCOMPARE(onBothSides(rules, candles + withCandle(fillAndWin, 0, {3.5, 4, -1.5, 0}), newYorkAt(10)),
                 "10:20 SILVERBULLET 2.50 at -1.25 stop -5.24 target 12; 10:30 tp_hit 3312.5");
        QCOMPARE(onBothSides(rules, candles, newYorkAt(8)), "");
        QCOMPARE(onBothSides(rules, pushAndGap, newYorkAt(10)), "");
    }

    void withNoLiquidityAheadTheTargetIsTheLeastReward() {
        QCOMPARE(onBothSides(gapRules("levels: {track_london_range: false}"), pushAndGap),
                 "08:15 FVG_ONLY 3.07 at 2 stop -1.25 target 8.5");
    }

    void aWindowIncludesItsStartAndNotItsEnd() {
        const std::string rules = gapRules("environment: {silverbullet: {enabled: false}}");
        QCOMPARE(onBothSides(rules, pushAndGap, newYorkAt(6, 40)), "06:55 outside_killzone");
        QCOMPARE(onBothSides(rules, pushAndGap, newYorkAt(6, 45)), "07:00 " + gapOrder);
        QCOMPARE(onBothSides(rules, pushAndGap, newYorkAt(9, 45)), "10:00 outside_killzone");
        QCOMPARE(onBothSides(gapRules(), pushAndGap, newYorkAt(9, 45)), "10:00 " + gapOrder);
        QCOMPARE(onBothSides(gapRules("environment: {killzones: {enabled: false}}"), pushAndGap, newYorkAt(12)),
                 "12:15 " + gapOrder);
    }

    void onlyListedNewsOfTheSymbolBlocks() {
        const auto with = [](const rulebook::NewsEvent& event) {
            return onBothSides(regimeOf(gapRules(), {event}), pushAndGap);
        };
        QCOMPARE(with(payrollsAt(newYorkAt(9, 15))), "08:15 news_blackout");
        QCOMPARE(with(payrollsAt(newYorkAt(7, 15))), "08:15 news_blackout");
        QCOMPARE(with(payrollsAt(newYorkAt(7, 14))), "08:15 " + gapOrder);
        QCOMPARE(with(payrollsAt(newYorkAt(8, 15), "EUR")), "08:15 " + gapOrder);
        QCOMPARE(with(payrollsAt(newYorkAt(8, 15), "USD", rulebook::Impact::Medium)), "08:15 " + gapOrder);
    }

    void withoutACalendarABacktestSaysSoAndLiveRefuses() {
        rulebook::Regime regime = regimeOf(gapRules());
        regime.calendar = nullptr;
        QCOMPARE(onBothSides(regime, pushAndGap), "08:15 " + gapOrder);
        VERIFY_CONTAINS(sim::simulate(scenarioUnder(regime, {{tale(pushAndGap)}}))->notices.at(0), "no calendar");
        regime.needsCalendar = true;
        QCOMPARE(onBothSides(regime, pushAndGap), "08:15 no_calendar");
    }

    void theBiasMustBeClearAndOnTheSetupsSide() {
        QCOMPARE(onBothSides(gapRules("bias: {timeframe: H1}"), pushAndGap), "08:15 bias_neutral");
        const Candles twoDownAndOneUp = Candles(2, {0.9, 1, -1, -0.9}) + pushAndGap;
        const auto by = [&](const char* method, double threshold) {
            const char* bias = "bias: {{timeframe: M5, method: {}, displacements: 3, neutral_threshold: {}}}";
            return onBothSides(gapRules(fmt::format(fmt::runtime(bias), method, threshold)), twoDownAndOneUp);
        };
        QCOMPARE(by("displacement", 0.3), "08:25 against_bias");
        QCOMPARE(by("displacement", 0.34), "08:25 bias_neutral");
        QCOMPARE(by("combined", 0.16), "08:25 against_bias");
        QCOMPARE(by("combined", 0.17), "08:25 bias_neutral");
        QCOMPARE(by("structure", 0.01), "08:25 bias_neutral");
    }

    void structureCountsEachSwingAgainstTheOneBefore() {
        Candles zigzag;
        for (const double price : {2, 5, 3, 2, 3, 4, 6, 4, 3, 4, 5, 7, 5, 2, 4, 5}) { // HH, HL, HH, LL
            zigzag.push_back({price, price, price, price});
        }
        const sim::Scenario scenario = scenarioUnder(regimeOf("bias: {timeframe: M5}"), {{tale(zigzag)}});
        const auto run = scenario.start();
        run->runToEnd();
        const rulebook::Bias bias = scenario.reading(0).bias(run->state().market.cursor(0));
        QCOMPARE(reasonsFor(bias, scenario.rules()->first().bias), "The last M5 swings: HH, HL, HH, LL (+0.40).");
        QVERIFY(bias.side == Side::Buy);
    }

    void theRewardMustLieBetweenItsLimits() {
        QCOMPARE(onBothSides(gapRules("risk: {min_rr: 3.08}"), pushAndGap), "08:15 min_rr");
        QCOMPARE(onBothSides(gapRules("risk: {max_rr: 3.07}"), pushAndGap), "08:15 max_rr");
        QCOMPARE(onBothSides(gapRules("risk: {min_rr: 3.07, max_rr: 3.08}"), pushAndGap), "08:15 " + gapOrder);
    }

    void oneBarGivesOneEntryByPriority() {
        QCOMPARE(onBothSides(rulesWith({"ict_2022", "fvg_only"}), sweepAndShift), shiftOrder + "; 08:30 outranked");
        QCOMPARE(onBothSides(rulesWith({"ict_2022", "fvg_only, priority: 0"}), sweepAndShift),
                 "08:30 FVG_ONLY 2.09 at -0.5 stop -5.28 target 12; 08:30 outranked");
    }

    void aModelHoldsOneOrderAndOrdersCountAsPositions() {
        const Candles secondGap = sweepAndShift + Candles{{3.5, 9, 3.5, 9}, {9, 9.5, 8, 9}};
        const std::string wide = "risk: {min_rr: 0.1, max_open_positions: ";
        VERIFY_CONTAINS(onBothSides(gapRules(wide + "3}"), secondGap), "; 08:40 in_position");
        VERIFY_CONTAINS(onBothSides(rulesWith({"ict_2022", "fvg_only"}, wide + "1}"), secondGap),
                        "; 08:40 max_open_positions");
        VERIFY_CONTAINS(onBothSides(rulesWith({"ict_2022", "fvg_only"}, wide + "2}"), secondGap), "; 08:40 FVG_ONLY");
    }

    void aPendingOrderIsWithdrawnWhenItMayNoLongerFill() {
        const Candles waiting = pushAndGap + Candles(30, hovering);
        const std::string placed = "08:15 " + gapOrder + "; ";
        QCOMPARE(onBothSides(gapRules(), waiting), placed + "10:15 withdrawn: order_expired");
        QCOMPARE(onBothSides(gapRules("environment: {silverbullet: {enabled: false}}"), waiting),
                 placed + "10:00 withdrawn: outside_killzone");
        QCOMPARE(onBothSides(regimeOf(gapRules(), {payrollsAt(newYorkAt(9, 30))}), waiting),
                 placed + "08:30 withdrawn: news_blackout");
        QCOMPARE(onBothSides(gapRules(), pushAndGap + Candles{{6.5, 12, 6, 7}} + fillAndWin),
                 placed + "08:20 withdrawn: target_first");
    }

    void newRulesCheckPendingOrdersAgainAndLeavePositionsAlone() {
        const auto changedTo = [](const std::string& yaml, const Candles& candles) {
            rulebook::Regime regime = regimeOf(gapRules());
            regime.versions.push_back({newYorkAt(8, 20), rulebookFrom(yaml)});
            return onBothSides(regime, pushAndGap + candles).substr(gapOrder.size() + 6);
        };
        const Candles waiting(3, hovering);
        QCOMPARE(changedTo(rulesWith({}), waiting), "; 08:20 withdrawn: model_disabled");
        QCOMPARE(changedTo(gapRules("risk: {min_rr: 4}"), waiting), "; 08:20 withdrawn: min_rr");
        QCOMPARE(changedTo(gapRules("risk: {risk_per_trade: 0.005}"), waiting), "; 08:20 withdrawn: risk_per_trade");
        QCOMPARE(changedTo(gapRules("risk: {risk_per_trade: 0.02}"), waiting), "");
        QCOMPARE(changedTo(rulesWith({}, "risk: {min_rr: 4}"), fillAndWin), "; 08:20 tp_hit 3070");
    }

    void aPlaybookIsGatedAndItsLotCapped() {
        const std::string stop = member("sl", "1990");
        QCOMPARE(gated("{}", buy({member("lot", "5"), stop}), {2000}),
                 "06:00 outside_killzone; 07:00 idle 1.00 at 0 stop -10 target 0; 07:00 end_of_data 0");
        VERIFY_CONTAINS(gated("{}", buy({member("lot", "0.5"), stop}), {2000}), "07:00 idle 0.50 at");
        VERIFY_CONTAINS(gated("{}", buy(), {2000}), "07:00 no_stop");
        VERIFY_CONTAINS(gated("{}", buy({stop, member("tp", "2010")}), {2000}), "07:00 min_rr");
    }

    void theDailyLossLastsTheDay() {
        std::vector<double> prices(14, 1980);
        prices[0] = 2000;
        const std::string outcome = gated("{risk: {max_daily_loss: 0.02}, environment: {killzones: {enabled: false}}}",
                                          buy({member("lot", "5"), member("sl", "_price - 10")}), prices);
        VERIFY_CONTAINS(outcome, "08:00 sl_hit -2000; 08:00 max_daily_loss; 09:00 max_daily_loss");
        VERIFY_CONTAINS(outcome, "18:00 max_daily_loss; 19:00 idle 0.98"); // The feed's midnight.
    }

    void theDailyLossCountsOpenLossesAndCancelsOrders() {
        // ICT 2022's order waits under the gap's, which fills at 6 and is then a quarter of a percent down.
        const Candles candles =
            sweepAndShift + Candles{{3.5, 9, 3.5, 9}, {9, 9.5, 8, 9}, {9, 9, 4, 4.5}, {4.5, 4.5, 4, 4.5}};
        const auto withLimit = [&](const std::string& limit) {
            return onBothSides(
                rulesWith({"ict_2022", "fvg_only"}, "risk: {min_rr: 0.1, max_daily_loss: " + limit + "}"), candles);
        };
        VERIFY_CONTAINS(withLimit("0.002"), "08:45 withdrawn: max_daily_loss");
        QVERIFY(withLimit("0.003").find("withdrawn") == std::string::npos);
    }

    void aPlaybookReadsTheSameLevelsThroughSessions() {
        const std::string json = playbookJson(
            {phase("idle", {transition("held", allOf({"ind.s.in_new_york == 1"}),
                                       {buy({member("sl", "ind.s.london_low"), member("tp", "ind.s.london_high")})})}),
             phase("held", {}, {thenIdle})},
            {R"("indicators": [{"id": "s", "name": "Sessions", "timeframe": "M5"}])"});
        VERIFY_CONTAINS(outcomeOf(scenarioUnder(regimeOf("environment: {killzones: {enabled: false}}"),
                                                {{tale(pushAndGap)}}, json)),
                        "07:00 idle 0.10 at 0 stop -4 target 12");
    }
};

GLASSBOX_TEST(ModelsTest)
#include "models_test.moc"
