#pragma once

#include "ui/review/trades_model.h"

#include <QTableView>

namespace gb::ui {

/// The list of a run's trades.
class TradesTable : public QTableView {
    Q_OBJECT

public:
    TradesTable();

    void setRun(const std::shared_ptr<const workspace::Backtest>& run);
    void setHorizon(std::optional<UtcSeconds> horizon);
    void setZone(const DisplayZone& zone);
    /// Does not signal.
    void selectTrade(std::size_t trade);

signals:
    void tradeChosen(std::size_t trade);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    void measureColumns();
    void spreadColumns();

    TradesModel* trades_;
    std::vector<int> neededWidths_;
    bool oneSymbol_ = true;
};

} // namespace gb::ui
