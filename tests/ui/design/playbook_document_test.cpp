#include "core/workspace/design/editing.h"
#include "tests/support/test.h"
#include "ui/design/playbook_document.h"

#include <QSignalSpy>
#include <QUndoStack>

#include <rapidcheck.h>

using namespace gb;
using document::JsonEdit;
using document::Node;
using ui::PlaybookDocument;

namespace {

constexpr std::string_view rules = "/phases/idle/transitions/0/conditions/rules";

std::string scalper() {
    return workspace::readPlaybookText(":/examples/scalper.json").value();
}

void typeAt(PlaybookDocument& document, std::size_t at, std::string_view keys) {
    for (std::size_t key = 0; key < keys.size(); ++key) {
        document.type({at + key, at + key}, keys.substr(key, 1));
    }
}

std::string randomPointer(const Node& node) {
    if (node.children.empty() || *rc::gen::inRange(0, 6) == 0) {
        return {};
    }
    const std::size_t index = *rc::gen::inRange<std::size_t>(0, node.children.size());
    const Node& child = node.children[index];
    return document::childPointer("", node.is(Node::Kind::Object) ? child.key : std::to_string(index)) +
           randomPointer(child);
}

void editStructure(PlaybookDocument& document) {
    const std::string pointer = randomPointer(document.tree().root());
    const auto value = *rc::gen::element<std::string>("7", "\"é\"", "[]", "{\"left\": \"1\", \"more\": [{}]}");
    const int kind = *rc::gen::inRange(0, 4);
    const auto change = [&](JsonEdit& json) {
        switch (kind) {
        case 0: json.set(pointer, value); break;
        case 1: json.insert(pointer, value); break;
        case 2: json.remove(pointer); break;
        default: json.move(pointer, 0);
        }
    };
    document.editJson("Edit", change, {.mergeKey = *rc::gen::element<std::string>("", "same"), .select = pointer});
}

/// Mostly near the last keystroke, as typing is, so that steps merge.
void pressKey(PlaybookDocument& document, std::size_t& caret) {
    const std::size_t size = document.text().size();
    caret = *rc::gen::inRange(0, 4) == 0 ? *rc::gen::inRange<std::size_t>(0, size + 1) : std::min(caret, size);
    const auto typed = *rc::gen::element<std::string>("", "", "a", "1", " ", "\r\n", "é", "\"}");
    const document::Span span{caret - std::min(caret, *rc::gen::inRange<std::size_t>(0, 2)),
                              std::min(size, caret + *rc::gen::element<std::size_t>(0, 0, 0, 1))};
    document.type(span, typed);
    caret = span.begin + typed.size();
}

} // namespace

class PlaybookDocumentTest : public QObject {
    Q_OBJECT

private slots:
    void anyEditsAllUndoneGiveTheOriginalAndRedoneTheEdited() {
        const std::string original = scalper();
        QVERIFY(rc::check([&original] {
            PlaybookDocument document(original);
            std::string editorsCopy = original;
            QObject::connect(&document, &PlaybookDocument::textChanged,
                             [&editorsCopy](const document::Splice& splice) { splice.applyTo(editorsCopy); });
            QUndoStack& stack = document.undoStack();
            std::size_t caret = 0;
            const auto anyKind = rc::gen::resize(100, rc::gen::inRange(0, 8));
            for (const int kind : *rc::gen::scale(0.3, rc::gen::container<std::vector<int>>(anyKind))) {
                if (kind == 0) {
                    stack.undo();
                } else if (kind == 1) {
                    stack.redo();
                } else if (kind < 4 || !document.parses()) {
                    pressKey(document, caret);
                } else {
                    editStructure(document);
                }
                RC_ASSERT(document.find(document.selection()) != nullptr);
            }
            const std::string edited = document.text();
            const std::size_t findings = document.findings().size();
            const int steps = stack.index();
            stack.setIndex(0);
            RC_ASSERT(document.text() == original);
            RC_ASSERT(document.playbook() != nullptr);
            stack.setIndex(steps);
            RC_ASSERT(document.text() == edited);
            RC_ASSERT(document.findings().size() == findings);
            RC_ASSERT(editorsCopy == edited);
        }));
    }

    void typingUndoesAWordAtATime() {
        PlaybookDocument document("[]");
        typeAt(document, 1, "one two");
        document.undoStack().undo();
        QCOMPARE(document.text(), "[one ]");
        document.type({4, 5}, "");
        document.type({3, 4}, "");
        document.undoStack().undo();
        QCOMPARE(document.text(), "[one ]");
        document.undoStack().undo();
        QCOMPARE(document.text(), "[]");
    }

    void editsOfOneFieldMergeUntilAnotherComesBetween() {
        PlaybookDocument document(scalper());
        const auto setLot = [&document](const char* lot) {
            document.editJson("Lot", [lot](JsonEdit& json) { json.set("/risk/max_lot", lot); }, {.mergeKey = "lot"});
        };
        setLot("0.6");
        setLot("10");
        QCOMPARE(document.undoStack().count(), 1);
        setLot("0.5");
        QCOMPARE(document.undoStack().count(), 0);
        setLot("2");
        document.endMerging();
        setLot("3");
        QCOMPARE(document.undoStack().count(), 2);
    }

    void brokenTextKeepsTheLastTreeAndRefusesStructuredEdits() {
        PlaybookDocument document(scalper());
        const QSignalSpy refusals(&document, &PlaybookDocument::editRefused);
        document.type({0, 1}, "");
        QVERIFY(!document.parses() && !document.playbook());
        QCOMPARE(document.findings().at(0).code, document::codes::syntax);
        QCOMPARE(document.find("/id")->text, "scalper");
        QVERIFY(!document.editJson("Rename", [](JsonEdit& json) { json.set("/id", "\"x\""); }));
        QCOMPARE(refusals.size(), 1);
        QCOMPARE(document.text(), scalper().substr(1));
    }

    void theSelectionLeavesWhatIsRemovedAndReturnsOnUndo() {
        PlaybookDocument document(scalper());
        document.select("/phases/in_position/timeout/bars");
        document.editJson("Remove", [](JsonEdit& json) { json.remove("/phases/in_position/timeout"); });
        QCOMPARE(document.selection(), "/phases/in_position");
        document.undoStack().undo();
        QCOMPARE(document.selection(), "/phases/in_position/timeout/bars");
    }

    void aMeasureIsNotShownForAnotherRule() {
        PlaybookDocument document(scalper());
        const std::string first = document::childPointer(rules, 0);
        document.setMeasurements(std::make_shared<workspace::Measurements>(
            workspace::Measurements{document.playbook()->document, {{first, {.evaluations = 4, .passed = 1}}}}));
        QCOMPARE(document.measure(first)->shareTrue(), 0.25);
        document.editJson("Remove", [&first](JsonEdit& json) { json.remove(first); });
        QVERIFY(!document.measure(first));
    }
};

GLASSBOX_TEST(PlaybookDocumentTest)
#include "playbook_document_test.moc"
