#include "core/workspace/examples.h"
#include "core/workspace/playbooks.h"
#include "tests/support/folder.h"
#include "tests/support/random_runs.h"
#include "tests/support/test.h"

#include <QDirIterator>

#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

using namespace gb;
using namespace gb::test;
using Json = nlohmann::json;

namespace {

const Json& schemaJson() {
    static const Json json = Json::parse(readFile(sourcePath("resources/schemas/playbook-v1.schema.json")));
    return json;
}

bool fitsSchema(const Json& playbook) {
    static valijson::Schema schema;
    static valijson::Validator validator;
    [[maybe_unused]] static const bool parsed = [] {
        valijson::SchemaParser().populateSchema(valijson::adapters::NlohmannJsonAdapter(schemaJson()), schema);
        return true;
    }();
    return validator.validate(schema, valijson::adapters::NlohmannJsonAdapter(playbook), nullptr);
}

/// It has every key that the loader knows.
Json fullPlaybook() {
    const std::string condition =
        allOf({anyOf({R"({"left": "ind.x.value", "operator": ">", "right": 1, "description": "d"})"})});
    const Pieces actions{
        setVariable("v", "1"), closeTrade, R"({"log": "text"})",
        buy({member("lot", "1"), member("tp", "9"), member("stop", "5")}),
        sell({member("sl", "9"), member("limit", "5"), R"("risk_pct": 1, "expires": {"bars": 2, "timeframe": "H1"})"})};
    const Pieces rules{R"({"name": "a", "once": true, "continuous": false, "when": {}, "modify_sl": {"expr": 1}})",
                       R"({"name": "b", "when": {}, "modify_tp": {"expr": 1}})",
                       R"({"name": "c", "when": {}, "trail_sl": {"distance": {"expr": 1}, "step": {"expr": 1}}})",
                       R"({"name": "d", "when": {}, "partial_close": {"pct": 50}})"};
    return Json::parse(
               playbookJson(
                   {phase(
                       "idle", {transition("idle", condition, actions, R"("priority": 1, "emergency": true)")},
                       {management(rules), thenIdle,
                        R"("description": "d", "timeout": {"bars": 1, "timeframe": "H1", "to": "idle", "close": true})",
                        R"("hold_rules": [{"name": "h", "when": {}, "warn_after": 1, "expire_after": 2}])"})},
                   {R"("indicators": [{"id": "x", "name": "RSI", "timeframe": "H1", "params": {}}])",
                    R"("description": "d", "symbols": ["XAUUSD"], "autonomy": "full_auto", "initial_phase": "idle", "ui": {}, "variables": {"v": {"type": "int", "default": 1}})",
                    R"("risk": {"max_lot": 1, "max_daily_trades": 1, "max_drawdown_pct": 1, "max_open_positions": 1})"}))
        .patch(Json::parse(
            R"([{"op": "add", "path": "/risk/circuit_breaker", "value": {"max_consecutive_losses": 1, "max_errors": 1, "cooldown_minutes": 1}}])"));
}

void collectPointers(const Json& value, const Json::json_pointer& at, std::vector<Json::json_pointer>& pointers) {
    for (const auto& item : value.items()) {
        pointers.push_back(at / item.key());
        if (item.value().is_structured()) {
            collectPointers(item.value(), at / item.key(), pointers);
        }
    }
}

/// The schema cannot know names, nor that one member needs another's value.
bool shapeIsWrong(const Json& playbook) {
    return std::ranges::any_of(loadPlaybook(playbook.dump()).findings, [](const document::Finding& finding) {
        return finding.severity == document::Severity::Error &&
               (finding.code == "bad-value" || finding.code == "unknown-indicator");
    });
}

} // namespace

class SchemaTest : public QObject {
    Q_OBJECT

private slots:
    void theExamplesAndTheRealPlaybooksFit() {
        for (const workspace::Example& example : workspace::examples()) {
            QVERIFY2(fitsSchema(Json::parse(readFile(example.path))), example.id.c_str());
        }
        SKIP_WITHOUT_SHARED();
        for (QDirIterator files(QString::fromStdString(sharedPath("data/playbooks")), QDir::Files); files.hasNext();) {
            const std::string path = files.next().toStdString();
            QVERIFY2(fitsSchema(Json::parse(readFile(path))), path.c_str());
        }
    }

    void itNamesExactlyTheCatalogsIndicators() {
        QCOMPARE(schemaJson()["definitions"]["indicator"]["properties"]["name"]["anyOf"][0]["enum"].get<Pieces>(),
                 indicators::indicatorNames());
    }

    void itAndTheLoaderKnowTheSameKeys() {
        const Json playbook = fullPlaybook();
        for (const document::Finding& finding : loadPlaybook(playbook.dump()).findings) {
            QVERIFY2(finding.severity == document::Severity::Warning && finding.code != "unknown-key",
                     finding.cause.c_str());
        }
        std::vector<Json::json_pointer> pointers;
        collectPointers(schemaJson(), Json::json_pointer(), pointers);
        for (const Json::json_pointer& pointer : pointers) {
            if (!pointer.parent_pointer().empty() && pointer.parent_pointer().back() == "properties") {
                VERIFY_CONTAINS(playbook.dump(), '"' + pointer.back() + "\":");
            }
        }
    }

    void itAndTheLoaderAgreeOnEveryValueOfEveryKey() {
        const Json playbook = fullPlaybook();
        std::vector<Json::json_pointer> pointers;
        collectPointers(playbook, Json::json_pointer(), pointers);
        QVERIFY(pointers.size() > 100);
        for (const Json::json_pointer& pointer : pointers) {
            for (const Json& value :
                 {Json(), Json(-1), Json(0), Json(0.5), Json(2e9), Json(true), Json::array({7}), Json::object()}) {
                Json changed = playbook;
                changed[pointer] = value;
                const bool needsAnotherMember = pointer.back() == "evaluate_on" && value.is_null();
                QVERIFY2(needsAnotherMember || fitsSchema(changed) != shapeIsWrong(changed),
                         (pointer.to_string() + " = " + value.dump()).c_str());
            }
        }
    }
};

GLASSBOX_TEST(SchemaTest)
#include "schema_test.moc"
