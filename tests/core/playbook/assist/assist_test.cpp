#include "core/base/strings.h"
#include "core/document/json.h"
#include "core/expr/compiler.h"
#include "core/playbook/assist/expression_help.h"
#include "core/playbook/assist/meanings.h"
#include "core/playbook/assist/outline.h"
#include "core/playbook/assist/source_help.h"
#include "tests/support/builders.h"
#include "tests/support/test.h"

#include <QFile>

#include <fmt/format.h>
#include <rapidcheck.h>

using namespace gb;
using namespace gb::playbook::assist;

namespace {

/// Backticks stand for quotes.
std::string json(std::string text) {
    std::ranges::replace(text, '`', '"');
    return text;
}

const std::string declarations =
    json("`indicators`: [{`id`: `rsi`, `name`: `RSI`, `timeframe`: `H1`, `params`: {`period`: 7}},\n"
         "{`id`: `h4-smc`, `name`: `SMC_Structure`, `timeframe`: `H4`}], `variables`: {`größe`: {}}");

/// A playbook that stops short inside a transition.
std::string inTransition(const std::string& rest) {
    return "{" + declarations + json(", `phases`: {`wait`: {`description`: `Ü`}, `idle`: {`transitions`: [{" + rest);
}

std::string inRule(const std::string& rest) {
    return inTransition("`conditions`: {`rules`: [{" + rest);
}

/// `|` marks the caret.
std::pair<std::string, std::size_t> atCaret(std::string marked) {
    const std::size_t caret = marked.find('|');
    return {marked.erase(caret, 1), caret};
}

QString offered(const std::string& marked) {
    const auto [source, caret] = atCaret(marked);
    std::vector<std::string> labels;
    for (const Suggestion& suggestion : completeSource(source, caret).suggestions) {
        labels.push_back(suggestion.label);
    }
    return QString::fromStdString(joined(labels, " "));
}

std::string accepted(const std::string& marked) {
    auto [source, caret] = atCaret(marked);
    const auto [span, suggestions] = completeSource(source, caret);
    const Suggestion& first = suggestions.at(0);
    return source.replace(span.begin, span.end - span.begin, first.text)
        .insert(span.begin + first.text.size() - first.afterCaret, "|");
}

std::string explained(const std::string& marked) {
    const auto [source, at] = atCaret(marked);
    const auto help = explainSource(source, at);
    return help ? source.substr(help->span.begin, help->span.end - help->span.begin) + ": " + help->text : "";
}

std::string example() {
    QFile file(QString::fromStdString(test::sourcePath("resources/examples/smc-ote-swing.json")));
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
}

} // namespace

class AssistTest : public QObject {
    Q_OBJECT

private slots:
    void namesAreCompletedPartByPart() {
        QCOMPARE(offered(inRule("`left`: `ind.|")), "rsi.value h4-smc");
        QCOMPARE(offered(inRule("`left`: `2 * prev.h4-smc.ote|`")), "ote_top ote_bottom");
        QCOMPARE(offered(inRule("`left`: `var.|")), "größe initial_sl initial_tp");
        QCOMPARE(offered(inRule("`left`: `bar.h|")), "h1 h4");
        QCOMPARE(offered(inRule("`left`: `bar.h4.lo|")), "low close");
        QCOMPARE(offered(inRule("`left`: `account.|")), "balance equity");
        QCOMPARE(offered(inRule("`left`: `risk.max_l|")), "max_lot");
        QCOMPARE(offered(inRule("`left`: `clock('lon|')`")), "Europe/London");
        QCOMPARE(offered(inRule("`left`: `rsi|")), "ind.rsi.value");
        for (const char* nothing : {"`left`: `1.|", "`left`: `_price |", "`left`: `'in|'`", "`description`: `ind.|"}) {
            QCOMPARE(offered(inRule(nothing)), "");
        }
    }

    void keysAndValuesAreCompletedByPlace() {
        QCOMPARE(offered(inTransition("`to`: `idle`, |")), "conditions actions priority emergency");
        QCOMPARE(offered(inTransition("`to`: `|`")), "wait idle");
        QCOMPARE(offered(inTransition("`to`: |\n`priority`: 1")), "wait idle");
        QCOMPARE(offered(inTransition("`emergency`: f|")), "false");
        QCOMPARE(offered(inRule("`operator`: `cr|")), "crosses_below crosses_above");
        QCOMPARE(offered(json("{`phases`: {`a`: {`evaluate_on`: [`H1`, `m1|`]}}}")), "M1 M15");
        QCOMPARE(offered(json("{`indicators`: [{`name`: `macd|")), "MACD MACD_4C");
        QCOMPARE(offered(json("{`indicators`: [{`params`: {|}, `name`: `atr`}")), "period smoothing");
        QCOMPARE(offered(json("{`indicators`: [{`name`: `ATR`, `params`: {`smoothing`: `|")), "sma wilder");
    }

