#pragma once

#include "ui/runs/run_scene.h"
#include "ui/shell/view.h"

#include <QCoreApplication>

namespace gb::charts {
class CandleChart;
}

namespace gb::workspace {
class LatestJob;
}

namespace gb::ui {

class ContentSlot;

/// The trades of the last valid edit on a small chart, which is prepared only while it is in sight.
class EditTradesPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(EditTradesPanel)

public:
    /// The shortcuts work while `view` is in sight.
    EditTradesPanel(const Shell& shell, QWidget* view);

    /// Null for none.
    void setRun(std::shared_ptr<const workspace::Backtest> run);
    void restyle();
    [[nodiscard]] QList<QAction*> steps() const { return {previous_, next_}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void prepare(std::size_t symbol, std::optional<std::size_t> trade);
    void showScene(const RunScene& scene, std::optional<std::size_t> trade);
    void select(std::optional<std::size_t> trade);
    void step(bool forward);

    Shell shell_;
    workspace::LatestJob* job_;
    charts::CandleChart* chart_;
    QLabel* caption_;
    QAction* previous_;
    QAction* next_;
    ContentSlot* slot_ = nullptr;
    std::shared_ptr<const workspace::Backtest> run_;
    bool stale_ = false;
    RunScene shown_;
    std::optional<std::size_t> selected_;
};

} // namespace gb::ui
