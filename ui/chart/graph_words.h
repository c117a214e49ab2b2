#pragma once

#include "charts/graph/graph.h"
#include "core/document/document.h"

#include <QCoreApplication>

namespace gb::ui {

/// What the graph says of the parts of a playbook's tree, which may have any mistake in it.
struct GraphWords {
    Q_DECLARE_TR_FUNCTIONS(GraphWords)

public:
    static QString phaseDetail(const document::Node& phase, bool isStart);
    /// What it does, or else what it waits for, in a few words.
    static QString edgeLabel(const document::Node& edge, charts::Graph::Edge::Kind kind);
    static QString edgeTip(const document::Node& edge, charts::Graph::Edge::Kind kind);
};

} // namespace gb::ui
