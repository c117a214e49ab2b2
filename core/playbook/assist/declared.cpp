#include "core/playbook/assist/declared.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/playbook/reading.h"

namespace gb::playbook::assist {
namespace {

using document::Node;

std::span<const Node> childrenOf(const Node& node, std::string_view key) {
    const Node* member = node.find(key);
    return member != nullptr ? std::span(member->children) : std::span<const Node>();
}

} // namespace

std::string textOf(const Node& node, std::string_view key) {
    const Node* member = node.find(key);
    return member != nullptr && !member->is(Node::Kind::Null) ? member->text : std::string();
}

std::string describeIndicator(const Node& declaration) {
    std::vector<std::string> values;
    for (const Node& param : childrenOf(declaration, "params")) {
        if (!param.is(Node::Kind::Null)) {
            values.push_back(param.text);
        }
    }
    const std::string name = textOf(declaration, "name") + (values.empty() ? "" : " " + joined(values));
    return Text::tr("{0} on {1}", name, textOf(declaration, "timeframe"));
}

Declared::Declared(const Node& root) {
    for (const Node& node : childrenOf(root, "indicators")) {
        if (const std::string id = textOf(node, "id"); !id.empty()) {
            indicators.push_back({id, describeIndicator(node), indicators::findIndicator(textOf(node, "name"))});
            vocabulary.indicators.push_back({id});
        }
    }
    for (const Node& node : childrenOf(root, "variables")) {
        const std::string type = textOf(node, "type").empty() ? "float" : textOf(node, "type");
        const std::string initial = textOf(node, "default");
        variables.push_back({node.key, initial.empty()
                                           ? Text::tr("A {0} variable.", type)
                                           : Text::tr("A {0} variable that starts at {1}.", type, initial)});
    }
    for (const Name& stored : {Name{"initial_sl", Text::tr("The stop that the last entry was sent with.")},
                               Name{"initial_tp", Text::tr("The target that the last entry was sent with.")}}) {
        if (std::ranges::count(variables, stored.name, &Name::name) == 0) {
            variables.push_back(stored);
        }
    }
    for (const Node& node : childrenOf(root, "phases")) {
        phases.push_back({node.key, textOf(node, "description")});
    }
    vocabulary.constants = riskConstants({});
}

} // namespace gb::playbook::assist