    void namesDeclaredAfterABrokenLineAreKnown() {
        QCOMPARE(offered(json("{`phases`: {`a`: {`hold_rules`: [{`when`: {`rules`: [{`left`: `ind.r|\n}]}}]}},\n") +
                         declarations + "}"),
                 "rsi.value");
    }

    void aSuggestionReplacesJustItsWord() {
        QCOMPARE(accepted(inRule("`left`: `var.gr\\u00f6\\u00dfe + ind.h4-smc.ote_b|otom * 2`")),
                 inRule("`left`: `var.gr\\u00f6\\u00dfe + ind.h4-smc.ote_bottom| * 2`"));
        QCOMPARE(accepted(inTransition("`actions`: [{`open_trade`: {`tp|`}")),
                 inTransition("`actions`: [{`open_trade`: {`tp`: {`expr`: `|`}}"));
        QCOMPARE(accepted(inTransition("`pri|o`: 3")), inTransition("`priority`|: 3"));
        QCOMPARE(accepted(inTransition("`to`: `wa|}]")), inTransition("`to`: `wait`|}]"));
    }

    void helpSaysWhatIsUnderThePointer() {
        VERIFY_CONTAINS(explained(inRule("`left`: `1 + prev.r|si.value`")), "prev.rsi.value: RSI 7 on H1, one bar");
        VERIFY_CONTAINS(explained(inRule("`left`: `ind.h4-smc.ob_|upper`")), "It is 0 when there is none.");
        VERIFY_CONTAINS(explained(inRule("`left`: `trade.p|nl`")), "money");
        VERIFY_CONTAINS(explained(inTransition("`prio|rity`: 1")), "tried first");
        VERIFY_CONTAINS(explained(json("{`indicators`: [{`name`: `TP|O`")), "poc, vah, val");
        QCOMPARE(explained(inRule("`left`: `ind.rsi.vl|aue`")), "");
    }

    void expressionsAreInkedInsideTheirStrings() {
        const std::string source = inRule("`description`: `abs(1)`, `left`: `abs(var.gr\\u00f6ße) + 2`");
        std::string found;
        for (const auto& [span, ink] : inkSource(source)) {
            if (span.begin > source.rfind("description")) {
                found += fmt::format("{}{} ", "PKTDNFO"[static_cast<int>(ink)],
                                     source.substr(span.begin, span.end - span.begin));
            }
        }
        QCOMPARE(found, json("T`abs(1)` K`left` Fabs O( Nvar.gr\\u00f6ße O) O+ D2 "));
    }

    void everyOfferedNameCompilesAndIsExplained() {
        std::vector<std::string> all;
        for (const std::string& name : indicators::indicatorNames()) {
            all.push_back(json(fmt::format("{{`id`: `{0}`, `name`: `{0}`, `timeframe`: `H1`}}", name)));
        }
        const std::string list = json("`indicators`: [") + joined(all) + "]";
        const Declared declared(outline("{" + list + "}"));
        test::Pieces rules;
        for (std::vector<std::string> stems{""}; !stems.empty();) {
            const std::string stem = stems.back();
            stems.pop_back();
            for (const Suggestion& next : completeExpression(stem, stem.size(), declared).suggestions) {
                QVERIFY2(!next.meaning.empty() && !next.meaning.starts_with(' '), (stem + next.label).c_str());
                if (next.text.ends_with('.')) {
                    stems.push_back(stem + next.text);
                } else if (next.afterCaret == 0) {
                    QVERIFY(explainExpression(stem + next.text, 0, declared));
                    rules.push_back(stem + next.text + " > 1");
                }
            }
        }
        QVERIFY(rules.size() > 200);
        const auto loaded = test::loadPlaybook(
            test::playbookJson({test::phase("idle", {test::transition("idle", test::anyOf(rules))})}, {list}));
        QVERIFY2(loaded.playbook, loaded.findings.front().message().c_str());
    }

    void theOutlineOfValidTextIsItsTree() {
        const auto loaded = test::loadPlaybook(example());
        QVERIFY(document::sameContent(outline(example()), loaded.document->root()));
    }

    void anyDamageLeavesSpansInsideTheText() {
        const std::string whole = example();
        QVERIFY(rc::check([&] {
            std::string source = whole.substr(0, *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, whole.size())));
            const std::size_t at = *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, source.size() + 1));
            const auto damage = *rc::gen::container<std::string>(rc::gen::elementOf(json("`\\{}[]:,u0.' \n\xC3")));
            source.insert(at, damage);
            std::size_t end = 0;
            for (const Inked& inked : inkSource(source)) {
                RC_ASSERT(inked.span.begin >= end);
                end = inked.span.end;
            }
            RC_ASSERT(end <= source.size());
            for (const std::size_t caret : {at, at + damage.size() / 2, at + damage.size()}) {
                const Span span = completeSource(source, caret).replaces;
                RC_ASSERT(span.begin <= span.end);
                RC_ASSERT(span.end <= source.size());
                RC_ASSERT(explainSource(source, caret).value_or(Help{}).span.end <= source.size());
            }
        }));
    }
};

GLASSBOX_TEST(AssistTest)

#include "assist_test.moc"
