#pragma once

#include "charts/graph/phase_graph.h"
#include "ui/chart/playbook_graph.h"
#include "ui/review/replay/run_cursor.h"

namespace gb::ui {

/// The playbook's graph, lit as the cursor's tick left it. A click goes to the next time that it took that way.
class PhasePanel : public charts::PhaseGraph {
    Q_OBJECT

public:
    explicit PhasePanel(RunCursor& cursor);

private:
    using Change = sim::Timeline::PhaseChange;

    [[nodiscard]] std::span<const Change> changesUntil(std::optional<UtcSeconds> time) const;
    void light();
    void goToNext(const std::function<bool(const Change&)>& wanted);

    RunCursor& cursor_;
    PlaybookGraph source_;
};

} // namespace gb::ui
