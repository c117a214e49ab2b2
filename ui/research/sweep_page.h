#pragma once

#include "ui/research/analysis_page.h"
#include "ui/research/sweep_map.h"

namespace gb::ui {

/// A sweep's heat map over its table, with one combination selected in both.
class SweepPage : public AnalysisPage {
    Q_OBJECT

public:
    SweepPage(View* view, const Shell& shell, const ResearchSources& sources);

    /// The selected combination's figures, for a panel. It has no parent until it is put in one.
    [[nodiscard]] QWidget* details() const;
    [[nodiscard]] std::optional<Candidate> selected() const;
    void select(std::optional<std::size_t> row);
    /// For another objective.
    void rankAgain();
    void restyle() override;

    QAction* const openSelected;
    QAction* const exportRows;

private:
    void start() override;
    void showSweep(const std::shared_ptr<const FinishedSweep>& finished);
    void showAxes();
    void showMap(const std::shared_ptr<const SweepMap>& map);
    [[nodiscard]] std::vector<RecordTable::Column> columns() const;
    [[nodiscard]] Page detailsPage() const;

    workspace::LatestJob* rankJob_;
    std::array<QToolButton*, 2> axisButtons_; ///< Across, and up.
    std::array<std::size_t, 2> axes_{};
    charts::HeatMap* heatMap_;
    RecordTable* table_;
    Sheet* sheet_;
    ContentSlot* detailsSlot_;
    std::shared_ptr<const FinishedSweep> finished_;
    std::shared_ptr<const SweepMap> map_; ///< Of the sweep before, until the new one is ranked.
    std::optional<std::size_t> selected_;
};

} // namespace gb::ui
