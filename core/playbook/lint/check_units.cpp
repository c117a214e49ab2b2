#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/playbook/lint/checks.h"

namespace gb::playbook {
namespace {

using expr::Fact;
using expr::Op;

/// A plain number fits anything and scales anything. `PriceShare` is a scaled price, which may be a level (times 1.01)
/// or a distance (times 0.01).
enum class Unit : std::uint8_t { Unknown, Number, Price, Distance, PriceShare, Money, Oscillator };

bool isPriceLike(Unit unit) {
    return unit == Unit::Price || unit == Unit::Distance || unit == Unit::PriceShare;
}

bool isKnown(Unit unit) {
    return unit > Unit::Number;
}

bool clashInSum(Unit a, Unit b) {
    return isKnown(a) && isKnown(b) && a != b && !(isPriceLike(a) && isPriceLike(b));
}

bool clashInComparison(Unit a, Unit b) {
    return clashInSum(a, b) || (std::min(a, b) == Unit::Price && std::max(a, b) == Unit::Distance);
}

std::string describe(Unit unit) {
    switch (unit) {
    case Unit::Distance: return Text::tr("a price distance");
    case Unit::Money: return Text::tr("money");
    case Unit::Oscillator: return Text::tr("an oscillator");
    default: return Text::tr("a price");
    }
}

Unit unitOfFact(Fact fact) {
    switch (fact) {
    case Fact::Price:
    case Fact::TradeOpenPrice:
    case Fact::TradeStop:
    case Fact::TradeTarget: return Unit::Price;
    case Fact::Spread: return Unit::Distance;
    case Fact::TradeProfit:
    case Fact::Balance:
    case Fact::Equity: return Unit::Money;
    case Fact::TradeDirection: return Unit::Number;
    default: return Unit::Unknown;
    }
}

/// Of a value that may be either.
Unit either(Unit a, Unit b) {
    if (a == Unit::Number || b == Unit::Number) {
        return a == Unit::Number ? b : a;
    }
    return a == b ? a : Unit::Unknown;
}

Unit unitOfSum(Op op, Unit a, Unit b) {
    if (a == Unit::Price && b == Unit::Price) {
        return op == Op::Subtract ? Unit::Distance : Unit::PriceShare;
    }
    if (isPriceLike(a) && isPriceLike(b) && a != b) {
        return a == Unit::PriceShare || b == Unit::PriceShare ? Unit::PriceShare : Unit::Price;
    }
    // A number beside a price or a distance may itself be either, as in `_price - 2000` and `2000 - atr`.
    return (a == Unit::Number && isPriceLike(b)) || (b == Unit::Number && isPriceLike(a)) ? Unit::PriceShare
                                                                                          : either(a, b);
}

Unit unitOfProduct(Op op, Unit a, Unit b) {
    const Unit scaled = b == Unit::Number ? a : a == Unit::Number && op == Op::Multiply ? b : Unit::Unknown;
    return scaled == Unit::Price ? Unit::PriceShare : scaled;
}

class UnitChecker {
public:
    UnitChecker(const Playbook& playbook, document::Findings& findings)
        : playbook_(playbook), findings_(findings), variables_(playbook.variables.size(), Unit::Number) {
        variables_[initialStopVariable] = variables_[initialTargetVariable] = Unit::Price;
        // A variable has the unit of what it is given, which may come from other variables.
        for (int round = 0; round < 3; ++round) {
            std::vector<Unit> found(variables_.size(), Unit::Number);
            found[initialStopVariable] = found[initialTargetVariable] = Unit::Price;
            forEachAction<actions::SetVariable>(playbook, [&](const auto& set) {
                found[set.variable] = either(found[set.variable], unitOf(set.value, false));
            });
            variables_ = std::move(found);
        }
    }

    void check(const Rule& rule) {
        const Unit left = unitOf(rule.left);
        const Unit right = unitOf(rule.right);
        if (clashInComparison(left, right)) {
            warn(rule.span, rule.left.text(), left, rule.right.text(), right);
        }
    }

    void check(const Formula& formula) { unitOf(formula); }

