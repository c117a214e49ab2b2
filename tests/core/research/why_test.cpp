#include "core/base/strings.h"
#include "core/research/narration.h"
#include "core/research/why.h"
#include "tests/support/random_runs.h"
#include "tests/support/test.h"

#include <fmt/core.h>
#include <rapidcheck.h>

using namespace gb;
using namespace gb::test;

namespace {

/// The explanation of the candle that spans those hours, one item a line.
std::string whyOf(const std::string& json, const std::vector<Candle>& candles, int fromHour, int hours = 1) {
    const sim::Replay replay = sim::Replay::prepare(scenarioOf(json, {{hourly(candles)}})).value();
    const auto moment = research::mostTellingMoment(replay, 0, hourAt(fromHour), hourAt(fromHour + hours));
    const research::Why why =
        research::explain(replay.scenario().playbook(), replay.scenario().histories()[0]->symbol, moment.value());
    Pieces lines{why.headline, why.context};
    lines.insert(lines.end(), why.events.begin(), why.events.end());
    for (const research::Why::Check& check : why.checks) {
        lines.push_back(check.title + ": " + check.outcome);
        for (const research::Why::Line& line : check.lines) {
            lines.push_back(fmt::format("{:{}}{}{}{}", line.passed ? "+" : "-", 2 + line.depth, line.description,
                                        line.comparison, line.remark.empty() ? "" : ", " + line.remark));
        }
    }
    return joined(lines, "\n");
}

const std::vector<Candle> climbing = flatAt({2000, 2001, 2002, 2003, 2004, 2005, 2006, 2007, 2008});

std::string enteringOn(const std::string& condition, const std::string& order = buy({member("sl", "1990")}),
                       const Pieces& exits = {}, const Pieces& held = {thenIdle}) {
    return playbookJson({phase("idle", {transition("held", condition, {order})}), phase("held", exits, held)});
}

std::string describe(const engine::Event& event, const sim::Scenario& scenario) {
    const auto* rule = std::get_if<engine::events::RuleChecked>(&event.what);
    return rule != nullptr ? research::accountFor(scenario.playbook(), *rule).comparison
                           : research::narrate(event, scenario.playbook(), scenario.histories()[0]->symbol);
}

} // namespace

class WhyTest : public QObject {
    Q_OBJECT

private slots:
    void aFailedEntryShowsEachRuleWithBothValues() {
        QCOMPARE(
            whyOf(enteringOn(allOf({"_price > bar.h1.close + 3.5", anyOf({"_hour == 2", "trade.r > 1"})})), climbing,
                  2),
            "No entry: 1 rule short of a buy\nPhase idle · H1 closed\nBuy, and go to held: False\n- _price (2002) > "
            "bar.h1.close + 3.5 (2004.5), missed by 2.5\n+ Any of\n+  _hour (2) == 2\n-  trade.r (no value) > 1, "
            "trade.r has no value");
    }

    void valuesThatDifferNeverLookTheSame() {
        VERIFY_CONTAINS(whyOf(enteringOn(allOf({"_price > _price + 0.0004"})), climbing, 2),
                        "_price (2002) > _price + 0.0004 (2002.0004), missed by 0.0004");
    }

    void aCrossSaysWhatWasBefore() {
        VERIFY_CONTAINS(whyOf(enteringOn(allOf({"bar.h1.close crosses_above 1999"})), climbing, 3),
                        "already crossed: 2001 against 1999");
    }

    void aSlowerCandleIsExplainedAtItsEntry() {
        const std::string why = whyOf(enteringOn(allOf({"_hour == 6"})), climbing, 4, 4);
        VERIFY_CONTAINS(why, "Bought\n");
        VERIFY_CONTAINS(
            why, "Bought 0.10 at 2006.00; stop 1990.00, target none.\nBuy, and go to held: Taken\n+ _hour (6) == 6");
    }

