#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/playbook/reading.h"

#include <set>

namespace gb::playbook {
namespace {

using document::Fields;
using document::Node;

constexpr int largestBarCount = static_cast<int>(mostBars);

std::size_t readDestination(const Fields& fields, Reading& reading) {
    const Node* to = fields.get("to", Fields::Required);
    return to != nullptr ? reading.phaseNamed(*to) : noPhase;
}

bool readsStructure(const Condition& condition, const Playbook& playbook) {
    const auto isStructure = [&](const expr::Node& node) {
        const indicators::OutputSpec* output = playbook.outputOf(node);
        return output != nullptr && (output->name == "trend" || output->name.starts_with("choch_")) &&
               playbook.indicatorOf(node)->spec->name == "SMC_Structure";
    };
    for (std::size_t rule = condition.firstRule; rule < condition.endRule; ++rule) {
        if (std::ranges::any_of(playbook.rules[rule].left.nodes(), isStructure) ||
            std::ranges::any_of(playbook.rules[rule].right.nodes(), isStructure)) {
            return true;
        }
    }
    return false;
}

Transition readTransition(const Node& node, Reading& reading) {
    const Fields fields(node, reading.findings);
    fields.allowOnly({"to", "priority", "emergency", "conditions", "actions"});
    Transition transition{.to = readDestination(fields, reading),
                          .priority = fields.whole("priority", -largestBarCount, largestBarCount).value_or(0),
                          .emergency = fields.flag("emergency").value_or(false),
                          .condition = readCondition(fields.get("conditions", Fields::Required), reading),
                          .span = node.anchor()};
    for (const Node& item : fields.children("actions", Node::Kind::Array)) {
        if (auto action = readAction(item, reading)) {
            transition.closes = transition.closes || std::holds_alternative<actions::CloseTrade>(*action);
            transition.actions.push_back(std::move(*action));
        } else {
            transition.lostAction =
                transition.lostAction || (item.find("set_var") == nullptr && item.find("close_trade") == nullptr);
        }
    }
    if (readsStructure(transition.condition, reading.playbook)) {
        transition.exitReason = engine::ExitReason::StructureReversal;
    }
    return transition;
}

Timeout readTimeout(const Node& node, Reading& reading) {
    const Fields fields(node, reading.findings);
    fields.allowOnly({"bars", "timeframe", "to", "close"});
    return {.bars = fields.whole("bars", 1, largestBarCount, Fields::Required).value_or(1),
            .timeframe = reading.usedTimeframe(fields.get("timeframe", Fields::Required)).value_or(Timeframe::M1),
            .to = readDestination(fields, reading),
            .close = fields.flag("close"),
            .span = node.anchor()};
}

HoldRule readHoldRule(const Node& node, Reading& reading) {
    const Fields fields(node, reading.findings);
    fields.allowOnly({"name", "when", "warn_after", "expire_after"});
    std::vector<std::string>& names = reading.playbook.holdNames;
    const std::string name = fields.text("name", Fields::Required).value_or("");
    HoldRule rule{.name = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin()),
                  .when = readCondition(fields.get("when", Fields::Required), reading),
                  .span = node.find("name") != nullptr ? node.find("name")->span : node.anchor()};
    if (rule.name == names.size()) {
        names.push_back(name);
    }
    rule.warnAfter = fields.whole("warn_after", 1, largestBarCount).value_or(rule.warnAfter);
    rule.expireAfter = fields.whole("expire_after", 0, largestBarCount).value_or(2 * rule.warnAfter);
    return rule;
}

/// The items of a list of rules, whose names must differ.
std::span<const Node> namedRules(const Fields& fields, std::string_view key, document::Findings& findings) {
    std::span<const Node> rules = fields.children(key, Node::Kind::Array);
    if (rules.size() > document::mostKeys) {
        findings.error(codes::badValue, rules[document::mostKeys].anchor(),
                       Text::tr("This phase has more rules than the limit of {0}.", grouped(document::mostKeys)),
                       Text::tr("Remove some."));
        rules = rules.first(document::mostKeys);
    }
    std::set<std::string_view> names;
    for (const Node& rule : rules) {
        if (const Node* name = rule.find("name");
            name != nullptr && name->is(Node::Kind::String) && !names.insert(name->text).second) {
            findings.error(codes::badValue, name->span,
                           Text::tr("Another rule of this phase is named {0}.", inQuotes(name->text)),
                           Text::tr("Give each a name of its own."));
        }
    }
    return rules;
}

Phase readPhase(const Node& node, Reading& reading) {
    const Fields fields(node, reading.findings);
    fields.allowOnly({"description", "evaluate_on", "transitions", "timeout", "position_management", "hold_rules",
                      "on_trade_closed"});
    Phase phase{.name = node.key, .description = fields.text("description").value_or(""), .span = node.keySpan};
    const auto transitions = fields.children("transitions", Node::Kind::Array);
    const auto management = namedRules(fields, "position_management", reading.findings);
    const auto need = transitions.empty() && management.empty() ? Fields::Optional : Fields::Required;
    for (const Node& item : fields.children("evaluate_on", Node::Kind::Array, need)) {
        phase.evaluateOn.add(reading.usedTimeframe(&item).value_or(Timeframe::M1));
    }
    if (need == Fields::Required && node.find("evaluate_on") == nullptr) {
        phase.evaluateOn.add(Timeframe::M1); // The error says enough; lint need not add that it is empty.
    }
    for (const Node& item : transitions) {
        phase.transitions.push_back(readTransition(item, reading));
    }
    std::ranges::stable_sort(phase.transitions, std::greater{}, &Transition::priority);
    for (const Node& item : management) {
        phase.management.push_back(readManagementRule(item, reading));
    }
    for (const Node& item : namedRules(fields, "hold_rules", reading.findings)) {
        phase.holdRules.push_back(readHoldRule(item, reading));
    }
    if (const Node* timeout = fields.get("timeout")) {
        phase.timeout = readTimeout(*timeout, reading);
    }
    if (const Node* closed = fields.get("on_trade_closed")) {
        const Fields destination(*closed, reading.findings);
        destination.allowOnly({"to"});
        phase.onTradeClosed = readDestination(destination, reading);
    }
    return phase;
}

} // namespace

void readPhases(const Fields& root, Reading& reading) {
    const Node* phases = root.get("phases", Node::Kind::Object, Fields::Required);
    if (phases == nullptr) {
        return;
    }
    if (phases->children.empty()) {
        reading.findings.error(codes::badValue, phases->anchor(), Text::tr("The playbook has no phase."),
                               Text::tr(R"(Add one, such as "idle".)"));
        return;
    }
    if (phases->children.size() > mostPhases) {
        reading.findings.error(codes::badValue, phases->children[mostPhases].anchor(),
                               Text::tr("There are more phases than the limit of {0}.", grouped(mostPhases)),
                               Text::tr("Remove some."));
        return;
    }
    std::ranges::transform(phases->children, std::back_inserter(reading.phaseNames), &Node::key);
    for (const Node& node : phases->children) {
        reading.playbook.phases.push_back(readPhase(node, reading));
    }
}

} // namespace gb::playbook
