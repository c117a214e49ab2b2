#include "core/document/json.h"
#include "tests/support/random_runs.h"
#include "tests/support/test.h"

#include <fmt/core.h>
#include <rapidcheck.h>

using namespace gb;
using namespace gb::test;

namespace {

std::vector<document::Finding> errorsOf(const std::string& json) {
    auto findings = loadPlaybook(json).findings;
    std::erase_if(findings,
                  [](const document::Finding& finding) { return finding.severity != document::Severity::Error; });
    return findings;
}

std::string withAction(const std::string& action) {
    return playbookJson({phase("idle", {atHour(1, "idle", {action})})});
}

std::string withMember(const std::string& topLevel) {
    return playbookJson({phase("idle", {})}, {topLevel});
}

std::string withIndicator(const std::string& members) {
    return withMember(R"("indicators": [{"id": "x", "timeframe": "H1", )" + members + "}]");
}

void collect(const document::Node& node, std::vector<document::Span>& spans) {
    spans.push_back(node.span);
    for (const document::Node& child : node.children) {
        collect(child, spans);
    }
}

} // namespace

class LoadTest : public QObject {
    Q_OBJECT

private slots:
    void eachErrorPointsAtItsText() {
        struct Case {
            std::string json;
            std::string_view code;
            std::string text;
        };
        for (const auto& [json, code, text] : std::vector<Case>{
                 {"[]", "bad-value", "[]"},
                 {playbookJson({phase("start", {})}), "unknown-phase", R"("phases")"},
                 {playbookJson({phase("idle", {atHour(1, "idel")})}), "unknown-phase", R"("idel")"},
                 {playbookJson({phase("idle", {}, {R"("timeout": {"bars": 0, "timeframe": "H1", "to": "idle"})"})}),
                  "bad-value", "0"},
                 {playbookJson({R"("idle": {"evaluate_on": ["H2"]})"}), "bad-value", R"("H2")"},
                 {playbookJson({phase("idle", {transition("idle", allOf({"_price crosses_above bar.h1.high"}))})}),
                  "bad-value", "_price"},
                 {playbookJson({phase("idle", {transition("idle", allOf({"_price == 'long'"}))})}), "bad-value",
                  R"("==")"},
                 {playbookJson({phase("idle", {transition("idle", allOf({"clock('Mars') > 1"}))})}),
                  "unknown-reference", "'Mars'"},
                 {withIndicator(R"("name": "RIS")"), "unknown-indicator", R"("RIS")"},
                 {withIndicator(R"("name": "RSI", "params": {"period": 100001})"), "bad-value", "100001"},
                 {withIndicator(R"("name": "RSI", "params": {"period": 5, "length": 6})"), "bad-value", R"("length")"},
                 {withIndicator(R"("name": "RSI"}, {"id": "x", "timeframe": "H1", "name": "ATR")"), "bad-value",
                  R"("x")"},
                 {withMember(R"("risk": {"max_lot": "0.1"})"), "bad-value", R"("0.1")"},
                 {withMember(R"("variables": {"initial_sl": {"type": "string"}})"), "bad-value", R"("initial_sl")"},
                 {withAction(buy({member("stop_loss", "1")})), "bad-value", R"("stop_loss")"},
                 {withAction(buy({R"("sl": 50)"})), "bad-value", "50"},
                 {withAction(buy({R"("risk_pct": 1)"})), "bad-value", R"("risk_pct")"},
                 {withAction(buy({member("limit", "1"), member("stop", "2")})), "bad-value", R"("stop")"},
                 {withAction(buy({member("sl", "_price - 2 % 3")})), "syntax", "%"},
                 {withAction(setVariable("nowhere", "1")), "unknown-reference", R"("nowhere")"},
                 {withAction(R"({"log": "a", "close_trade": true})"), "bad-value", R"("close_trade")"},
                 {withAction("{}"), "bad-value", "{"}}) {
            const auto errors = errorsOf(json);
            QVERIFY2(errors.size() == 1 && errors[0].code == code && !errors[0].remedy.empty(), json.c_str());
            QCOMPARE(json.substr(errors[0].span.begin, errors[0].span.end - errors[0].span.begin), text);
        }
    }

