#include "core/playbook/refactor/phases.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/market/timeframe.h"
#include "core/playbook/refactor/tree.h"

#include <algorithm>
#include <ranges>

namespace gb::playbook {

using document::Node;

namespace {

void swapPriorities(document::JsonEdit& edit, const std::string& first, const std::string& second) {
    const auto give = [&edit](const std::string& transition, const std::string& priority) {
        if (priority.empty()) {
            edit.remove(transition + "/priority");
        } else if (edit.find(transition + "/priority") != nullptr) {
            edit.set(transition + "/priority", priority);
        } else {
            edit.insert(transition + "/priority", priority, 1);
        }
    };
    const std::string ofFirst = edit.sourceOf(first + "/priority");
    give(first, edit.sourceOf(second + "/priority"));
    give(second, ofFirst);
}

} // namespace

Result<std::string> withoutPhase(const std::string& source, std::string_view phase) {
    document::JsonEdit edit(source);
    if (!edit.result()) {
        return edit.result();
    }
    if (edit.find(phasePointer(phase)) == nullptr) {
        return fail(Text::tr("There is no phase {0}.", inQuotes(phase)), Text::tr("Choose one that exists."));
    }
    if (phase == initialPhaseName(edit.document().root())) {
        return fail(Text::tr("The playbook starts in {0}.", inQuotes(phase)),
                    Text::tr("Make another phase the start first."));
    }
    std::vector<std::string> doomed{phasePointer(phase), document::childPointer(positionsPointer, phase)};
    for (const Node& other : membersOf(edit.document().root(), "phases")) {
        for (const Node* exit : exitsOf(other)) {
            if (other.key != phase && exit->find("to") != nullptr && textOf(*exit, "to") == phase) {
                doomed.push_back(edit.document().pointerTo(exit->span));
            }
        }
    }
    // From the last, so that each index still means what it did.
    for (const std::string& pointer : std::views::reverse(doomed)) {
        edit.remove(pointer);
    }
    return edit.result();
}

std::string changeTurn(document::JsonEdit& edit, const std::string& pointer, Turn turn) {
    const std::string list = document::parentPointer(pointer);
    const auto pointerTo = [&list](std::size_t transition) { return document::childPointer(list, transition); };
    const auto present = [&] {
        const Node* phase = edit.find(document::parentPointer(list));
        return phase != nullptr ? orderOfTrying(*phase) : std::vector<std::size_t>();
    };
    std::vector<std::size_t> wanted = present();
    const auto own = std::ranges::find(wanted, pointer, pointerTo);
    if (own == wanted.end() || own == (turn == Turn::Earlier ? wanted.begin() : wanted.end() - 1)) {
        return pointer;
    }
    const std::size_t mine = *own;
    const std::size_t theirs = own[turn == Turn::Earlier ? -1 : 1];
    std::iter_swap(own, own + (turn == Turn::Earlier ? -1 : 1));
    swapPriorities(edit, pointer, pointerTo(theirs));
    if (present() == wanted) {
        return pointer;
    }
    const auto [upper, lower] = std::minmax(mine, theirs);
    edit.move(pointerTo(lower), upper).move(pointerTo(upper + 1), lower);
    return pointerTo(theirs);
}

std::string usualTimeframe(const Node& root, std::string_view phase) {
    for (const std::string& pointer :
         {phasePointer(phase) + "/evaluate_on/0", phasePointer(initialPhaseName(root)) + "/evaluate_on/0",
          std::string("/indicators/0/timeframe")}) {
        const Node* node = document::findNode(root, pointer);
        if (const auto timeframe = node != nullptr ? parseTimeframe(node->text) : std::nullopt) {
            return std::string(nameOf(*timeframe));
        }
    }
    return "H1";
}

std::string freeKey(const Node* object, const std::string& wanted) {
    std::string key = wanted;
    for (int number = 2; object != nullptr && object->find(key) != nullptr; ++number) {
        key = wanted + "_" + std::to_string(number);
    }
    return key;
}

} // namespace gb::playbook
