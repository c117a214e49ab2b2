#include "core/ai/skills.h"
#include "core/base/strings.h"
#include "core/document/edit.h"
#include "core/indicators/catalog.h"
#include "core/workspace/backtest.h"
#include "core/workspace/playbooks.h"
#include "tests/support/folder.h"
#include "tests/support/test.h"

#include <QRegularExpression>

#include <fmt/core.h>

using namespace gb;
using namespace gb::test;

namespace {

QString skillPageOf(const std::string& name) {
    return QString::fromStdString(readFile(sourcePath("resources/skills/" + name + ".md")));
}

QStringList capturedInPage(const QString& page, const QString& pattern) {
    QStringList found;
    for (const auto& match : QRegularExpression(pattern).globalMatch(page)) {
        found << match.captured(1);
    }
    return found;
}

std::vector<std::string> allSkillPages() {
    std::vector<std::string> names = indicators::indicatorNames();
    names.insert(names.end(), {"_combinations", "_template"});
    return names;
}

/// As `_template.md` describes an excerpt.
std::string playbookAround(const std::string& example) {
    const document::JsonEdit excerpt(example);
    if (excerpt.find("/phases") != nullptr) {
        return example;
    }
    document::JsonEdit whole("{\"$schema\": \"playbook-v1\", \"id\": \"excerpt\", \"name\": \"Excerpt\", \"phases\": "
                             "{\"idle\": {\"evaluate_on\": [\"M15\"]}, \"in_trade\": {\"evaluate_on\": [\"M15\"], "
                             "\"on_trade_closed\": {\"to\": \"idle\"}}}}");
    for (const document::Node& part : excerpt.document().root().children) {
        const std::string parent = part.key == "indicators" || part.key == "variables" ? "/"
                                   : part.key == "transitions"                         ? "/phases/idle/"
                                                                                       : "/phases/in_trade/";
        whole.set(parent + part.key, excerpt.sourceOf("/" + part.key));
    }
    return whole.result().value_or("");
}

} // namespace

class SkillsTest : public QObject {
    Q_OBJECT

private slots:
    void everyIndicatorHasAPageThatNamesItsParametersAndOutputs() {
        const QStringList sections{"Overview",     "When to Use", "Parameters Guide",      "Patterns",
                                   "Combinations", "Pitfalls",    "XAUUSD-Specific Tuning"};
        QCOMPARE(capturedInPage(skillPageOf("_template"), "\n## (.+)"), sections);
        for (const indicators::IndicatorSpec* indicator : indicators::catalog()) {
            const std::string name(indicator->name);
            const QString page = skillPageOf(name);
            QVERIFY2(capturedInPage(page, "\n## (.+)") == sections, name.c_str());
            for (const std::string& output : indicator->outputNames()) {
                VERIFY_CONTAINS(page.toStdString(), "`" + output + "`");
            }
            for (const indicators::ParamSpec& param : indicator->params) {
                const std::string usual =
                    param.kind == indicators::ParamKind::Choice
                        ? fmt::format("`{}`", param.choices.at(static_cast<std::size_t>(param.defaultValue)))
                    : param.kind == indicators::ParamKind::Flag ? fmt::format("{}", param.defaultValue != 0)
                                                                : fmt::format("{}", param.defaultValue);
                VERIFY_CONTAINS(page.simplified().toStdString(), fmt::format("`{}` ({})", param.name, usual));
            }
            VERIFY_CONTAINS(ai::skillsText({name}), page.toStdString());
        }
    }

    void everyExampleLintsCleanAndTrades() {
        const auto data = workspace::loadData({.demo = true}, {"XAUUSD"}).value();
        for (const std::string& name : allSkillPages()) {
            const QStringList examples = capturedInPage(skillPageOf(name), "(?s)```json\n(.*?)```");
            QVERIFY2(!examples.empty(), name.c_str());
            for (const QString& example : examples) {
                const playbook::Loaded loaded = workspace::loadPlaybook(playbookAround(example.toStdString()), name);
                QVERIFY2(loaded.findings.empty(),
                         loaded.findings.empty() ? "" : (name + ": " + loaded.findings.front().message()).c_str());
                const auto run = workspace::runLoaded({}, loaded, data);
                VERIFY_OK(run);
                QVERIFY2(!run->report.trades.empty(), name.c_str());
            }
        }
    }

    void keywordsMatchWholeWords_data() {
        QTest::addColumn<QString>("description");
        QTest::addColumn<QString>("skills");
        const auto row = [](const char* description, const char* skills) {
            QTest::newRow(description) << description << skills;
        };
        row("Smart money structure on H4, and RSI under 35 in the OTE zone", "SMC_Structure, RSI, ATR");
        row("The problem: a small remote boss notes the demand for a robbery", "ATR");
        row("ATR stops, OB/FVG entries", "ATR, OB_FVG");
        row("order-blocks and\nEMAs", "OB_FVG, EMA, ATR");
        row("EMA200 with h1_rsi14", "EMA, RSI, ATR");
        row("an exponential moving average", "EMA, ATR");
        row("Moving Average Convergence Divergence", "MACD, ATR");
        row("a moving average", "SMA, ATR");
        row("MACD 4C, rsi_kernel and Will%R", "MACD_4C, RSI_Kernel, WilliamsR, ATR");
        row("用RSI做多, obéir", "RSI, ATR");
    }
    void keywordsMatchWholeWords() {
        QFETCH(const QString, description);
        QTEST(QString::fromStdString(joined(ai::skillsForDescription(description.toStdString()))), "skills");
    }

    void eachKeywordFindsItsOwnPage() {
        for (const std::string& name : indicators::indicatorNames()) {
            const QStringList keywords = capturedInPage(skillPageOf(name), "\nKeywords: (.+)").value(0).split(", ");
            for (const QString& keyword : keywords + QStringList(name.c_str())) {
                QCOMPARE(ai::skillsForDescription(keyword.toStdString()), ai::skillsForIndicators({name}));
            }
        }
    }

    void atrAndTheCombinationsAreAlwaysAddedAndTheTextIsStable() {
        QCOMPARE(joined(ai::skillsForIndicators({"rsi", "Nonsense", "RSI"})), "RSI, ATR");
        const std::string text = ai::skillsText(ai::skillsForDescription(""));
        QCOMPARE(text, (skillPageOf("ATR") + "\n" + skillPageOf("_combinations")).toStdString());
        QCOMPARE(ai::skillsText({"RSI", "ATR", "EMA"}), ai::skillsText({"EMA", "RSI", "ATR"}));
    }
};

GLASSBOX_TEST(SkillsTest)
#include "skills_test.moc"
