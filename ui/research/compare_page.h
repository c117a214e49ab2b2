#pragma once

#include "ui/research/analysis_page.h"

namespace gb::charts {
class CandleChart;
}

namespace gb::ui {

/// Two runs beside each other, at the first tick at which they decide differently.
class ComparePage : public AnalysisPage {
    Q_OBJECT

public:
    ComparePage(View* view, const Shell& shell, const ResearchSources& sources);

    void restyle() override;

private:
    struct Finished;
    struct Side {
        QToolButton* picker = nullptr;
        charts::CandleChart* chart = nullptr;
        Sheet* sheet = nullptr;
        std::function<Candidate()> source;
    };

    static Result<std::shared_ptr<const Finished>> compare(const std::array<Candidate, 2>& candidates,
                                                           const Progress& progress);
    QWidget* addSide(std::size_t index);
    void choose(std::size_t index, const QString& title, std::function<Candidate()> source);
    void start() override;
    [[nodiscard]] Page verdictPage() const;
    [[nodiscard]] Page sidePage(std::size_t index) const;

    std::array<Side, 2> sides_;
    Sheet* verdict_;
    std::shared_ptr<const Finished> finished_;
};

} // namespace gb::ui
