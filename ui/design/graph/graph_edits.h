#pragma once

#include "charts/graph/graph.h"
#include "core/playbook/refactor/phases.h"

#include <QCoreApplication>

#include <string>

namespace gb::ui {

class PlaybookDocument;

/// What the graph does to a playbook. Each is one undo step, which selects what it made.
class GraphEdits {
    Q_DECLARE_TR_FUNCTIONS(GraphEdits)

public:
    using Places = std::vector<std::pair<std::string, QPointF>>;

    explicit GraphEdits(PlaybookDocument& document) : document_(document) {}

    /// The name that the next phase will get.
    [[nodiscard]] std::string freePhaseName() const;
    /// Any `places` are saved with it.
    bool addPhase(const Places& places = {});
    bool renamePhase(const std::string& from, const std::string& to);
    void removePhase(const std::string& phase);
    void makeStart(const std::string& phase);

    /// A timeout or an `on_trade_closed` that the phase already has is led to `to`.
    void addEdge(const std::string& from, charts::Graph::Edge::Kind kind, const std::string& to);
    void retargetEdge(const std::string& pointer, const std::string& to);
    void removeEdge(const std::string& pointer);
    void changeTurn(const std::string& transition, playbook::Turn turn);

    void savePlaces(const Places& places);
    void forgetPlaces();

    /// From that transition, or all of it for an empty pointer. Gives what the user should check, or why it failed.
    QStringList mirror(const std::string& transition);

private:
    /// As a JSON string.
    [[nodiscard]] std::string usualTimeframe(const std::string& phase) const;

    PlaybookDocument& document_;
};

} // namespace gb::ui
