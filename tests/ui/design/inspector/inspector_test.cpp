#include "core/playbook/assist/shape.h"
#include "tests/support/test.h"
#include "tests/ui/design/inspector/form_driver.h"
#include "tests/ui/pointer.h"
#include "ui/design/inspector/inspector.h"
#include "ui/design/playbook_document.h"
#include "ui/design/source/code_editor.h"
#include "ui/design/source/source_editor.h"
#include "ui/theme/theme.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QMenu>
#include <QScrollArea>
#include <QToolButton>
#include <QUndoStack>

#include <rapidcheck.h>

#include <set>

using namespace gb;
using test::FormDriver;

namespace {

std::string contentOf(const std::string& path) {
    QFile file(QString::fromStdString(path));
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
}

QJsonObject parsed(const std::string& json) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(json)).object();
}

/// It has every key of the schema, some in their rarer spellings.
const std::string everyKey = contentOf(test::sourcePath("tests/ui/design/inspector/every-key.json"));
const QString entry = "/phases/idle/transitions/0";
const QString firstRule = entry + "/conditions/rules/0";

QString changed(const char* from, const char* to) {
    return QString::fromStdString(everyKey).replace(from, to);
}

struct Bench : FormDriver {
    ui::PlaybookDocument document;
    QWidget window;
    ui::Inspector* inspector;

    explicit Bench(const QString& selection = {}, const std::string& json = everyKey)
        : FormDriver(window), document(json), inspector(new ui::Inspector(document, &window)) {
        inspector->resize(360, 430);
        window.show();
        window.activateWindow();
        std::ignore = QTest::qWaitForWindowActive(&window);
        document.select(selection.toStdString());
    }

    [[nodiscard]] QString source() const { return QString::fromStdString(document.text()); }
};

/// The keys that a schema describes, as `parent/key`. Items and named things have the parent of their list.
void collectKeys(const QJsonObject& schema, const QJsonObject& part, const QString& path, std::set<QString>& keys) {
    if (path.count("/rules") > 1) {
        return;
    }
    if (part.contains("$ref")) {
        collectKeys(schema, schema["definitions"][part["$ref"].toString().section('/', -1)].toObject(), path, keys);
    }
    for (const char* mix : {"anyOf", "allOf", "oneOf"}) {
        for (const auto& each : part[mix].toArray()) {
            collectKeys(schema, each.toObject(), path, keys);
        }
    }
    for (const char* items : {"items", "additionalProperties"}) {
        if (part[items].isObject()) {
            collectKeys(schema, part[items].toObject(), path + "/*", keys);
        }
    }
    for (const QString& key : part["properties"].toObject().keys()) {
        keys.insert(path + '/' + key);
        collectKeys(schema, part["properties"][key].toObject(), path + '/' + key, keys);
    }
}

void collectPointers(const document::Node& node, const std::string& pointer, std::vector<std::string>& all) {
    all.push_back(pointer);
    for (std::size_t index = 0; index < node.children.size(); ++index) {
        const document::Node& child = node.children[index];
        collectPointers(child, document::childPointer(pointer, child.key.empty() ? std::to_string(index) : child.key),
                        all);
    }
}

/// Goes to any page and works any control that is on it. Typing may be left unfinished.
void workAnyControl(Bench& bench) {
    std::vector<std::string> pointers;
    collectPointers(bench.document.tree().root(), {}, pointers);
    bench.document.select(*rc::gen::elementOf(pointers));
    QCoreApplication::processEvents();
    std::vector<std::string> names;
    for (const QObject* child : bench.inspector->findChildren<QObject*>(QRegularExpression("^/"))) {
        const auto* button = qobject_cast<const QAbstractButton*>(child);
        if (child->inherits("QTextEdit") || child->inherits("QComboBox") || child->inherits("QAction") ||
            (button != nullptr && button->findChild<QMenu*>() == nullptr)) {
            names.push_back(child->objectName().toStdString());
        }
    }
    const QString name = QString::fromStdString(*rc::gen::elementOf(names));
    if (bench.window.findChild<QTextEdit*>(name) != nullptr) {
        bench.type(name,
                   QString::fromStdString(*rc::gen::element<std::string>("", "2.", "a/b", "idle", "\"\\", "x_1")));
    } else if (const auto* picker = bench.window.findChild<QComboBox*>(name)) {
        bench.pick(name, picker->itemData(*rc::gen::resize(100, rc::gen::inRange(0, picker->count()))).toString());
    } else {
        bench.press(name);
    }
}

} // namespace

class InspectorTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { ui::applyTheme(ui::Theme::Dark); }

    void everyKeyOfTheSchemaHasAField() {
        const QJsonObject schema = parsed(contentOf(test::sourcePath("resources/schemas/playbook-v1.schema.json")));
        std::set<QString> keys;
        collectKeys(schema, schema, {}, keys);
        keys.erase("/ui"); // The graph edits it.
        QVERIFY(keys.size() > 90);

        Bench bench;
        QVERIFY(bench.document.playbook());
        std::vector<std::string> pointers;
        collectPointers(bench.document.tree().root(), {}, pointers);
        std::set<QString> edited;
        for (const std::string& pointer : pointers) {
            bench.document.select(pointer);
            QString name = QString::fromStdString(pointer);
            if (name.endsWith("/close_trade")) {
                name.replace("/close_trade", ":kind");
            } else if (playbook::assist::shapeAt(document::parentPointer(pointer)).isComputed()) {
                name.chop(5);
            }
            QString path;
            std::string parent;
            for (const std::string& step :
                 document::pointerSteps(bench.window.findChild<QWidget*>(name) ? pointer : "")) {
                path +=
                    playbook::assist::shapeAt(parent).find(step) != nullptr ? '/' + QString::fromStdString(step) : "/*";
                parent = document::childPointer(parent, step);
                edited.insert(path);
            }
        }
        for (const QString& key : keys) {
            QVERIFY2(edited.contains(key), qPrintable(key));
        }
        QCOMPARE(bench.document.undoStack().count(), 0);
    }

    void aPlaybookIsBuiltWithFormsAlone() {
        Bench bench({}, "{\"$schema\": \"playbook-v1\", \"indicators\": [], \"phases\": {}}");
        bench.enter("/name", "Dip");
        bench.enter("/id", "dip");
        bench.enter("/symbols", "XAUUSD, EURUSD");
        bench.open(FormDriver::Indicators);
        bench.press("/indicators:add:RSI");
        bench.pick("/indicators/0/timeframe", "H4");
        bench.enter("/indicators/0/params/period", "7");
        bench.open(FormDriver::Variables);
        bench.press("/variables:add");
        bench.enter("/variables/variable:name", "level");
        bench.open(FormDriver::Risk);
        bench.enter("/risk/circuit_breaker/max_errors", "3");
        for (int phase = 0; phase < 2; ++phase) {
            bench.open(FormDriver::Phases);
            bench.press("/phases:add");
        }
        bench.type("/phases/phase:name", "long"); // Pressing a button enters it.
        bench.press("/phases/phase/on_trade_closed");
        bench.press("/phases/long/evaluate_on:M15");
        bench.press("/phases/long/evaluate_on:H4");
        bench.press("/phases/long/position_management:add");
        const QString managed = "/phases/long/position_management/0";
        bench.press(managed + "/when/rules:add");
        bench.enter(managed + "/when/rules/0/left", "trade.r");
        bench.enter(managed + "/when/rules/0/right", "1");
        bench.pick(managed + ":kind", "partial_close");
        bench.press(managed + "/once");
        bench.press("trail0");
        bench.press("/phases/idle:open");
        bench.press("/phases/idle/transitions:add");
        bench.press(entry + "/conditions/rules:addGroup");
        bench.enter(firstRule + "/rules/0/left", "ind.rsi.value");
        bench.pick(firstRule + "/rules/0/operator", "crosses_above");
        bench.enter(firstRule + "/rules/0/right", "30");
        bench.press(entry + "/actions:add:open_trade");
        const QString order = entry + "/actions/0/open_trade";
        bench.pick(order + ":type", "stop");
        bench.enter(order + "/stop", "var.level");
        bench.pick(order + ":type", "limit");
        bench.press(order + "/expires");
        bench.enter(order + "/sl", "var.level - 5");
        bench.pick(order + ":size", "risk_pct");
        bench.enter(order + "/risk_pct", "0.5");
        bench.press(entry + "/actions:add:set_var");
        bench.enter(entry + "/actions/1/expr", "_price - 1");
        bench.press(entry + "/actions/1:up");

        QVERIFY2(bench.document.playbook(), bench.document.text().c_str());
        QCOMPARE(parsed(bench.document.text()),
                 parsed(contentOf(test::sourcePath("tests/ui/design/inspector/built.json"))));
    }

    void anEditChangesOnlyItsValueInItsSpelling() {
        Bench bench(firstRule);
        bench.enter(firstRule + "/right", "41.5");
        QCOMPARE(bench.source(), changed("\"right\": 35", "\"right\": 41.5"));
        QTest::keyClick(bench.find(firstRule + "/right"), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(bench.document.text(), everyKey);
        QCOMPARE(bench.text(firstRule + "/right"), "35");

        bench.document.select("/indicators/0");
        QCOMPARE(bench.find<QComboBox>("/indicators/0/timeframe")->currentText(), "H1");
        bench.pick("/indicators/0/name", "RSI");
        bench.type("/indicators/0/params/length", "");
        bench.enter("/indicators/0/params/length", "9");
        QCOMPARE(bench.source(), changed("\"length\": 7", "\"length\": 9"));
        bench.enter("/indicators/0/params/length", "");
        QCOMPARE(bench.source(), changed("\"length\": 7, ", ""));
    }

    void aMistypedNameIsUnderlinedAndMended() {
        Bench bench(firstRule);
        QTextEdit* field = bench.find<QTextEdit>(firstRule + "/left");
        field->setPlainText("var.größe + ");
        field->moveCursor(QTextCursor::End);
        QTest::keyClicks(field, "ind.rsi.vlaue * 2");
        QStringList underlined;
        for (const QTextEdit::ExtraSelection& look : field->extraSelections()) {
            if (look.format.underlineStyle() == QTextCharFormat::WaveUnderline) {
                underlined << look.cursor.selectedText();
            }
        }
        QCOMPARE(underlined, QStringList{"vlaue"});
        auto* notes = bench.find(firstRule + ":notes");
        VERIFY_CONTAINS(notes->findChild<QLabel*>("finding")->text().toStdString(), "has no output");
        QTest::mouseClick(notes->findChild<QToolButton*>("quickFixButton"), Qt::LeftButton);
        QCOMPARE(field->toPlainText(), "var.größe + ind.rsi.value * 2");
        QVERIFY(bench.document.playbook());
    }

    void suggestionsLeadThroughAName() {
        Bench bench(firstRule);
        QTextEdit* field = bench.type(firstRule + "/left", "ba");
        for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Down, Qt::Key_Return, Qt::Key_C, Qt::Key_Return}) {
            QTest::keyClick(field, key);
        }
        QCOMPARE(bench.source(), changed("ind.rsi.value\", \"operator\": \"<", "bar.m5.close\", \"operator\": \"<"));
    }

    void typingSurvivesChangesFromElsewhere() {
        Bench bench(entry);
        QTextEdit* field = bench.type(entry + "/priority", "-");
        QVERIFY(!bench.document.playbook());
        QTest::keyClicks(field, "2.");
        bench.document.editJson("Other", [](document::JsonEdit& json) { json.set("/name", "\"Other\""); });
        QCOMPARE(field->toPlainText(), "-2.");
        QCOMPARE(bench.document.playbook()->phases[0].transitions[0].priority, -2);

        QTest::keyClick(bench.type(firstRule + "/left", "1 + 23"), Qt::Key_Left);
        bench.document.editJson("Other",
                                [](document::JsonEdit& json) { json.remove("/phases/idle/transitions/0/actions/0"); });
        QTest::keyClicks(QApplication::focusWidget(), "x");
        QCOMPARE(bench.text(firstRule + "/left"), "1 + 2x3");
    }

    void aRenameFollowsReferencesAndARefusedOneIsKept() {
        Bench bench("/phases/long");
        bench.enter("/phases/long:name", "idle");
        QVERIFY(!bench.find<QLabel>("/phases/long:refusal")->text().isEmpty());
        bench.open(FormDriver::Risk);
        bench.document.select("/phases/long");
        QCOMPARE(bench.text("/phases/long:name"), "idle");
        QVERIFY(bench.find("/phases/long:refusal"));
        QCOMPARE(bench.document.text(), everyKey);

        bench.type("/phases/long:name", "held");
        bench.document.flush();
        QCOMPARE(bench.source(), changed("\"long\"", "\"held\""));
        QCOMPARE(QApplication::focusWidget(), bench.find("/phases/held:name"));
        bench.document.undoStack().undo();
        bench.document.select("/indicators/0");
        bench.enter("/indicators/0/id", "fast");
        QCOMPARE(bench.source(), changed("ind.rsi.", "ind.fast.").replace("\"id\": \"rsi\"", "\"id\": \"fast\""));
    }

    void anIdThatIsMissingOrSharedCanBeMended() {
        Bench bench("/indicators/0", changed(R"("id": "rsi", )", "").toStdString());
        bench.enter("/indicators/0/id", "rsi");
        QVERIFY(bench.document.playbook());
        bench.document.editJson(
            "Copy", [](document::JsonEdit& json) { json.insert("/indicators/-", json.sourceOf("/indicators/0")); },
            {.select = "/indicators/1"});
        bench.enter("/indicators/1/id", "slow");
        QVERIFY(bench.document.playbook());
        QVERIFY(!bench.source().contains("ind.slow"));
    }

    void halfTypedFieldsAreEnteredWhenTheSelectionMoves() {
        Bench bench("/phases/long");
        bench.type("/phases/long:name", "held");
        bench.document.select("/phases/long/hold_rules/0");
        QCOMPARE(bench.text("/phases/held/hold_rules/0/name"), "strong");
        QCOMPARE(bench.source(), changed("\"long\"", "\"held\""));

        bench.document.undoStack().undo();
        bench.document.select(entry.toStdString());
        bench.type(entry + "/priority", "");
        bench.document.select("/risk");
        bench.type("/risk/max_lot", "0,5x");
        bench.document.select("/name");
        QCOMPARE(bench.text("/name"), "Every key");
        QCOMPARE(bench.source(),
                 changed("        \"priority\": 1,\n", "").replace("\"max_lot\": 1", "\"max_lot\": \"0,5x\""));
    }

    void itemsAreDuplicatedAndRemovedAndStrayKeysToo() {
        Bench bench("/indicators");
        bench.press("/indicators/0:duplicate");
        QCOMPARE(bench.document.playbook()->indicators[1].id, "rsi_2");
        bench.press("/indicators/1:remove");
        QCOMPARE(bench.document.text(), everyKey);
        bench.open(FormDriver::Playbook);
        bench.press("quickFix");
        QVERIFY(bench.document.find("/zzz") == nullptr);
    }

    void theWheelChangesNothingAndBrokenSourceRestsTheForms() {
        Bench bench(entry);
        bench.find(entry + "/to")->setFocus();
        test::turnWheel(bench.find(entry + "/to"), {5, 5}, 1);
        QCOMPARE(bench.document.text(), everyKey);
        bench.document.type({0, 0}, "x");
        QVERIFY(bench.find("inspectorNotice"));
        QVERIFY(!bench.find(entry + "/to")->isEnabled());
        bench.document.undoStack().undo();
        QVERIFY(bench.find(entry + "/to")->isEnabled());
    }

    void aRuleSaysHowOftenItIsTrue() {
        Bench bench(firstRule);
        auto measured = std::make_shared<workspace::Measurements>();
        measured->document = bench.document.playbook()->document;
        measured->parts[firstRule.toStdString()] = {.evaluations = 200, .passed = 62, .soleBlocker = 18};
        measured->parts[entry.toStdString()] = {.evaluations = 200, .passed = 9};
        bench.document.setMeasurements(measured);
        QCOMPARE(bench.find<QLabel>(entry + ":tally")->text(), "9 of 200");
        QCOMPARE(bench.find<QLabel>(firstRule + ":measure")->text(), "true 31% · sole blocker 18×");
        bench.type(firstRule + "/right", "1");
        QCOMPARE(bench.find<QLabel>(firstRule + ":measure")->text(), "not measured yet");
    }

    void anyUseOfTheFormsIsUndoneAndRedoneExactly() {
        rc::detail::TestParams params = rc::detail::configuration().testParams;
        params.maxSuccess /= 10; // Each case builds many forms.
        const auto property = [] {
            Bench bench;
            const ui::SourceEditor source(bench.document);
            const auto* editor = source.findChild<ui::CodeEditor*>();
            for (int step = 0; step < 6; ++step) {
                workAnyControl(bench);
                RC_ASSERT(bench.document.find("/zzz/kept") != nullptr);
                RC_ASSERT(bench.document.parses());
            }
            QCoreApplication::processEvents();
            bench.document.flush();
            const std::string edited = bench.document.text();
            QUndoStack& history = bench.document.undoStack();
            for (const auto& [steps, text] : {std::pair(0, everyKey), std::pair(history.index(), edited)}) {
                history.setIndex(steps);
                QCoreApplication::processEvents();
                RC_ASSERT(bench.document.text() == text);
                RC_ASSERT(std::string(editor->bytes()) == text);
            }
        };
        const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata(), params);
        rc::detail::printResultMessage(result, std::cerr);
        QVERIFY(result.is<rc::detail::SuccessResult>());
    }

    void everyPageOfARealPlaybookFitsTheNarrowestInspector() {
        SKIP_WITHOUT_SHARED();
        Bench bench({}, contentOf(test::sharedPath("data/playbooks/trend_continuation.json")));
        bench.inspector->resize(bench.inspector->minimumSizeHint().width(), 430);
        std::vector<std::string> pointers;
        collectPointers(bench.document.tree().root(), {}, pointers);
        std::erase_if(pointers, [](const std::string& pointer) { return ui::pageOf(pointer) != pointer; });
        QVERIFY(pointers.size() > 20);
        const auto* scroll = bench.inspector->findChild<QScrollArea*>();
        for (const std::string& page : pointers) {
            bench.document.select(page);
            QVERIFY2(scroll->widget()->width() <= scroll->viewport()->width(), page.c_str());
        }
        QCOMPARE(bench.document.undoStack().count(), 0);
    }

    void valuesOfTheWrongKindAreOnlyLookedAt() {
        std::vector<std::string> pointers;
        Bench bench;
        collectPointers(bench.document.tree().root(), {}, pointers);
        for (std::size_t index = 0; index < pointers.size(); ++index) {
            const std::string& pointer = pointers[index];
            if (bench.document.find(pointer)->children.empty()) {
                continue;
            }
            const std::array wrong{"null", "[1, null]", "{\"\": 1}", "7"};
            bench.document.editJson("Break", [&](document::JsonEdit& json) { json.set(pointer, wrong[index % 4]); },
                                    {.select = pointer + "/0"});
            QCOMPARE(bench.document.undoStack().index(), 1);
            bench.document.undoStack().undo();
        }
        QCOMPARE(bench.document.text(), everyKey);
    }
};

GLASSBOX_TEST(InspectorTest)

#include "inspector_test.moc"
