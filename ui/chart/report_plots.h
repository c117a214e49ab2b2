#pragma once

#include "core/workspace/backtest.h"

#include <QWidget>

class QTableWidget;

namespace gb::charts {
class BarPlot;
}

namespace gb::ui {

/// A run's monthly returns beside its R histogram and, where there is room, a table of its months by year.
class ReportPlots : public QWidget {
    Q_OBJECT

public:
    explicit ReportPlots(QWidget* parent = nullptr);

    /// Null clears it.
    void setRun(std::shared_ptr<const workspace::Backtest> run);
    /// For a change of theme.
    void restyle();

    [[nodiscard]] QSize minimumSizeHint() const override { return {220, 110}; }
    [[nodiscard]] QSize sizeHint() const override { return {620, 200}; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fillTable();
    void arrange();

    std::shared_ptr<const workspace::Backtest> run_;
    charts::BarPlot* months_;
    charts::BarPlot* multiples_;
    QTableWidget* table_;
};

} // namespace gb::ui
