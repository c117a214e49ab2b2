#include "core/document/edit.h"
#include "core/document/json.h"
#include "core/document/splice.h"
#include "tests/support/test.h"

#include <rapidcheck.h>

using namespace gb::document;

namespace {

/// Apostrophes stand for quotes.
std::string json(std::string text) {
    std::ranges::replace(text, '\'', '"');
    return text;
}

JsonEdit editing(const std::string& text) {
    return JsonEdit(json(text));
}

QString outcome(const JsonEdit& edit) {
    const auto result = edit.result();
    return QString::fromStdString(result ? *result : result.error().cause).replace('"', '\'');
}

std::string randomValue(int depth) {
    const auto space = *rc::gen::element<std::string>("", " ", "\r\n\t", "\n  ");
    if (depth == 0 || *rc::gen::inRange(0, 4) == 0) {
        return json(*rc::gen::element<std::string>("null", "true", "1.50", "7", "'é,]'"));
    }
    const bool isObject = *rc::gen::arbitrary<bool>();
    std::string text = isObject ? "{" : "[";
    for (int left = *rc::gen::inRange(0, 4); left > 0; --left) {
        text += space + (isObject ? jsonString("k/" + std::to_string(left)) + ":" : "");
        text += randomValue(depth - 1) + (left > 1 ? "," : "");
    }
    return text + space + (isObject ? "}" : "]");
}

std::string randomPointer(const Node& node) {
    const std::size_t index = *rc::gen::inRange<std::size_t>(0, node.children.size() + 1);
    if (index == node.children.size()) {
        return {};
    }
    const Node& child = node.children[index];
    return (node.is(Node::Kind::Object) ? childPointer("", child.key) : childPointer("", index)) + randomPointer(child);
}

Node sorted(Node node) {
    std::ranges::transform(node.children, node.children.begin(), sorted);
    std::ranges::stable_sort(node.children, {}, &Node::key);
    return node;
}

} // namespace

class EditTest : public QObject {
    Q_OBJECT

private slots:
    void pointersEscapeAndFind() {
        const JsonEdit edit = editing("{'a/b': {'~': [1, 2]}, '': 3}");
        const std::string pointer = childPointer(childPointer(childPointer("", "a/b"), "~"), 1);
        QCOMPARE(pointer, "/a~1b/~0/1");
        QCOMPARE(edit.sourceOf(pointer), "2");
        QCOMPARE(edit.sourceOf("/"), "3");
        QCOMPARE(nearestPointer(edit.document().root(), "/a~1b/~0/2/x"), "/a~1b/~0");
        QVERIFY(isWithin("/a/b", "/a") && isWithin("/a", "") && !isWithin("/ab", "/a"));
    }

    void settingTouchesOnlyWhatDiffers() {
        const std::string text = "{ 'z' : 1.50,'odd':[1E3 , 2], 'a':{'x':1,  'y':2} }";
        QCOMPARE(outcome(editing(text).set("/z", "1.5")), QString::fromStdString(text));
        QCOMPARE(outcome(editing(text).set("/a", json("{'y': 3, 'x': 1}")).set("/odd", "[1000, 5, 2]")),
                 "{ 'z' : 1.50,'odd':[1E3 , 5 , 2], 'a':{'x':1,  'y':3} }");
    }

    void additionsFollowTheIndentationAndLineEnds() {
        QCOMPARE(outcome(editing("{\r\n\t'a': 1\r\n}").set("/b/rules/-", json("{'left':'x'}"))),
                 "{\r\n\t'a': 1,\r\n\t'b': {\r\n\t\t'rules': [\r\n\t\t\t{'left': 'x'}\r\n\t\t]\r\n\t}\r\n}");
        QCOMPARE(
            outcome(editing("{\n    'a': [],\n    'b': []\n}").insert("/a/0", json("{'k':1}")).insert("/b/-", "2")),
            "{\n    'a': [\n        {'k': 1}\n    ],\n    'b': [2]\n}");
        QCOMPARE(outcome(editing("{'a':[1],'n':null}").insert("/a/0", "0").insert("/b", "[1, 2]", 0).set("/n/k", "1")),
                 "{'b':[1,2],'a':[0,1],'n':{'k':1}}");
    }

    void removingAndMovingKeepTheRest() {
        const std::string text = "{\n  'a': 1,\n  'b': [ 2 ],\n  'c': 3.0\n}";
        QCOMPARE(outcome(editing(text).remove("/a").remove("/b/0").remove("/none")), "{\n  'b': [],\n  'c': 3.0\n}");
        QCOMPARE(outcome(editing(text).remove("/c")), "{\n  'a': 1,\n  'b': [ 2 ]\n}");
        QCOMPARE(outcome(editing(text).move("/c", 0)), "{\n  'c': 3.0,\n  'a': 1,\n  'b': [ 2 ]\n}");
    }

    void aFailedStepFailsTheWholeEdit() {
        QVERIFY(outcome(editing("{'a':1,'b':2}").insert("/b", "3").set("/c", "1")).contains("is taken"));
        QVERIFY(outcome(editing("{'a':1}").insert("/a", "2")).contains("is taken"));
        QVERIFY(outcome(editing("{'a':1}").set("/a/b", "2")).contains("no place"));
        QVERIFY(outcome(editing("[1]").set("/5", "2")).contains("no place"));
        QVERIFY(outcome(editing("[1]").move("/5", 0)).contains("nothing at"));
        QVERIFY(!editing("{}").set("/a", "1, 2").result());
        QVERIFY(!editing("{").set("/a", "1").remove("/a").result());
    }

    void numbersAreSpeltPlainly() {
        QCOMPARE(jsonNumber(35), "35");
        QCOMPARE(jsonNumber(0.1), "0.1");
        QCOMPARE(jsonNumber(0.00005), "0.00005");
    }

    void anEditChangesItsValueAndNoOther() {
        QVERIFY(rc::check([] {
            JsonEdit edit("[" + randomValue(3) + "]");
            Node expected = edit.document().root();
            const std::string pointer = "/0" + randomPointer(expected.children[0]);
            auto& siblings = const_cast<Node*>(findNode(expected, parentPointer(pointer)))->children;
            const auto place = siblings.begin() + (findNode(expected, pointer) - siblings.data());
            const std::string text = randomValue(3);
            Node value = JsonEdit(text).document().root();
            value.key = place->key;
            if (const int kind = *rc::gen::inRange(0, 3); kind == 0) {
                edit.set(pointer, text);
                *place = value;
            } else if (kind == 1) {
                edit.remove(pointer);
                siblings.erase(place);
            } else {
                value.key += value.key.empty() ? "" : "new";
                edit.insert(pointer + (value.key.empty() ? "" : "new"), text);
                siblings.insert(place, value);
            }
            RC_ASSERT(edit.result().has_value());
            RC_ASSERT(sameContent(sorted(edit.document().root()), sorted(expected)));
        }));
    }

    void aDifferenceKeepsCharactersWhole() {
        QCOMPARE(difference("aéb", "aèb").inserted, "è");
        QCOMPARE(difference("a\r\nb", "a\nb").removed, "\r\n");
        QVERIFY(rc::check([](std::string before, const std::string& after) {
            difference(before, after).applyTo(before);
            RC_ASSERT(before == after);
        }));
    }
};

GLASSBOX_TEST(EditTest)
#include "edit_test.moc"
