#include "ui/design/source/suggestion_list.h"

#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QListWidget>
#include <QScreen>

namespace gb::ui {
namespace {

constexpr int mostRows = 8;

/// Under `anchor`, which is in its parent's coordinates, or over it where the screen ends.
void showBeside(QWidget* floating, const QRect& anchor) {
    const QWidget* owner = floating->parentWidget();
    const QRect screen = owner->screen()->availableGeometry();
    QPoint at = owner->mapToGlobal(anchor.bottomLeft() + QPoint(0, 3));
    if (at.y() + floating->height() > screen.bottom()) {
        at.ry() -= anchor.height() + floating->height() + 4;
    }
    at.rx() = std::max(screen.left(), std::min(at.x(), screen.right() - floating->width()));
    floating->move(at);
    floating->show();
}

} // namespace

SuggestionList::SuggestionList(QWidget* editor, Accept accept)
    : QFrame(editor, Qt::ToolTip),
      accept_(std::move(accept)),
      list_(new QListWidget),
      meaning_(makeLabel({}, Tone::Dim)) {
    setRole(this, "floating");
    setAttribute(Qt::WA_ShowWithoutActivating);
    list_->setObjectName(QStringLiteral("suggestions"));
    list_->setAccessibleName(QObject::tr("Suggestions"));
    list_->setFont(codeFont());
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    meaning_->setWordWrap(true);
    meaning_->setAlignment(Qt::AlignTop);
    meaning_->setMargin(5);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(3, 3, 3, 3);
    column->setSpacing(0);
    column->addWidget(list_);
    column->addWidget(meaning_);
    connect(list_, &QListWidget::currentRowChanged, this,
            [this](int row) { meaning_->setText(row >= 0 ? toQt(completion_.suggestions[row].meaning) : QString()); });
    connect(list_, &QListWidget::itemClicked, this, &SuggestionList::acceptCurrent);
    editor->installEventFilter(this);
}

void SuggestionList::offer(assist::Completion completion, std::string_view text, const QRect& caret) {
    list_->clear();
    completion_ = std::move(completion);
    const auto& [span, suggestions] = completion_;
    if (suggestions.empty() ||
        (suggestions.size() == 1 && suggestions.front().text == text.substr(span.begin, span.end - span.begin))) {
        hide();
        return;
    }
    ensurePolished();
    const int wide = 44 * fontMetrics().averageCharWidth() + 40;
    int meaningHeight = 0;
    for (const assist::Suggestion& suggestion : suggestions) {
        list_->addItem(toQt(suggestion.label));
        meaning_->setText(toQt(suggestion.meaning));
        meaningHeight = std::max(meaningHeight, suggestion.meaning.empty() ? 0 : meaning_->heightForWidth(wide - 8));
    }
    list_->setCurrentRow(0);
    list_->setFixedHeight(std::min(list_->count(), mostRows) * list_->sizeHintForRow(0) + 2);
    meaning_->setFixedHeight(std::min(meaningHeight, 6 * fontMetrics().height()));
    setFixedSize(wide, list_->height() + meaning_->height() + 8);
    showBeside(this, caret);
}

bool SuggestionList::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (isHidden()) {
        return false;
    }
    switch (event->type()) {
    case QEvent::FocusOut:
    case QEvent::Hide: hide(); return false;
    case QEvent::ShortcutOverride: return claimsEscape(event);
    case QEvent::KeyPress: return takeKey(static_cast<QKeyEvent*>(event)->key());
    default: return false;
    }
}

bool SuggestionList::takeKey(int key) {
    const int row = list_->currentRow();
    const int count = list_->count();
    switch (key) {
    case Qt::Key_Down: list_->setCurrentRow((row + 1) % count); return true;
    case Qt::Key_Up: list_->setCurrentRow((row + count - 1) % count); return true;
    case Qt::Key_PageDown: list_->setCurrentRow(std::min(row + mostRows, count - 1)); return true;
    case Qt::Key_PageUp: list_->setCurrentRow(std::max(row - mostRows, 0)); return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Tab: acceptCurrent(); return true;
    case Qt::Key_Escape: hide(); return true;
    default: return false;
    }
}

void SuggestionList::acceptCurrent() {
    hide();
    // A copy, since accepting may bring the next offer.
    const assist::Suggestion chosen = completion_.suggestions[list_->currentRow()];
    accept_(completion_.replaces, chosen);
}

} // namespace gb::ui
