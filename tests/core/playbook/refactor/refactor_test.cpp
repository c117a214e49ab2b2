#include "core/base/strings.h"
#include "core/playbook/refactor/mirror.h"
#include "core/playbook/refactor/phases.h"
#include "core/playbook/refactor/reflection.h"
#include "core/playbook/refactor/rename.h"
#include "core/playbook/refactor/tree.h"
#include "tests/support/folder.h"
#include "tests/support/random_runs.h"
#include "tests/support/test.h"

#include <QDir>

#include <fmt/core.h>
#include <rapidcheck.h>

using namespace gb;
using namespace gb::playbook;
using namespace gb::test;

namespace {

/// In the one zone that the builders know.
std::string readPlaybook(const std::string& path) {
    return QString::fromStdString(readFile(path)).replace("Europe/London", "Plus2").toStdString();
}

void addEveryPlaybook() {
    QTest::addColumn<QString>("path");
    for (const std::string& folder : {sourcePath("resources/examples"), sharedPath("data/playbooks")}) {
        for (const QFileInfo& file :
             folder.empty() ? QFileInfoList() : QDir(folder.c_str()).entryInfoList({"*.json"})) {
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
        }
    }
}

std::string findingCodes(const std::string& json) {
    Pieces codes;
    for (const document::Finding& finding : loadPlaybook(json).findings) {
        codes.emplace_back(finding.code);
    }
    return joined(codes);
}

using Name = std::pair<NameKind, std::string>;

std::vector<Name> namesIn(const std::string& json) {
    const Loaded loaded = loadPlaybook(json);
    std::vector<Name> names;
    for (const Phase& phase : loaded.asRead->phases) {
        names.emplace_back(NameKind::Phase, phase.name);
    }
    for (const Indicator& indicator : loaded.asRead->indicators) {
        names.emplace_back(NameKind::Indicator, indicator.id);
    }
    for (const Variable& variable : std::span(loaded.asRead->variables).subspan(initialTargetVariable + 1)) {
        names.emplace_back(NameKind::Variable, variable.name);
    }
    return names;
}

std::string causeOf(const auto& result) {
    return result ? "it was not refused" : result.error().cause;
}

} // namespace

class RefactorTest : public QObject {
    Q_OBJECT

private slots:
    void everyNameCanBeChangedAndChangedBack_data() { addEveryPlaybook(); }

    /// A reference that was left behind would be a new finding.
    void everyNameCanBeChangedAndChangedBack() {
        QFETCH(QString, path);
        const std::string original = readPlaybook(path.toStdString());
        const std::vector<Name> names = namesIn(original);
        std::string text = original;
        for (const bool back : {false, true}) {
            for (std::size_t index = 0; index < names.size(); ++index) {
                const auto& [kind, name] = names[index];
                const std::string other = fmt::format("név{}", index);
                const auto changed = back ? renamed(text, kind, other, name) : renamed(text, kind, name, other);
                VERIFY_OK(changed);
                QVERIFY(*changed != text);
                text = *changed;
            }
            QCOMPARE(findingCodes(text), findingCodes(original));
        }
        QCOMPARE(text, original);
    }

    void aRenameChangesNoTrade() {
        QVERIFY(rc::check([](std::uint64_t seed) {
            RandomRun run(seed);
            const std::vector<Name> names = namesIn(run.playbook);
            const auto& [kind, name] = names[run.dice.between(0, static_cast<int>(names.size()) - 1)];
            const auto changed = renamed(run.playbook, kind, name, run.dice.oneOf({"value", "2nd", "prev", "left"}));
            RC_ASSERT(changed.has_value());
            RC_ASSERT(describeTrades(backtest(*changed, run.markets, run.settings)) ==
                      describeTrades(backtest(run.playbook, run.markets, run.settings)));
        }));
    }

