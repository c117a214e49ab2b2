#include "core/expr/expression.h"

namespace gb::expr {
namespace {

double finite(double number) {
    return std::isfinite(number) ? number : noValue;
}

double extreme(const Node& node, const Scope& scope, int earlier) {
    const std::int32_t end = scope.closedBars[indexOf(node.timeframe)] - node.barsBack - earlier;
    if (end < node.length) {
        return noValue;
    }
    const double* values = scope.columns[node.slot]->data();
    double found = values[end - 1];
    for (std::int32_t bar = end - node.length; bar < end; ++bar) {
        if (!hasValue(values[bar])) {
            return noValue;
        }
        found = node.op == Op::Highest ? std::max(found, values[bar]) : std::min(found, values[bar]);
    }
    return found;
}

double localTime(const Node& node, const Scope& scope) {
    const LocalSeconds time = scope.zones[node.slot].toLocal(scope.facts->time());
    if (node.op == Op::Weekday) {
        return weekdayOfDay(dayOf(time));
    }
    const std::int64_t minute = secondOfDay(time) / secondsPerMinute;
    const std::int64_t hourAndMinute = minute / 60 * 100 + minute % 60;
    return static_cast<double>(hourAndMinute);
}

} // namespace

std::size_t Node::operandCount() const {
    switch (op) {
    case Op::Negate:
    case Op::Abs: return 1;
    case Op::Add:
    case Op::Subtract:
    case Op::Multiply:
    case Op::Divide:
    case Op::Min:
    case Op::Max: return 2;
    case Op::Iff: return 4;
    default: return 0;
    }
}

double Expression::compute(const Node& node, const Scope& scope, int earlier) const {
    const auto operand = [&](std::size_t which) { return value(nodes_[node.operands[which]], scope, earlier); };
    switch (node.op) {
    case Op::Constant:
    case Op::Series: return value(node, scope, earlier);
    case Op::Variable: return scope.variables[node.slot];
    case Op::Fact: return scope.facts->value(node.fact);
    case Op::Negate: return -operand(0);
    case Op::Abs: return std::abs(operand(0));
    case Op::Add: return finite(operand(0) + operand(1));
    case Op::Subtract: return finite(operand(0) - operand(1));
    case Op::Multiply: return finite(operand(0) * operand(1));
    case Op::Divide: return finite(operand(0) / operand(1));
    case Op::Highest:
    case Op::Lowest: return extreme(node, scope, earlier);
    case Op::Clock:
    case Op::Weekday: return localTime(node, scope);
    case Op::Min:
    case Op::Max:
    case Op::Iff: break;
    }
    const double left = operand(0);
    const double right = operand(1);
    if (!hasValue(left) || !hasValue(right)) {
        return noValue;
    }
    if (node.op == Op::Iff) {
        return operand(compare(left, node.comparison, right) ? 2 : 3);
    }
    return node.op == Op::Min ? std::min(left, right) : std::max(left, right);
}

std::string_view Expression::lackingPart(const Scope& scope, int earlier) const {
    if (hasValue(evaluate(scope, earlier))) {
        return {};
    }
    for (const Node* node = &root_;;) {
        const auto operand = [&](std::size_t which) { return value(nodes_[node->operands[which]], scope, earlier); };
        const std::size_t alwaysComputed = std::min<std::size_t>(node->operandCount(), 2);
        std::size_t which = 0;
        while (which < alwaysComputed && hasValue(operand(which))) {
            ++which;
        }
        if (which == alwaysComputed) {
            if (node->op != Op::Iff) {
                return textOf(*node);
            }
            which = compare(operand(0), node->comparison, operand(1)) ? 2 : 3;
        }
        node = &nodes_[node->operands[which]];
    }
}

} // namespace gb::expr