    void aRefusalGivesItsNumbers() {
        const std::string why = whyOf(enteringOn(allOf({"_hour == 2"}), buy({member("sl", "2010")})), climbing, 2);
        VERIFY_CONTAINS(why, "Refused: buy 0.10 at 2002.00. A stop or target at 2010.00 is not valid with the price at "
                             "2002.00.\nBuy, and go to held: Refused");
    }

    void aPhaseThatWasNotEvaluatedSaysWhatItWaitsFor() {
        const std::string json = playbookJson(
            {R"("idle": {"evaluate_on": ["H4"], "timeout": {"bars": 5, "timeframe": "H1", "to": "idle"}, "transitions": [)" +
             atHour(9, "idle") + "]}"});
        QCOMPARE(whyOf(json, climbing, 2), "Waiting for a close of H4\nPhase idle · timeout: 2 of 5 H1 bars used");
        VERIFY_CONTAINS(whyOf(json, climbing, 5), "Timed out\n");
    }

    void afterAGapItIsTheNewPhaseThatDecides() {
        const std::string why = whyOf(enteringOn(allOf({"_hour == 1"})), flatAt({2000, 2000, 1980, 1980}), 2);
        VERIFY_CONTAINS(why, "Trade closed: Stop loss\nPhase idle");
        VERIFY_CONTAINS(why, "Buy, and go to held: False");
    }

    void holdAndManagementRulesAreExplainedToo() {
        const std::string json =
            enteringOn(allOf({"_hour == 1"}), buy(), {atHour(4, "idle", {closeTrade})},
                       {R"("hold_rules": [{"name": "stay", "when": )" + allOf({"trade.pnl > 0"}) + "}]",
                        management({managed("protect", true, allOf({"_hour > 1"}), member("modify_sl", "2000"))})});
        VERIFY_CONTAINS(whyOf(json, climbing, 2), "protect set the levels: stop 2000.00");
        const std::string why = whyOf(json, climbing, 4);
        VERIFY_CONTAINS(why, "Exit held back by stay");
        VERIFY_CONTAINS(why, "Close, and go to idle: Held back\n+ _hour (4) == 4\nHold rule stay: True\n+ trade.pnl "
                             "(30) > 0\nprotect: It has acted once");
    }

    void theHeadlineNamesTheTransitionThatCameNearest() {
        const std::string never = "_hour > 20";
        const auto headlineOf = [](const Pieces& transitions) {
            const std::string why =
                whyOf(playbookJson({phase("idle", transitions), phase("next", {}, {thenIdle})}), climbing, 2);
            return why.substr(0, why.find('\n'));
        };
        const std::string buying = transition("next", allOf({never, never}), {buy()});
        QCOMPARE(headlineOf({atHour(20, "next"), buying}), "No entry: 2 rules short of a buy");
        QCOMPARE(headlineOf({buying, transition("next", anyOf({never, never, never}), {sell()})}),
                 "No entry: 1 rule short of a sell");
        QCOMPARE(headlineOf({atHour(20, "idle"), transition("next", allOf({never, never}))}),
                 "No change: 2 rules short of next");
    }

    void theNearestTransitionIsListedFirst() {
        const std::string json = playbookJson(
            {phase("idle", {atHour(20, "idle"), atHour(21, "held", {buy()})}), phase("held", {}, {thenIdle})});
        VERIFY_CONTAINS(whyOf(json, climbing, 2),
                        "H1 closed\nBuy, and go to held: False\n- _hour (2) == 21\nGo to idle");
    }

    void aPendingOrderIsNotCalledAPosition() {
        const std::string json =
            enteringOn(allOf({"_hour == 1"}), buy({member("limit", "1900")}), {atHour(4, "idle", {closeTrade})});
        VERIFY_CONTAINS(whyOf(json, climbing, 3), "The order is waiting for a fill\nPhase held");
        VERIFY_CONTAINS(whyOf(json, climbing, 4), "The pending order ended without a fill\nPhase held");
    }