    void onlyReferencesAreRenamed() {
        const auto text = [](const std::string& indicator, const std::string& variable, const std::string& name) {
            const std::string rule =
                fmt::format("highest(prev.{0}.value[2], 3)+ind.x_2.value > var.{1}*var.x_2", indicator, variable);
            return playbookJson(
                {phase("idle", {transition(name, allOf({rule, "'var.x' == 'ind.x.value'"}),
                                           {setVariable(variable, "ind." + indicator + ".value"),
                                            R"({"log": "x var.x ind.x.value"})"})}),
                 phase(name, {}, {fmt::format(R"("timeout": {{"bars": 1, "timeframe": "H1", "to": "{}"}})", name)})},
                {fmt::format(R"("indicators": [{{"id": "{}", "name": "RSI"}}, {{"id": "x_2"}}])", indicator),
                 fmt::format(R"("variables": {{"{}": {{}}, "x_2": {{}}}})", variable),
                 fmt::format(R"("ui": {{"positions": {{"{}": [1, 2]}}}}, "mine": {{"to": "x"}})", name)});
        };
        const std::string before = text("x", "x", "x");
        QCOMPARE(renamed(before, NameKind::Indicator, "x", "y").value(), text("y", "x", "x"));
        QCOMPARE(renamed(before, NameKind::Variable, "x", "y").value(), text("x", "y", "x"));
        QCOMPARE(renamed(before, NameKind::Phase, "x", "a/\"b\" ~").value(), text("x", "x", "a/\\\"b\\\" ~"));
        QCOMPARE(renamed(text("h1-x", "x", "x"), NameKind::Indicator, "h1-x", "y").value(), text("y", "x", "x"));
        QCOMPARE(renamed(text("\\u0078", "x", "x"), NameKind::Indicator, "x", "y").value(), text("y", "x", "x"));
    }

    void theDefaultStartStaysTheStart() {
        const auto changed = renamed(playbookJson({phase("a", {}), phase("idle", {})}), NameKind::Phase, "idle", "b");
        QCOMPARE(loadPlaybook(changed.value()).asRead->initialPhase, 1U);
    }

    void aNameThatCannotServeIsRefused() {
        const std::string text =
            playbookJson({phase("idle", {}), phase("a", {})}, {R"("variables": {"v": {}, "initial_sl": {}})"});
        VERIFY_CONTAINS(causeOf(renamed(text, NameKind::Phase, "a", "idle")), "is taken");
        VERIFY_CONTAINS(causeOf(renamed(text, NameKind::Phase, "a", "")), "is empty");
        VERIFY_CONTAINS(causeOf(renamed(text, NameKind::Phase, "a", "b\n")), "control character");
        VERIFY_CONTAINS(causeOf(renamed(text, NameKind::Phase, "v", "w")), "Nothing of this kind");
        VERIFY_CONTAINS(causeOf(renamed(text, NameKind::Variable, "v", "a-b")), "cannot be written");
        VERIFY_CONTAINS(causeOf(renamed(text, NameKind::Variable, "v", "initial_tp")), "name is fixed");
        VERIFY_CONTAINS(causeOf(renamed(text, NameKind::Variable, "initial_sl", "w")), "name is fixed");
        QVERIFY(!renamed(text + '}', NameKind::Phase, "a", "b"));
    }

    void aDeletedPhaseTakesItsEdgesAndItsPlace() {
        const std::string gone = atHour(1, "a");
        const std::string kept = atHour(2, "b");
        const std::string text =
            playbookJson({phase("idle", {gone, kept, gone}, {R"("timeout": {"to": "a"})"}),
                          phase("a", {gone}, {thenIdle}), phase("b", {}, {R"("on_trade_closed": {"to": "a"})"})},
                         {R"("ui": {"positions": {"a": [0, 0], "b": [1, 1]}})"});
        const std::string wanted =
            playbookJson({phase("idle", {kept}), phase("b", {})}, {R"("ui": {"positions": {"b": [1, 1]}})"});
        QVERIFY(document::sameContent(loadPlaybook(withoutPhase(text, "a").value()).document->root(),
                                      loadPlaybook(wanted).document->root()));
        VERIFY_CONTAINS(causeOf(withoutPhase(text, "idle")), "starts in");
        VERIFY_CONTAINS(causeOf(withoutPhase(text, "c")), "no phase");
    }

    void aTransitionChangesTurnsWithItsNeighbourOnly() {
        const auto order = [](const std::string& json) {
            const Loaded loaded = loadPlaybook(json);
            Pieces pointers;
            Pieces rules;
            for (const Transition& each : loaded.asRead->phases.front().transitions) {
                pointers.push_back(loaded.document->pointerTo(each.span));
                rules.push_back(loaded.asRead->rules[each.condition.firstRule].text());
            }
            return std::pair(pointers, rules);
        };
        QVERIFY(rc::check([&order](std::uint64_t seed) {
            Dice dice(seed);
            const int count = dice.between(1, 5);
            Pieces transitions;
            for (int hour = 0; hour < count; ++hour) {
                const std::string priority = dice.oneOf({"", "", "0", "1", "-2", "null"});
                transitions.push_back(transition("idle", allOf({fmt::format("_hour == {}", hour)}), {},
                                                 priority.empty() ? "" : R"("priority": )" + priority));
            }
            document::JsonEdit edit(playbookJson({phase("idle", transitions)}));
            auto [pointers, rules] = order(*edit.result());
            const int from = dice.between(0, count - 1);
            const bool earlier = dice.chance(50);
            const int to = std::clamp(from + (earlier ? -1 : 1), 0, count - 1);
            const std::string moved = changeTurn(edit, pointers[from], earlier ? Turn::Earlier : Turn::Later);
            std::swap(rules[from], rules[to]);
            RC_ASSERT(joined(order(*edit.result()).second) == joined(rules));
            RC_ASSERT(order(*edit.result()).first[to] == moved);
        }));
    }
};

