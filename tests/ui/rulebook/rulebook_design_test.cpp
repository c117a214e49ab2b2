#include "core/rulebook/rulebook.h"
#include "core/workspace/design/rulebook_help.h"
#include "core/workspace/rulebooks.h"
#include "tests/ui/design/design_window.h"
#include "tests/ui/design/inspector/form_driver.h"
#include "tests/ui/rulebook/rulebook_files.h"

#include <QRandomGenerator>
#include <QUndoStack>

using namespace gb;
using test::Desk;

namespace {

class RulebookDesigner : public test::DesignWindow {
public:
    enum Tab : std::uint8_t { Rulebook, Hours, Models, Patterns, Risk };

    explicit RulebookDesigner(const Desk& desk, const QByteArray& rules = test::busyRules) : DesignWindow(desk) {
        drop({test::wanderingPrices(desk), test::calendarFile(desk), desk.write("rules.yaml", rules)});
    }

    void open(Tab tab) const {
        auto* tabs = forms.find<QTabBar>("rulebookTabs");
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
    }
    void press(const QString& pointer) const {
        forms.find<QAbstractButton>("rules:" + pointer)->click();
        settle();
    }
    void setRule(const QString& pointer, const QString& text) const {
        forms.enter("rules:" + pointer, text);
        settle();
    }

    test::FormDriver forms{window};
};

/// The caret is at the `|`.
QStringList rulebookCompletions(std::string text) {
    const std::size_t caret = text.find('|');
    QStringList labels;
    for (const auto& each : workspace::completeRulebook(text.erase(caret, 1), caret).suggestions) {
        labels.append(QString::fromStdString(each.label));
    }
    return labels;
}

} // namespace

class RulebookDesignTest : public QObject {
    Q_OBJECT

private slots:
    void aFormChangesOnlyItsValueAndTheBacktestFollows() {
        const Desk desk;
        const RulebookDesigner app(desk);
        VERIFY_CONTAINS(app.text("byModel"), "FVG only");
        VERIFY_CONTAINS(app.text("bySession"), "London");
        const std::string trades = app.text("editTrades");
        app.open(RulebookDesigner::Risk);
        app.setRule("/risk/min_rr", "2.5");
        QCOMPARE(app.source(), QByteArray(test::busyRules).replace("min_rr: 1", "min_rr: 2.5").toStdString());
        QVERIFY(app.text("editTradesChange") != "same" && !app.text("editTradesChange").empty());
        app.trigger("undo");
        QCOMPARE(app.source(), test::busyRules);
        QCOMPARE(app.text("editTrades"), trades);

        app.open(RulebookDesigner::Models);
        app.press("/entry_models/fvg_only/enabled");
        app.open(RulebookDesigner::Hours);
        app.press("/environment/killzones/allowed:LONDON");
        QVERIFY(app.text("byModel").find("FVG only") == std::string::npos);
        QVERIFY(app.text("bySession").find("London") == std::string::npos);
        app.trigger("save");
        VERIFY_CONTAINS(desk.read("rules.yaml").toStdString(), "Busy  # Its name.");
        VERIFY_CONTAINS(desk.read("rules.yaml").toStdString(), "[ASIA, NEW_YORK]");
        QCOMPARE(app.library(), {"Busy (rulebook · v2 · rules.yaml)"});
    }

    void listsThatTheTextLeavesOutAreEditedFromTheirDefaults() {
        const Desk desk;
        const RulebookDesigner app(desk);
        app.trigger("newRulebook");
        app.open(RulebookDesigner::Hours);
        app.setRule("/environment/silverbullet/windows/1/end", "15:30");
        app.press("/environment/silverbullet/windows:add");
        app.press("/environment/silverbullet/windows/0:remove");
        app.open(RulebookDesigner::Models);
        app.setRule("/entry_models/ote/fib_range/1", "0.9");
        QVERIFY2(app.document().rulebook(), app.source().c_str());
        const rulebook::Rules& rules = *app.document().rulebook();
        QVERIFY((rules.environment.silverBullet.windows == std::vector<rulebook::Window>{{{840, 930}}, {{180, 240}}}));
        QVERIFY((rules.models.fibRange == std::array{0.62, 0.9}));
    }

