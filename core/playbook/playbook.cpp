#include "core/playbook/playbook.h"

#include <fmt/core.h>

namespace gb::playbook {

std::string_view Rule::operatorName() const {
    if (crosses) {
        return comparison == expr::Comparison::Greater ? "crosses_above" : "crosses_below";
    }
    return expr::comparisonSigns[static_cast<std::size_t>(comparison)];
}

std::string Rule::text() const {
    return fmt::format("{} {} {}", left.text(), operatorName(), right.text());
}

bool Rule::isUnconditional() const {
    return left.root().op == expr::Op::Fact && left.root().fact == expr::Fact::Price &&
           comparison == expr::Comparison::Greater && right.root().op == expr::Op::Constant &&
           right.root().constant == 0;
}

bool testsPresence(const expr::Node& left, const expr::Node& right) {
    const auto isZero = [](const expr::Node& node) { return node.op == expr::Op::Constant && node.constant == 0; };
    return (left.readsColumn() && isZero(right)) || (isZero(left) && right.readsColumn());
}

const actions::OpenTrade* Transition::entry() const {
    for (const Action& action : actions) {
        if (const auto* open = std::get_if<actions::OpenTrade>(&action)) {
            return open;
        }
    }
    return nullptr;
}

double Variable::stored(double value) const {
    if (type == Type::Bool) {
        return nearlyEqual(value, 0) ? 0 : 1;
    }
    if (type == Type::Int) {
        // 0.3 / 0.1 compares as 3, so it must be stored as 3.
        return nearlyEqual(value, std::round(value)) ? std::round(value) : std::trunc(value);
    }
    return value;
}

TimeframeSet Playbook::timeframes() const {
    TimeframeSet used;
    for (const Timeframe timeframe : allTimeframes) {
        if (timeframeUses[indexOf(timeframe)]) {
            used.add(timeframe);
        }
    }
    return used;
}

const Indicator* Playbook::indicatorOf(const expr::Node& node) const {
    const auto index =
        node.readsColumn() ? tables.columns[static_cast<std::size_t>(node.slot)].indicator : std::nullopt;
    return index && indicators[*index].spec != nullptr ? &indicators[*index] : nullptr;
}

const indicators::OutputSpec* Playbook::outputOf(const expr::Node& node) const {
    const Indicator* indicator = indicatorOf(node);
    return indicator != nullptr ? &indicator->spec->outputs[tables.columns[static_cast<std::size_t>(node.slot)].field]
                                : nullptr;
}

} // namespace gb::playbook
