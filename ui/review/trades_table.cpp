#include "ui/review/trades_table.h"

#include "ui/theme/theme.h"

#include <QHeaderView>
#include <QPainter>
#include <QResizeEvent>
#include <QStyledItemDelegate>

#include <numeric>

namespace gb::ui {
namespace {

constexpr int tradeCellPadding = 7;

/// Keeps the colours of gain and loss in the selected row, which the style would paint over.
class CellPainter final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        if (option.state.testFlag(QStyle::State_Selected)) {
            const bool focused = option.widget->hasFocus();
            painter->fillRect(option.rect, charts::blended(colors().panel, colors().accent, focused ? 0.22F : 0.15F));
            if (index.column() == 0) {
                painter->fillRect(QRect(option.rect.topLeft(), QSize(2, option.rect.height())), colors().accent);
            }
        }
        painter->setPen(index.data(Qt::ForegroundRole).value<QColor>());
        painter->drawText(option.rect.adjusted(tradeCellPadding, 0, -tradeCellPadding, 0),
                          index.data(Qt::TextAlignmentRole).toInt() | Qt::TextSingleLine | Qt::TextDontClip,
                          index.data().toString());
    }
};

} // namespace

TradesTable::TradesTable() : trades_(new TradesModel(this)) {
    setObjectName(QStringLiteral("tradesTable"));
    setAccessibleName(tr("Trades"));
    setModel(trades_);
    setItemDelegate(new CellPainter(this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerItem);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);

    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setSortIndicator(TradesModel::Number, Qt::AscendingOrder);
    setSortingEnabled(true);
    horizontalHeader()->setSortIndicatorShown(false); // The title has the arrow, next to its words.
    connect(trades_, &TradesModel::layoutChanged, this, &TradesTable::measureColumns);
    connect(this, &QTableView::clicked, this,
            [this](const QModelIndex& index) { emit tradeChosen(trades_->tradeAt(index.row())); });
}

void TradesTable::setRun(const std::shared_ptr<const workspace::Backtest>& run) {
    trades_->setRun(run);
    oneSymbol_ = run->report.symbols.size() == 1;
    measureColumns();
}

void TradesTable::setHorizon(std::optional<UtcSeconds> horizon) {
    if (!trades_->setHorizon(horizon)) {
        return;
    }
    measureColumns();
    if (horizon && trades_->rowCount({}) > 0) {
        scrollTo(trades_->index(trades_->rowOf(trades_->rowCount({}) - 1), 0));
    }
}

void TradesTable::setZone(const DisplayZone& zone) {
    trades_->setZone(zone);
    measureColumns();
}

void TradesTable::selectTrade(std::size_t trade) {
    const QSignalBlocker quiet(this);
    const QModelIndex row = trades_->index(trades_->rowOf(trade), 0);
    if (row.row() != currentIndex().row()) {
        setCurrentIndex(row);
        scrollTo(row);
    }
}

void TradesTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    spreadColumns();
    if (event->size().height() != event->oldSize().height()) {
        // Rows stretch a little, so that none is cut in half.
        const int height = std::max(event->size().height(), fontMetrics().height() + 8);
        verticalHeader()->setDefaultSectionSize(height / (height / (fontMetrics().height() + 8)));
        scrollTo(currentIndex().siblingAtColumn(0));
    }
}

void TradesTable::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    // Taking the focus makes the first row current without selecting it.
    if (current.isValid() && previous.isValid() && current.row() != previous.row()) {
        emit tradeChosen(trades_->tradeAt(current.row()));
    }
}

void TradesTable::measureColumns() {
    // Some rows from all over the list stand for the rest, and the padding has room for a digit more.
    constexpr int sampledRows = 150;
    const int rows = trades_->rowCount({});
    const QFontMetrics metrics = fontMetrics();
    neededWidths_.assign(TradesModel::FieldCount, 0);
    for (int column = 0; column < TradesModel::FieldCount; ++column) {
        int width = metrics.horizontalAdvance(trades_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
        for (int row = rows - 1; row >= 0; row -= rows / sampledRows + 1) {
            width = std::max(width, metrics.horizontalAdvance(trades_->index(row, column).data().toString()));
        }
        neededWidths_[column] = column == TradesModel::Symbol && oneSymbol_ ? 0 : width + 2 * tradeCellPadding + 2;
    }
    spreadColumns();
}

void TradesTable::spreadColumns() {
    if (neededWidths_.empty()) {
        return;
    }
    std::vector<int> widths = neededWidths_;
    int slack = viewport()->width() - std::reduce(widths.begin(), widths.end());
    // Rather than cut off the profit, a narrow table leaves these to the Trade panel.
    for (const int column : {TradesModel::Lots, TradesModel::Exit, TradesModel::Price, TradesModel::Reason,
                             TradesModel::R, TradesModel::Number}) {
        slack += slack < 0 ? std::exchange(widths[column], 0) : 0;
    }
    slack = std::max(slack, 0);
    int sharers = static_cast<int>(widths.size() - std::ranges::count(widths, 0));
    for (int column = TradesModel::FieldCount - 1; column >= 0; --column) {
        setColumnHidden(column, widths[column] == 0);
        if (widths[column] > 0) {
            const int share = slack / sharers--;
            slack -= share;
            setColumnWidth(column, widths[column] + share);
        }
    }
}

} // namespace gb::ui
