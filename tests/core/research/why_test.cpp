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
        QCOMPARE(whyOf(enteringOn(allOf({"_price > bar.h1.close + 3.5", anyOf({"_hour == 2", "trade.r > 1"})})),
                       climbing, 2),
                 "No entry: 1 of 3 rules failed\nPhase idle · H1 closed\nBuy, and go to held: False\n- _price (2002) > "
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
        QCOMPARE(whyOf(json, climbing, 2), "Waiting for a close of H4\nPhase idle · 2 of 5 H1 bars to its timeout");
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
