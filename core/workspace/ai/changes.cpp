#include "core/workspace/ai/changes.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/document/json.h"
#include "core/document/pointer.h"

namespace gb::workspace {
namespace {

using document::Node;

std::string memberText(const Node& node, std::string_view key) {
    const Node* member = node.is(Node::Kind::Object) ? node.find(key) : nullptr;
    return member != nullptr ? member->text : std::string();
}

std::string ruleText(const Node& node) {
    const std::string left = memberText(node, "left");
    return left.empty() ? left : left + ' ' + memberText(node, "operator") + ' ' + memberText(node, "right");
}

/// A value as a trader would read it.
std::string wordsFor(const Node& node) {
    if (const std::string rule = ruleText(node); !rule.empty()) {
        return rule;
    }
    if (!node.is(Node::Kind::Array) && !node.is(Node::Kind::Object)) {
        return node.text.empty() ? compactJson(node) : node.text;
    }
    if (node.children.size() == 1 && node.children.front().key == "expr") {
        return wordsFor(node.children.front());
    }
    std::vector<std::string> parts;
    for (const Node& child : node.children) {
        const bool nests = child.is(Node::Kind::Object) && child.children.size() > 1 && ruleText(child).empty();
        const std::string value = nests ? '(' + wordsFor(child) + ')' : wordsFor(child);
        parts.push_back(child.key.empty() ? value : child.key + ": " + value);
    }
    return parts.empty() ? compactJson(node) : joined(parts, node.is(Node::Kind::Array) ? "; " : ", ");
}

/// What an item of a list is known by, when its content has changed.
std::string itemName(const Node& item) {
    for (const char* key : {"id", "name", "set_var", "left"}) {
        if (std::string name = memberText(item, key); !name.empty()) {
            return name;
        }
    }
    const std::string target = memberText(item, "to");
    return target.empty() ? target : Text::tr("to {0}", target);
}

std::string placeWithin(const std::string& place, const std::string& step) {
    // These only hold other things, which name the place better.
    static const std::set<std::string_view> containers{"",      "phases",  "transitions", "conditions",
                                                       "rules", "actions", "params",      "expr"};
    return containers.contains(step) ? place : place.empty() ? step : place + " › " + step;
}

std::string placeAt(const Node& root, const std::string& pointer) {
    if (pointer.empty()) {
        return {};
    }
    const Node* node = document::findNode(root, pointer);
    std::string outer = placeAt(root, document::parentPointer(pointer));
    if (node == nullptr) {
        return outer;
    }
    return placeWithin(outer, !node->key.empty()        ? node->key
                              : ruleText(*node).empty() ? itemName(*node)
                                                        : ruleText(*node));
}

class ChangeFinder {
public:
    const Node* root;
    std::vector<PlaybookChange> changes;

    void compare(const Node* before, const Node* after, const std::string& place) {
        if (before == nullptr || after == nullptr) {
            changes.push_back(
                {place, before != nullptr ? wordsFor(*before) : "", after != nullptr ? wordsFor(*after) : ""});
        } else if (before->is(Node::Kind::Object) && after->is(Node::Kind::Object) &&
                   ruleText(*before) == ruleText(*after)) {
            compareMembers(*before, *after, placeWithin(place, ruleText(*before)));
        } else if (before->is(Node::Kind::Array) && after->is(Node::Kind::Array)) {
            compareItems(*before, *after, place);
        } else if (wordsFor(*before) != wordsFor(*after)) {
            changes.push_back({place, wordsFor(*before), wordsFor(*after)});
        }
    }

private:
    void compareMembers(const Node& before, const Node& after, const std::string& place) {
        const auto counts = [&](const Node& member) { return &before != root || member.key != "ui"; };
        for (const Node& member : before.children) {
            if (counts(member)) {
                compare(&member, after.find(member.key), placeWithin(place, member.key));
            }
        }
        for (const Node& member : after.children) {
            if (counts(member) && before.find(member.key) == nullptr) {
                compare(nullptr, &member, placeWithin(place, member.key));
            }
        }
    }

    void compareItems(const Node& before, const Node& after, const std::string& place) {
        std::vector<const Node*> partners(before.children.size());
        std::set<const Node*> paired;
        const auto pairUp = [&](bool (*belong)(const Node&, const Node&)) {
            for (std::size_t index = 0; index < partners.size(); ++index) {
                for (const Node& item : after.children) {
                    if (partners[index] == nullptr && !paired.contains(&item) && belong(before.children[index], item)) {
                        paired.insert(partners[index] = &item);
                    }
                }
            }
        };
        pairUp(document::sameContent);
        pairUp([](const Node& a, const Node& b) { return itemName(a) == itemName(b); });
        const auto placeOf = [&place](const Node& item) {
            return ruleText(item).empty() ? placeWithin(place, itemName(item)) : place;
        };
        for (std::size_t index = 0; const Node& item : before.children) {
            compare(&item, partners[index++], placeOf(item));
        }
        for (const Node& item : after.children) {
            if (!paired.contains(&item)) {
                compare(nullptr, &item, placeOf(item));
            }
        }
        std::erase(partners, nullptr);
        if (!std::ranges::is_sorted(partners)) {
            changes.push_back({place, Text::tr("in one order"), Text::tr("in another")});
        }
    }
};

} // namespace

std::vector<PlaybookChange> changesBetween(const Node& before, const Node& after) {
    ChangeFinder finder{&before};
    finder.compare(&before, &after, {});
    return std::move(finder.changes);
}

std::vector<std::string> placedMessages(const playbook::Playbook& playbook,
                                        const std::vector<document::Finding>& findings) {
    std::vector<std::string> messages;
    for (const document::Finding& finding : findings) {
        const std::string place = placeAt(playbook.document->root(), finding.pointer);
        messages.push_back((place.empty() ? "" : place + ": ") + finding.message());
    }
    return messages;
}

std::string compactJson(const Node& node) {
    const bool isObject = node.is(Node::Kind::Object);
    if (!isObject && !node.is(Node::Kind::Array)) {
        return node.is(Node::Kind::String) ? document::jsonString(node.text) : node.text;
    }
    std::vector<std::string> parts;
    parts.reserve(node.children.size());
    for (const Node& child : node.children) {
        parts.push_back((isObject ? document::jsonString(child.key) + ':' : "") + compactJson(child));
    }
    return (isObject ? '{' : '[') + joined(parts, ",") + (isObject ? '}' : ']');
}

} // namespace gb::workspace
