#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/playbook/lint/checks.h"
#include "core/playbook/lint/truth.h"

namespace gb::playbook {
namespace {

using expr::Comparison;

bool reads(const Playbook& playbook, const expr::Node& node, std::string_view indicator, std::string_view output) {
    const Indicator* source = node.op == expr::Op::Series ? playbook.indicatorOf(node) : nullptr;
    return source != nullptr && source->spec->name == indicator && playbook.outputOf(node)->name == output;
}

/// RSI over a level under 50, or, for a short, under a level over 50.
bool isLooseRsi(const Playbook& playbook, const Rule& rule) {
    const auto claim = claimOf(rule);
    if (!claim || claim->subject == nullptr ||
        !(reads(playbook, *claim->subject, "RSI", "value") || reads(playbook, *claim->subject, "RSI_Kernel", "rsi"))) {
        return false;
    }
    const bool over = claim->comparison == Comparison::Greater || claim->comparison == Comparison::AtLeast;
    return claim->comparison < Comparison::Equal && (over ? claim->number < 50 : claim->number > 50);
}

bool isPriceBesideAverage(const Playbook& playbook, const Rule& rule) {
    const auto isPrice = [&](const expr::Node& node) {
        return (node.op == expr::Op::Fact && node.fact == expr::Fact::Price) ||
               (node.op == expr::Op::Series && !playbook.tables.columns[static_cast<std::size_t>(node.slot)].indicator);
    };
    const auto isAverage = [&](const expr::Node& node) {
        return reads(playbook, node, "SMA", "value") || reads(playbook, node, "EMA", "value") ||
               reads(playbook, node, "Bollinger", "middle") || reads(playbook, node, "NW_Envelope", "yhat");
    };
    const expr::Node& left = rule.left.root();
    const expr::Node& right = rule.right.root();
    return (isPrice(left) && isAverage(right)) || (isAverage(left) && isPrice(right));
}

/// Whether rules that are true most of the time are enough to make it hold.
bool isWeak(const Playbook& playbook, const Term& term) {
    if (term.kind == Term::Kind::Rule) {
        const Rule& rule = playbook.rules[term.rule];
        return !rule.crosses &&
               (isLooseRsi(playbook, rule) || isPriceBesideAverage(playbook, rule) || rule.isUnconditional());
    }
    const auto weak = [&](const Term& each) { return isWeak(playbook, each); };
    return term.kind == Term::Kind::Any ? std::ranges::any_of(term.terms, weak)
                                        : !term.terms.empty() && std::ranges::all_of(term.terms, weak);
}

bool oneRuleIsEnough(const Term& term) {
    if (term.kind == Term::Kind::Rule) {
        return true;
    }
    return (term.kind == Term::Kind::Any || term.terms.size() == 1) && std::ranges::any_of(term.terms, oneRuleIsEnough);
}

} // namespace

void checkHoldRules(const Playbook& playbook, document::Findings& findings) {
    for (const Phase& phase : playbook.phases) {
        for (const HoldRule& rule : phase.holdRules) {
            const bool weak = isWeak(playbook, rule.when);
            if (weak || oneRuleIsEnough(rule.when)) {
                const std::string name = inQuotes(playbook.holdNames[rule.name]);
                findings.warn(codes::broadHoldRule, rule.span,
                              weak ? Text::tr("The hold rule {0} rests on tests that pass most of the time in a trade, "
                                              "such as a loose RSI level or the price beside its average.",
                                              name)
                                   : Text::tr("One rule is enough to make the hold rule {0} block an exit.", name),
                              Text::tr("Require two or more things that show the trade is running well, such as RSI "
                                       "over 60 and trade.r over 1."));
            }
        }
    }
}

} // namespace gb::playbook
