#include "core/expr/compiler.h"
#include "tests/support/test.h"

#include <rapidcheck.h>

using namespace gb;
using namespace gb::expr;

namespace {

/// Four bars have closed, and every column is 10, 40, 20, 30 after a bar of warm-up; the bar after them is the future.
class World final : Facts {
public:
    tl::expected<Expression, std::vector<Mistake>> compiled(const std::string& text) {
        return compile(text, vocabulary_, tables_);
    }

    double valueOf(const std::string& text, int earlier = 0) {
        const Expression expression = compiled(text).value();
        return expression.evaluate(scope(), earlier);
    }

    std::string lackingIn(const std::string& text) {
        const Expression expression = compiled(text).value();
        return std::string(expression.lackingPart(scope()));
    }

private:
    [[nodiscard]] double value(Fact fact) const override { return fact == Fact::Price ? 2000 : noValue; }
    [[nodiscard]] UtcSeconds time() const override { return fromCivil({2025, 3, 9, 22, 30}).value(); }

    Scope scope() {
        columns_.assign(tables_.columns.size(), &column_);
        return {columns_.data(), closed_.data(), variables_.data(), tables_.zones.data(), this};
    }

    Vocabulary vocabulary_{
        {{"rsi", Timeframe::H1, {{"value", 0}}}, {"h1-atr 14", Timeframe::H1, {{"value", 0}}}},
        {{"side", Type::Text}, {"big", Type::Number}},
        {{"risk.max_lot", 0.5}},
        [](std::string_view name) -> Result<ZoneClock> { return ZoneClock(std::string(name), 2 * secondsPerHour); }};
    Tables tables_;
    Column column_{noValue, 10, 40, 20, 30, 999};
    std::vector<const Column*> columns_;
    PerTimeframe<std::int32_t> closed_{5, 5, 5, 5, 5, 5, 5, 5};
    std::vector<double> variables_{tables_.text("long"), 1e200};
};

} // namespace

class CompilerTest : public QObject {
    Q_OBJECT

private slots:
    void computes() {
        for (const auto& [text, value] :
             std::vector<std::pair<std::string, double>>{{"2 + 3 * 4 - -1", 15},
                                                         {"(2 + 3) * 4 / 8 / 5", 0.5},
                                                         {"1.5e2 + .5", 150.5},
                                                         {"_price * risk.max_lot", 1000},
                                                         {"abs(-3) + min(4, 2, 9) + max(true, false)", 6},
                                                         {"iff(var.side == 'long', 1, 1 / 0)", 1},
                                                         {R"(iff(var.side != "long", 1, 2))", 2},
                                                         {"iff(0.1 + 0.2 > 0.3, 1, 2)", 2},
                                                         {"ind.rsi.value", 30},
                                                         {"prev.rsi.value[1]", 40},
                                                         {"bar.1H.close[3]", 10},
                                                         {"ind.h1-atr 14.value - 1", 29},
                                                         {"highest(ind.rsi.value, 3)", 40},
                                                         {"lowest(bar.h4.low[1], 2)", 20},
                                                         {"clock('Two')", 30},
                                                         {"weekday('Two')", 0}}) {
            QVERIFY2(World().valueOf(text) == value, text.c_str());
        }
        QCOMPARE(World().valueOf("highest(ind.rsi.value, 2) + _price", 1), 2040.0);
    }

    void saysWhichPartHasNoValue() {
        for (const auto& [text, part] : std::vector<std::pair<std::string, std::string>>{
                 {"1 + trade.r", "trade.r"},
                 {"2 * ind.rsi.value[4]", "ind.rsi.value[4]"},
                 {"bar.h1.low[5]", "bar.h1.low[5]"},
                 {"1 + 1 / 0", "1 / 0"},
                 {"min(1, var.big * var.big)", "var.big * var.big"},
                 {"highest(ind.rsi.value, 5)", "highest(ind.rsi.value, 5)"},
                 {"iff(trade.sl > 0, 1, 2)", "trade.sl"},
                 {"iff(1 > 2, trade.sl, trade.tp)", "trade.tp"},
                 {"_price", ""}}) {
            QCOMPARE(World().lackingIn(text), part);
        }
    }

