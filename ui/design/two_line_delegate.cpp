#include "ui/design/two_line_delegate.h"

#include "ui/widgets/controls.h"

#include <QListView>
#include <QPainter>

namespace gb::ui {

void TwoLineDelegate::installIn(QListView* list) {
    list->setItemDelegate(new TwoLineDelegate(list));
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->setUniformItemSizes(true);
    list->viewport()->setAttribute(Qt::WA_Hover);
    setRole(list, "sheet");
}

void TwoLineDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (selected || option.state.testFlag(QStyle::State_MouseOver)) {
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(colors().accent) : QPen(Qt::NoPen));
        painter->setBrush(selected ? charts::blended(colors().panel, colors().accent, 0.17F) : colors().raised);
        painter->drawRoundedRect(QRectF(option.rect).adjusted(4.5, 1.5, -4.5, -1.5), 5, 5);
    }
    const QRect text = option.rect.adjusted(12, 6, -10, -6);
    const auto drawLine = [&](int role, const QFont& font, const QColor& ink, Qt::Alignment side) {
        painter->setFont(font);
        painter->setPen(ink);
        painter->drawText(text, static_cast<int>(side),
                          QFontMetrics(font).elidedText(index.data(role).toString(), Qt::ElideRight, text.width()));
    };
    drawLine(Qt::DisplayRole, scaledFont(1, selected ? QFont::DemiBold : QFont::Normal), colors().text, Qt::AlignTop);
    drawLine(detailRole, scaledFont(0.9), colors().dim, Qt::AlignBottom);
    painter->restore();
}

QSize TwoLineDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const {
    return {80, 2 * option.fontMetrics.height() + 13};
}

} // namespace gb::ui
