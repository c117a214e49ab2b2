#include "ui/design/graph/graph_edits.h"

#include "core/document/json.h"
#include "core/playbook/refactor/mirror.h"
#include "core/playbook/refactor/rename.h"
#include "core/playbook/refactor/tree.h"
#include "ui/design/playbook_document.h"
#include "ui/widgets/controls.h"

namespace gb::ui {
namespace {

using document::JsonEdit;
using document::jsonString;
using document::Node;
using playbook::childrenOf;
using playbook::membersOf;
using playbook::phasePointer;
using Kind = charts::Graph::Edge::Kind;

void writePlaces(JsonEdit& json, const GraphEdits::Places& places) {
    std::string members;
    for (const auto& [phase, centre] : places) {
        members += (members.empty() ? "" : ", ") + jsonString(phase) + ": [" + std::to_string(qRound(centre.x())) +
                   ", " + std::to_string(qRound(centre.y())) + ']';
    }
    if (!members.empty()) {
        json.set(playbook::positionsPointer, '{' + members + '}');
    }
}

} // namespace

std::string GraphEdits::freePhaseName() const {
    const Node& root = document_.tree().root();
    const std::string start(playbook::initialPhaseName(root));
    return membersOf(root, "phases").empty() && !start.empty() ? start
                                                               : playbook::freeKey(root.find("phases"), "phase");
}

std::string GraphEdits::usualTimeframe(const std::string& phase) const {
    return jsonString(playbook::usualTimeframe(document_.tree().root(), phase));
}

bool GraphEdits::addPhase(const Places& places) {
    const std::string pointer = phasePointer(freePhaseName());
    const auto add = [&](JsonEdit& json) {
        json.insert(pointer, R"({"evaluate_on": [)" + usualTimeframe({}) + "]}");
        writePlaces(json, places);
    };
    return document_.editJson(tr("Add phase"), add, {.select = pointer});
}

bool GraphEdits::renamePhase(const std::string& from, const std::string& to) {
    std::string selection = document_.selection();
    if (const std::string old = phasePointer(from); document::isWithin(selection, old)) {
        selection.replace(0, old.size(), phasePointer(to));
    }
    return document_.edit(
        tr("Rename %1").arg(toQt(from)),
        [&](const std::string& text) { return playbook::renamed(text, playbook::NameKind::Phase, from, to); },
        {.select = selection});
}

void GraphEdits::removePhase(const std::string& phase) {
    document_.edit(tr("Delete %1").arg(toQt(phase)),
                   [&](const std::string& text) { return playbook::withoutPhase(text, phase); },
                   {.select = std::string()});
}

void GraphEdits::makeStart(const std::string& phase) {
    document_.editJson(tr("Start in %1").arg(toQt(phase)),
                       [&](JsonEdit& json) { json.set("/initial_phase", jsonString(phase)); });
}

void GraphEdits::addEdge(const std::string& from, Kind kind, const std::string& to) {
    const std::string phase = phasePointer(from);
    const Node* source = document_.find(phase);
    if (source == nullptr) {
        return;
    }
    const std::string target = R"({"to": )" + jsonString(to);
    if (kind == Kind::Transition) {
        const std::string pointer =
            document::childPointer(phase + "/transitions", childrenOf(*source, "transitions").size());
        const auto add = [&](JsonEdit& json) {
            if (childrenOf(*source, "evaluate_on").empty()) {
                json.set(phase + "/evaluate_on", '[' + usualTimeframe(from) + ']');
            }
            json.insert(pointer, target + R"(, "conditions": {"type": "AND", "rules": []}})");
        };
        document_.editJson(tr("Add transition"), add, {.select = pointer});
        return;
    }
    const bool isTimeout = kind == Kind::Timeout;
    const char* key = isTimeout ? "timeout" : "on_trade_closed";
    const std::string pointer = document::childPointer(phase, key);
    if (playbook::memberOf(*source, key) != nullptr) {
        retargetEdge(pointer, to);
        return;
    }
    const std::string value = target + (isTimeout ? R"(, "bars": 20, "timeframe": )" + usualTimeframe(from) : "") + '}';
    document_.editJson(isTimeout ? tr("Add timeout") : tr("Add the move after a trade"),
                       [&](JsonEdit& json) { json.set(pointer, value); }, {.select = pointer});
}

void GraphEdits::retargetEdge(const std::string& pointer, const std::string& to) {
    document_.editJson(tr("Lead to %1").arg(toQt(to)),
                       [&](JsonEdit& json) { json.set(pointer + "/to", jsonString(to)); }, {.select = pointer});
}

void GraphEdits::removeEdge(const std::string& pointer) {
    // Left alone, the selection would pass to the next transition, and a second Delete would take that too.
    document_.editJson(tr("Delete edge"), [&](JsonEdit& json) { json.remove(pointer); }, {.select = std::string()});
}

void GraphEdits::changeTurn(const std::string& transition, playbook::Turn turn) {
    JsonEdit json(document_.text());
    const std::string pointer = playbook::changeTurn(json, transition, turn);
    document_.edit(turn == playbook::Turn::Earlier ? tr("Try earlier") : tr("Try later"),
                   [&json](const std::string&) { return json.result(); }, {.select = pointer});
}

void GraphEdits::savePlaces(const Places& places) {
    document_.editJson(tr("Move phase"), [&](JsonEdit& json) { writePlaces(json, places); });
}

void GraphEdits::forgetPlaces() {
    document_.editJson(tr("Tidy"), [](JsonEdit& json) {
        const std::string outer = document::parentPointer(playbook::positionsPointer);
        if (json.find(playbook::positionsPointer) != nullptr) {
            json.remove(json.find(outer)->children.size() == 1 ? outer : playbook::positionsPointer);
        }
    });
}

QStringList GraphEdits::mirror(const std::string& transition) {
    if (!document_.playbook()) {
        return {tr("A playbook with errors cannot be mirrored. Mend those that Findings shows.")};
    }
    const auto draft = playbook::mirrored(*document_.playbook(), transition);
    if (!draft) {
        return {toQt(draft.error().cause + ' ' + draft.error().remedy)};
    }
    document_.edit(tr("Mirror"), [&](const std::string&) { return draft->text; }, {.select = draft->pointer});
    QStringList doubts;
    std::ranges::transform(draft->doubts, std::back_inserter(doubts), toQt);
    return doubts;
}

} // namespace gb::ui
