#include "ui/widgets/record_table.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/figures.h"

#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

#include <numeric>

namespace gb::ui {
namespace {

constexpr int cellPadding = 7;

class CellStyle final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, charts::blended(colors().panel, colors().accent,
                                                           option.widget->hasFocus() ? 0.24F : 0.15F));
        }
        const QRect room = option.rect.adjusted(cellPadding, 0, -cellPadding, 0);
        painter->setPen(index.data(Qt::ForegroundRole).value<QColor>());
        painter->drawText(room, index.data(Qt::TextAlignmentRole).toInt(),
                          option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, room.width()));
    }
};

} // namespace

class RecordTable::Model final : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void reset(std::size_t count, std::vector<Column> given) {
        beginResetModel();
        columns = std::move(given);
        order.resize(count);
        arrange();
        endResetModel();
    }

    [[nodiscard]] int rowOf(std::size_t record) const {
        return static_cast<int>(std::ranges::find(order, record) - order.begin());
    }
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(order.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(columns.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const Column& column = columns[index.column()];
        const std::size_t record = order[index.row()];
        switch (role) {
        case Qt::DisplayRole: return column.text(record);
        case Qt::ToolTipRole: return column.value ? QString() : tipText(column.text(record));
        case Qt::TextAlignmentRole: return headerData(index.column(), Qt::Horizontal, role);
        case Qt::ForegroundRole: {
            const double gain = column.isGain ? column.value(record) : 0;
            return colorOf(toneOf(std::isnan(gain) ? 0 : gain));
        }
        default: return {};
        }
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation != Qt::Horizontal || section >= std::ssize(columns)) {
            return {};
        }
        if (role == Qt::TextAlignmentRole) {
            return static_cast<int>(Qt::AlignVCenter | (columns[section].value ? Qt::AlignRight : Qt::AlignLeft));
        }
        const QString arrow = descending_ ? QStringLiteral(" ↓") : QStringLiteral(" ↑");
        return role == Qt::DisplayRole ? columns[section].title + (section == sortedBy_ ? arrow : QString())
                                       : QVariant();
    }

    void sort(int column, Qt::SortOrder direction) override {
        emit layoutAboutToBeChanged();
        const QModelIndexList kept = persistentIndexList();
        const std::vector<std::size_t> before = order;
        sortedBy_ = column;
        descending_ = direction == Qt::DescendingOrder;
        arrange();
        for (const QModelIndex& each : kept) {
            changePersistentIndex(each, index(rowOf(before[each.row()]), each.column()));
        }
        emit layoutChanged();
    }

    std::vector<Column> columns;
    std::vector<std::size_t> order;

private:
    template <typename KeyOf>
    void arrangeBy(const KeyOf& keyOf) {
        std::vector<decltype(keyOf(0))> keys(order.size());
        std::ranges::transform(order, keys.begin(), keyOf);
        std::stable_sort(order.begin(), order.end(),
                         [&keys](std::size_t a, std::size_t b) { return keys[a] < keys[b]; });
    }

    void arrange() {
        std::iota(order.begin(), order.end(), 0);
        if (sortedBy_ < 0 || sortedBy_ >= std::ssize(columns)) {
            return;
        }
        if (const Column& column = columns[sortedBy_]; column.value) {
            arrangeBy([&column](std::size_t record) { return std::fmax(column.value(record), -HUGE_VAL); });
        } else {
            arrangeBy(column.text);
        }
        if (descending_) {
            std::ranges::reverse(order);
        }
    }

    int sortedBy_ = -1;
    bool descending_ = true;
};

RecordTable::RecordTable(const char* name, const QString& accessibleName, int sortColumn) : model_(new Model(this)) {
    setObjectName(QLatin1String(name));
    setAccessibleName(accessibleName);
    setModel(model_);
    setItemDelegate(new CellStyle(this));
    setShowGrid(false);
    setSelectionMode(SingleSelection);
    setSelectionBehavior(SelectRows);
    setHorizontalScrollMode(ScrollPerPixel);
    setTabKeyNavigation(false);
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    verticalHeader()->hide();
    QHeaderView* titles = horizontalHeader();
    titles->setSortIndicator(sortColumn, Qt::DescendingOrder);
    setSortingEnabled(true);
    titles->setSortIndicatorShown(false);
    titles->setSectionResizeMode(QHeaderView::Fixed);
    titles->setHighlightSections(false);
    connect(model_, &Model::layoutChanged, this, &RecordTable::measureColumns);
}

void RecordTable::setRecords(std::size_t count, std::vector<Column> columns) {
    const QScopedValueRollback quiet(quiet_, true);
    model_->reset(count, std::move(columns));
    measureColumns();
}

std::optional<std::size_t> RecordTable::currentRecord() const {
    return currentIndex().isValid() ? std::optional(model_->order[currentIndex().row()]) : std::nullopt;
}

void RecordTable::selectRecord(std::optional<std::size_t> record) {
    const QScopedValueRollback quiet(quiet_, true);
    setCurrentIndex(model_->index(record ? model_->rowOf(*record) : 0, 0));
    scrollTo(currentIndex());
}

void RecordTable::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    if (!quiet_ && current.isValid() && current.row() != previous.row()) {
        emit recordChosen();
    }
}

void RecordTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
}

void RecordTable::measureColumns() {
    constexpr std::size_t samples = 100;
    const int widestText = 12 * fontMetrics().height();
    const std::size_t records = model_->order.size();
    neededWidths_.clear();
    for (const Column& column : model_->columns) {
        const int index = static_cast<int>(neededWidths_.size());
        int width =
            fontMetrics().horizontalAdvance(model_->headerData(index, Qt::Horizontal, Qt::DisplayRole).toString());
        // The first rows, and some from all over. The last column is cut instead of measured.
        const std::size_t end = &column == &model_->columns.back() ? 0 : records;
        for (std::size_t row = 0; row < end; row += row < samples / 4 ? 1 : records / samples + 1) {
            width = std::max(width, fontMetrics().horizontalAdvance(column.text(model_->order[row])));
        }
        neededWidths_.push_back(std::min(width, widestText) + 2 * cellPadding + 3);
    }
    fitColumns();
}

void RecordTable::fitColumns() {
    const int count = static_cast<int>(neededWidths_.size());
    int left = viewport()->width();
    const int spare = std::max(left - std::reduce(neededWidths_.begin(), neededWidths_.end()), 0);
    for (int column = 0; column < count; ++column) {
        const int width = neededWidths_[column] + spare / (2 * count);
        setColumnWidth(column, column + 1 < count ? width : std::max(width, left));
        left -= width;
    }
}

} // namespace gb::ui
