#pragma once

#include "core/workspace/backtest.h"
#include "ui/shell/zone_picker.h"

#include <QAbstractTableModel>
#include <QCoreApplication>

namespace gb::ui {

/// A run's trades as rows that can be sorted. A trade is known by its index in the report.
class TradesModel : public QAbstractTableModel {
    Q_DECLARE_TR_FUNCTIONS(TradesModel)

public:
    enum Field : int { Number, Entry, Symbol, Side, Lots, Price, Exit, R, Reason, Profit, FieldCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setRun(std::shared_ptr<const workspace::Backtest> run);
    /// Keeps only the trades that had closed by then. False if that changed nothing.
    bool setHorizon(std::optional<UtcSeconds> horizon);
    void setZone(DisplayZone zone);
    [[nodiscard]] std::size_t tradeAt(int row) const { return order_[row]; }
    [[nodiscard]] int rowOf(std::size_t trade) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    [[nodiscard]] QString text(std::size_t index, Field field) const;
    [[nodiscard]] double sortKey(std::size_t index, Field field) const;
    void sortRows();

    std::shared_ptr<const workspace::Backtest> run_;
    DisplayZone zone_;
    std::vector<std::size_t> order_;
    Field sortField_ = Number;
    Qt::SortOrder sortOrder_ = Qt::AscendingOrder;
};

} // namespace gb::ui
