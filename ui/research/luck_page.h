#pragma once

#include "ui/research/analysis_page.h"

class QCheckBox;

namespace gb::charts {
class FanChart;
}

namespace gb::ui {

/// Monte Carlo of the selected combination's trades.
class LuckPage : public AnalysisPage {
    Q_OBJECT

public:
    LuckPage(View* view, const Shell& shell, const ResearchSources& sources);

    void restyle() override;

private:
    void start() override;
    [[nodiscard]] Result<research::MonteCarloPlan> plan() const;
    [[nodiscard]] Page figures() const;

    QLineEdit* runs_;
    QLineEdit* length_;
    QLineEdit* lossLimit_;
    QLineEdit* seed_;
    QCheckBox* shuffle_;
    charts::FanChart* fan_;
    Sheet* sheet_;
    QString subject_;
    std::optional<research::MonteCarlo> result_;
};

} // namespace gb::ui