    void aMistakeIsKeptAndShownAtItsField() {
        const Desk desk;
        const RulebookDesigner app(desk);
        const std::string trades = app.text("editTrades");
        app.open(RulebookDesigner::Risk);
        app.setRule("/risk/max_rr", "a: [lot");
        QCOMPARE(app.document().findings().at(0).pointer, "/risk/max_rr");
        QVERIFY(app.shows("rules:/risk/max_rr:notes") && !app.find<QAction>("openInReview")->isEnabled());
        QCOMPARE(app.forms.text("rules:/risk/max_rr"), "a: [lot");
        app.retype("risk:", "risk: [");
        QVERIFY(app.shows("rulebookNotice"));
        app.trigger("undo");
        app.trigger("undo");
        QCOMPARE(app.source(), test::busyRules);
        QCOMPARE(app.text("editTrades"), trades);
    }

    void aFileFromWindowsKeepsItsLineEnds() {
        const Desk desk;
        const QByteArray saved =
            "\xEF\xBB\xBF" + QByteArray(test::busyRules).replace("\n", "\r\n").replace("risk:", "Risk:");
        const RulebookDesigner app(desk, saved);
        app.open(RulebookDesigner::Risk);
        QCOMPARE(app.forms.text("rules:/risk/min_rr"), "1");
        app.setRule("/risk/max_open_positions", "2");
        app.trigger("save");
        QCOMPARE(desk.read("rules.yaml"), saved + "  max_open_positions: 2\r\n");
    }

    void playbooksAndRulebooksTakeTurns() {
        const Desk desk;
        RulebookDesigner app(desk);
        app.drop({desk.playbook()});
        QVERIFY(!app.shows("rulebookOverview") && app.shows("inspectorTabs") && !app.views.design->problem());
        app.openRow("London and New York");
        QVERIFY(app.shows("rulebookOverview") && app.document().findings().empty() && !app.views.design->problem());
        app.trigger("duplicatePlaybook");
        QVERIFY(app.library().contains("London and New York, four models copy (rulebook · v1)"));
    }

    void theManualListsTheDefaults() {
        QFile manual(QString::fromStdString(test::sourcePath("docs/rulebook.md")));
        QVERIFY(manual.open(QIODevice::ReadOnly));
        const auto loaded = workspace::loadRulebook(
            QString(manual.readAll()).section("```yaml", 1).section("```", 0, 0).toStdString(), {});
        QVERIFY(loaded.findings.empty() && static_cast<const rulebook::Rules&>(*loaded.rulebook) == rulebook::Rules());
    }

    void completionOffersWhatMayStandThere() {
        QCOMPARE(rulebookCompletions("risk:\n  max_rr: 5\n  max|"),
                 QStringList({"max_daily_loss", "max_open_positions"}));
        QCOMPARE(rulebookCompletions("bias:\r\n  method: |\r\n"),
                 QStringList({"structure", "displacement", "combined"}));
        QCOMPARE(rulebookCompletions("environment:\n  killzones:\n    allowed: [ASIA, LO|"), {"LONDON"});
        QCOMPARE(rulebookCompletions("environment:\n  silverbullet:\n    windows:\n      - start: 10:00\n        |"),
                 QStringList({"end", "timezone"}));
        QCOMPARE(rulebookCompletions("# ris|"), QStringList());
        VERIFY_CONTAINS(workspace::explainRulebook("risk:\n  min_rr: 3", 9).value().text, "Left out, it is 2.");
    }

    void helpStaysInsideAnyText() {
        QRandomGenerator random(1);
        for (int round = 0; round < 500; ++round) {
            std::string text = test::busyRules;
            const auto anywhere = [&] {
                return static_cast<std::size_t>(random.bounded(static_cast<int>(text.size()) + 1));
            };
            for (int edit = 0; edit < 12; ++edit) {
                text.replace(anywhere(), random.bounded(9), 1,
                             std::string_view("\r\n\t -:#'\"[{\\").at(random.bounded(12)));
            }
            QVERIFY(workspace::completeRulebook(text, anywhere()).replaces.end <= text.size());
            QVERIFY(workspace::explainRulebook(text, anywhere()).value_or(playbook::assist::Help()).span.end <=
                    text.size());
            QVERIFY(std::ranges::all_of(workspace::inkRulebook(text),
                                        [&](const auto& inked) { return inked.span.end <= text.size(); }));
        }
    }
};

GLASSBOX_TEST(RulebookDesignTest)
#include "rulebook_design_test.moc"
