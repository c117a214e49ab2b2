#include "core/playbook/reading.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/document/json.h"
#include "core/expr/compiler.h"

namespace gb::playbook {

using document::Fields;
using document::Node;

Formula Reading::formula(const Node* node) {
    if (node == nullptr || findings.full()) {
        return {};
    }
    if (!node->is(Node::Kind::Number) && !node->is(Node::Kind::Bool) &&
        !document::expectKind(*node, Node::Kind::String, findings)) {
        return {};
    }
    const document::Document& document = *playbook.document;
    auto compiled = expr::compile(node->text, vocabulary, playbook.tables);
    if (!compiled) {
        playbook.brokenExpressions.push_back(node->text);
        constexpr std::array kinds{codes::syntax, codes::badValue, codes::unknownReference};
        for (const expr::Mistake& mistake : compiled.error()) {
            const auto fix =
                mistake.replacement ? std::optional(document::jsonString(*mistake.replacement)) : std::nullopt;
            findings.error(kinds[static_cast<std::size_t>(mistake.kind)],
                           document.within(node->span, {mistake.begin, mistake.end}), mistake.cause, mistake.remedy,
                           fix ? std::optional(fix->substr(1, fix->size() - 2)) : std::nullopt);
        }
        return {};
    }
    for (const expr::Node& part : compiled->nodes()) {
        if (part.op == expr::Op::Variable) {
            playbook.variables[static_cast<std::size_t>(part.slot)].isRead = true;
        } else if (part.readsColumn() && !playbook.timeframeUses[indexOf(part.timeframe)]) {
            noteUse(part.timeframe, document.within(node->span, {part.begin, part.end}));
        }
    }
    return {std::move(*compiled), node->span};
}

Formula Reading::numberFormula(const Node* node) {
    Formula number = formula(node);
    if (!fit(number, expr::Type::Number)) {
        findings.error(codes::badValue, node->span, Text::tr("This is a text, where a number is needed."),
                       Text::tr("Remove the inner quotes."));
        return {};
    }
    return number;
}

std::optional<Formula> Reading::wrappedFormula(const Fields& parent, std::string_view key, Fields::Need need,
                                               document::Severity otherKeys) {
    const Node* node = parent.get(key, need);
    if (node == nullptr) {
        return std::nullopt;
    }
    if (node->is(Node::Kind::Number) || node->is(Node::Kind::String)) {
        playbook.brokenExpressions.push_back(node->text);
        const std::string wrapped = R"({"expr": )" + document::jsonString(node->text) + "}";
        findings.error(codes::badValue, node->span, Text::tr(R"({0} must be an object with an "expr".)", inQuotes(key)),
                       Text::tr("Write {0}.", printable(wrapped)), wrapped);
        return Formula{};
    }
    const Fields fields(*node, findings);
    fields.allowOnly({"expr"}, otherKeys);
    return numberFormula(fields.get("expr", Fields::Required));
}

bool Reading::fit(Formula& formula, expr::Type wanted) {
    if (formula.text().empty() || formula.root().type == wanted) {
        return true;
    }
    const std::string_view spelling = trimmed(formula.text());
    if (wanted != expr::Type::Text || !parseNumber(spelling)) {
        return false;
    }
    const expr::Node text{.type = expr::Type::Text,
                          .constant = playbook.tables.text(spelling),
                          .end = static_cast<std::uint16_t>(formula.text().size())};
    formula = {expr::Expression(formula.text(), {text}), formula.span};
    return true;
}

std::optional<Timeframe> Reading::timeframe(const Node* node) {
    if (node == nullptr || !document::expectKind(*node, Node::Kind::String, findings)) {
        return std::nullopt;
    }
    const auto parsed = parseTimeframe(node->text);
    if (!parsed) {
        findings.error(codes::badValue, node->span, Text::tr("{0} is not a timeframe.", inQuotes(node->text)),
                       Text::tr("Use one of: {0}.", joined(timeframeNames())));
    }
    return parsed;
}

std::optional<Timeframe> Reading::usedTimeframe(const Node* node) {
    const auto parsed = timeframe(node);
    if (parsed) {
        noteUse(*parsed, node->span);
    }
    return parsed;
}

void Reading::noteUse(Timeframe timeframe, Span span) {
    auto& first = playbook.timeframeUses[indexOf(timeframe)];
    first = first.value_or(span);
}

std::size_t Reading::phaseNamed(const Node& node) {
    if (!document::expectKind(node, Node::Kind::String, findings)) {
        return noPhase;
    }
    const auto found = std::ranges::find(phaseNames, node.text);
    if (found != phaseNames.end()) {
        return static_cast<std::size_t>(found - phaseNames.begin());
    }
    if (!phaseNames.empty()) {
        document::reportUnknown(findings, document::Severity::Error, codes::unknownPhase, node.span,
                                Text::tr("There is no phase {0}.", inQuotes(node.text)), node.text, phaseNames);
    }
    return noPhase;
}

} // namespace gb::playbook
