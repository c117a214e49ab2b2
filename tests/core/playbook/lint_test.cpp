#include "core/base/strings.h"
#include "tests/support/builders.h"
#include "tests/support/test.h"

using namespace gb;
using namespace gb::test;

namespace {

/// A sound playbook, in which a test swaps one part.
struct Sample {
    std::string entryCondition = allOf({"ind.rsi.value < 30"});
    Pieces entryActions{buy({member("sl", "ind.sma.value - ind.atr.value")})};
    std::string entryTo = "held";
    Pieces moreInIdle;
    Pieces exits;
    Pieces held{thenIdle};
    Pieces morePhases;
    std::string moreIndicators;
    std::string variables;

    [[nodiscard]] std::string codes() const {
        Pieces idle{transition(entryTo, entryCondition, entryActions),
                    atHour(23, "idle", {setVariable("initial_tp", "ind.sma.value + ind.atr.value * ind.rsi.value")})};
        idle.insert(idle.end(), moreInIdle.begin(), moreInIdle.end());
        Pieces phases{phase("idle", idle), phase("held", exits, held)};
        phases.insert(phases.end(), morePhases.begin(), morePhases.end());
        const std::string json =
            playbookJson(phases, {"\"indicators\": [{\"id\": \"rsi\", \"name\": \"RSI\", \"timeframe\": \"H1\"}, "
                                  "{\"id\": \"sma\", \"name\": \"SMA\", \"timeframe\": \"H1\"},"
                                  "                                                         {\"id\": \"atr\", "
                                  "\"name\": \"ATR\", \"timeframe\": \"H1\"}" +
                                      moreIndicators + "]",
                                  R"("variables": {)" + variables + "}"});
        Pieces found;
        for (const document::Finding& finding : loadPlaybook(json).findings) {
            found.emplace_back(finding.code);
        }
        return joined(found);
    }
};

std::string ofEntry(const std::string& condition) {
    return Sample{.entryCondition = condition}.codes();
}

std::string ofExit(const std::string& rule) {
    return Sample{.exits = {transition("idle", allOf({rule}), {closeTrade})}}.codes();
}

std::string ofHold(const std::string& condition) {
    return Sample{.held = {thenIdle, R"("hold_rules": [{"name": "stay", "when": )" + condition + "}]"}}.codes();
}

std::string timeoutTo(const std::string& name, const std::string& more = {}) {
    return "\"timeout\": {\"bars\": 3, \"timeframe\": \"H1\", \"to\": \"" + name + '"' + more + "}";
}

} // namespace

class LintTest : public QObject {
    Q_OBJECT

private slots:
    void aSoundPlaybookGetsNothing() { QCOMPARE(Sample{}.codes(), ""); }

    void unknownAndUnusedNames() {
        QCOMPARE((Sample{.held = {thenIdle, R"("timeuot": null)"}}.codes()), "unknown-key");
        QCOMPARE(Sample{.moreIndicators = R"(, {"id": "x", "name": "EMA", "timeframe": "H1", "params": {"perod": 9}})"}
                     .codes(),
                 "unused-indicator, unknown-param");
        QCOMPARE(Sample{.variables = R"("spare": {"type": "int"}, "initial_sl": {"type": "float"})"}.codes(),
                 "unused-variable");
    }

    void anErrorBringsNoWarningsInItsWake() {
        QCOMPARE(Sample{.entryTo = "hled"}.codes(), "unknown-phase");
        QCOMPARE((Sample{.entryCondition = allOf({"ind.fats.value > var.limit"}),
                         .moreIndicators = R"(, {"id": "fast", "name": "EMA", "timeframe": "H1"})",
                         .variables = R"("limit": {"type": "float"})"}
                      .codes()),
                 "unknown-reference");
    }

    void phasesThatCannotBeReachedOrLeft() {
        QCOMPARE(Sample{.morePhases = {phase("spare", {atHour(1, "idle")})}}.codes(), "unreachable-phase");
        QCOMPARE((Sample{.moreInIdle = {atHour(5, "end")}, .morePhases = {phase("end", {})}}.codes()),
                 "dead-end-phase");
        QCOMPARE(Sample{.moreInIdle = {atHour(5, "held")}}.codes(), "dead-end-phase");
        QCOMPARE((Sample{.exits = {transition("idle", allOf({"trade.r > 2"}), {closeTrade})}, .held = {}}.codes()),
                 "dead-end-phase");
    }

    void positionsThatNothingLooksAfter() {
        QCOMPARE(Sample{.entryActions = {buy()}}.codes(), "no-stop-loss");
        QCOMPARE(Sample{.entryTo = "idle"}.codes(), "unmanaged-position, unreachable-phase");
        QCOMPARE(Sample{.exits = {atHour(20, "idle")}}.codes(), "unmanaged-position");
        QCOMPARE(Sample{.held = {timeoutTo("idle")}}.codes(), "");
    }

