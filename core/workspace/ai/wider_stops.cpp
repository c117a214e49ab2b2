#include "core/workspace/ai/wider_stops.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/workspace/ai/entries.h"

#include <fmt/ranges.h>

namespace gb::workspace {
namespace {

using engine::Side;
using expr::Fact;
using expr::Op;
using playbook::Formula;
using playbook::Playbook;

/// A value as a sum of unknowns, each with a factor, so that what two values share cancels out.
struct LinearSum {
    struct Unknown {
        std::size_t definition = 0; ///< A hash of it; 0 for the number 1.
        bool neverNegative = true;

        auto operator<=>(const Unknown&) const = default;
    };

    std::map<Unknown, double> factors;

    static LinearSum number(double value) { return LinearSum().plus(value, {{{Unknown(), 1}}}); }
    static LinearSum unknown(const std::string& definition, bool neverNegative) {
        return {{{{std::hash<std::string>()(definition) | 1U, neverNegative}, 1}}};
    }
    static LinearSum fact(Fact fact) {
        const bool isPrice = fact == Fact::Price || (fact >= Fact::TradeOpenPrice && fact <= Fact::TradeTarget);
        return unknown(std::string(expr::factNames[static_cast<std::size_t>(fact)]), isPrice || fact == Fact::Spread);
    }
    static LinearSum initialStop() { return unknown("var.initial_sl", true); }

    [[nodiscard]] LinearSum plus(double times, const LinearSum& other) const {
        LinearSum sum = *this;
        for (const auto& [part, factor] : other.factors) {
            sum.factors[part] += times * factor;
            if (std::abs(sum.factors[part]) < 1e-12) {
                sum.factors.erase(part);
            }
        }
        return sum;
    }
    [[nodiscard]] std::optional<double> asNumber() const {
        const auto one = factors.find({});
        return factors.empty()                               ? 0
               : factors.size() == 1 && one != factors.end() ? std::optional(one->second)
                                                             : std::nullopt;
    }
    [[nodiscard]] bool neverNegative() const {
        return std::ranges::all_of(factors,
                                   [](const auto& each) { return each.first.neverNegative && each.second > 0; });
    }
    [[nodiscard]] std::string text() const {
        std::string all;
        for (const auto& [part, factor] : factors) {
            all += fmt::format("{}*{}+", factor, part.definition);
        }
        return '(' + all + ')';
    }
};

/// Reads one playbook's formulas for a position on one side.
class SumReader {
public:
    SumReader(const Playbook& playbook, Side side) : playbook_(playbook), side_(side) {}

    LinearSum read(const Formula& formula) {
        std::vector<LinearSum> sums;
        for (const expr::Node& node : formula.nodes()) {
            std::vector<LinearSum> operands;
            for (const std::uint16_t operand : std::span(node.operands).first(node.operandCount())) {
                operands.push_back(sums[operand]);
            }
            sums.push_back(operands.empty() ? leaf(formula, node) : combined(node, operands));
        }
        return sums.back();
    }

private:
    LinearSum leaf(const Formula& formula, const expr::Node& node) {
        if (node.op == Op::Constant && node.type == expr::Type::Number) {
            return LinearSum::number(node.constant);
        }
        if (node.op == Op::Fact) {
            return node.fact == Fact::TradeDirection ? LinearSum::number(signOf(side_)) : LinearSum::fact(node.fact);
        }
        if (node.op == Op::Variable) {
            return variable(static_cast<std::size_t>(node.slot));
        }
        const playbook::Indicator* indicator = playbook_.indicatorOf(node);
        if (indicator == nullptr) {
            return LinearSum::unknown(std::string(formula.textOf(node)), true);
        }
        const indicators::OutputSpec& output = *playbook_.outputOf(node);
        return LinearSum::unknown(fmt::format("{} {} {} {} {} {} {}", indicator->spec->name, nameOf(node.timeframe),
                                              fmt::join(indicator->params, " "), output.name, static_cast<int>(node.op),
                                              node.barsBack, node.length),
                                  output.unit == indicators::Unit::Price || output.lowest.value_or(-1) >= 0);
    }

