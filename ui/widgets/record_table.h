#pragma once

#include "ui/theme/theme.h"

#include <QTableView>

#include <functional>

namespace gb::ui {

/// A sortable table whose cells are worked out only when they are shown. Records are named by their index.
class RecordTable : public QTableView {
    Q_OBJECT

public:
    struct Column {
        QString title;
        std::function<QString(std::size_t record)> text;
        /// For a column of numbers or times, which is aligned right and sorted by this.
        std::function<double(std::size_t record)> value;
        bool isGain = false; ///< Coloured by the value's sign.
    };

    /// `sortColumn` is the one that it is first sorted by, highest first. The last column takes the room left over.
    RecordTable(const char* name, const QString& accessibleName, int sortColumn);

    void setRecords(std::size_t count, std::vector<Column> columns);
    [[nodiscard]] std::optional<std::size_t> currentRecord() const;
    /// With no record, the one in the first row. It sends no signal.
    void selectRecord(std::optional<std::size_t> record);

signals:
    void recordChosen();

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Model;

    void measureColumns();
    void fitColumns();

    Model* model_;
    std::vector<int> neededWidths_;
    bool quiet_ = false;
};

} // namespace gb::ui
