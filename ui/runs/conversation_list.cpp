#include "ui/runs/conversation_list.h"

#include "ui/widgets/controls.h"

#include <QPainter>
#include <QResizeEvent>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace gb::ui {
namespace {

using Row = ConversationList::Row;
using research::Role;

constexpr int margin = 10;
constexpr int gap = 4;
constexpr int wrapping = static_cast<int>(Qt::TextWordWrap) | static_cast<int>(Qt::AlignTop);

QColor colorOfRole(Role role) {
    switch (role) {
    case Role::Main: return colors().accent;
    case Role::Strategy: return colors().violet;
    case Role::Worker: return colors().cyan;
    case Role::System: break;
    }
    return colors().dim;
}

int heightOf(const QString& text, const QFont& font, int width) {
    return text.isEmpty() ? 0 : QFontMetrics(font).boundingRect({0, 0, width, 0}, wrapping, text).height();
}

} // namespace

class ConversationList::Painter final : public QStyledItemDelegate {
public:
    explicit Painter(ConversationList* list) : QStyledItemDelegate(list), list_(*list) {
        for (const Role role : research::allRoles) {
            pillWidth_ = std::max(pillWidth_, QFontMetrics(small_).horizontalAdvance(toQt(labelOf(role))) + 12);
        }
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Row& row = list_.rows_[index.row()];
        const int width = list_.viewport()->width();
        if (row.kind != Row::Kind::Message) {
            return {width, option.fontMetrics.height() + 2 * gap + 2};
        }
        const int room = wordsIn({0, 0, width, 0}).width();
        return {width, heightOf(row.text, option.font, room) + heightOf(row.note, small_, room) + 2 * gap};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Row& row = list_.rows_[index.row()];
        const bool spoken = row.kind == Row::Kind::Heading || row.kind == Row::Kind::Message;
        const bool atCursor = spoken && row.ticks.first == list_.cursor_;
        const bool focused = option.state.testFlag(QStyle::State_HasFocus);
        painter->save();
        if (atCursor || focused) {
            painter->fillRect(option.rect, charts::blended(colors().panel, colors().accent, focused ? 0.16F : 0.08F));
        }
        if (atCursor) {
            painter->fillRect(QRect(option.rect.topLeft(), QSize(2, option.rect.height())), colors().accent);
        }
        if (row.kind == Row::Kind::Message) {
            paintMessage(*painter, option, row);
        } else {
            paintLine(*painter, option, row, atCursor);
        }
        painter->restore();
    }

private:
    [[nodiscard]] QRect wordsIn(const QRect& rect) const {
        return rect.adjusted(margin + pillWidth_ + 2 * gap, gap, -gap, 0);
    }

    void paintMessage(QPainter& painter, const QStyleOptionViewItem& option, const Row& row) const {
        const QRect words = wordsIn(option.rect);
        const QRect pill(option.rect.left() + margin, words.top(), pillWidth_, option.fontMetrics.height());
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(charts::faded(colorOfRole(row.role), 0.16F));
        painter.drawRoundedRect(pill, 4, 4);
        painter.setFont(small_);
        painter.setPen(colorOfRole(row.role));
        painter.drawText(pill, Qt::AlignCenter, toQt(labelOf(row.role)));
        painter.setPen(colors().dim);
        painter.drawText(words.adjusted(0, heightOf(row.text, option.font, words.width()), 0, 0), wrapping, row.note);
        painter.setFont(option.font);
        painter.setPen(colors().text);
        painter.drawText(words, wrapping, row.text);
    }

    void paintLine(QPainter& painter, const QStyleOptionViewItem& option, const Row& row, bool atCursor) const {
        const QRect line = option.rect.adjusted(margin, 2, -gap, 0);
        const bool heading = row.kind == Row::Kind::Heading;
        const bool hovered = option.state.testFlag(QStyle::State_MouseOver);
        const bool link = !heading && (row.kind != Row::Kind::Fold || hovered);
        painter.setFont(heading ? bold_ : small_);
        painter.setPen(link ? colors().accent : atCursor ? colors().text : colors().dim);
        painter.drawText(line, Qt::AlignVCenter, row.text);
        const QRect rest = line.adjusted(painter.fontMetrics().horizontalAdvance(row.text) + margin, 0, 0, 0);
        painter.setFont(small_);
        painter.setPen(colors().dim);
        painter.drawText(rest, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(row.note, Qt::ElideRight, rest.width()));
    }

    const ConversationList& list_;
    QFont small_ = scaledFont(0.92);
    QFont bold_ = scaledFont(0.92, QFont::DemiBold);
    int pillWidth_ = 0;
};

ConversationList::ConversationList() {
    setObjectName(QStringLiteral("conversationList"));
    setAccessibleName(tr("Conversation"));
    setItemDelegate(new Painter(this));
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // Its coming and going would rewrap every row.
    viewport()->setAttribute(Qt::WA_Hover);
    const auto choose = [this](const QModelIndex& index) { emit rowChosen(rows_[index.row()]); };
    connect(this, &QListWidget::clicked, this, choose);
    connect(this, &QListWidget::activated, this, choose);
}

void ConversationList::setRows(std::vector<Row> rows, engine::Tick cursor, Anchor anchor) {
    clear();
    rows_ = std::move(rows);
    cursor_ = cursor;
    for (const Row& row : rows_) {
        // These words are what a screen reader says, and what Ctrl+C copies.
        const QString speaker =
            row.kind == Row::Kind::Message ? toQt(labelOf(row.role)) + QStringLiteral(": ") : QString();
        addItem((speaker + row.text + u'\n' + row.note).trimmed());
    }
    if (hasFocus()) {
        setCurrentRow(firstRowFrom(anchor.tick));
    }
    scrollToAnchor(anchor);
}

ConversationList::Anchor ConversationList::anchorAt(engine::Tick tick) const {
    return {tick, visualRect(model()->index(firstRowFrom(tick), 0)).top()};
}

void ConversationList::resizeEvent(QResizeEvent* event) {
    const Anchor anchor = anchorAt(cursor_);
    QListWidget::resizeEvent(event);
    scrollToAnchor(anchor);
}

int ConversationList::firstRowFrom(engine::Tick tick) const {
    const auto found = std::ranges::find_if(rows_, [tick](const Row& row) { return row.ticks.end > tick; });
    return static_cast<int>(std::min(found - rows_.begin(), std::ssize(rows_) - 1));
}

void ConversationList::scrollToAnchor(Anchor anchor) {
    doItemsLayout();
    verticalScrollBar()->setSingleStep(fontMetrics().height());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + anchorAt(anchor.tick).y - anchor.y);
}

} // namespace gb::ui
