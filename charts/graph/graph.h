#pragma once

#include <QPointF>
#include <QString>

#include <optional>
#include <vector>

namespace gb::charts {

/// How many findings a phase or an edge has.
struct GraphBadge {
    int errors = 0;
    int warnings = 0;

    bool operator==(const GraphBadge&) const = default;
};

/// Phases and the ways between them. All text is plain.
struct Graph {
    struct Phase {
        QString name;
        QString detail;
        QString tip;
        std::optional<QPointF> centre; ///< Where the user put it.
        GraphBadge badge;

        bool operator==(const Phase&) const = default;
    };
    struct Edge {
        enum class Kind : std::uint8_t { Transition, Timeout, TradeClosed };

        std::size_t from = 0;
        std::size_t to = 0;
        Kind kind = Kind::Transition;
        QString label;
        QString tip;
        GraphBadge badge;
        int turn = 0; ///< From 1, in the order in which its phase tries several transitions; otherwise 0.

        bool operator==(const Edge&) const = default;
    };

    std::vector<Phase> phases;
    std::vector<Edge> edges;
    std::optional<std::size_t> start;

    bool operator==(const Graph&) const = default;
};

/// A phase or an edge, by its index.
struct GraphItem {
    bool isEdge = false;
    std::size_t index = 0;

    static GraphItem phase(std::size_t index) { return {false, index}; }
    static GraphItem edge(std::size_t index) { return {true, index}; }
    bool operator==(const GraphItem&) const = default;
};

} // namespace gb::charts
