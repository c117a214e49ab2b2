#include "core/playbook/evaluation.h"

namespace gb::playbook {

using expr::Fact;

template <bool explaining>
inline bool Evaluation::test(std::size_t ruleIndex) const {
    const Rule& rule = playbook_.rules[ruleIndex];
    const double left = rule.left.evaluate(scope_);
    const double right = rule.right.evaluate(scope_);
    bool passed = expr::compare(left, rule.comparison, right);
    double leftBefore = noValue;
    double rightBefore = noValue;
    if (rule.crosses && (passed || explaining)) {
        leftBefore = rule.left.evaluate(scope_, 1);
        rightBefore = rule.right.evaluate(scope_, 1);
        passed = passed && (rule.comparison == expr::Comparison::Greater ? atMost(leftBefore, rightBefore)
                                                                         : atLeast(leftBefore, rightBefore));
    }
    if constexpr (explaining) {
        const int earlier = hasValue(left) && hasValue(right) && rule.crosses ? 1 : 0;
        const std::string_view lacking =
            (hasValue(earlier == 1 ? leftBefore : left) ? rule.right : rule.left).lackingPart(scope_, earlier);
        desk_.record(engine::events::RuleChecked{ruleIndex, left, right, leftBefore, rightBefore, passed, lacking,
                                                 absentLevel(rule)});
    }
    return passed;
}

template <bool explaining>
bool Evaluation::test(const Term& group) const {
    // One true term settles an OR, and one false term an AND.
    const bool settling = group.kind == Term::Kind::Any;
    bool settled = false;
    for (const Term& term : group.terms) {
        if ((term.kind == Term::Kind::Rule ? test<explaining>(term.rule) : test<explaining>(term)) == settling) {
            if constexpr (!explaining) {
                return settling;
            }
            settled = true;
        }
    }
    return settled ? settling : !settling && !group.terms.empty();
}

template bool Evaluation::test<false>(const Term&) const;

bool Evaluation::explain(const Condition& condition) const {
    const bool passed = test<true>(condition);
    desk_.record(engine::events::ConditionChecked{condition.id, passed});
    return passed;
}

std::string_view Evaluation::absentLevel(const Rule& rule) const {
    if (testsPresence(rule.left.root(), rule.right.root())) {
        return {};
    }
    const std::string_view left = absentLevel(rule.left, rule.left.root());
    return left.empty() ? absentLevel(rule.right, rule.right.root()) : left;
}

/// Follows only what went into the value: the chosen branch of `iff`, and the winner of `min` and `max`.
std::string_view Evaluation::absentLevel(const Formula& formula, const expr::Node& node) const {
    const auto operand = [&](std::size_t which) -> const expr::Node& { return formula.nodes()[node.operands[which]]; };
    const auto valueOf = [&](const expr::Node& part) { return formula.value(part, scope_, 0); };
    if (const indicators::OutputSpec* output = playbook_.outputOf(node)) {
        return output->zeroIsAbsent && valueOf(node) == 0 ? formula.textOf(node) : std::string_view();
    }
    if (node.op == expr::Op::Iff) {
        return absentLevel(formula,
                           operand(expr::compare(valueOf(operand(0)), node.comparison, valueOf(operand(1))) ? 2 : 3));
    }
    if (node.op == expr::Op::Min || node.op == expr::Op::Max) {
        return absentLevel(formula, operand(valueOf(operand(0)) == valueOf(node) ? 0 : 1));
    }
    std::string_view found;
    for (std::size_t which = 0; found.empty() && which < node.operandCount(); ++which) {
        found = absentLevel(formula, operand(which));
    }
    return found;
}

double Evaluation::value(Fact fact) const {
    const SymbolSpec& symbol = desk_.symbol();
    switch (fact) {
    case Fact::Price: return symbol.toPrice(quote().bid + quote().ask) / 2;
    case Fact::Spread: return symbol.toPrice(quote().spread());
    case Fact::Hour: return static_cast<double>(floorDiv(secondOfDay(time()), secondsPerHour));
    case Fact::DayOfWeek: return weekdayOfDay(dayOf(time()));
    case Fact::Pending: return position().stage == engine::Position::Stage::Pending ? 1 : 0;
    case Fact::Balance: return toMoney(desk_.balance());
    case Fact::Equity: {
        const bool aboutToOpen = supposed_ != nullptr && supposed_->isOpen() && supposed_->ticket == 0;
        return toMoney(desk_.equity() + (aboutToOpen ? desk_.profit(*supposed_, quote()) : 0));
    }
    default: return tradeValue(fact);
    }
}

double Evaluation::tradeValue(Fact fact) const {
    const engine::Position open = position();
    if (!open.isOpen()) {
        return noValue;
    }
    const SymbolSpec& symbol = desk_.symbol();
    const auto gainTicks = static_cast<double>(signOf(open.side) * (quote().closingPrice(open.side) - open.entryPrice));
    const auto gainOver = [&](Ticks ticks) { return ticks == 0 ? noValue : gainTicks / static_cast<double>(ticks); };
    switch (fact) {
    case Fact::TradeOpenPrice: return symbol.toPrice(open.entryPrice);
    case Fact::TradeStop: return symbol.toPrice(open.levels.stop.value_or(0));
    case Fact::TradeTarget: return symbol.toPrice(open.levels.target.value_or(0));
    case Fact::TradeLot: return symbol.toLots(open.lots);
    case Fact::TradeProfit: return toMoney(desk_.profit(open, quote()));
    case Fact::TradeR: return gainOver(std::abs(open.entryPrice - open.initialStop.value_or(open.entryPrice)));
    case Fact::TradeProfitPercent: return 100 * gainOver(open.entryPrice);
    case Fact::TradeDirection: return signOf(open.side);
    default: return static_cast<double>(time() - open.entryTime) / secondsPerMinute;
    }
}

} // namespace gb::playbook
