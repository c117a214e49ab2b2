#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/playbook/reading.h"

namespace gb::playbook {
namespace {

using document::Fields;
using document::Node;
using document::Severity;

constexpr int largestCount = 1'000'000'000;

void readParams(const Fields& fields, Indicator& indicator, document::Findings& findings) {
    const indicators::IndicatorSpec& spec = *indicator.spec;
    indicator.params = spec.defaults();
    std::vector<const Node*> givenAt(spec.params.size());
    for (const Node& param : fields.children("params", Node::Kind::Object)) {
        const auto index = spec.findParam(param.key);
        if (!index) {
            document::reportUnknown(
                findings, Severity::Warning, codes::unknownParam, param.keySpan,
                Text::tr("{0} has no parameter {1}, so this is ignored.", spec.name, inQuotes(param.key)), param.key,
                spec.paramNames());
            continue;
        }
        if (param.is(Node::Kind::Null) ||
            (param.text.empty() && !document::expectKind(param, Node::Kind::Number, findings))) {
            continue;
        }
        const auto value = indicators::readParam(
            spec.params[*index], param.is(Node::Kind::String) ? indicators::GivenParam(param.text)
                                 : param.is(Node::Kind::Bool) ? indicators::GivenParam(param.number != 0)
                                                              : indicators::GivenParam(param.number));
        if (!value) {
            findings.error(codes::badValue, param.span, value.error().cause, value.error().remedy);
        } else if (givenAt[*index] != nullptr && indicator.params[*index] != *value) {
            findings.error(codes::badValue, param.keySpan,
                           Text::tr("{0} and {1} are one parameter, with two values.", inQuotes(givenAt[*index]->key),
                                    inQuotes(param.key)),
                           Text::tr("Remove one."));
        } else {
            indicator.params[*index] = *value;
            givenAt[*index] = &param;
        }
    }
}

void readIndicator(const Node& node, Reading& reading) {
    const Fields fields(node, reading.findings);
    fields.allowOnly({"id", "name", "timeframe", "params"});
    Indicator indicator{.timeframe =
                            reading.timeframe(fields.get("timeframe", Fields::Required)).value_or(Timeframe::M1)};
    if (const Node* name = fields.get("name", Node::Kind::String, Fields::Required)) {
        indicator.spec = indicators::findIndicator(name->text);
        if (indicator.spec == nullptr) {
            document::reportUnknown(reading.findings, Severity::Error, codes::unknownIndicator, name->span,
                                    Text::tr("There is no indicator {0}.", inQuotes(name->text)), name->text,
                                    indicators::indicatorNames());
        } else {
            readParams(fields, indicator, reading.findings);
        }
    }
    const Node* id = fields.get("id", Node::Kind::String, Fields::Required);
    if (id == nullptr) {
        return;
    }
    if (id->text.empty() || std::ranges::count(reading.playbook.indicators, id->text, &Indicator::id) > 0) {
        reading.findings.error(codes::badValue, id->span,
                               id->text.empty() ? Text::tr("This id is empty.")
                                                : Text::tr("Another indicator has the id {0}.", inQuotes(id->text)),
                               Text::tr("Give each indicator an id of its own."));
        return;
    }
    indicator.id = id->text;
    indicator.span = id->span;
    expr::Vocabulary::Indicator names{indicator.id, indicator.timeframe};
    for (std::size_t output = 0; indicator.spec != nullptr && output < indicator.spec->outputs.size(); ++output) {
        names.fields.emplace_back(indicator.spec->outputs[output].name, output);
        for (const std::string_view alias : indicator.spec->outputs[output].aliases) {
            names.fields.emplace_back(alias, output);
        }
    }
    reading.vocabulary.indicators.push_back(std::move(names));
    reading.playbook.indicators.push_back(std::move(indicator));
}

Variable readVariable(const Node& node, Reading& reading) {
    const Fields fields(node, reading.findings);
    fields.allowOnly({"type", "default"});
    Variable variable{.name = node.key, .declaredAt = node.keySpan};
    variable.type = static_cast<Variable::Type>(fields.choice("type", {"float", "int", "bool", "string"}).value_or(0));
    const Node* initial = fields.get("default");
    if (variable.type == Variable::Type::String) {
        const bool given = initial != nullptr && (initial->is(Node::Kind::Number) ||
                                                  document::expectKind(*initial, Node::Kind::String, reading.findings));
        variable.initial = reading.playbook.tables.text(given ? initial->text : "");
    } else if (initial != nullptr &&
               (initial->is(Node::Kind::Bool) ||
                document::expectKind(*initial,
                                     variable.type == Variable::Type::Bool && !initial->is(Node::Kind::Number)
                                         ? Node::Kind::Bool
                                         : Node::Kind::Number,
                                     reading.findings))) {
        variable.initial = variable.stored(initial->number);
    }
    return variable;
}

} // namespace

std::map<std::string, double, std::less<>> riskConstants(const engine::RiskLimits& risk) {
    return {{"risk.max_lot", risk.maxLot},
            {"risk.max_daily_trades", risk.maxDailyTrades},
            {"risk.max_drawdown_pct", risk.maxDrawdownPercent},
            {"risk.max_open_positions", risk.maxOpenPositions}};
}

void readRisk(const Fields& root, Reading& reading) {
    engine::RiskLimits& risk = reading.playbook.risk;
    if (const Node* node = root.get("risk")) {
        const Fields fields(*node, reading.findings);
        fields.allowOnly({"max_lot", "max_daily_trades", "max_drawdown_pct", "max_open_positions", "circuit_breaker"});
        risk.maxLot = fields.positive("max_lot", largestCount).value_or(risk.maxLot);
        risk.maxDailyTrades = fields.whole("max_daily_trades", 0, largestCount).value_or(risk.maxDailyTrades);
        risk.maxDrawdownPercent = fields.positive("max_drawdown_pct", 100).value_or(risk.maxDrawdownPercent);
        risk.maxOpenPositions = fields.whole("max_open_positions", 0, largestCount).value_or(risk.maxOpenPositions);
        if (const Node* breakerNode = fields.get("circuit_breaker")) {
            const Fields breaker(*breakerNode, reading.findings);
            breaker.allowOnly({"max_consecutive_losses", "max_errors", "cooldown_minutes"});
            risk.breaker = {breaker.whole("max_consecutive_losses", 0, largestCount).value_or(0),
                            breaker.whole("max_errors", 0, largestCount).value_or(0),
                            breaker.whole("cooldown_minutes", 0, largestCount).value_or(risk.breaker.cooldownMinutes)};
        }
    }
    reading.vocabulary.constants = riskConstants(risk);
}

void readIndicators(const Fields& root, Reading& reading) {
    auto nodes = root.children("indicators", Node::Kind::Array, Fields::Required);
    if (nodes.size() > mostIndicators) {
        reading.findings.error(codes::badValue, nodes[mostIndicators].anchor(),
                               Text::tr("There are more indicators than the limit of {0}.", mostIndicators),
                               Text::tr("Remove some."));
        nodes = nodes.first(mostIndicators);
    }
    for (const Node& node : nodes) {
        readIndicator(node, reading);
    }
}

void readVariables(const Fields& root, Reading& reading) {
    std::vector<Variable>& variables = reading.playbook.variables;
    variables = {{.name = "initial_sl"}, {.name = "initial_tp"}};
    for (const Node& node : root.children("variables", Node::Kind::Object)) {
        Variable variable = readVariable(node, reading);
        const auto known = std::ranges::find(variables, variable.name, &Variable::name);
        if (known == variables.end()) {
            variables.push_back(std::move(variable));
        } else if (!known->declaredAt && variable.type != Variable::Type::Float) {
            reading.findings.error(codes::badValue, node.keySpan,
                                   Text::tr("{0} holds a price, which open_trade stores.", inQuotes(node.key)),
                                   Text::tr(R"(Give it the type "float", or leave it undeclared.)"));
        } else {
            *known = std::move(variable);
        }
    }
    for (const Variable& variable : variables) {
        reading.vocabulary.variables.push_back(
            {variable.name, variable.type == Variable::Type::String ? expr::Type::Text : expr::Type::Number});
    }
}

} // namespace gb::playbook