namespace {

const std::string someIndicators = R"json("indicators": [
    {"id": "rsi", "name": "RSI", "timeframe": "H1"}, {"id": "atr", "name": "ATR", "timeframe": "H1"},
    {"id": "macd", "name": "MACD", "timeframe": "H1"}, {"id": "bb", "name": "Bollinger", "timeframe": "H1"},
    {"id": "adx", "name": "ADX", "timeframe": "H1"}, {"id": "wpr", "name": "WilliamsR", "timeframe": "H1"},
    {"id": "smc", "name": "SMC_Structure", "timeframe": "H1"}])json";

std::string buysWhen(const Pieces& rules, const Pieces& actions = {buy()}, const std::string& more = R"("ui": {})") {
    return playbookJson({phase("idle", {transition("long", allOf(rules), actions)}), phase("long", {}, {thenIdle})},
                        {someIndicators, more});
}

/// Three months of M5 bars that wander in long swings about 2000, with no spread; or the same upside down.
sim::Markets wander(bool upsideDown) {
    Dice dice(3);
    const auto history = hourly({});
    history->bars.timeframe = Timeframe::M5;
    const auto price = [&](Ticks away) { return history->symbol.toPrice(200'000 + (upsideDown ? -away : away)); };
    Ticks close = 0;
    int drift = 0;
    for (int bar = 0; bar < 26'000; ++bar) {
        drift = bar % 400 == 0 ? dice.between(-9, 9) : drift;
        const Ticks open = std::exchange(close, close + drift + dice.between(-150, 150));
        const double one = price(std::max(open, close) + dice.between(0, 60));
        const double other = price(std::min(open, close) - dice.between(0, 60));
        history->bars.append({hourAt(0) + 5 * secondsPerMinute * bar, price(open), std::max(one, other),
                              std::min(one, other), price(close), 1, 0});
    }
    return {{history}};
}

/// All that turning the chart over leaves as it was.
std::string shapeOf(const sim::Report& report, engine::Side side) {
    Pieces trades;
    for (const engine::Trade& trade : report.trades) {
        trades.push_back(fmt::format("{} {} to {} {}", trade.side == side, trade.entryTime, trade.exitTime,
                                     nameOf(trade.exitReason)));
    }
    return joined(trades, "\n");
}

} // namespace

class MirrorTest : public QObject {
    Q_OBJECT

private slots:
    void aRuleIsTurnedOver_data() {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("opposite");
        const auto row = [](const char* rule, const char* opposite) { QTest::newRow(rule) << rule << opposite; };
        row("ind.rsi.value crosses_above 30", "ind.rsi.value crosses_below 70");
        row("ind.wpr.value <= -90", "ind.wpr.value >= -10");
        row("ind.macd.histogram > 0.5", "ind.macd.histogram < -0.5");
        row("abs(ind.rsi.value - 50) > 10", "abs(ind.rsi.value - 50) > 10");
        row("ind.adx.adx > 25", "ind.adx.adx > 25");
        row("ind.adx.plus_di > ind.adx.minus_di", "ind.adx.minus_di > ind.adx.plus_di");
        row("bar.h1.low < ind.bb.lower", "bar.h1.high > ind.bb.upper");
        row("_price > highest(bar.h4.high[1], 5) + ind.atr.value", "_price < lowest(bar.h4.low[1], 5) - ind.atr.value");
        row("bar.h1.close - bar.h1.open > ind.atr.value", "bar.h1.open - bar.h1.close > ind.atr.value");
        row("_price < ind.bb.middle * 0.99", "_price > ind.bb.middle * 1.01");
        row("_price < min(bar.h1.open, bar.h1.close)", "_price > max(bar.h1.open, bar.h1.close)");
        row("ind.smc.trend == 1", "ind.smc.trend == -1");
        row("ind.smc.strong_low > 0", "ind.smc.strong_high > 0");
        row("_hour >= 8", "_hour >= 8");
    }

    void aRuleIsTurnedOver() {
        QFETCH(QString, rule);
        QFETCH(QString, opposite);
        const auto draft = mirrored(*loadPlaybook(buysWhen({rule.toStdString()})).playbook);
        VERIFY_OK(draft);
        QCOMPARE(QString::fromStdString(loadPlaybook(draft->text).playbook->rules[1].text()), opposite);
        QCOMPARE(joined(draft->doubts), "");
    }

    void theNewSideTradesAFallingMarketAsTheOldDidARisingOne_data() {
        QTest::addColumn<QString>("example");
        for (const char* example : {"trend-pullback", "re-entry", "scalper", "hold-broad", "hold-narrow"}) {
            QTest::newRow(example) << example;
        }
    }

    void theNewSideTradesAFallingMarketAsTheOldDidARisingOne() {
        QFETCH(QString, example);
        const std::string text = readPlaybook(sourcePath("resources/examples/" + example.toStdString() + ".json"));
        const auto draft = mirrored(*loadPlaybook(text).playbook);
        VERIFY_OK(draft);
        QCOMPARE(joined(draft->doubts), "");
        QCOMPARE(findingCodes(draft->text).empty(), findingCodes(text).empty());
        QCOMPARE(draft->pointer, "/phases/idle/transitions/1");
        const std::string shortOnly = *document::JsonEdit(draft->text).remove("/phases/idle/transitions/0").result();
        const sim::Report rising = backtest(text, wander(false));
        QVERIFY(rising.trades.size() >= 10);
        QCOMPARE(shapeOf(backtest(shortOnly, wander(true)), engine::Side::Sell), shapeOf(rising, engine::Side::Buy));
    }

    void aVariableWithASideGetsATwin() {
        const std::string text =
            buysWhen({"_hour == 3"}, {setVariable("swingLow", "bar.h1.low"), buy({member("sl", "var.swingLow - 1")})},
                     R"("variables": {"swingLow": {"type": "float"}})");
        const Loaded loaded = loadPlaybook(mirrored(*loadPlaybook(text).playbook).value().text);
        QVERIFY(loaded.playbook);
        QCOMPARE(loaded.playbook->phases.back().name, "short");
        QCOMPARE(loaded.playbook->variables.back().name, "swingHigh");
        const Transition& added = loaded.playbook->phases.front().transitions.back();
        QCOMPARE(std::get<actions::SetVariable>(added.actions.front()).value.text(), "bar.h1.high");
        QCOMPARE(added.entry()->stop.value_or(Formula()).text(), "var.swingHigh + 1");
    }

    void whatHasNoOppositeIsPointedOut() {
        const auto draft = mirrored(*loadPlaybook(buysWhen({"_price > 2400"}, {buy({member("sl", "2300")})})).playbook);
        VERIFY_OK(draft);
        QCOMPARE(draft->doubts.size(), 2U);
        VERIFY_CONTAINS(draft->doubts[0], "_price < 2400");
        VERIFY_CONTAINS(draft->doubts[1], "2300");
        VERIFY_CONTAINS(causeOf(mirrored(*loadPlaybook(draft->text).playbook)), "already buys and sells");
        VERIFY_CONTAINS(causeOf(mirrored(*loadPlaybook(buysWhen({"_hour == 3"}, {})).playbook)), "No rule or order");
    }

    void startingHalfWayIsPointedOut() {
        const Loaded loaded = loadPlaybook(readPlaybook(sourcePath("resources/examples/re-entry.json")));
        const auto draft = mirrored(*loaded.playbook, "/phases/wait_pullback/transitions/0");
        VERIFY_OK(draft);
        VERIFY_CONTAINS(joined(draft->doubts), "The way into \"wait_pullback\" has a side");
    }

    void anyTransitionCanBeMirrored_data() { addEveryPlaybook(); }

    void anyTransitionCanBeMirrored() {
        QFETCH(QString, path);
        const Loaded loaded = loadPlaybook(readPlaybook(path.toStdString()));
        QVERIFY(loaded.playbook);
        for (const Phase& phase : loaded.playbook->phases) {
            for (const Transition& transition : phase.transitions) {
                const auto draft = mirrored(*loaded.playbook, loaded.document->pointerTo(transition.span));
                VERIFY_OK(draft);
                const Loaded after = loadPlaybook(draft->text);
                QVERIFY2(after.playbook, findingCodes(draft->text).c_str());
                QVERIFY(document::findNode(after.document->root(), draft->pointer) != nullptr);
            }
        }
    }

    void wordsKeepTheirCase() {
        QCOMPARE(oppositeWords("BUY the Dip: wait_long, swingLow, below, belong"),
                 "SELL the Rally: wait_short, swingHigh, above, belong");
    }
};

GLASSBOX_TEST(RefactorTest)
GLASSBOX_TEST(MirrorTest)
#include "refactor_test.moc"
