#pragma once

#include "ui/research/analysis_page.h"

class QCheckBox;

namespace gb::charts {
class EquityChart;
}

namespace gb::ui {

/// A walk-forward's joined equity over its windows.
class WalkPage : public AnalysisPage {
    Q_OBJECT

public:
    WalkPage(View* view, const Shell& shell, const ResearchSources& sources);

    void restyle() override;

    QAction* const openTest;
    QAction* const exportWindows;

private:
    struct Finished;

    void start() override;
    [[nodiscard]] Result<research::WalkPlan> plan() const;
    [[nodiscard]] std::vector<RecordTable::Column> columns() const;
    void showWindow();
    void openWindow();

    QLineEdit* training_;
    QLineEdit* test_;
    QLineEdit* leastTrades_;
    QCheckBox* anchored_;
    charts::EquityChart* curve_;
    Sheet* sheet_;
    RecordTable* table_;
    std::shared_ptr<const Finished> finished_;
};

} // namespace gb::ui
