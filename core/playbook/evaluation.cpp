#include "core/playbook/evaluation.h"

namespace gb::playbook {

using expr::Fact;

void Evaluation::explain(const Condition& condition) const {
    for (std::size_t index = condition.firstRule; index < condition.endRule; ++index) {
        const Rule& rule = playbook_.rules[index];
        engine::events::RuleChecked checked{index, value(rule.left), value(rule.right), noValue, noValue, passes(rule)};
        if (rule.crosses) {
            checked.leftBefore = rule.left.evaluate(scope_, 1);
            checked.rightBefore = rule.right.evaluate(scope_, 1);
        }
        for (int earlier = 0; earlier <= (rule.crosses ? 1 : 0); ++earlier) {
            for (const Formula* side : {&rule.left, &rule.right}) {
                checked.lacking = checked.lacking.empty() ? side->lackingPart(scope_, earlier) : checked.lacking;
            }
        }
        checked.absent = absentLevel(rule);
        desk_.record(checked);
    }
    desk_.record(engine::events::ConditionChecked{condition.id, decide(condition)});
}

bool Evaluation::wasNotSoBefore(const Rule& cross) const {
    const double left = cross.left.evaluate(scope_, 1);
    const double right = cross.right.evaluate(scope_, 1);
    return cross.comparison == expr::Comparison::Greater ? atMost(left, right) : atLeast(left, right);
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
