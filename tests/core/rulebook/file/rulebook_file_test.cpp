#include "core/document/pointer.h"
#include "core/document/yaml_edit.h"
#include "core/rulebook/keys.h"
#include "core/workspace/examples.h"
#include "core/workspace/lint.h"
#include "core/workspace/rulebooks.h"
#include "tests/support/folder.h"
#include "tests/support/test.h"

#include <QStringEncoder>

#include <rapidcheck.h>

namespace gb::rulebook {
namespace {

Loaded rulesFrom(const std::string& yaml) {
    return workspace::loadRulebook(yaml, "rules.yaml");
}

std::string exampleRulesText() {
    return test::readFile(workspace::exampleRulebooks().front().path);
}

/// Every key that holds a value, by its pointer.
void gatherValues(const Key& section, const std::string& pointer, std::map<std::string, std::string>& values) {
    for (const Key& key : section.members) {
        if (key.as<holds::Section>() != nullptr) {
            gatherValues(key, document::childPointer(pointer, key.name), values);
        } else {
            values[document::childPointer(pointer, key.name)] = key.spelt();
        }
    }
}

std::map<std::string, std::string> valuesOf(Rules rules) {
    std::map<std::string, std::string> values;
    gatherValues(keysOf(rules), {}, values);
    return values;
}

} // namespace

class RulebookFileTest : public QObject {
    Q_OBJECT

private slots:
    void theSpecifiedFileHoldsTheDefaults() {
        SKIP_WITHOUT_SHARED();
        const auto loaded = workspace::openRulebook(test::sharedPath("spec/active_rules.yaml"));
        VERIFY_OK(loaded);
        QVERIFY(loaded->findings.empty());
        QCOMPARE(titleOf(*loaded->rulebook), "ICT 2022 Model - NY Session Only");
        QVERIFY(Rules{.meta = loaded->rulebook->meta} == *loaded->rulebook);
        QCOMPARE(loaded->rulebook->windowClocks.size(), 2U);
    }

    void theExampleIsClean() {
        const auto result = workspace::lint({workspace::exampleRulebooks().front().path});
        VERIFY_OK(result);
        QVERIFY(result->loaded.findings.empty());
        QVERIFY(workspace::isRulebookText(exampleRulesText()));
        QVERIFY(!workspace::isRulebookText(test::readFile(workspace::examples().front().path)));
    }

    void readsWhatPeopleType() {
        const Loaded loaded = rulesFrom("Bias: {TimeFrame: 4h, method: COMBINED}\n"
                                        "environment:\n"
                                        "  killzones:\n"
                                        "    allowed:\n"
                                        "    - london\n"
                                        "    - New York\n"
                                        "    asia: &night {start: 7:30 pm, end: 24:00}\n"
                                        "  news_filter: {enabled: No, impact_levels: medium}\n"
                                        "  silverbullet:\n"
                                        "    windows:\n"
                                        "      - start: 10:00 # unquoted\n"
                                        "        end: 11:00:00\n"
                                        "        timezone: europe/london\n"
                                        "      - *night\n"
                                        "levels:\n"
                                        "risk: {risk_per_trade: 0.7%, min_rr: '1.5'}\n"
                                        "entry_models: {ote: {fib_range: [.8, .6]}}\n");
        QVERIFY2(loaded.findings.empty(), loaded.findings.empty() ? "" : loaded.findings[0].message().c_str());
        Rules expected;
        expected.bias = {Timeframe::H4, BiasMethod::Combined};
        expected.environment.killZones.allowed = {false, true, true};
        expected.environment.killZones.hours[0] = {19 * 60 + 30, 0};
        expected.environment.news = {false, 60, {false, true, false}};
        expected.environment.silverBullet.windows = {{{600, 660}, "Europe/London"}, {{19 * 60 + 30, 0}}};
        expected.risk = {.minRewardToRisk = 1.5, .riskPerTrade = 0.007};
        expected.models.fibRange = {0.6, 0.8};
        QVERIFY(expected == *loaded.rulebook);
        QCOMPARE(loaded.rulebook->windowClocks[0].name(), "Europe/London");
    }