    LinearSum variable(std::size_t index) {
        const playbook::Variable& declared = playbook_.variables[index];
        const std::string identity = fmt::format("var.{} {}", declared.name, declared.initial);
        // One that is set from itself meets this first entry.
        if (const auto [known, isNew] = variables_.emplace(index, LinearSum::unknown(identity, false)); !isNew) {
            return known->second;
        }
        std::vector<LinearSum> given;
        std::string definition = identity;
        for (const VariableSource& source : sourcesOf(playbook_, index)) {
            // An entry's own stop is compared where it is placed.
            if (source.value != nullptr && (source.setter != nullptr || index != playbook::initialStopVariable)) {
                definition += given.emplace_back(read(*source.value)).text();
            }
        }
        LinearSum value;
        if (given.empty()) {
            value =
                index == playbook::initialStopVariable ? LinearSum::initialStop() : LinearSum::number(declared.initial);
        } else if (given.size() > 1 || given.front().asNumber() || declared.type != playbook::Variable::Type::Float) {
            value = LinearSum::unknown(definition, false);
        } else {
            // Its unknowns are those of the moment when it was set, so they cancel only against its own.
            for (const auto& [part, factor] : given.front().factors) {
                value = value.plus(factor, part.definition == 0
                                               ? LinearSum::number(1)
                                               : LinearSum::unknown(fmt::format("{} {}", identity, part.definition),
                                                                    part.neverNegative));
            }
        }
        return variables_[index] = value;
    }

    static LinearSum combined(const expr::Node& node, const std::vector<LinearSum>& operands) {
        const LinearSum& a = operands.front();
        const LinearSum& b = operands.size() > 1 ? operands[1] : a;
        const std::optional<double> first = a.asNumber();
        const std::optional<double> second = b.asNumber();
        if (node.op == Op::Negate) {
            return LinearSum().plus(-1, a);
        }
        if (node.op == Op::Add || node.op == Op::Subtract) {
            return a.plus(node.op == Op::Add ? 1 : -1, b);
        }
        if (node.op == Op::Multiply && first) {
            return LinearSum().plus(*first, b);
        }
        if ((node.op == Op::Multiply || node.op == Op::Divide) && second) {
            return LinearSum().plus(node.op == Op::Multiply ? *second : 1 / *second, a);
        }
        if (node.op == Op::Iff && first && second) {
            return operands[expr::compare(*first, node.comparison, *second) ? 2 : 3];
        }
        std::string definition = fmt::format("{} {}", static_cast<int>(node.op), static_cast<int>(node.comparison));
        for (const LinearSum& operand : operands) {
            definition += operand.text();
        }
        const auto results = std::span(operands).subspan(node.op == Op::Iff ? 2 : 0);
        return LinearSum::unknown(definition,
                                  node.op == Op::Abs || std::ranges::all_of(results, &LinearSum::neverNegative));
    }