    void aTrueManagementRuleSaysWhatCameOfIt() {
        const std::string always = allOf({"_hour > 1"});
        const std::string json = enteringOn(allOf({"_hour == 1"}), buy({member("sl", "1990")}), {},
                                            {management({managed("same", false, always, member("modify_sl", "1990")),
                                                         managed("wrong", false, always, member("modify_sl", "3000")),
                                                         managed("aim", false, always, member("modify_tp", "3000"))})});
        const std::string why = whyOf(json, climbing, 2);
        for (const char* outcome : {"same: Nothing to change", "wrong: Skipped", "aim: Acted"}) {
            VERIFY_CONTAINS(why, outcome);
        }
    }

    void aTrueHoldRuleSaysWhyItLetAnExitThrough() {
        const auto holding = [](const std::string& exit, const std::string& more) {
            return enteringOn(allOf({"_hour == 1"}), buy(),
                              {transition("idle", allOf({"_hour > 2"}), {closeTrade}, exit)},
                              {R"("hold_rules": [{"name": "stay", "when": )" + allOf({"trade.pnl > 0"}) + more + "}]"});
        };
        VERIFY_CONTAINS(whyOf(holding(R"("emergency": true)", ""), climbing, 3), "stay: An emergency overrides it");
        VERIFY_CONTAINS(whyOf(holding("", R"(, "warn_after": 1, "expire_after": 2)"), climbing, 5), "stay: Expired");
    }

    void anEntryThatTheBrokerRefusedIsNotToldAsTaken() {
        namespace events = engine::events;
        const sim::Replay replay =
            sim::Replay::prepare(scenarioOf(enteringOn(allOf({"_hour == 1"})), {{hourly(climbing)}})).value();
        research::Moment moment = research::mostTellingMoment(replay, 0, hourAt(1), hourAt(2)).value();
        const auto isAnswer = [](const auto& event) {
            return std::holds_alternative<events::InputReceived>(event.what);
        };
        moment.events.erase(std::ranges::find_if(moment.events, isAnswer), moment.events.end());
        const engine::Answer answer{.what = engine::Answer::Refused{"Market closed"}};
        moment.events.push_back({.what = events::InputReceived{{.what = answer}}});
        moment.events.push_back({.what = events::PhaseChanged{1, 0, events::PhaseChanged::Cause::EntryRefused}});
        const research::Why why =
            research::explain(replay.scenario().playbook(), replay.scenario().histories()[0]->symbol, moment);
        QCOMPARE(why.headline, "The entry came to nothing");
        QCOMPARE(why.checks.front().outcome, "Taken back");
        VERIFY_CONTAINS(joined(why.events), "The broker refused: Market closed");
    }

    void aRecomputedTickEqualsTheOneSeenOnTheWayThrough() {
        QVERIFY(rc::check([](std::uint64_t seed) {
            RandomRun random(seed);
            const sim::Replay replay = sim::Replay::prepare(random.scenario()).value();
            const sim::Scenario& scenario = replay.scenario();
            EventLog log;
            RC_ASSERT(sim::simulate(scenario, {&log}).has_value());
            for (int attempt = 0; attempt < 8; ++attempt) {
                const UtcSeconds time =
                    scenario.histories()[0]->bars.time[static_cast<std::size_t>(random.dice.between(0, 199))];
                const research::Moment moment = research::mostTellingMoment(replay, 0, time, time + 1).value();
                Pieces seen;
                for (const engine::Event& event : log.events) {
                    if (event.time == time && event.instance.value_or(0) == 0) {
                        seen.push_back(describe(event, scenario));
                    }
                }
                Pieces recomputed;
                std::ranges::transform(moment.events, std::back_inserter(recomputed),
                                       [&](const engine::Event& event) { return describe(event, scenario); });
                RC_ASSERT(recomputed == seen);
                RC_ASSERT(
                    !research::explain(scenario.playbook(), scenario.histories()[0]->symbol, moment).headline.empty());
            }
        }));
    }
};

GLASSBOX_TEST(WhyTest)
#include "why_test.moc"
