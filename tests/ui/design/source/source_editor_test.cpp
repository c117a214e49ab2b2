#include "tests/support/test.h"
#include "tests/ui/pointer.h"
#include "ui/design/playbook_document.h"
#include "ui/design/source/code_editor.h"
#include "ui/design/source/small_splices.h"
#include "ui/design/source/source_editor.h"
#include "ui/theme/theme.h"

#include <QFile>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>
#include <QToolTip>
#include <QUndoStack>

#include <rapidcheck.h>

using namespace gb;
using ui::CodeEditor;

namespace {

QString sample() {
    QFile file(QString::fromStdString(test::sourcePath("tests/ui/design/inspector/every-key.json")));
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

struct EditorBench {
    ui::PlaybookDocument document;
    ui::SourceEditor panel{document};
    CodeEditor* editor = panel.findChild<CodeEditor*>("sourceText");

    explicit EditorBench(const QString& text = sample()) : document(text.toStdString()) {
        panel.resize(780, 260);
        panel.show();
        panel.activateWindow();
        panel.setFocus();
        std::ignore = QTest::qWaitForWindowActive(&panel);
    }

    [[nodiscard]] QString source() const { return QString::fromStdString(document.text()); }
    [[nodiscard]] std::size_t after(std::string_view text) const { return document.text().find(text) + text.size(); }
    [[nodiscard]] int lineOf(std::string_view text) const {
        return static_cast<int>(document.tree().locate(after(text)).line - 1);
    }

    void clickAfter(std::string_view text) const {
        const std::size_t at = after(text);
        editor->goTo({at - text.size(), at - text.size()});
        QTest::mouseClick(editor->viewport(), Qt::LeftButton, {}, editor->rectAt(at).center());
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    }

    [[nodiscard]] std::string underlined(CodeEditor::Mark mark = CodeEditor::ErrorMark) const {
        std::string found;
        for (std::size_t at = 0; at < editor->bytes().size(); ++at) {
            if (editor->SendScintilla(CodeEditor::SCI_INDICATORVALUEAT, mark, static_cast<long>(at)) != 0) {
                found += editor->bytes()[at];
            }
        }
        return found;
    }
};

} // namespace

class SourceEditorTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { ui::applyTheme(ui::Theme::Dark); }

    void aMistypedFieldIsUnderlinedAndItsQuickFixMendsIt() {
        const QString text = sample().replace("\"_price - 5\"", "\"var.größe * var.gr\\u00f6\\u00dfe\"");
        EditorBench desk(text);
        desk.clickAfter("\\u00dfe");
        QTest::keyClicks(desk.editor, " + ind.rsi.vlaue");
        QCOMPARE(desk.underlined(), "vlaue");
        QCOMPARE(desk.editor->markersAtLine(desk.lineOf("vlaue")), 1U << CodeEditor::ErrorMark);
        desk.press(Qt::Key_Period, Qt::ControlModifier);
        const QString mended = QString(text).replace("\\u00dfe", "\\u00dfe + ind.rsi.value");
        QCOMPARE(desk.source(), mended);
        QCOMPARE(desk.underlined(), "");

        desk.press(Qt::Key_Z, Qt::ControlModifier);
        auto* card = desk.panel.findChild<QWidget*>("sourceFindings");
        QVERIFY(QTest::qWaitFor([&] { return card->isVisible(); }));
        QTest::mouseClick(card->findChild<QToolButton*>("quickFixButton"), Qt::LeftButton);
        QCOMPARE(desk.editor->text(), mended);
        QVERIFY(!card->isVisible());
    }

    void eachKindOfNameIsMended_data() {
        QTest::addColumn<QString>("right");
        QTest::addColumn<QString>("wrong");
        QTest::addColumn<QString>("marked");
        QTest::newRow("phase") << R"("to": "long")" << R"("to": "lnog")" << "lnog";
        QTest::newRow("key") << R"("direction": "buy")" << R"("directon": "buy")" << "directon";
        QTest::newRow("parameter") << "applied_price" << "aplied_price" << "aplied_price";
        QTest::newRow("id") << "ind.rsi.value" << "ind.rsii.value" << "rsii";
        QTest::newRow("function") << "highest(" << "higest(" << "higest";
        QTest::newRow("operator") << "crosses_above" << "crosses_abve" << "crosses_abve";
        QTest::newRow("fact") << "trade.open_price" << "trade.open_prise" << "open_prise";
    }

