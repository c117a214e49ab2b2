#include "core/playbook/lint/truth.h"

#include <fmt/core.h>

namespace gb::playbook {
namespace {

using expr::Comparison;
using expr::Fact;
using expr::Op;

constexpr double unbounded = std::numeric_limits<double>::infinity();

struct Range {
    double lowest = -unbounded;
    double highest = unbounded;
    bool whole = false;

    [[nodiscard]] bool isPoint() const { return lowest == highest; }
};

Range point(double number) {
    return std::isfinite(number) ? Range{number, number, number == std::floor(number)} : Range{};
}

Range rangeOfFact(Fact fact) {
    switch (fact) {
    case Fact::Hour: return {0, 23, true};
    case Fact::DayOfWeek: return {0, 6, true};
    case Fact::Pending: return {0, 1, true};
    case Fact::Spread: return {.lowest = 0};
    case Fact::TradeDirection: return {-1, 1, true};
    default: return {};
    }
}

Range rangeOfLeaf(const Playbook& playbook, const expr::Node& node) {
    if (const indicators::OutputSpec* output = playbook.outputOf(node)) {
        return {output->lowest.value_or(-unbounded), output->highest.value_or(unbounded),
                output->unit >= indicators::Unit::Flag};
    }
    switch (node.op) {
    case Op::Constant: return point(node.constant);
    case Op::Fact: return rangeOfFact(node.fact);
    case Op::Clock: return {0, 2359, true};
    case Op::Weekday: return {0, 6, true};
    case Op::Variable: {
        const Variable::Type type = playbook.variables[static_cast<std::size_t>(node.slot)].type;
        return type == Variable::Type::Bool ? Range{0, 1, true} : Range{.whole = type == Variable::Type::Int};
    }
    default: return {};
    }
}

Range combine(Op op, const Range& a, const Range& b) {
    const bool whole = a.whole && b.whole;
    switch (op) {
    case Op::Negate: return {-a.highest, -a.lowest, a.whole};
    case Op::Abs: return {std::max({0.0, a.lowest, -a.highest}), std::max(-a.lowest, a.highest), a.whole};
    case Op::Add: return {a.lowest + b.lowest, a.highest + b.highest, whole};
    case Op::Subtract: return {a.lowest - b.highest, a.highest - b.lowest, whole};
    case Op::Min: return {std::min(a.lowest, b.lowest), std::min(a.highest, b.highest), whole};
    case Op::Max: return {std::max(a.lowest, b.lowest), std::max(a.highest, b.highest), whole};
    case Op::Iff: return {std::min(a.lowest, b.lowest), std::max(a.highest, b.highest), whole};
    default:
        return a.isPoint() && b.isPoint() ? point(op == Op::Multiply ? a.lowest * b.lowest : a.lowest / b.lowest)
                                          : Range{};
    }
}

Range rangeOf(const Playbook& playbook, const Formula& formula) {
    std::vector<Range> ranges;
    for (const expr::Node& node : formula.nodes()) {
        const std::size_t first = node.op == Op::Iff ? 2 : 0;
        ranges.push_back(node.operandCount() == 0
                             ? rangeOfLeaf(playbook, node)
                             : combine(node.op, ranges[node.operands[first]], ranges[node.operands[first + 1]]));
    }
    return ranges.back();
}

/// The same for formulas that compute the same, however they are spaced or bracketed.
std::string identity(const Formula& formula) {
    std::string text;
    for (const expr::Node& node : formula.nodes()) {
        text += fmt::format("{},{},{},{},{},{},{};", static_cast<int>(node.op), static_cast<int>(node.fact),
                            static_cast<int>(node.comparison), node.slot, node.barsBack, node.length, node.constant);
    }
    return text;
}

std::optional<double> plainNumber(const Formula& formula) {
    const std::vector<expr::Node>& nodes = formula.nodes();
    if (nodes.front().op != Op::Constant || (nodes.size() > 1 && nodes[1].op != Op::Negate) || nodes.size() > 2) {
        return std::nullopt;
    }
    return nodes.size() == 1 ? nodes.front().constant : -nodes.front().constant;
}

Comparison mirrored(Comparison comparison) {
    constexpr std::array mirrors{Comparison::Greater, Comparison::Less,  Comparison::AtLeast,
                                 Comparison::AtMost,  Comparison::Equal, Comparison::NotEqual};
    return mirrors[static_cast<std::size_t>(comparison)];
}

/// Tries a value at, between and beyond both numbers, which covers every case that two claims can tell apart.
template <typename Test>
bool forAllValues(const Claim& a, const Claim& b, Test test) {
    const double beyond = 1 + std::abs(a.number) + std::abs(b.number);
    return a.quantity == b.quantity &&
           std::ranges::all_of(std::array{-beyond, a.number, (a.number + b.number) / 2, b.number, beyond},
                               [&](double value) {
                                   return test(expr::compare(value, a.comparison, a.number),
                                               expr::compare(value, b.comparison, b.number));
                               });
}

bool needsPosition(const Formula& formula) {
    std::vector<bool> needs;
    for (const expr::Node& node : formula.nodes()) {
        const auto operand = [&](std::size_t which) {
            return which < node.operandCount() && needs[node.operands[which]];
        };
        needs.push_back((node.op == Op::Fact && expr::needsPosition(node.fact)) || operand(0) || operand(1) ||
                        (operand(2) && operand(3)));
    }
    return needs.back();
}

/// Whether the variable on one side can ever hold the text on the other.
bool mayHoldText(const Playbook& playbook, const expr::Node& variable, const expr::Node& text) {
    if (variable.op != Op::Variable || text.op != Op::Constant || text.type != expr::Type::Text) {
        return true;
    }
    const Variable& declared = playbook.variables[static_cast<std::size_t>(variable.slot)];
    // A variable that nothing sets is a switch for the playbook's user.
    return !declared.textsGiven || declared.textsGiven->empty() || declared.initial == text.constant ||
           declared.textsGiven->contains(text.constant);
}

} // namespace

Truth truthOf(const Playbook& playbook, const Rule& rule) {
    if (rule.left.text().empty() || rule.right.text().empty()) {
        return Truth::Maybe;
    }
    if (rule.crosses && std::ranges::none_of(rule.left.nodes(), &expr::Node::readsColumn) &&
        std::ranges::none_of(rule.right.nodes(), &expr::Node::readsColumn)) {
        return Truth::Never;
    }
    const Range left = rangeOf(playbook, rule.left);
    const Range right = rangeOf(playbook, rule.right);
    const Range gap = identity(rule.left) == identity(rule.right) ? point(0) : combine(Op::Subtract, left, right);
    const auto missesWholes = [](const Range& wholes, const Range& other) {
        return wholes.whole && other.isPoint() && !nearlyEqual(other.lowest, std::round(other.lowest));
    };
    const bool mayBeEqual = gap.lowest <= 1e-10 && gap.highest >= -1e-10 && !missesWholes(left, right) &&
                            !missesWholes(right, left) && mayHoldText(playbook, rule.left.root(), rule.right.root()) &&
                            mayHoldText(playbook, rule.right.root(), rule.left.root());
    bool mayPass = false;
    bool mayFail = false;
    for (const auto& [possible, difference] :
         {std::pair{gap.lowest < -1e-10, -1.0}, std::pair{mayBeEqual, 0.0}, std::pair{gap.highest > 1e-10, 1.0}}) {
        if (possible) {
            (expr::compare(difference, rule.comparison, 0) ? mayPass : mayFail) = true;
        }
    }
    if (mayPass == mayFail) {
        return Truth::Maybe;
    }
    if (!mayPass || rule.crosses) {
        return Truth::Never;
    }
    return needsPosition(rule) ? Truth::Maybe : Truth::Always;
}

bool needsPosition(const Rule& rule) {
    return needsPosition(rule.left) || needsPosition(rule.right);
}

bool needsPosition(const Playbook& playbook, const Term& term) {
    const auto needs = [&](const Term& each) { return needsPosition(playbook, each); };
    if (term.kind == Term::Kind::Rule) {
        return needsPosition(playbook.rules[term.rule]);
    }
    return term.kind == Term::Kind::All ? std::ranges::any_of(term.terms, needs)
                                        : !term.terms.empty() && std::ranges::all_of(term.terms, needs);
}

bool Claim::contradicts(const Claim& other) const {
    return forAllValues(*this, other, [](bool mine, bool theirs) { return !(mine && theirs); });
}

bool Claim::completes(const Claim& other) const {
    return !crosses && !other.crosses &&
           forAllValues(*this, other, [](bool mine, bool theirs) { return mine || theirs; });
}

bool Claim::implies(const Claim& other) const {
    return (!other.crosses || (crosses && number == other.number)) &&
           forAllValues(*this, other, [](bool mine, bool theirs) { return !mine || theirs; });
}

std::optional<Claim> claimOf(const Rule& rule) {
    if (rule.left.text().empty() || rule.right.text().empty()) {
        return std::nullopt;
    }
    const std::string left = identity(rule.left);
    const std::string right = identity(rule.right);
    if (const auto number = plainNumber(rule.right)) {
        return Claim{left, rule.comparison, *number, rule.crosses, &rule.left.root()};
    }
    if (const auto number = plainNumber(rule.left)) {
        return Claim{right, mirrored(rule.comparison), *number, rule.crosses, &rule.right.root()};
    }
    return left < right ? Claim{left + "-" + right, rule.comparison, 0, rule.crosses}
                        : Claim{right + "-" + left, mirrored(rule.comparison), 0, rule.crosses};
}

} // namespace gb::playbook
