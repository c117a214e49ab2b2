#include "ui/live/desk_table.h"

#include "ui/widgets/controls.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>

#include <numeric>

namespace gb::ui {
namespace {
constexpr int deskCellPadding = 7;
constexpr int widestDeskCell = 170;
} // namespace

class DeskTable::Model final : public QAbstractTableModel {
public:
    Model(std::vector<Column> all, QObject* parent) : QAbstractTableModel(parent), columns(std::move(all)) {}

    [[nodiscard]] int rowCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(rows.size()); }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(columns.size());
    }
    [[nodiscard]] const Cell& cell(const QModelIndex& at) const { return rows[at.row()].cells[at.column()]; }

    [[nodiscard]] QVariant data(const QModelIndex& at, int role) const override {
        if (role == Qt::ToolTipRole) {
            return tipText(cell(at).tip);
        }
        return role == Qt::DisplayRole ? cell(at).text : QVariant();
    }
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation != Qt::Horizontal || (role != Qt::DisplayRole && role != Qt::TextAlignmentRole)) {
            return {};
        }
        const Column& column = columns[section];
        return role == Qt::DisplayRole ? QVariant(column.title) : (column.alignment | Qt::AlignVCenter).toInt();
    }

    void replace(std::vector<Row> others) {
        beginResetModel();
        rows = std::move(others);
        endResetModel();
    }
    void change(int row, Row other) {
        rows[row] = std::move(other);
        emit dataChanged(index(row, 0), index(row, columnCount({}) - 1));
    }

    std::vector<Column> columns;
    std::vector<Row> rows;
};

class DeskTable::Painter final : public QStyledItemDelegate {
public:
    explicit Painter(Model* model) : QStyledItemDelegate(model), model_(*model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Cell& cell = model_.cell(index);
        if (option.state.testFlag(QStyle::State_Selected)) {
            const bool focused = option.widget->hasFocus();
            painter->fillRect(option.rect, charts::blended(colors().panel, colors().accent, focused ? 0.22F : 0.15F));
            if (index.column() == 0) {
                painter->fillRect(QRect(option.rect.topLeft(), QSize(2, option.rect.height())), colors().accent);
            }
        }
        if (cell.isButton) {
            const bool hovered = option.state.testFlag(QStyle::State_MouseOver);
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(Qt::NoPen);
            painter->setBrush(charts::blended(colors().raised, colors().dim, hovered ? 0.35F : 0.1F));
            painter->drawRoundedRect(option.rect.adjusted(1, 2, -2, -2), 4, 4);
            painter->setRenderHint(QPainter::Antialiasing, false);
        }
        const QRect inner = option.rect.adjusted(deskCellPadding, 0, -deskCellPadding, 0);
        const Qt::Alignment side = cell.isButton ? Qt::AlignHCenter : model_.columns[index.column()].alignment;
        painter->setPen(colorOf(cell.tone));
        painter->drawText(inner,
                          static_cast<int>((side | Qt::AlignVCenter).toInt()) | Qt::TextSingleLine | Qt::TextDontClip,
                          option.fontMetrics.elidedText(cell.text, Qt::ElideRight, inner.width() + 1));
    }

private:
    const Model& model_;
};

DeskTable::DeskTable(const char* name, const QString& accessibleName, std::vector<Column> columns)
    : model_(new Model(std::move(columns), this)), neededWidths_(model_->columns.size()) {
    setObjectName(QLatin1String(name));
    setAccessibleName(accessibleName);
    setModel(model_);
    setItemDelegate(new Painter(model_));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setAutoScroll(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setMinimumSize(120, 50);
    viewport()->setAttribute(Qt::WA_Hover);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setMinimumSectionSize(1);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
}

const std::vector<DeskTable::Row>& DeskTable::rows() const {
    return model_->rows;
}

void DeskTable::setRows(std::vector<Row> rows) {
    const bool sameRows = std::ranges::equal(rows, model_->rows, {}, &Row::key, &Row::key);
    std::vector<int> widths = neededWidths_;
    const auto fit = [&](std::size_t column, const QString& text) {
        const int width = std::min(fontMetrics().horizontalAdvance(text), widestDeskCell) + 2 * deskCellPadding + 1;
        widths[column] = std::max(widths[column], text.isEmpty() ? 0 : width);
    };
    for (std::size_t column = 0; !sameRows && column < widths.size(); ++column) {
        widths[column] = 0;
        fit(column, model_->columns[column].title);
    }
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t column = 0; column < widths.size(); ++column) {
            const QString& text = rows[row].cells[column].text;
            if (!sameRows || text != model_->rows[row].cells[column].text) {
                fit(column, text);
            }
        }
        if (sameRows && rows[row] != model_->rows[row]) {
            model_->change(static_cast<int>(row), std::move(rows[row]));
        }
    }
    if (!sameRows) {
        const QString selected = selectedKey();
        model_->replace(std::move(rows));
        selectKey(selected);
    }
    if (std::exchange(neededWidths_, widths) != widths || !sameRows) {
        spreadColumns();
    }
}

