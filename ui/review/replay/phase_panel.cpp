#include "ui/review/replay/phase_panel.h"

namespace gb::ui {

PhasePanel::PhasePanel(RunCursor& cursor) : cursor_(cursor) {
    setObjectName(QStringLiteral("runGraph"));
    setEmptyText(tr("A run's phases are drawn here, with the present one lit."));
    connect(&cursor, &RunCursor::runChanged, this, [this] {
        const bool hasPhases = cursor_.run()->request.hasPlaybook();
        setEmptyText(tr("A rulebook's models have no phases. The conversation tells how far each has got."));
        source_ = hasPhases ? PlaybookGraph(*cursor_.run()->playbook) : PlaybookGraph();
        setGraph(source_.graph());
        fit();
    });
    connect(&cursor, &RunCursor::moved, this, &PhasePanel::light);
    connect(&cursor, &RunCursor::rested, this, [this] {
        light();
        setCounts(source_.counts(changesUntil(cursor_.horizonTime())));
    });
    connect(this, &PhaseGraph::phaseClicked, this,
            [this](std::size_t phase) { goToNext([phase](const Change& change) { return change.phase == phase; }); });
    connect(this, &PhaseGraph::edgeClicked, this, [this](std::size_t edge) {
        goToNext([this, edge](const Change& change) { return source_.edgeOf(change) == edge; });
    });
}

std::span<const PhasePanel::Change> PhasePanel::changesUntil(std::optional<UtcSeconds> time) const {
    const std::vector<Change>& all = cursor_.run()->timelines[cursor_.symbol()].phases;
    return {all.begin(), time ? std::ranges::upper_bound(all, *time, {}, &Change::time) : all.end()};
}

void PhasePanel::light() {
    if (!cursor_.run()->request.hasPlaybook()) {
        return;
    }
    const auto past = changesUntil(cursor_.time());
    setLitPhase(past.empty() ? cursor_.run()->playbook->initialPhase : past.back().phase);
    setLitEdge(past.empty() ? std::nullopt : source_.edgeOf(past.back()));
}

void PhasePanel::goToNext(const std::function<bool(const Change&)>& wanted) {
    const auto known = changesUntil(cursor_.horizonTime());
    auto found = std::find_if(known.begin() + std::ssize(changesUntil(cursor_.time())), known.end(), wanted);
    if (found == known.end()) {
        found = std::ranges::find_if(known, wanted);
    }
    if (found != known.end()) {
        cursor_.inspect(cursor_.tickFrom(found->time));
    }
}

} // namespace gb::ui
