#pragma once

#include "core/base/numbers.h"
#include "core/market/bars.h"
#include "core/market/zone_clock.h"

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace gb::expr {

inline constexpr std::size_t mostCharacters = 4'096;
inline constexpr int mostLevels = 64;
inline constexpr int mostBarsBack = 100'000;

enum class Comparison : std::uint8_t { Less, Greater, AtMost, AtLeast, Equal, NotEqual };

inline constexpr std::array<std::string_view, 6> comparisonSigns{"<", ">", "<=", ">=", "==", "!="};

/// False, whatever the comparison, if either side has no value.
inline bool compare(double left, Comparison comparison, double right) {
    // Without branches, which a market's ups and downs would defeat: bit 0 is less, bit 1 equal and bit 2 greater.
    static constexpr std::array<std::uint8_t, 6> passing{0b001, 0b100, 0b011, 0b110, 0b010, 0b101};
    const double gap = left - right;
    const double slack = tolerance(left, right);
    const unsigned found = (gap < -slack ? 1U : 0U) | (std::abs(gap) <= slack ? 2U : 0U) | (gap > slack ? 4U : 0U);
    return (found & passing[static_cast<std::size_t>(comparison)]) != 0;
}

/// What an expression can ask about the quote, the position and the account.
enum class Fact : std::uint8_t {
    Price,
    Spread,
    Hour,
    DayOfWeek,
    Pending,
    TradeOpenPrice,
    TradeStop,
    TradeTarget,
    TradeLot,
    TradeProfit,
    TradeR,
    TradeProfitPercent,
    TradeDirection,
    TradeMinutes,
    Balance,
    Equity,
};

inline constexpr std::array<std::string_view, 16> factNames{
    "_price",          "_spread",       "_hour",           "_dow",          "_pending", "trade.open_price",
    "trade.sl",        "trade.tp",      "trade.lot",       "trade.pnl",     "trade.r",  "trade.pnl_pct",
    "trade.direction", "trade.minutes", "account.balance", "account.equity"};

constexpr bool needsPosition(Fact fact) {
    return fact >= Fact::TradeOpenPrice && fact <= Fact::TradeMinutes;
}

class Facts {
public:
    virtual ~Facts() = default;

    [[nodiscard]] virtual double value(Fact fact) const = 0;
    [[nodiscard]] virtual UtcSeconds time() const = 0;
};

/// What an expression reads, by the slots that compiling gave its names.
struct Scope {
    const Column* const* columns = nullptr;
    const std::int32_t* closedBars = nullptr; ///< By timeframe. No later bar can be read.
    const double* variables = nullptr;
    const ZoneClock* zones = nullptr;
    const Facts* facts = nullptr;
};

enum class Op : std::uint8_t {
    Constant,
    Series,
    Variable,
    Fact,
    Negate,
    Add,
    Subtract,
    Multiply,
    Divide,
    Abs,
    Min,
    Max,
    Iff,
    Highest,
    Lowest,
    Clock,
    Weekday
};

/// A text is its number in the table of texts, so that it is stored and compared like any other value.
enum class Type : std::uint8_t { Number, Text };

struct Node {
    Op op = Op::Constant;
    Type type = Type::Number;
    Timeframe timeframe = Timeframe::M1;
    Fact fact = Fact::Price;
    Comparison comparison = Comparison::Equal;
    std::int32_t slot = 0; ///< Of a column, a variable or a zone.
    std::int32_t barsBack = 0;
    std::int32_t length = 0; ///< The bars that `highest` or `lowest` spans.
    double constant = 0;
    std::array<std::uint16_t, 4> operands{}; ///< For `iff`: left, right, then, otherwise.
    std::uint16_t begin = 0;                 ///< Its bytes in the text.
    std::uint16_t end = 0;

    [[nodiscard]] bool readsColumn() const { return op == Op::Series || op == Op::Highest || op == Op::Lowest; }
    [[nodiscard]] std::size_t operandCount() const;
};

/// A compiled expression. Evaluating it looks up no name and allocates nothing.
class Expression {
public:
    /// One that never has a value.
    Expression() : Expression("", {Node{.constant = noValue}}) {}
    /// Each node follows its operands, and the last is the whole.
    Expression(std::string text, std::vector<Node> nodes)
        : root_(nodes.back()), nodes_(std::move(nodes)), text_(std::move(text)) {}

    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] std::string_view textOf(const Node& node) const {
        return std::string_view(text_).substr(node.begin, node.end - node.begin);
    }
    [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
    [[nodiscard]] const Node& root() const { return root_; }

    /// Its value, or `noValue`. With `earlier` at 1, each column is read one of its own bars before.
    [[nodiscard]] double evaluate(const Scope& scope, int earlier = 0) const { return value(root_, scope, earlier); }

    /// The innermost part that has no value; empty if the whole has one.
    [[nodiscard]] std::string_view lackingPart(const Scope& scope, int earlier = 0) const;

    /// The value of one of its nodes.
    [[nodiscard]] double value(const Node& node, const Scope& scope, int earlier) const {
        if (node.op == Op::Series) {
            const std::int32_t bar = scope.closedBars[indexOf(node.timeframe)] - 1 - node.barsBack - earlier;
            return bar >= 0 ? (*scope.columns[node.slot])[static_cast<std::size_t>(bar)] : noValue;
        }
        return node.op == Op::Constant ? node.constant : compute(node, scope, earlier);
    }

private:
    [[nodiscard]] double compute(const Node& node, const Scope& scope, int earlier) const;

    Node root_;
    std::vector<Node> nodes_;
    std::string text_;
};

} // namespace gb::expr
