#include "ui/chart/playbook_graph.h"

#include "core/document/pointer.h"
#include "core/playbook/playbook.h"
#include "core/playbook/refactor/tree.h"
#include "ui/chart/graph_words.h"
#include "ui/widgets/controls.h"

namespace gb::ui {
namespace {

using charts::GraphItem;
using document::Node;
using playbook::childrenOf;
using playbook::textOf;
using Kind = charts::Graph::Edge::Kind;

std::optional<std::size_t> indexOf(const Node& phases, std::string_view name) {
    const auto index =
        static_cast<std::size_t>(std::ranges::find(phases.children, name, &Node::key) - phases.children.begin());
    return index < std::min(phases.children.size(), playbook::mostPhases) ? std::optional(index) : std::nullopt;
}

std::optional<QPointF> savedCentre(const Node& root, std::string_view phase) {
    constexpr double farthest = 1e6;
    const Node* positions = playbook::savedPositions(root);
    const std::span<const Node> pair = positions != nullptr ? childrenOf(*positions, phase) : std::span<const Node>();
    const auto isUsable = [](const Node& at) { return at.is(Node::Kind::Number) && std::abs(at.number) <= farthest; };
    if (pair.size() != 2 || !std::ranges::all_of(pair, isUsable)) {
        return std::nullopt;
    }
    return QPointF(pair[0].number, pair[1].number);
}

} // namespace

PlaybookGraph::PlaybookGraph(const playbook::Playbook& playbook) : PlaybookGraph(playbook.document->root()) {}

PlaybookGraph::PlaybookGraph(const Node& root, std::span<const document::Finding> findings) {
    const Node* phases = root.find("phases");
    if (phases == nullptr || !phases->is(Node::Kind::Object)) {
        return;
    }
    graph_.start = indexOf(*phases, playbook::initialPhaseName(root));
    for (const Node& phase :
         std::span(phases->children).first(std::min(phases->children.size(), playbook::mostPhases))) {
        graph_.phases.push_back({.name = toQt(phase.key),
                                 .detail = GraphWords::phaseDetail(phase, phases_.size() == graph_.start),
                                 .tip = toQt(textOf(phase, "description")),
                                 .centre = savedCentre(root, phase.key)});
        phases_.push_back({.pointer = playbook::phasePointer(phase.key)});
    }
    for (std::size_t phase = 0; phase < phases_.size(); ++phase) {
        addEdges(*phases, phase);
    }
    for (const document::Finding& finding : findings) {
        addBadge(finding);
    }
}

void PlaybookGraph::addEdges(const Node& phases, std::size_t from) {
    const Node& phase = phases.children[from];
    PhaseSource& source = phases_[from];
    const auto add = [&](const Node* node, Kind kind, const std::string& path) -> std::optional<std::size_t> {
        const auto to = node != nullptr ? indexOf(phases, textOf(*node, "to")) : std::nullopt;
        if (!to) {
            return std::nullopt;
        }
        graph_.edges.push_back({from, *to, kind, GraphWords::edgeLabel(*node, kind), GraphWords::edgeTip(*node, kind)});
        edgePointers_.push_back(source.pointer + path);
        return graph_.edges.size() - 1;
    };
    std::vector<std::optional<std::size_t>> asWritten;
    for (const Node& transition : childrenOf(phase, "transitions")) {
        asWritten.push_back(add(&transition, Kind::Transition, "/transitions/" + std::to_string(asWritten.size())));
    }
    for (const std::size_t transition : playbook::orderOfTrying(phase)) {
        source.transitions.push_back(asWritten[transition]);
        if (const std::optional<std::size_t> edge = asWritten[transition]; edge && asWritten.size() > 1) {
            graph_.edges[*edge].turn = static_cast<int>(source.transitions.size());
        }
    }
    source.timeout = add(phase.find("timeout"), Kind::Timeout, "/timeout");
    source.tradeClosed = add(phase.find("on_trade_closed"), Kind::TradeClosed, "/on_trade_closed");
}

void PlaybookGraph::addBadge(const document::Finding& finding) {
    const auto mark = [&finding](auto& part) {
        const bool isError = finding.severity == document::Severity::Error;
        ++(isError ? part.badge.errors : part.badge.warnings);
        const QString line =
            (isError ? GraphWords::tr("Error: %1") : GraphWords::tr("Warning: %1")).arg(toQt(finding.message()));
        part.tip += part.tip.isEmpty() ? line : u'\n' + line;
    };
    if (const std::optional<GraphItem> item = itemAt(finding.pointer); item && item->isEdge) {
        mark(graph_.edges[item->index]);
    } else if (item) {
        mark(graph_.phases[item->index]);
    }
}

std::optional<std::size_t> PlaybookGraph::edgeOf(std::size_t from, Cause cause, std::size_t transition) const {
    if (from >= phases_.size()) {
        return std::nullopt;
    }
    const PhaseSource& phase = phases_[from];
    switch (cause) {
    case Cause::Transition: return transition < phase.transitions.size() ? phase.transitions[transition] : std::nullopt;
    case Cause::Timeout: return phase.timeout;
    case Cause::TradeClosed: return phase.tradeClosed;
    default: return std::nullopt;
    }
}

std::optional<std::size_t> PlaybookGraph::edgeOf(const sim::Timeline::PhaseChange& change) const {
    return edgeOf(change.from, change.cause, change.transition);
}

std::vector<std::int64_t> PlaybookGraph::counts(std::span<const sim::Timeline::PhaseChange> changes) const {
    std::vector<std::int64_t> taken(graph_.edges.size());
    for (const sim::Timeline::PhaseChange& change : changes) {
        if (const std::optional<std::size_t> edge = edgeOf(change)) {
            ++taken[*edge];
        }
    }
    return taken;
}

std::string PlaybookGraph::pointerOf(GraphItem item) const {
    return item.isEdge ? edgePointers_[item.index] : phases_[item.index].pointer;
}

std::optional<GraphItem> PlaybookGraph::itemAt(std::string_view pointer) const {
    for (std::size_t edge = 0; edge < edgePointers_.size(); ++edge) {
        if (document::isWithin(pointer, edgePointers_[edge])) {
            return GraphItem::edge(edge);
        }
    }
    for (std::size_t phase = 0; phase < phases_.size(); ++phase) {
        if (document::isWithin(pointer, phases_[phase].pointer)) {
            return GraphItem::phase(phase);
        }
    }
    return std::nullopt;
}

} // namespace gb::ui