    void eachKindOfNameIsMended() {
        QFETCH(const QString, right);
        QFETCH(const QString, wrong);
        QFETCH(const QString, marked);
        EditorBench desk(sample().replace(sample().indexOf(right), right.size(), wrong));
        VERIFY_CONTAINS(desk.underlined(CodeEditor::ErrorMark) + desk.underlined(CodeEditor::WarningMark),
                        marked.toStdString());
        desk.clickAfter(marked.toStdString());
        desk.press(Qt::Key_Period, Qt::ControlModifier);
        QCOMPARE(desk.source(), sample());
    }

    void keysAndNamesAreCompletedWhileTheTextIsBroken() {
        EditorBench desk;
        desk.clickAfter("\"direction\": \"SELL\",");
        desk.press(Qt::Key_Return);
        QTest::keyClicks(desk.editor, "\"tp");
        QVERIFY(!desk.document.parses());
        desk.press(Qt::Key_Tab);
        QTest::keyClicks(desk.editor, "var.g");
        desk.press(Qt::Key_Return);
        desk.press(Qt::Key_End);
        QTest::keyClicks(desk.editor, ",");
        QCOMPARE(desk.source(),
                 sample().replace("\"SELL\",", "\"SELL\",\n            \"tp\": {\"expr\": \"var.größe\"},"));
    }