    void timeoutsThatKeepAPosition() {
        const Pieces later{phase("later", {}, {thenIdle})};
        QCOMPARE((Sample{.held = {thenIdle, timeoutTo("later")}, .morePhases = later}.codes()),
                 "timeout-keeps-position");
        QCOMPARE((Sample{.held = {thenIdle, timeoutTo("later", R"(, "close": false)")}, .morePhases = later}.codes()),
                 "");
        QCOMPARE((Sample{.held = {thenIdle, timeoutTo("idle", R"(, "close": false)")}}.codes()),
                 "timeout-keeps-position");
    }

    void rulesThatCannotVary() {
        QCOMPARE(ofEntry(allOf({})), "empty-conditions");
        for (const std::string rule : {"ind.rsi.value <= 100", "1 < 2", "_hour != 24",
                                       "ind.sma.value >= (ind.sma.value)", "abs(_price - 5) > -1"}) {
            QCOMPARE(ofExit(rule), "always-true");
        }
        for (const std::string rule : {"ind.rsi.value > 100", "_dow == 7", "_hour == 9.5", "ind.atr.value < 0",
                                       "_hour crosses_above 3", "trade.direction == 2"}) {
            QCOMPARE(ofExit(rule), "never-true");
        }
        for (const std::string rule : {"ind.rsi.value >= 100", "ind.atr.value > 0", "_price > 0",
                                       "ind.sma.value > prev.sma.value", "trade.direction >= -1"}) {
            QCOMPARE(ofExit(rule), "");
        }
        QCOMPARE(ofEntry(allOf({"trade.pnl > 0"})), "never-true");
    }

    void rulesThatUndoEachOther() {
        QCOMPARE(ofEntry(allOf({"ind.rsi.value > 70", "30 > ind.rsi.value"})), "never-true");
        QCOMPARE(ofEntry(anyOf({"_price > ind.sma.value", "ind.sma.value >= _price"})), "always-true");
        QCOMPARE(ofEntry(allOf({"ind.rsi.value >= 30", "ind.rsi.value <= 30"})), "");
        QCOMPARE(ofEntry(anyOf({"ind.rsi.value > 70", "ind.rsi.value < 30"})), "");
    }

    void aTextThatIsNeverStored() {
        const auto comparedWith = [](const std::string& text) {
            return Sample{.entryCondition = allOf({"var.side == " + text}),
                          .moreInIdle = {atHour(2, "idle", {setVariable("side", "'long'")})},
                          .variables = R"("side": {"type": "string", "default": "none"})"}
                .codes();
        };
        QCOMPARE(comparedWith("'Long'"), "never-true");
        QCOMPARE(comparedWith("'long'"), "");
    }

    void transitionsThatAnEarlierOneHides() {
        const auto after = [](const std::string& condition, const std::string& more = {}) {
            return Sample{.moreInIdle = {transition("idle", condition, {}, more)}}.codes();
        };
        QCOMPARE(after(allOf({"_hour > 3", "ind.rsi.value < 20"})), "shadowed-transition");
        QCOMPARE(after(allOf({"ind.rsi.value < 20"}), R"("priority": 1)"), "");
        QCOMPARE(after(anyOf({"_hour > 3", "ind.rsi.value < 20"})), "");
    }

    void unitsThatDoNotMatch() {
        for (const std::string rule :
             {"trade.pnl > ind.atr.value * 2", "ind.rsi.value > _price", "_price < ind.atr.value",
              "_price + ind.rsi.value > 5", "trade.pnl >= trade.open_price - var.initial_sl"}) {
            QCOMPARE(ofExit(rule), "unit-mismatch");
        }
        for (const std::string rule :
             {"_price - trade.open_price > ind.atr.value", "ind.atr.value > _price * 0.001",
              "_price > (bar.h1.high + bar.h1.low) / 2", "trade.pnl > ind.atr.value * trade.lot * 100",
              "trade.pnl < -account.balance * 0.01", "_price - 2000 > ind.atr.value",
              "_price > trade.open_price + trade.direction * ind.atr.value"}) {
            QCOMPARE(ofExit(rule), "");
        }
        QCOMPARE(Sample{.entryActions = {buy({member("sl", "ind.atr.value * 2")})}}.codes(), "unit-mismatch");
    }

    void holdRulesThatAreTooBroad() {
        for (const std::string& condition :
             {allOf({"bar.h1.close > ind.sma.value", "ind.rsi.value > 45"}), allOf({"trade.r > 2"}),
              allOf({"_price < ind.sma.value", "ind.rsi.value < 55"}), anyOf({"trade.r > 2", "ind.rsi.value > 70"})}) {
            QCOMPARE(ofHold(condition), "broad-hold-rule");
        }
        QCOMPARE(ofHold(allOf({"bar.h1.close > ind.sma.value", "ind.rsi.value > 60", "trade.pnl_pct > 0.5"})), "");
    }
};

GLASSBOX_TEST(LintTest)
#include "lint_test.moc"