    void readsItHoweverItWasSaved() {
        const test::Folder folder;
        const QString text = QString::fromStdString(exampleRulesText() + "patterns:\n  swing_bars: 0");
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            for (const char* lineEnd : {"\n", "\r\n", "\r"}) {
                QStringEncoder encoder(encoding, QStringConverter::Flag::WriteBom);
                const QByteArray bytes = encoder(QString(text).replace("\n", lineEnd));
                const auto loaded = workspace::openRulebook(folder.write("rules.yaml", bytes.toStdString()));
                VERIFY_OK(loaded);
                QVERIFY(valuesOf(*loaded->asRead) == valuesOf(*rulesFrom(exampleRulesText()).rulebook));
                QCOMPARE(loaded->findings.size(), 1U);
                QCOMPARE(loaded->findings[0].start.line, text.count(u'\n') + 1);
                QCOMPARE(loaded->findings[0].start.column, 15);
            }
        }
    }

    void tellsWhatIsWrongAndWhere_data() {
        QTest::addColumn<QString>("yaml");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* yaml, int line, const char* code, const char* words) {
            QTest::newRow(words) << yaml << line << code << words;
        };
        row("# nothing\n", 1, "bad-value", "is empty");
        row("time,open\n1,2\n", 1, "bad-value", "no rulebook");
        row("risk:\n  min_rr: 2\n   max_rr: 5\n", 3, "syntax", "not valid YAML");
        row("risk:\n\tmin_rr: 2\n", 2, "syntax", "with a tab");
        row("meta:\n  version: \042one\nrisk:\n", 2, "syntax", "never closed");
        row("entry_models:\n  ote:\n    fib_range: [0.6, 0.7\nrisk:\n  min_rr: 2\n", 3, "syntax", "bracket");
        row("risk:\n---\nbias:\n", 3, "syntax", "second document");
        row("risk: &a\n  min_rr: *a\n", 2, "syntax", "alias");
        row("risk:\n  min_rr: 2\n  MIN_RR: 3\n", 3, "bad-value", "twice");
        row("risk:\n  risk_per_trad: 0.01\n", 2, "unknown-key", "risk_per_trade");
        row("risk:\nmin_rr: 3\n", 2, "unknown-key", "belongs under risk");
        row("meta:\n  risk:\n    min_rr: 3\n", 2, "unknown-key", "belongs at the top");
        row("risk:\n  min_rr:3\n", 2, "bad-value", "a colon and a space");
        row("risk:\n  min_rr:\n  max_rr: 4\n", 2, "bad-value", "has no value");
        row("risk:\n  risk_per_trade: 1\n", 2, "bad-value", "0.01 is 1%");
        row("risk:\n  min_rr: 2,5\n", 2, "bad-value", "decimal point");
        row("risk:\n  max_rr: 1\n", 2, "bad-value", "no entry could pass");
        row("risk:\n  max_open_positions: 1.5\n", 2, "bad-value", "whole number");
        row("bias:\n  method: structur\n", 2, "bad-value", "structure, displacement");
        row("levels:\n  track_pdh_pdl: maybe\n", 2, "bad-value", "true or false");
        row("levels:\n  day_end: 1020\n", 2, "bad-value", "hours and minutes");
        row("environment:\n killzones:\n  allowed:\n  - ASIA\n  - TOKYO\n", 5, "bad-value", "TOKYO");
        row("environment:\n killzones:\n  london: {end: 2:00}\n", 3, "bad-value", "start and end at");
        row("environment:\n silverbullet:\n  windows:\n  - start: 9:00\n", 4, "bad-value", "lacks its start");
        row("environment:\n silverbullet:\n  windows:\n  - {start: 9:00, end: 9:30, timezone: Lundon}\n", 4,
            "bad-value", "Europe/London");
        row("entry_models:\n  ote:\n    fib_range: [0,62, 0,79]\n", 3, "bad-value", "two shares");
    }
    void tellsWhatIsWrongAndWhere() {
        QFETCH(QString, yaml);
        QFETCH(int, line);
        QFETCH(QString, code);
        QFETCH(QString, words);
        const Loaded loaded = rulesFrom(yaml.toStdString());
        QVERIFY(!loaded.rulebook);
        VERIFY_CONTAINS(loaded.findings.at(0).message(), words.toStdString());
        QCOMPARE(loaded.findings.size(), 1U);
        QCOMPARE(loaded.findings[0].start.line, line);
        QCOMPARE(loaded.findings[0].code, code.toStdString());
    }

    void warnsOfWhatRunsButIsHardlyMeant() {
        const Loaded loaded = rulesFrom("meta: {author: me}\n"
                                        "environment: {killzones: {allowed: []}, silverbullet: {enabled: off}}\n"
                                        "entry_models: {silverbullet: {enabled: true}, ote: {priority: 1}}\n"
                                        "risk: {risk_per_trade: 0.1}\n");
        QVERIFY(loaded.rulebook);
        std::vector<std::string_view> found;
        std::ranges::transform(loaded.findings, std::back_inserter(found), &document::Finding::code);
        QVERIFY((found ==
                 std::vector<std::string_view>{"unknown-key", "never-go", "idle-model", "same-priority", "high-risk"}));
    }

    void anEditChangesOnlyItsValue() {
        using document::withoutYamlItem;
        using document::withYamlValue;
        const std::string text = "# top\r\nRisk:  # why\r\n    min_rr: 2 # least\r\n# end\r\nbias:\r\n";
        QCOMPARE(withYamlValue(text, "/risk/min_rr", "2.5").value(),
                 "# top\r\nRisk:  # why\r\n    min_rr: 2.5 # least\r\n# end\r\nbias:\r\n");
        QCOMPARE(withYamlValue(text, "/risk/max_rr", "4").value(),
                 "# top\r\nRisk:  # why\r\n    min_rr: 2 # least\r\n    max_rr: 4\r\n# end\r\nbias:\r\n");
        QCOMPARE(withYamlValue(text, "/bias/a/-/b", "1").value(), text + "    a:\r\n        - b: 1\r\n");
        QCOMPARE(withYamlValue("# only\n", "/a/b", "1").value(), "# only\n\na:\n  b: 1");
        QCOMPARE(withYamlValue("a: {b: 1} # c", "/a/d/e", "2").value(), "a: {b: 1, d: {e: 2}} # c");
        QCOMPARE(withYamlValue("a: # c\nb: 1", "/a", "2").value(), "a: 2 # c\nb: 1");
        QCOMPARE(withYamlValue("a:\n- x # one\nb: 1", "/a/-", "y").value(), "a:\n- x # one\n- y\nb: 1");
        QCOMPARE(withYamlValue("a: >\n  x\n  y\nb: 1", "/a", "z").value(), "a: z\nb: 1");
        QCOMPARE(withoutYamlItem("a: [x, y] # c", "/a/0").value(), "a: [y] # c");
        QCOMPARE(withoutYamlItem("a: [x, y] # c", "/a/1").value(), "a: [x] # c");
        QCOMPARE(withoutYamlItem("a: # c\n  - x: 1\n    y: 2\nb: 1", "/a/0").value(), "a: [] # c\nb: 1");
        QVERIFY(!withYamlValue("a: &n {x: 1}\nb: *n", "/b/x", "2"));
    }

    void anyKeysCanBeSetInAnyOrder() {
        const Rules wanted = *rulesFrom(exampleRulesText()).rulebook;
        const auto values = valuesOf(wanted);
        const std::vector<std::pair<std::string, std::string>> all(values.begin(), values.end());
        QVERIFY(rc::check([&] {
            std::string text = *rc::gen::element<std::string>(
                "meta: {}", "# mine\r\nrisk:\r\n", "environment:\n killzones:\n  allowed:\n  - ASIA\n", "{bias: }");
            for (const auto& edit :
                 *rc::gen::container<std::vector<std::pair<std::string, std::string>>>(6, rc::gen::elementOf(all))) {
                text = document::withYamlValue(text, edit.first, edit.second).value();
                RC_ASSERT(valuesOf(*rulesFrom(text).asRead).at(edit.first) == edit.second);
            }
        }));
    }

    void damageIsFoundInsideTheText() {
        const std::string example = exampleRulesText();
        QVERIFY(rc::check([&] {
            std::string text = example.substr(0, *rc::gen::inRange<std::size_t>(1, example.size()));
            for (int round = 0; round < 3; ++round) {
                text[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, text.size()))] =
                    *rc::gen::elementOf(std::string("[]{},:-?&*!|>'\x22#%\n\r\t \\~"));
            }
            const Loaded loaded = rulesFrom(text);
            RC_ASSERT((loaded.rulebook != nullptr) != document::errorsAsProblem(loaded.findings, {}).has_value());
            for (const document::Finding& finding : loaded.findings) {
                RC_ASSERT(finding.span.begin <= finding.span.end);
                RC_ASSERT(finding.span.end <= text.size());
            }
        }));
    }
};

GLASSBOX_TEST(RulebookFileTest)

} // namespace gb::rulebook

#include "rulebook_file_test.moc"
