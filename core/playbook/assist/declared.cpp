#include "core/playbook/assist/declared.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/playbook/reading.h"
#include "core/playbook/refactor/tree.h"

namespace gb::playbook::assist {

using document::Node;

std::string describeIndicator(const Node& declaration) {
    std::vector<std::string> values;
    for (const Node& param : membersOf(declaration, "params")) {
        if (!param.is(Node::Kind::Null)) {
            values.push_back(param.text);
        }
    }
    const std::string name = std::string(textOf(declaration, "name")) + (values.empty() ? "" : " " + joined(values));
    return Text::tr("{0} on {1}", name, textOf(declaration, "timeframe"));
}

Declared::Declared(const Node& root) {
    for (const Node& node : childrenOf(root, "indicators")) {
        if (const std::string id(textOf(node, "id")); !id.empty()) {
            indicators.push_back({id, describeIndicator(node), indicators::findIndicator(textOf(node, "name"))});
            vocabulary.indicators.push_back({id});
        }
    }
    for (const Node& node : membersOf(root, "variables")) {
        const std::string_view type = textOf(node, "type").empty() ? "float" : textOf(node, "type");
        const std::string_view initial = textOf(node, "default");
        variables.push_back({node.key, initial.empty()
                                           ? Text::tr("A variable of type {0}.", type)
                                           : Text::tr("A variable of type {0} that starts at {1}.", type, initial)});
    }
    for (const Name& stored : {Name{"initial_sl", Text::tr("The stop that the last entry was sent with.")},
                               Name{"initial_tp", Text::tr("The target that the last entry was sent with.")}}) {
        if (std::ranges::count(variables, stored.name, &Name::name) == 0) {
            variables.push_back(stored);
        }
    }
    for (const Node& node : membersOf(root, "phases")) {
        phases.push_back({node.key, std::string(textOf(node, "description"))});
    }
    start = initialPhaseName(root);
    vocabulary.constants = riskConstants({});
}

} // namespace gb::playbook::assist
