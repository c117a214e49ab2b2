#include "core/base/text.h"
#include "core/playbook/reading.h"

namespace gb::playbook {
namespace {

using document::Fields;
using document::Node;

void refusePriceInCross(const Formula& side, Reading& reading) {
    for (const expr::Node& node : side.nodes()) {
        if (node.op == expr::Op::Fact && node.fact == expr::Fact::Price) {
            reading.findings.error(codes::badValue,
                                   reading.playbook.document->within(side.span, {node.begin, node.end}),
                                   Text::tr("_price has no bar before, so it cannot cross."),
                                   Text::tr("Use a bar's close, such as bar.m15.close."));
        }
    }
}

Rule readRule(const Node& node, Reading& reading) {
    const Fields fields(node, reading.findings);
    fields.allowOnly({"left", "operator", "right", "description"});
    Rule rule{.left = reading.formula(fields.get("left", Fields::Required)),
              .right = reading.formula(fields.get("right", Fields::Required)),
              .description = fields.text("description").value_or(""),
              .span = node.anchor()};
    const auto which = fields.choice("operator", operatorNames(), Fields::Required);
    if (!which) {
        rule.left = {};
        return rule;
    }
    rule.crosses = *which >= expr::comparisonSigns.size();
    rule.comparison = static_cast<expr::Comparison>(*which % expr::comparisonSigns.size());
    if (rule.crosses) {
        refusePriceInCross(rule.left, reading);
        refusePriceInCross(rule.right, reading);
    }
    const bool hasText = rule.left.root().type == expr::Type::Text || rule.right.root().type == expr::Type::Text;
    if (hasText && (rule.comparison < expr::Comparison::Equal || !reading.fit(rule.left, expr::Type::Text) ||
                    !reading.fit(rule.right, expr::Type::Text))) {
        reading.findings.error(codes::badValue, node.find("operator")->span,
                               Text::tr("These two cannot be compared in this way."),
                               Text::tr("Compare a text only with a text, by == or !=."));
        rule.left = {};
    }
    return rule;
}

Term readGroup(const Node& node, Reading& reading) {
    const Fields fields(node, reading.findings);
    Term group{.kind = fields.choice("type", {"AND", "OR"}) == 1U ? Term::Kind::Any : Term::Kind::All,
               .span = node.anchor()};
    if (node.find("left") != nullptr && node.find("rules") == nullptr) {
        reading.findings.error(codes::badValue, group.span,
                               Text::tr("This is a rule, where a group of rules is needed."),
                               Text::tr(R"(Put it inside {{"type": "AND", "rules": [ ]}}.)"));
        return {};
    }
    fields.allowOnly({"type", "rules"});
    for (const Node& item : fields.children("rules", Node::Kind::Array)) {
        if (item.find("rules") != nullptr) {
            group.terms.push_back(readGroup(item, reading));
        } else {
            group.terms.push_back(
                {.kind = Term::Kind::Rule, .rule = reading.playbook.rules.size(), .span = item.anchor()});
            reading.playbook.rules.push_back(readRule(item, reading));
        }
    }
    return group;
}

/// Links the term's rules so that each leads on only while the verdict is open, and gives where to start.
std::size_t link(const Term& term, std::size_t ifTrue, std::size_t ifFalse, std::vector<Rule>& rules) {
    if (term.kind == Term::Kind::Rule) {
        rules[term.rule].ifTrue = ifTrue;
        rules[term.rule].ifFalse = ifFalse;
        return term.rule;
    }
    const bool all = term.kind == Term::Kind::All;
    std::size_t next = all && !term.terms.empty() ? ifTrue : ifFalse;
    for (std::size_t index = term.terms.size(); index-- > 0;) {
        next = link(term.terms[index], all ? next : ifTrue, all ? ifFalse : next, rules);
    }
    return next;
}

} // namespace

std::vector<std::string> operatorNames() {
    std::vector<std::string> names(expr::comparisonSigns.begin(), expr::comparisonSigns.end());
    names.insert(names.end(), {"crosses_below", "crosses_above"});
    return names;
}

Condition readCondition(const Node* node, Reading& reading) {
    const std::size_t firstRule = reading.playbook.rules.size();
    Term group = node != nullptr ? readGroup(*node, reading) : Term{};
    const std::size_t entry = link(group, Condition::holds, Condition::fails, reading.playbook.rules);
    return {std::move(group), entry, reading.playbook.conditionCount++, firstRule, reading.playbook.rules.size()};
}

} // namespace gb::playbook