    void expect(const std::optional<Formula>& formula, Unit wanted) {
        const Unit unit = formula ? unitOf(*formula) : Unit::Unknown;
        if (clashInComparison(unit, wanted)) {
            findings_.warn(codes::unitMismatch, formula->span,
                           Text::tr("{0} is {1}, where {2} is needed.", inQuotes(formula->text()), describe(unit),
                                    describe(wanted)),
                           wanted == Unit::Price
                               ? Text::tr("Give the level itself, such as _price - ind.atr.value * 2.")
                               : Text::tr("Give a distance, such as ind.atr.value * 2."));
        }
    }

private:
    void warn(Span span, std::string_view left, Unit leftUnit, std::string_view right, Unit rightUnit) {
        findings_.warn(codes::unitMismatch, span,
                       Text::tr("{0} is {1}, but {2} is {3}.", inQuotes(left), describe(leftUnit), inQuotes(right),
                                describe(rightUnit)),
                       leftUnit == Unit::Money || rightUnit == Unit::Money
                           ? Text::tr("For a gain in price use _price - trade.open_price, or use trade.r.")
                           : Text::tr("Put like beside like."));
    }

    [[nodiscard]] Unit unitOfLeaf(const expr::Node& node) const {
        if (const indicators::OutputSpec* output = playbook_.outputOf(node)) {
            constexpr std::array units{Unit::Price,   Unit::Distance, Unit::Oscillator,
                                       Unit::Unknown, Unit::Unknown,  Unit::Unknown};
            return units[static_cast<std::size_t>(output->unit)];
        }
        if (node.readsColumn()) {
            const expr::ColumnSource& source = playbook_.tables.columns[static_cast<std::size_t>(node.slot)];
            return source.indicator || expr::barFields[source.field] == "volume" ? Unit::Unknown : Unit::Price;
        }
        if (node.op == Op::Variable) {
            return variables_[static_cast<std::size_t>(node.slot)];
        }
        return node.op == Op::Fact                                  ? unitOfFact(node.fact)
               : node.op == Op::Constant && hasValue(node.constant) ? Unit::Number
                                                                    : Unit::Unknown;
    }

    Unit unitOf(const Formula& formula, bool report = true) {
        std::vector<Unit> units;
        for (const expr::Node& node : formula.nodes()) {
            if (node.operandCount() < 2) {
                units.push_back(node.operandCount() == 0 ? unitOfLeaf(node) : units[node.operands[0]]);
                continue;
            }
            const Unit a = units[node.operands[0]];
            const Unit b = units[node.operands[1]];
            const bool isSum = node.op == Op::Add || node.op == Op::Subtract;
            if (node.op == Op::Multiply || node.op == Op::Divide) {
                units.push_back(unitOfProduct(node.op, a, b));
                continue;
            }
            if (report && (isSum ? clashInSum(a, b) : clashInComparison(a, b))) {
                warn(playbook_.document->within(formula.span, {node.begin, node.end}),
                     formula.textOf(formula.nodes()[node.operands[0]]), a,
                     formula.textOf(formula.nodes()[node.operands[1]]), b);
            }
            units.push_back(isSum                ? unitOfSum(node.op, a, b)
                            : node.op == Op::Iff ? either(units[node.operands[2]], units[node.operands[3]])
                                                 : either(a, b));
        }
        return units.back();
    }

    const Playbook& playbook_;
    document::Findings& findings_;
    std::vector<Unit> variables_;
};

} // namespace

void checkUnits(const Playbook& playbook, document::Findings& findings) {
    UnitChecker checker(playbook, findings);
    for (const Rule& rule : playbook.rules) {
        checker.check(rule);
    }
    forEachAction<actions::SetVariable>(playbook, [&](const auto& set) { checker.check(set.value); });
    forEachAction<actions::OpenTrade>(playbook, [&](const auto& open) {
        for (const auto* level : {&open.price, &open.stop, &open.target}) {
            checker.expect(*level, Unit::Price);
        }
    });
    for (const Phase& phase : playbook.phases) {
        for (const ManagementRule& rule : phase.management) {
            if (const auto* stop = std::get_if<actions::ModifyStop>(&rule.action)) {
                checker.expect(stop->level, Unit::Price);
            } else if (const auto* target = std::get_if<actions::ModifyTarget>(&rule.action)) {
                checker.expect(target->level, Unit::Price);
            } else if (const auto* trail = std::get_if<actions::TrailStop>(&rule.action)) {
                checker.expect(trail->distance, Unit::Distance);
                checker.expect(trail->step, Unit::Distance);
            }
        }
    }
}

} // namespace gb::playbook
