#pragma once

#include <QStyledItemDelegate>

class QListView;

namespace gb::ui {

/// Draws a list's item as a title with a dim line under it.
class TwoLineDelegate : public QStyledItemDelegate {
public:
    static constexpr int detailRole = Qt::AccessibleDescriptionRole;

    static void installIn(QListView* list);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    using QStyledItemDelegate::QStyledItemDelegate;
};

} // namespace gb::ui