    void noComparisonHoldsWithoutAValue() {
        for (std::size_t which = 0; which < comparisonSigns.size(); ++which) {
            QVERIFY(!compare(noValue, static_cast<Comparison>(which), 1));
        }
    }

    void pointsAtTheMistake() {
        struct Case {
            std::string text;
            std::string part;
            Mistake::Kind kind;
            std::string fix;
        };
        using enum Mistake::Kind;
        for (const auto& [text, part, kind, fix] :
             std::vector<Case>{{"1 + ind.rsi.vlaue", "vlaue", UnknownReference, "value"},
                               {"prev.rssi.value", "rssi", UnknownReference, "rsi"},
                               {"var.sid", "sid", UnknownReference, "side"},
                               {"price", "price", UnknownReference, "_price"},
                               {"rsi", "rsi", UnknownReference, "ind.rsi.value"},
                               {"trade.pln", "trade.pln", UnknownReference, "trade.pnl"},
                               {"bar.h2.close", "h2", UnknownReference, ""},
                               {"5 % 2", "%", Syntax, ""},
                               {"2 ** 3", "**", Syntax, ""},
                               {"mx(1, 2)", "mx", Syntax, "max"},
                               {"min(1)", ")", Syntax, ""},
                               {"1,5", ",", Syntax, ""},
                               {"(1", "", Syntax, ""},
                               {"2x", "2x", Syntax, ""},
                               {"1e999", "1e999", Syntax, ""},
                               {"bar.h1.close[-1]", "-", BadValue, ""},
                               {"_price[1]", "_price", BadValue, ""},
                               {"highest(_price, 3)", "_price", BadValue, ""},
                               {"1 + 'a'", "'a'", BadValue, ""},
                               {"iff(var.side < 'a', 1, 2)", "'a'", BadValue, ""}}) {
            const auto result = World().compiled(text);
            QVERIFY2(!result && result.error().size() == 1, text.c_str());
            const Mistake& mistake = result.error().front();
            QCOMPARE(text.substr(mistake.begin, mistake.end - mistake.begin), part);
            QVERIFY2(mistake.kind == kind && !mistake.remedy.empty(), text.c_str());
            QCOMPARE(mistake.replacement.value_or(""), fix);
        }
        QCOMPARE(World().compiled("var.a + var.b").error().size(), 2U);
    }

    void keepsItsLimits() {
        const auto nested = [](std::size_t levels) {
            return std::string(levels, '(') + "1" + std::string(levels, ')');
        };
        QCOMPARE(World().valueOf(nested(64)), 1.0);
        VERIFY_CONTAINS(World().compiled(nested(65)).error().at(0).cause, "64 levels");
        std::string sum = "11";
        while (sum.size() < mostCharacters) {
            sum += "+1";
        }
        QCOMPARE(World().valueOf(sum), 2058.0);
        VERIFY_CONTAINS(World().compiled(sum + " ").error().at(0).cause, "4,096");
    }

    void anyTextEitherCompilesOrIsPlaced() {
        QVERIFY(rc::check([] {
            const auto word =
                rc::gen::element<std::string>("(", ")", "[", "]", ",", "-", "*", ">", "'", "1", ".", "é", "iff(",
                                              "highest(", "min(", "ind.", "ind.rsi.value", "var.side");
            std::string text;
            for (const std::string& each : *rc::gen::resize(8, rc::gen::container<std::vector<std::string>>(word))) {
                text += each;
            }
            if (const auto result = World().compiled(text)) {
                RC_ASSERT(World().valueOf(text) != 999);
            } else {
                RC_ASSERT(result.error().at(0).end <= text.size());
            }
        }));
    }
};

GLASSBOX_TEST(CompilerTest)
#include "compiler_test.moc"
