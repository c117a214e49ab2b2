#include "ui/design/findings_panel.h"

#include "ui/design/source/finding_notes.h"
#include "ui/widgets/content_slot.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTableWidget>

#include <numeric>

namespace gb::ui {
namespace {

using document::Finding;
using document::Severity;

enum FindingColumn : std::uint8_t { SeverityColumn, MessageColumn, FixColumn, LineColumn, ColumnCount };

/// Draws a cell's word on a rounded patch of its own colour.
class PillDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        const QString text = index.data().toString();
        if (text.isEmpty()) {
            return;
        }
        const QColor ink = index.data(Qt::ForegroundRole).value<QBrush>().color();
        QRectF pill(0, 0, option.rect.width() - 12, option.fontMetrics.height() + 4);
        pill.moveCenter(QRectF(option.rect).center());
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(charts::blended(colors().panel, ink, 0.13F));
        painter->drawRoundedRect(pill, 4, 4);
        painter->setPen(ink);
        painter->drawText(pill, Qt::AlignCenter, text);
        painter->restore();
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QString text = index.data().toString();
        return {text.isEmpty() ? 0 : option.fontMetrics.horizontalAdvance(text) + 28, option.fontMetrics.height() + 10};
    }
};

/// Keeps the lines of a wrapped message apart from those of the next.
class SpacedDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(0, 6);
    }
};

/// True if its text is new. A cell that stays as it was is not painted again.
bool fillCell(QTableWidget& table, int row, FindingColumn column, const QString& text, Tone tone,
              const QString& tip = {}) {
    if (table.item(row, column) == nullptr) {
        table.setItem(row, column, new QTableWidgetItem);
    }
    QTableWidgetItem* cell = table.item(row, column);
    const bool isNew = cell->text() != text;
    cell->setText(text);
    cell->setForeground(colorOf(tone));
    cell->setToolTip(tipText(tip));
    cell->setTextAlignment((column == LineColumn ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    return isNew;
}

} // namespace

FindingsPanel::FindingsPanel(PlaybookDocument& document)
    : document_(document), table_(new QTableWidget(0, ColumnCount)) {
    table_->setObjectName(QStringLiteral("findingsTable"));
    table_->setAccessibleName(tr("Findings"));
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    table_->setTabKeyNavigation(false);
    table_->setShowGrid(false);
    table_->setMinimumHeight(2 * fontMetrics().height());
    table_->verticalHeader()->hide();
    table_->horizontalHeader()->hide();
    table_->horizontalHeader()->setMinimumSectionSize(0);
    table_->horizontalHeader()->setSectionResizeMode(MessageColumn, QHeaderView::Stretch);
    auto* pills = new PillDelegate(table_);
    table_->setItemDelegateForColumn(SeverityColumn, pills);
    table_->setItemDelegateForColumn(FixColumn, pills);
    table_->setItemDelegateForColumn(MessageColumn, new SpacedDelegate(table_));
    slot_ = new ContentSlot(table_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 2, 4, 0);
    column->addWidget(slot_);

    connect(table_->horizontalHeader(), &QHeaderView::sectionResized, this, &FindingsPanel::wrapRows);
    connect(table_, &QTableWidget::cellClicked, this, &FindingsPanel::choose);
    // Not the fix: the second half of a double click would mend the finding that moved up.
    connect(table_, &QTableWidget::cellActivated, this, [this](int row) { choose(row, MessageColumn); });
    connect(&document, &PlaybookDocument::findingsChanged, this, &FindingsPanel::refresh);
    refresh();
}

void FindingsPanel::refresh() {
    const std::vector<Finding>& findings = document_.findings();
    order_.resize(findings.size());
    std::iota(order_.begin(), order_.end(), std::size_t{0});
    std::ranges::stable_sort(order_, {}, [&findings](std::size_t index) { return findings[index].severity; });
    bool reworded = table_->rowCount() != std::ssize(findings);
    table_->setRowCount(static_cast<int>(findings.size()));
    for (int row = 0; row < table_->rowCount(); ++row) {
        const Finding& finding = findings[order_[row]];
        const bool isError = finding.severity == Severity::Error;
        const QString message = toQt(finding.message());
        const QString fix = FindingNotes::fixName(finding, document_);
        reworded |= fillCell(*table_, row, SeverityColumn, isError ? tr("Error") : tr("Warning"),
                             isError ? Tone::Down : Tone::Warning, toQt(finding.code));
        reworded |= fillCell(*table_, row, MessageColumn, message, Tone::Plain, message);
        reworded |= fillCell(*table_, row, FixColumn, fix.isEmpty() ? fix : tr("Fix"), Tone::Accent, fix);
        reworded |= fillCell(*table_, row, LineColumn, tr("line %1").arg(finding.start.line), Tone::Dim);
    }
    if (findings.empty()) {
        slot_->showHint(tr("No errors and no warnings."), nullptr);
        return;
    }
    slot_->showContent();
    if (!reworded) {
        return;
    }
    for (const FindingColumn column : {SeverityColumn, FixColumn, LineColumn}) {
        table_->resizeColumnToContents(column);
    }
    wrapRows();
}

void FindingsPanel::wrapRows() {
    // Measuring hundreds of messages would slow each keystroke; the later ones keep to a line and their tooltip.
    constexpr int mostWrapped = 30;
    for (int row = 0; row < std::min(table_->rowCount(), mostWrapped); ++row) {
        table_->resizeRowToContents(row);
    }
}

void FindingsPanel::showNext() {
    if (table_->rowCount() > 0) {
        const int row = (table_->currentRow() + 1) % table_->rowCount();
        table_->setCurrentCell(row, MessageColumn);
        choose(row, MessageColumn);
    }
}

void FindingsPanel::choose(int row, int column) {
    const Finding finding = document_.findings()[order_[row]];
    document_.reveal(finding.span);
    if (column == FixColumn && !FindingNotes::fixName(finding, document_).isEmpty()) {
        FindingNotes::fix(finding, document_);
    }
}

} // namespace gb::ui
