#include "core/document/json.h"
#include "core/workspace/backtest.h"
#include "core/workspace/examples.h"
#include "core/workspace/lint.h"
#include "tests/support/builders.h"
#include "tests/support/folder.h"
#include "tests/support/test.h"

#include <QDir>
#include <QRegularExpression>

using namespace gb;
using namespace gb::test;

namespace {

workspace::DataRequest realGold() {
    return {.files = {{sharedPath("data/bars/XAUUSD_M5_2025.csv")}}, .zone = "Europe/Athens"};
}

/// The first group of each match in one of the repository's files.
QStringList matchesIn(const std::string& file, const QString& pattern) {
    QStringList found;
    for (auto matches = QRegularExpression(pattern, QRegularExpression::DotMatchesEverythingOption)
                            .globalMatch(QString::fromStdString(readFile(sourcePath(file))));
         matches.hasNext();) {
        found << matches.next().captured(1);
    }
    return found;
}

} // namespace

/// The playbooks and pages that ship, and the real playbooks that users bring.
class ShippedTest : public QObject {
    Q_OBJECT

private slots:
    void everyExampleIsSoundAndTradesOnTheDemoMarket() {
        QCOMPARE(workspace::examples().front().id, "trend-pullback");
        for (const workspace::Example& example : workspace::examples()) {
            const auto backtest = workspace::runBacktest({.playbookPath = example.path, .data = {.demo = true}});
            VERIFY_OK(backtest);
            QVERIFY2((*backtest)->lintWarnings.size() == (example.id == "hold-broad" ? 1U : 0U), example.id.c_str());
            QVERIFY2((*backtest)->report.trades.size() > 30 && !(*backtest)->report.drawdownReached,
                     example.id.c_str());
            VERIFY_CONTAINS((*backtest)->report.notices.at(0), "Synthetic");
        }
    }

    void onRealBarsTheBroadHoldRuleIsFlaggedAndTheNarrowOneIsNot() {
        SKIP_WITHOUT_SHARED();
        const auto broad = workspace::lint({":/examples/hold-broad.json", realGold()}).value();
        QCOMPARE(broad.loaded.findings.back().code, "binding-hold-rule");
        QVERIFY(broad.measured->holds.total.truePercent().value() > 50);
        const auto narrow = workspace::lint({":/examples/hold-narrow.json", realGold()}).value();
        QVERIFY(narrow.loaded.findings.empty());
        QVERIFY(narrow.measured->holds.total.blocked > 0 && narrow.measured->holds.total.bindingPercent().value() < 20);
    }

    void realPlaybooksLoadSaveBackWholeAndRun() {
        SKIP_WITHOUT_SHARED();
        Pieces paths{sharedPath("spec/smc-ote-gold-swing.json")};
        for (const QFileInfo& file :
             QDir(QString::fromStdString(sharedPath("data/playbooks"))).entryInfoList(QDir::Files)) {
            paths.push_back(file.filePath().toStdString());
        }
        QVERIFY(paths.size() > 10);
        for (const std::string& path : paths) {
            const auto backtest = workspace::runBacktest({.playbookPath = path, .data = realGold()});
            VERIFY_OK(backtest);
            QVERIFY2((*backtest)->report.trades.empty() != (*backtest)->whyNoTrade.empty(), path.c_str());
            const playbook::Loaded saved = loadPlaybook(workspace::formattedPlaybook(path).value());
            QVERIFY2(document::sameContent(saved.document->root(), (*backtest)->playbook->document->root()),
                     path.c_str());
        }
    }

    void theManualsPlaybookIsSound() {
        const playbook::Loaded loaded =
            loadPlaybook(matchesIn("docs/playbooks.md", "```json\n(.*?)```").at(0).toStdString());
        QVERIFY2(loaded.findings.empty(), loaded.findings.empty() ? "" : loaded.findings.front().cause.c_str());
    }

    void theManualHasEveryLintCodeAndName() {
        const QString constant = "string_view \\w+ = \"([a-z_-]+)\"";
        const QStringList codes =
            matchesIn("core/playbook/codes.h", constant) + matchesIn("core/document/finding.h", constant);
        QVERIFY(codes.size() > 20);
        for (const QString& code : codes) {
            VERIFY_CONTAINS(readFile(sourcePath("docs/lint.md")), "| `" + code.toStdString() + "` |");
        }
        for (const QString& code : matchesIn("core/engine/refusal.h", constant)) {
            VERIFY_CONTAINS(readFile(sourcePath("docs/engine.md")), "`" + code.toStdString() + "`");
        }
        for (const std::string_view name : expr::factNames) {
            VERIFY_CONTAINS(readFile(sourcePath("docs/playbooks.md")), "`" + std::string(name) + "`");
        }
    }
};

GLASSBOX_TEST(ShippedTest)
#include "shipped_test.moc"
