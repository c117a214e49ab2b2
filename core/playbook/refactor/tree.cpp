#include "core/playbook/refactor/tree.h"

#include "core/document/pointer.h"

#include <algorithm>
#include <numeric>

namespace gb::playbook {

using document::Node;

namespace {

std::span<const Node> partsOf(const Node* node, Node::Kind kind) {
    return node != nullptr && node->is(kind) ? node->children : std::span<const Node>();
}

} // namespace

const Node* memberOf(const Node& object, std::string_view key) {
    const Node* member = object.find(key);
    const bool absent =
        member == nullptr || member->is(Node::Kind::Null) || (member->is(Node::Kind::Bool) && member->number == 0);
    return absent ? nullptr : member;
}

std::span<const Node> childrenOf(const Node& object, std::string_view key) {
    return partsOf(object.find(key), Node::Kind::Array);
}

std::span<const Node> membersOf(const Node& object, std::string_view key) {
    return partsOf(object.find(key), Node::Kind::Object);
}

std::string_view textOf(const Node& object, std::string_view key) {
    const Node* member = object.find(key);
    return member != nullptr && !member->is(Node::Kind::Null) ? member->text : std::string_view();
}

std::string_view initialPhaseName(const Node& root) {
    return memberOf(root, "initial_phase") != nullptr ? textOf(root, "initial_phase") : "idle";
}

std::string phasePointer(std::string_view phase) {
    return document::childPointer("/phases", phase);
}

std::vector<const Node*> exitsOf(const Node& phase) {
    std::vector<const Node*> exits;
    for (const Node& transition : childrenOf(phase, "transitions")) {
        exits.push_back(&transition);
    }
    for (const std::string_view key : {"timeout", "on_trade_closed"}) {
        if (const Node* exit = memberOf(phase, key)) {
            exits.push_back(exit);
        }
    }
    return exits;
}

std::vector<std::size_t> orderOfTrying(const Node& phase) {
    const std::span<const Node> transitions = childrenOf(phase, "transitions");
    std::vector<std::size_t> order(transitions.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater{}, [&transitions](std::size_t transition) {
        const Node* priority = transitions[transition].find("priority");
        return priority != nullptr ? priority->number : 0;
    });
    return order;
}

void forEachValue(const Node& node, const std::function<void(const Node&)>& visit) {
    visit(node);
    for (const Node& child : node.children) {
        forEachValue(child, visit);
    }
}

bool isExpression(const Node& node) {
    return node.is(Node::Kind::String) && (node.key == "left" || node.key == "right" || node.key == "expr");
}

const Node* savedPositions(const Node& root) {
    const Node* positions = document::findNode(root, positionsPointer);
    return positions != nullptr && positions->is(Node::Kind::Object) ? positions : nullptr;
}

} // namespace gb::playbook
