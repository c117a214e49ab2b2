#pragma once

#include "charts/graph/graph.h"
#include "core/document/finding.h"
#include "core/sim/timeline.h"

#include <span>

namespace gb::playbook {
struct Playbook;
}

namespace gb::ui {

/// A playbook as a graph, and the way back from the graph to the playbook. Phases have the playbook's own indices.
class PlaybookGraph {
public:
    using Cause = engine::events::PhaseChanged::Cause;

    PlaybookGraph() = default;
    explicit PlaybookGraph(const playbook::Playbook& playbook);
    /// From a tree that may have any mistake in it. An edge that leads to no phase is left out. Each finding becomes a
    /// badge on the edge or else the phase that holds it.
    explicit PlaybookGraph(const document::Node& root, std::span<const document::Finding> findings = {});

    [[nodiscard]] const charts::Graph& graph() const { return graph_; }

    /// `transition` is in the order of trying. Nothing for a change that follows no edge, as after a refused entry.
    [[nodiscard]] std::optional<std::size_t> edgeOf(std::size_t from, Cause cause, std::size_t transition) const;
    [[nodiscard]] std::optional<std::size_t> edgeOf(const sim::Timeline::PhaseChange& change) const;
    /// How often each edge was taken.
    [[nodiscard]] std::vector<std::int64_t> counts(std::span<const sim::Timeline::PhaseChange> changes) const;

    /// The JSON pointer of a phase, or of an edge's transition, timeout or `on_trade_closed`.
    [[nodiscard]] std::string pointerOf(charts::GraphItem item) const;
    /// The edge, or else the phase, that holds the value at `pointer`.
    [[nodiscard]] std::optional<charts::GraphItem> itemAt(std::string_view pointer) const;

private:
    struct PhaseSource {
        std::string pointer;
        std::vector<std::optional<std::size_t>> transitions; ///< Their edges, in the order of trying.
        std::optional<std::size_t> timeout;
        std::optional<std::size_t> tradeClosed;
    };

    void addEdges(const document::Node& phases, std::size_t from);
    void addBadge(const document::Finding& finding);

    charts::Graph graph_;
    std::vector<PhaseSource> phases_;
    std::vector<std::string> edgePointers_;
};

} // namespace gb::ui