    void allErrorsComeAtOnceAndTheirFixesMendThem() {
        std::string json = playbookJson(
            {phase("idle", {transition("idel", allOf({"ind.rsi.vlaue > _prcie"}), {setVariable("cuont", "1")})})},
            {R"("indicators": [{"id": "rsi", "name": "RSI", "timeframe": "h1"}])",
             R"("variables": {"count": {"type": "int"}})"});
        auto findings = loadPlaybook(json).findings;
        QCOMPARE(findings.size(), 4U);
        QCOMPARE(findings[1].pointer, "/phases/idle/transitions/0/conditions/rules/0/left");
        QCOMPARE(findings[1].remedy, R"(Did you mean "value"?)");
        std::ranges::reverse(findings);
        for (const document::Finding& finding : findings) {
            json.replace(finding.span.begin, finding.span.end - finding.span.begin, finding.replacement.value());
        }
        QVERIFY(errorsOf(json).empty());
    }

    void takesWhatOtherToolsWrite() {
        const std::string rule = R"({"left": "var.side", "operator": "==", "right": 1, "description": null})";
        const std::string action =
            R"({"set_var": null, "expr": null, "close_trade": false, "log": null, "open_trade": {"direction": "buy", "lot": {"expr": 0.1}, "tp": null}})";
        const auto loaded = loadPlaybook(playbookJson(
            {phase("idle", {transition("idle", allOf({rule}), {action})}, {R"("timeout": null)"})},
            {R"("variables": {"side": {"type": "string", "default": null}})", R"("risk": null)", R"("ui": {"x": 1})"}));
        QVERIFY(loaded.playbook);
        QCOMPARE(loaded.playbook->risk.maxDailyTrades, 5);
        QCOMPARE(loaded.playbook->symbols, Pieces{"XAUUSD"});
    }

    void namesTheLimitThatIsPassed() {
        Pieces phases{phase("idle", {})};
        while (phases.size() < 1'000) {
            phases.push_back(phase(std::to_string(phases.size()), {}));
        }
        QVERIFY(errorsOf(playbookJson(phases)).empty());
        phases.push_back(phase("more", {}));
        VERIFY_CONTAINS(errorsOf(playbookJson(phases)).at(0).cause, "1,000");

        std::string indicators = R"("name": "ATR")";
        for (int id = 0; id < 500; ++id) {
            indicators += fmt::format("}}, {{\"id\": \"{}\", \"timeframe\": \"H1\", \"name\": \"ATR\"", id);
        }
        VERIFY_CONTAINS(errorsOf(withIndicator(indicators)).at(0).cause, "500");
    }

    void anyValueAnywhereIsEitherRunOrReported() {
        QVERIFY(rc::check([](std::uint64_t seed) {
            RandomRun random(seed);
            std::vector<document::Span> spans;
            collect(loadPlaybook(random.playbook).document->root(), spans);
            for (int attempt = 0; attempt < 10; ++attempt) {
                const document::Span span =
                    spans[static_cast<std::size_t>(random.dice.between(0, static_cast<int>(spans.size()) - 1))];
                const std::string json = std::string(random.playbook)
                                             .replace(span.begin, span.end - span.begin,
                                                      random.dice.oneOf({"null", "[]", "{}", "[1]", "-1", "1e300",
                                                                         "true", R"("")", R"("x")"}));
                const playbook::Loaded loaded = loadPlaybook(json);
                RC_ASSERT((loaded.playbook == nullptr) == document::errorsAsProblem(loaded.findings, "").has_value());
                if (loaded.playbook) {
                    RC_ASSERT(sim::simulate(scenarioOf(json, random.markets)).has_value());
                }
            }
        }));
    }
};

GLASSBOX_TEST(LoadTest)
#include "load_test.moc"