    void thereIsOneHistoryAndLineEndsAreKept() {
        const QString text = sample().replace("\n", "\r\n");
        EditorBench desk(text);
        desk.clickAfter("\"Every key\",");
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.source(), QString(text).replace("key\",\r\n  \"desc", "key\",\r\n  \r\n  \"desc"));
        desk.document.editJson("Other", [](document::JsonEdit& json) { json.set("/risk/max_lot", "2"); });
        const QString edited = desk.source();
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.editor->text(), text);
        QVERIFY(!desk.editor->isUndoAvailable());
        desk.press(Qt::Key_Y, Qt::ControlModifier);
        desk.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(desk.editor->text(), edited);
    }

    void aComposedCharacterArrivesOnce() {
        EditorBench desk;
        desk.clickAfter("Every k");
        const auto compose = [&](const QString& pending, const QString& done) {
            QInputMethodEvent event(pending, {});
            event.setCommitString(done);
            QApplication::sendEvent(desk.editor, &event);
        };
        compose("´", "");
        compose("", "é");
        QCOMPARE(desk.source(), sample().replace("Every k", "Every ké"));
        compose("´", "");
        desk.document.editJson("Other", [](document::JsonEdit& json) { json.set("/risk/max_lot", "2"); });
        QCOMPARE(desk.editor->text(), desk.source());
    }

    void editsFromElsewhereKeepTheCaretTheScrollingAndTheFolds() {
        EditorBench desk;
        desk.editor->recolor();
        desk.editor->foldLine(desk.lineOf("\"conditions\""));
        desk.clickAfter("\"expires\": {\"ba");
        const int rowsAbove = desk.editor->rectAt(desk.editor->caret()).top();
        desk.document.editJson(
            "Other", [](document::JsonEdit& json) { json.insert("/first", "1", 0).set("/risk/max_lot", "2"); });
        QCoreApplication::processEvents();
        QCOMPARE(desk.editor->text(), desk.source());
        QCOMPARE(desk.editor->caret(), desk.after("\"expires\": {\"ba"));
        QCOMPARE(desk.editor->rectAt(desk.editor->caret()).top(), rowsAbove);
        QCOMPARE(desk.editor->contractedFolds(), QList{desk.lineOf("\"conditions\"")});
    }

    void theSelectionIsSharedBothWays() {
        EditorBench desk;
        desk.clickAfter("\"Overs");
        QCOMPARE(desk.document.selection(), "/phases/idle/transitions/0/conditions/rules/0/description");
        desk.press(Qt::Key_End);
        QCOMPARE(desk.document.selection(), "/phases/idle/transitions/0/conditions/rules/0");
        desk.panel.findChild<QAction*>("foldSource")->trigger();
        desk.document.select("/phases/long/hold_rules/0/warn_after");
        QCOMPARE(desk.editor->caret(), desk.document.text().find("\"warn_after\""));
        QVERIFY(desk.editor->viewport()->rect().contains(desk.editor->rectAt(desk.editor->caret())));
    }

    void hoveringExplainsAndColoursFollowTheTheme() {
        EditorBench desk;
        desk.clickAfter("\"ind.r");
        const std::size_t at = desk.editor->caret();
        const QPoint point = desk.editor->rectAt(at).center();
        QHelpEvent hover(QEvent::ToolTip, point, desk.editor->mapToGlobal(point));
        QApplication::sendEvent(desk.editor->viewport(), &hover);
        VERIFY_CONTAINS(QToolTip::text().toStdString(), "ind.rsi.value");
        QToolTip::hideText();
        for (const ui::Theme theme : {ui::Theme::Light, ui::Theme::Dark}) {
            ui::applyTheme(theme);
            QCoreApplication::processEvents();
            const long style = desk.editor->SendScintilla(CodeEditor::SCI_GETSTYLEAT, static_cast<unsigned long>(at));
            const QColor violet = ui::colors().violet;
            QCOMPARE(desk.editor->SendScintilla(CodeEditor::SCI_STYLEGETFORE, style),
                     violet.red() | violet.green() << 8 | violet.blue() << 16);
        }
    }

    void findingStepsThroughMatchesAndReplacingAllIsOneStep() {
        EditorBench desk;
        desk.press(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "TRADE.R");
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.panel.findChild<QLabel*>("findCount")->text(), "2 of 5");
        QCOMPARE(desk.editor->selectedText(), "trade.r");
        QTest::keyClicks(desk.panel.findChild<QLineEdit*>("replacementText"), "trade.pnl");
        QTest::mouseClick(desk.panel.findChild<QWidget*>("replaceAllButton"), Qt::LeftButton);
        QCOMPARE(desk.source(), sample().replace("trade.r", "trade.pnl"));
        QCOMPARE(desk.document.undoStack().count(), 1);
        desk.press(Qt::Key_Escape);
        QVERIFY(desk.editor->hasFocus());
    }

    void escapeClosesTheFindBarThoughTheWindowHasAUseForIt() {
        EditorBench desk;
        desk.panel.addAction("Cancel", Qt::Key_Escape);
        desk.press(Qt::Key_F, Qt::ControlModifier);
        desk.press(Qt::Key_Escape);
        QVERIFY(!desk.panel.findChild<QWidget*>("findText")->isVisible());
    }

    void anyKeysLeaveTheEditorAndTheDocumentAlike() {
        EditorBench desk;
        QVERIFY(rc::check([&] {
            desk.clickAfter("\"größe");
            const auto keys =
                rc::gen::element(Qt::Key_A, Qt::Key_QuoteDbl, Qt::Key_Return, Qt::Key_Backspace, Qt::Key_Delete,
                                 Qt::Key_Tab, Qt::Key_Left, Qt::Key_Down, Qt::Key_Z, Qt::Key_D, Qt::Key_T);
            for (const Qt::Key key : *rc::gen::container<std::vector<Qt::Key>>(8, keys)) {
                desk.press(key, *rc::gen::element(Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier));
                desk.editor->setFocus();
                RC_ASSERT(desk.editor->bytes() == desk.document.text());
            }
            desk.document.undoStack().setIndex(0);
            RC_ASSERT(desk.editor->text() == sample());
        }));
    }

    void smallSplicesAddUpToTheWhole() {
        QVERIFY(rc::check([] {
            const auto text = rc::gen::container<std::string>(rc::gen::element('a', 'b', 'c', '\n'));
            std::string before = *text;
            const std::string after = *text;
            for (const document::Splice& part : ui::smallSplices(document::difference(before, after))) {
                part.applyTo(before);
            }
            RC_ASSERT(before == after);
        }));
    }
};

GLASSBOX_TEST(SourceEditorTest)

#include "source_editor_test.moc"
