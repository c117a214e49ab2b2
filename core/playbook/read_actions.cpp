#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/playbook/reading.h"

namespace gb::playbook {
namespace {

using document::Fields;
using document::Node;
using document::Severity;

/// The one member of `node` that is among `keys`. Null and false count as absent, as other tools write them so.
const Node* onlyOneOf(const Node& node, const std::vector<std::string>& keys, document::Findings& findings) {
    const Node* found = nullptr;
    for (const Node& member : node.children) {
        if (std::ranges::count(keys, member.key) == 0 || member.is(Node::Kind::Null) ||
            (member.is(Node::Kind::Bool) && member.number == 0)) {
            continue;
        }
        if (found != nullptr) {
            findings.error(
                codes::badValue, member.keySpan,
                Text::tr("{0} and {1} are two actions in one object.", inQuotes(found->key), inQuotes(member.key)),
                Text::tr("Give each an object of its own, in the order in which they should run."));
        } else {
            found = &member;
        }
    }
    const Node* close = node.find("close_trade");
    const bool switchedOff =
        close != nullptr && close->is(Node::Kind::Bool) && std::ranges::count(keys, close->key) > 0;
    if (found == nullptr && node.is(Node::Kind::Object) && !switchedOff) {
        findings.error(codes::badValue, node.anchor(), Text::tr("This has no action."),
                       Text::tr("Give it one of: {0}.", joined(keys)));
    }
    return found;
}

void refuseBoth(const Fields& fields, std::string_view first, std::string_view second, document::Findings& findings) {
    if (fields.get(first) != nullptr && fields.get(second) != nullptr) {
        findings.error(codes::badValue, fields.get(second)->keySpan,
                       Text::tr("An order cannot have both {0} and {1}.", inQuotes(first), inQuotes(second)),
                       Text::tr("Remove one."));
    }
}

void readPending(const Fields& fields, actions::OpenTrade& open, Reading& reading) {
    refuseBoth(fields, "limit", "stop", reading.findings);
    for (const auto& [key, type] :
         {std::pair{"limit", engine::OrderType::Limit}, std::pair{"stop", engine::OrderType::Stop}}) {
        if (auto price = reading.wrappedFormula(fields, key, Fields::Optional, Severity::Error)) {
            open.price = std::move(price);
            open.type = type;
        }
    }
    const Node* node = fields.get("expires");
    if (node == nullptr) {
        return;
    }
    const Fields expires(*node, reading.findings);
    expires.allowOnly({"bars", "timeframe"}, Severity::Error);
    open.expiry = {expires.whole("bars", 1, static_cast<int>(mostBars), Fields::Required).value_or(1),
                   reading.usedTimeframe(expires.get("timeframe", Fields::Required)).value_or(Timeframe::M1)};
    if (!open.price) {
        reading.findings.error(codes::badValue, node->keySpan,
                               Text::tr("A market order fills at once, so it cannot expire."),
                               Text::tr(R"(Add a "limit" or "stop" price, or remove "expires".)"));
    }
}

void readSize(const Fields& fields, actions::OpenTrade& open, Reading& reading) {
    refuseBoth(fields, "lot", "risk_pct", reading.findings);
    open.lot = reading.wrappedFormula(fields, "lot", Fields::Optional, Severity::Error);
    const Node* risk = fields.get("risk_pct");
    if (risk == nullptr) {
        return;
    }
    if (risk->is(Node::Kind::Number)) {
        open.riskPercent = reading.numberFormula(fields.positive("risk_pct", 100) ? risk : nullptr);
    } else {
        open.riskPercent = reading.wrappedFormula(fields, "risk_pct", Fields::Optional, Severity::Error);
    }
    if (!open.stop) {
        reading.findings.error(codes::badValue, risk->keySpan,
                               Text::tr("Sizing by risk needs a stop to measure the risk to."),
                               Text::tr(R"(Add "sl".)"));
    }
}

actions::OpenTrade readOpenTrade(const Node& node, Reading& reading) {
    const Fields fields(node, reading.findings);
    fields.allowOnly({"direction", "lot", "risk_pct", "sl", "tp", "limit", "stop", "expires"}, Severity::Error);
    actions::OpenTrade open{.side = fields.choice("direction", {"BUY", "SELL"}, Fields::Required) == 1U
                                        ? engine::Side::Sell
                                        : engine::Side::Buy,
                            .stop = reading.wrappedFormula(fields, "sl", Fields::Optional, Severity::Error),
                            .target = reading.wrappedFormula(fields, "tp", Fields::Optional, Severity::Error),
                            .span = node.anchor()};
    readPending(fields, open, reading);
    readSize(fields, open, reading);
    return open;
}

void noteTexts(const Formula& value, Variable& variable) {
    for (const expr::Node& node : value.nodes()) {
        if (value.text().empty() || (node.type == expr::Type::Text && node.op == expr::Op::Variable)) {
            variable.textsGiven.reset();
        } else if (variable.textsGiven && node.type == expr::Type::Text && node.op == expr::Op::Constant) {
            variable.textsGiven->insert(node.constant);
        }
    }
}

std::optional<Action> readSetVariable(const Node& name, const Fields& fields, Reading& reading) {
    Formula value = reading.formula(fields.get("expr", Fields::Required));
    if (!document::expectKind(name, Node::Kind::String, reading.findings)) {
        return std::nullopt;
    }
    const auto& variables = reading.vocabulary.variables;
    const auto variable = std::ranges::find(variables, name.text, &expr::Vocabulary::Variable::name);
    if (variable == variables.end()) {
        std::vector<std::string> known;
        std::ranges::transform(variables, std::back_inserter(known), &expr::Vocabulary::Variable::name);
        const std::string cause = Text::tr("There is no variable {0}.", inQuotes(name.text));
        if (nearestName(name.text, known)) {
            document::reportUnknown(reading.findings, Severity::Error, codes::unknownReference, name.span, cause,
                                    name.text, known);
        } else {
            reading.findings.error(codes::unknownReference, name.span, cause,
                                   Text::tr(R"(Declare it in "variables".)"));
        }
        return std::nullopt;
    }
    if (!reading.fit(value, variable->type)) {
        reading.findings.error(codes::badValue, value.span,
                               variable->type == expr::Type::Text
                                   ? Text::tr("{0} holds a text, but this is a number.", inQuotes(name.text))
                                   : Text::tr("{0} holds a number, but this is a text.", inQuotes(name.text)),
                               Text::tr(R"(Change the variable's "type", or the value.)"));
    }
    const auto index = static_cast<std::size_t>(variable - variables.begin());
    noteTexts(value, reading.playbook.variables[index]);
    return actions::SetVariable{index, std::move(value)};
}

ManagementAction readManagementAction(const Node& node, const Fields& rule, Reading& reading) {
    if (node.key == "modify_sl") {
        return actions::ModifyStop{reading.wrappedFormula(rule, node.key).value_or(Formula{})};
    }
    if (node.key == "modify_tp") {
        return actions::ModifyTarget{reading.wrappedFormula(rule, node.key).value_or(Formula{})};
    }
    const Fields fields(node, reading.findings);
    if (node.key == "trail_sl") {
        fields.allowOnly({"distance", "step"});
        return actions::TrailStop{reading.wrappedFormula(fields, "distance", Fields::Required).value_or(Formula{}),
                                  reading.wrappedFormula(fields, "step")};
    }
    fields.allowOnly({"pct"});
    return actions::PartialClose{fields.positive("pct", 100, Fields::Required).value_or(100)};
}

} // namespace

std::optional<Action> readAction(const Node& node, Reading& reading) {
    const Fields fields(node, reading.findings);
    fields.allowOnly({"set_var", "expr", "open_trade", "close_trade", "log"});
    const Node* action = onlyOneOf(node, {"set_var", "open_trade", "close_trade", "log"}, reading.findings);
    if (action == nullptr) {
        return std::nullopt;
    }
    if (action->key == "set_var") {
        return readSetVariable(*action, fields, reading);
    }
    if (action->key == "open_trade") {
        return readOpenTrade(*action, reading);
    }
    if (action->key == "log") {
        return actions::Log{fields.text("log").value_or("")};
    }
    document::expectKind(*action, Node::Kind::Bool, reading.findings);
    return actions::CloseTrade{};
}

ManagementRule readManagementRule(const Node& node, Reading& reading) {
    const Fields fields(node, reading.findings);
    fields.allowOnly({"name", "once", "continuous", "when", "modify_sl", "modify_tp", "trail_sl", "partial_close"});
    std::ignore = fields.flag("continuous"); // Any rule without "once" repeats.
    const Node* action = onlyOneOf(node, {"modify_sl", "modify_tp", "trail_sl", "partial_close"}, reading.findings);
    return {.name = fields.text("name", Fields::Required).value_or(""),
            .once = fields.flag("once").value_or(false),
            .when = readCondition(fields.get("when", Fields::Required), reading),
            .action = action != nullptr ? readManagementAction(*action, fields, reading) : actions::PartialClose{},
            .span = node.find("name") != nullptr ? node.find("name")->span : node.anchor()};
}

} // namespace gb::playbook