QString DeskTable::selectedKey() const {
    const QModelIndexList selected = selectionModel()->selectedRows();
    return selected.empty() ? QString() : rows()[selected.front().row()].key;
}

void DeskTable::selectKey(const QString& key) {
    if (const auto found = std::ranges::find(rows(), key, &Row::key); found == rows().end()) {
        clearSelection();
    } else if (key != selectedKey()) {
        selectRow(static_cast<int>(found - rows().begin()));
    }
}

void DeskTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    spreadColumns();
}

void DeskTable::mousePressEvent(QMouseEvent* event) {
    pressed_ = event->button() == Qt::LeftButton ? buttonAt(event->pos()) : std::nullopt;
    QTableView::mousePressEvent(event);
    if (const QModelIndex index = indexAt(event->pos()); index.isValid() && !pressed_) {
        emit rowChosen(QString(rows()[index.row()].key));
    }
}

void DeskTable::mouseDoubleClickEvent(QMouseEvent* event) {
    pressed_.reset();
    event->accept();
}

void DeskTable::mouseReleaseEvent(QMouseEvent* event) {
    QTableView::mouseReleaseEvent(event);
    if (const auto pressed = std::exchange(pressed_, std::nullopt); pressed && pressed == buttonAt(event->pos())) {
        emit buttonClicked(pressed->first, pressed->second);
    }
}

void DeskTable::keyPressEvent(QKeyEvent* event) {
    const QString before = selectedKey();
    QTableView::keyPressEvent(event);
    if (const QString now = selectedKey(); now != before && !now.isEmpty()) {
        scrollTo(currentIndex());
        emit rowChosen(now);
    }
}

std::optional<DeskTable::Button> DeskTable::buttonAt(QPoint point) const {
    const QModelIndex index = indexAt(point);
    if (!index.isValid() || !model_->cell(index).isButton) {
        return std::nullopt;
    }
    return Button(rows()[index.row()].key, index.column());
}

void DeskTable::spreadColumns() {
    const std::vector<Column>& columns = model_->columns;
    std::vector<int> widths = neededWidths_;
    int slack = viewport()->width() - std::reduce(widths.begin(), widths.end());
    for (int rank = std::ranges::max(columns, {}, &Column::expendable).expendable; rank > 0 && slack < 0; --rank) {
        for (std::size_t column = 0; column < columns.size(); ++column) {
            slack += columns[column].expendable == rank ? std::exchange(widths[column], 0) : 0;
        }
    }
    // Columns of buttons have no title, and keep their size.
    const auto shares = [&](std::size_t column) { return widths[column] > 0 && !columns[column].title.isEmpty(); };
    int sharers = 0;
    for (std::size_t column = 0; column < columns.size(); ++column) {
        sharers += shares(column) ? 1 : 0;
    }
    slack = std::max(slack, 0);
    for (std::size_t column = 0; column < columns.size(); ++column) {
        const int share = shares(column) ? slack / sharers-- : 0;
        slack -= share;
        setColumnHidden(static_cast<int>(column), widths[column] == 0);
        if (widths[column] > 0) {
            setColumnWidth(static_cast<int>(column), widths[column] + share);
        }
    }
}

} // namespace gb::ui
