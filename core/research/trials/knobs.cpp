#include "core/research/trials/knobs.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/document/edit.h"
#include "core/expr/lexer.h"
#include "core/playbook/playbook.h"

namespace gb::research {
namespace {

using document::childPointer;
using document::Node;

/// The numbers in an expression, each with its minus sign if that is not a subtraction.
std::vector<document::Span> literalsIn(std::string_view expression, const Node& root) {
    expr::Vocabulary names;
    if (const Node* indicators = root.find("indicators")) {
        for (const Node& indicator : indicators->children) {
            names.indicators.push_back({indicator.find("id")->text});
        }
    }
    using Kind = expr::Token::Kind;
    std::vector<document::Span> literals;
    bool afterOperand = false;
    bool negated = false;
    for (auto token = expr::tokenAt(expression, 0, names); token.kind != Kind::End;
         token = expr::tokenAt(expression, token.end(), names)) {
        if (token.kind == Kind::Number) {
            literals.push_back({token.begin - (negated && expression[token.begin - 1] == '-' ? 1 : 0), token.end()});
        }
        negated = token.is("-") && !afterOperand;
        afterOperand = token.kind != Kind::Sign || token.is(")") || token.is("]");
    }
    return literals;
}

void addParameterKnobs(const playbook::Playbook& playbook, std::vector<Knob>& knobs) {
    for (std::size_t index = 0; index < playbook.indicators.size(); ++index) {
        const playbook::Indicator& indicator = playbook.indicators[index];
        const std::string params = childPointer("/indicators", index) + "/params";
        for (std::size_t param = 0; param < indicator.params.size(); ++param) {
            const indicators::ParamSpec& spec = indicator.spec->params[param];
            if (spec.kind != indicators::ParamKind::Whole && spec.kind != indicators::ParamKind::Number) {
                continue;
            }
            Knob knob{fmt::format("ind.{}.{}", indicator.id, spec.name),
                      fmt::format("{} {}", indicator.spec->name, nameOf(indicator.timeframe)), indicator.params[param],
                      spec.kind == indicators::ParamKind::Whole, childPointer(params, spec.name)};
            for (const std::string_view alias : spec.aliases) {
                knob.otherPaths.push_back(fmt::format("ind.{}.{}", indicator.id, alias));
                if (document::findNode(playbook.document->root(), childPointer(params, alias)) != nullptr) {
                    knob.pointer = childPointer(params, alias);
                }
            }
            knobs.push_back(std::move(knob));
        }
    }
}

void addVariableKnobs(const playbook::Playbook& playbook, std::vector<Knob>& knobs) {
    using Type = playbook::Variable::Type;
    for (const playbook::Variable& variable : playbook.variables) {
        if (variable.declaredAt && (variable.type == Type::Float || variable.type == Type::Int)) {
            knobs.push_back({"var." + variable.name, Text::tr("Variable"), variable.initial, variable.type == Type::Int,
                             childPointer("/variables", variable.name) + "/default"});
        }
    }
}

void addRiskKnobs(const engine::RiskLimits& risk, std::vector<Knob>& knobs) {
    const auto add = [&]<typename Number>(std::string path, Number value) {
        Knob knob{path, Text::tr("Risk limit"), static_cast<double>(value), std::is_integral_v<Number>};
        std::ranges::replace(path, '.', '/');
        knob.pointer = "/" + path;
        knobs.push_back(std::move(knob));
    };
    add("risk.max_lot", risk.maxLot);
    add("risk.max_daily_trades", risk.maxDailyTrades);
    add("risk.max_drawdown_pct", risk.maxDrawdownPercent);
    add("risk.max_open_positions", risk.maxOpenPositions);
    add("risk.circuit_breaker.max_consecutive_losses", risk.breaker.maxConsecutiveLosses);
    add("risk.circuit_breaker.cooldown_minutes", risk.breaker.cooldownMinutes);
}

/// The rule or the key that a number stands in, with `shown` in place of the node's own text.
std::string settingOf(const Node& node, const Node& parent, const std::string& shown) {
    const Node* sign = parent.find("operator");
    if (sign == nullptr) {
        return fmt::format("{} = {}", node.key == "expr" && !parent.key.empty() ? parent.key : node.key, shown);
    }
    const bool isLeft = node.key == "left";
    return fmt::format("{} {} {}", isLeft ? shown : parent.find("left")->text, sign->text,
                       isLeft ? parent.find("right")->text : shown);
}

void addPhaseKnobs(const Node& root, const Node& parent, const std::string& parentPointer, std::vector<Knob>& knobs) {
    constexpr std::array expressionKeys{"left", "right",    "expr",     "sl",   "tp",        "limit",    "stop",
                                        "lot",  "risk_pct", "distance", "step", "modify_sl", "modify_tp"};
    constexpr std::array wholeKeys{"bars", "priority", "warn_after", "expire_after"};
    for (std::size_t index = 0; index < parent.children.size(); ++index) {
        const Node& node = parent.children[index];
        const std::string pointer =
            parent.is(Node::Kind::Array) ? childPointer(parentPointer, index) : childPointer(parentPointer, node.key);
        const auto context = [&](const std::string& shown) {
            return document::pointerSteps(pointer)[1] + ": " + settingOf(node, parent, shown);
        };
        if (node.is(Node::Kind::Number)) {
            knobs.push_back({pointer, context("‹" + node.text + "›"), node.number,
                             std::ranges::count(wholeKeys, node.key) > 0, pointer});
        } else if (node.is(Node::Kind::String) && std::ranges::count(expressionKeys, node.key) > 0) {
            const auto literals = literalsIn(node.text, root);
            for (std::size_t ordinal = 1; ordinal <= literals.size(); ++ordinal) {
                const auto [begin, end] = literals[ordinal - 1];
                const std::string spelt = node.text.substr(begin, end - begin);
                const std::string numbered = fmt::format("{}#{}", pointer, ordinal);
                knobs.push_back({literals.size() == 1 ? pointer : numbered,
                                 context(node.text.substr(0, begin) + "‹" + spelt + "›" + node.text.substr(end)),
                                 parseNumber(spelt).value_or(0),
                                 false,
                                 pointer,
                                 ordinal,
                                 {numbered}});
            }
        }
        addPhaseKnobs(root, node, pointer, knobs);
    }
}

Problem unknownKnob(const std::vector<Knob>& all, const std::string& path) {
    if (const auto count = std::ranges::count(all, path, &Knob::pointer); count > 1) {
        return {.cause = Text::tr("The expression at {0} holds {1} numbers.", printable(path), count),
                .remedy = Text::tr("Add #1 to the path for the first, #2 for the second, and so on.")};
    }
    std::vector<std::string> paths;
    std::ranges::transform(all, std::back_inserter(paths), &Knob::path);
    const auto nearest = nearestName(path, paths);
    return {.cause = Text::tr("There is no number {0} to vary.", inQuotes(path)),
            .remedy = nearest ? Text::tr("Did you mean {0}?", printable(*nearest))
                              : Text::tr("glassbox-cli sweep --list shows every one.")};
}

} // namespace

std::vector<Knob> knobsOf(const playbook::Playbook& playbook) {
    std::vector<Knob> knobs;
    addParameterKnobs(playbook, knobs);
    addVariableKnobs(playbook, knobs);
    addRiskKnobs(playbook.risk, knobs);
    const Node& root = playbook.document->root();
    addPhaseKnobs(root, *root.find("phases"), "/phases", knobs);
    return knobs;
}

Result<std::vector<Knob>> findKnobs(const std::vector<Knob>& all, const std::vector<std::string>& paths) {
    std::vector<Knob> found;
    for (const std::string& path : paths) {
        const auto knob = std::ranges::find_if(all, [&](const Knob& each) {
            return each.path == path || (each.ordinal == 0 && each.pointer == path) ||
                   std::ranges::count(each.otherPaths, path) > 0;
        });
        if (knob == all.end()) {
            return fail(unknownKnob(all, path));
        }
        if (std::ranges::count(found, knob->path, &Knob::path) > 0) {
            return fail(Text::tr("{0} is varied twice.", printable(knob->path)), Text::tr("Give it one range."));
        }
        found.push_back(*knob);
    }
    return found;
}

Stencil::Stencil(const document::Document& document, const std::vector<Knob>& knobs, Knob::File file)
    : source_(document.source()) {
    for (std::size_t index = 0; index < knobs.size(); ++index) {
        const Knob& knob = knobs[index];
        if (knob.file != file) {
            continue;
        }
        const Node& node = *document::findNode(document.root(), knob.pointer);
        holes_.push_back({knob.ordinal == 0
                              ? node.span
                              : document.within(node.span, literalsIn(node.text, document.root())[knob.ordinal - 1]),
                          index});
    }
    std::ranges::sort(holes_, {}, [](const Hole& hole) { return hole.span.begin; });
}

std::string Stencil::filled(std::span<const double> values) const {
    std::string text;
    std::size_t copied = 0;
    for (const Hole& hole : holes_) {
        text.append(source_, copied, hole.span.begin - copied).append(document::jsonNumber(values[hole.knob]));
        copied = hole.span.end;
    }
    return text.append(source_, copied);
}

Result<Stencil> stencilOf(const playbook::Playbook& playbook, const std::vector<Knob>& knobs) {
    document::JsonEdit edit(playbook.document->source());
    for (const Knob& knob : knobs) {
        if (knob.file == Knob::File::Playbook && knob.ordinal == 0) {
            edit.set(knob.pointer, document::jsonNumber(knob.value));
        }
    }
    return edit.result().map(
        [&](const std::string& /*text*/) { return Stencil(edit.document(), knobs, Knob::File::Playbook); });
}

} // namespace gb::research