    const Playbook& playbook_;
    Side side_;
    std::map<std::size_t, LinearSum> variables_;
};

bool isNoWider(const LinearSum& stop, const LinearSum& other, Side side) {
    return LinearSum().plus(signOf(side), stop.plus(-1, other)).neverNegative();
}

/// Measured from the order's price, which may have moved too.
LinearSum stopOffsetOf(const GuardedEntry& entry) {
    SumReader reader(*entry.playbook, entry.order->side);
    return reader.read(entry.order->stop.value_or(Formula()))
        .plus(-1, entry.order->price ? reader.read(*entry.order->price) : LinearSum::fact(Fact::Price));
}

void compareEntryStops(const Playbook& before, const std::vector<GuardedEntry>& entries,
                       std::vector<std::string>& sentences) {
    const std::vector<GuardedEntry> earlier = entriesOf(before);
    for (const GuardedEntry& entry : entries) {
        const std::vector<GuardedEntry> precedents = precedentsOf(entry, earlier, entries);
        const auto nearer = std::ranges::find_if(precedents, [&entry](const GuardedEntry& each) {
            return entry.hasStop() && each.order->stop &&
                   !isNoWider(stopOffsetOf(entry), stopOffsetOf(each), entry.order->side);
        });
        if (nearer != precedents.end()) {
            const std::string was = printable(nearer->order->stop.value_or(Formula()).text());
            const std::string is = printable(entry.order->stop.value_or(Formula()).text());
            sentences.push_back(
                was == is ? Text::tr("The stop of the {0} may get wider: its price, or what {1} depends on, changes.",
                                     entry.title(), is)
                          : Text::tr("The stop of the {0} may get wider: {1} becomes {2}.", entry.title(), was, is));
        }
    }
}

/// The phases that the entry's position can be carried to.
std::set<std::size_t> phasesHolding(const GuardedEntry& entry) {
    std::set<std::size_t> met;
    for (std::vector<std::size_t> open{entry.to}; !open.empty();) {
        const playbook::Phase& phase = entry.playbook->phases[open.back()];
        const bool isNew = met.insert(open.back()).second;
        open.pop_back();
        for (const playbook::Transition& transition : phase.transitions) {
            if (isNew && !transition.closes && transition.entry() == nullptr) {
                open.push_back(transition.to);
            }
        }
        if (isNew && phase.timeout && !entry.playbook->timeoutCloses(*phase.timeout)) {
            open.push_back(phase.timeout->to);
        }
    }
    return met;
}

/// Nothing for a rule that moves no stop.
std::optional<LinearSum> stopSetBy(const playbook::ManagementRule& rule, const Playbook& playbook, Side side) {
    SumReader reader(playbook, side);
    if (const auto* trail = std::get_if<playbook::actions::TrailStop>(&rule.action)) {
        return LinearSum::fact(Fact::Price).plus(-signOf(side), reader.read(trail->distance));
    }
    const auto* move = std::get_if<playbook::actions::ModifyStop>(&rule.action);
    return move != nullptr ? std::optional(reader.read(move->level)) : std::nullopt;
}

bool mayWidenStop(const playbook::ManagementRule& rule, const playbook::Phase& phase, const GuardedEntry& entry,
                  const Playbook& before) {
    const Side side = entry.order->side;
    const std::optional<LinearSum> stop = stopSetBy(rule, *entry.playbook, side);
    const auto* move = std::get_if<playbook::actions::ModifyStop>(&rule.action);
    // A trail only tightens, so it sets the risk only of an entry that has no stop of its own.
    if (!stop || (move != nullptr ? !followsMarket(*entry.playbook, move->level) : entry.hasStop())) {
        return false;
    }
    std::vector<LinearSum> harmless{LinearSum::fact(Fact::TradeOpenPrice), LinearSum::fact(Fact::TradeStop),
                                    LinearSum::initialStop()};
    if (const auto earlier = std::ranges::find(before.phases, phase.name, &playbook::Phase::name);
        earlier != before.phases.end()) {
        for (const playbook::ManagementRule& each : earlier->management) {
            const std::optional<LinearSum> level = stopSetBy(each, before, side);
            if (level && each.action.index() == rule.action.index()) {
                harmless.push_back(*level);
            }
        }
    }
    return std::ranges::none_of(harmless, [&](const LinearSum& each) { return isNoWider(*stop, each, side); });
}

} // namespace

std::vector<std::string> widerStops(const Playbook& before, const Playbook& after) {
    const std::vector<GuardedEntry> entries = entriesOf(after);
    std::vector<std::string> sentences;
    compareEntryStops(before, entries, sentences);
    std::set<const playbook::ManagementRule*> told;
    for (const GuardedEntry& entry : entries) {
        for (const std::size_t index : phasesHolding(entry)) {
            const playbook::Phase& phase = after.phases[index];
            for (const playbook::ManagementRule& rule : phase.management) {
                if (mayWidenStop(rule, phase, entry, before) && told.insert(&rule).second) {
                    sentences.push_back(Text::tr("The rule {0} in {1} may leave the stop wider than before.",
                                                 inQuotes(rule.name), inQuotes(phase.name)));
                }
            }
        }
    }
    return sentences;
}

} // namespace gb::workspace
