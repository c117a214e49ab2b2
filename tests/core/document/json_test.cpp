#include "core/document/json.h"
#include "tests/support/test.h"

#include <fmt/core.h>
#include <rapidcheck.h>

using namespace gb::document;

namespace {

struct Read {
    explicit Read(const std::string& json) : document(json) {
        Findings collected;
        readJson(document, collected);
        findings = collected.placed(document);
    }

    [[nodiscard]] std::string at(Span span) const {
        return document.source().substr(span.begin, span.end - span.begin);
    }

    Document document;
    std::vector<Finding> findings;
};

std::string randomJson(int depth) {
    std::string space = *rc::gen::element<std::string>("", " ", "\r\n\t");
    if (depth == 0 || *rc::gen::inRange(0, 3) == 0) {
        return space +
               *rc::gen::element<std::string>("null", "true", "false", "-0", "1.50", "1E+3", R"("")", "\"a\\\\\"",
                                              "\"\\\",:{\"", "\"é\\u00e9\\ud83d\\ude00\"") +
               space;
    }
    const bool isObject = *rc::gen::arbitrary<bool>();
    std::string json = isObject ? "{" : "[";
    for (int left = *rc::gen::inRange(0, 4); left > 0; --left) {
        json += (isObject ? fmt::format("{}\"k{}\"{}:", space, left, space) : "") + randomJson(depth - 1) +
                (left > 1 ? "," : "");
    }
    return json + space + (isObject ? "}" : "]");
}

bool spansHoldTheirValues(const Read& read, const Node& node) {
    Node alone = Read(read.at(node.span)).document.root();
    alone.key = node.key;
    return sameContent(alone, node) &&
           std::ranges::all_of(node.children, [&](const Node& child) { return spansHoldTheirValues(read, child); });
}

} // namespace

class JsonTest : public QObject {
    Q_OBJECT

private slots:
    void keepsOrderAndSpelling() {
        const Read read("{\"z\":1.50,\"a\":{\"list\":[1e3,null],\"é\":\"x\\ty\"}}");
        QCOMPARE(writeJson(read.document.root()),
                 "{\n  \"z\": 1.50,\n  \"a\": {\n    \"list\": [1e3, null],\n    \"é\": \"x\\ty\"\n  }\n}\n");
    }

    void placesCountCharactersAndEscapes() {
        const Read read("{\r\n\"é/~\": [0, \"\\u00e9\\\" wrong\"]}");
        const Node& value = read.document.root().children.at(0).children.at(1);
        const Span word = read.document.within(value.span, {value.text.find("wrong"), value.text.size()});
        QCOMPARE(read.at(word), "wrong");
        QCOMPARE(read.document.locate(word.begin).line, 2);
        QCOMPARE(read.document.locate(word.begin).column, 22);
        QCOMPARE(read.document.pointerTo(word), "/é~1~0/1");
    }

    void explainsBrokenJson() {
        struct Case {
            std::string json;
            int column;
            std::string cause;
        };
        for (const auto& [json, column, cause] : std::vector<Case>{{"", 1, "empty"},
                                                                   {R"({"a": 1,})", 8, "no comma after"},
                                                                   {R"({"a": 1 "b": 2})", 9, "comma"},
                                                                   {R"({"a" 1})", 6, "colon"},
                                                                   {R"({"a": [1})", 9, "does not match"},
                                                                   {R"({"a": 1 // one)", 9, "comments"},
                                                                   {R"({'a': 1})", 2, "quotes"},
                                                                   {R"({a: 1})", 2, "key"},
                                                                   {R"({"a": True})", 7, "not a JSON value"},
                                                                   {R"({"a": 1e999})", 7, "not a JSON value"},
                                                                   {"{\"a\": \"cut", 7, "closing quote"},
                                                                   {"{\"a\": \"C:\\x\"}", 11, "cannot stand"},
                                                                   {R"({"a": {)", 8, "ends before"},
                                                                   {R"({}})", 3, "more text"},
                                                                   {std::string("{}\0x", 4), 3, "invisible"},
                                                                   {R"({"a": 1, "a": 2})", 10, "twice"}}) {
            const Read read(json);
            QVERIFY2(read.findings.size() == 1, json.c_str());
            VERIFY_CONTAINS(read.findings[0].cause, cause);
            QCOMPARE(read.findings[0].start.column, column);
            QVERIFY(!read.findings[0].remedy.empty());
        }
    }

    void namesTheLimitThatIsPassed() {
        QVERIFY(Read(std::string(32, '[') + std::string(32, ']')).findings.empty());
        VERIFY_CONTAINS(Read(std::string(1'000'000, '[')).findings.at(0).cause, "32 levels");
        VERIFY_CONTAINS(Read(std::string(mostBytes + 1, ' ')).findings.at(0).cause, "4 MB");
        std::string keys = R"({"k": 0)";
        for (int key = 1; key < 2'000; ++key) {
            keys += fmt::format(",\"{}\": 0", key);
        }
        QVERIFY(Read(keys + "}").findings.empty());
        VERIFY_CONTAINS(Read(keys + R"(,"more": 0})").findings.at(0).cause, "2,000");
    }

    void everySpanHoldsItsValueAndWritingLosesNothing() {
        QVERIFY(rc::check([] {
            const Read read(randomJson(3));
            RC_ASSERT(read.findings.empty());
            RC_ASSERT(spansHoldTheirValues(read, read.document.root()));
            RC_ASSERT(sameContent(Read(writeJson(read.document.root())).document.root(), read.document.root()));
        }));
    }

    void damageIsAlwaysPlacedInsideTheText() {
        QVERIFY(rc::check([] {
            std::string json = randomJson(3);
            json[*rc::gen::inRange<std::size_t>(0, json.size())] = *rc::gen::arbitrary<char>();
            json.resize(json.size() - *rc::gen::inRange<std::size_t>(0, 2));
            for (const Finding& finding : Read(json).findings) {
                RC_ASSERT(finding.span.begin <= finding.span.end);
                RC_ASSERT(finding.span.end <= json.size());
            }
        }));
    }
};

GLASSBOX_TEST(JsonTest)
#include "json_test.moc"
