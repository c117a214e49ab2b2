#include "ui/design/inspector/text_box.h"

#include "core/document/splice.h"
#include "core/playbook/assist/expression_help.h"
#include "ui/design/source/editing_keys.h"
#include "ui/design/source/suggestion_list.h"
#include "ui/widgets/controls.h"

#include <QAbstractTextDocumentLayout>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QSyntaxHighlighter>
#include <QToolTip>
#include <QtMath>

namespace gb::ui {
namespace {

int positionOf(std::size_t byte, std::string_view text) {
    return static_cast<int>(toQt(text.substr(0, byte)).size());
}

QString plainTextOf(const QTextDocument& document) {
    // `toPlainText` would turn a no-break space into another.
    return document.toRawText().replace(QChar::ParagraphSeparator, u'\n').replace(QChar::LineSeparator, u'\n');
}

class ExpressionInks : public QSyntaxHighlighter {
public:
    ExpressionInks(QTextDocument* document, const assist::Declared& declared)
        : QSyntaxHighlighter(document), declared_(declared) {}

protected:
    void highlightBlock(const QString& line) override {
        const std::string bytes = line.toStdString();
        for (const auto& [span, ink] : assist::inkExpression(bytes, declared_)) {
            const int begin = positionOf(span.begin, bytes);
            setFormat(begin, positionOf(span.end, bytes) - begin, colorOf(ink));
        }
    }

private:
    const assist::Declared& declared_;
};

} // namespace

TextBox::TextBox() {
    setRole(this, "box");
    setAcceptRichText(false);
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    setFocusPolicy(Qt::StrongFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setMargin(5);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this, &TextBox::fitHeight);
    connect(this, &QTextEdit::textChanged, this, &TextBox::noteChange);
    connect(this, &QTextEdit::cursorPositionChanged, this, [this] {
        if (suggestions_ != nullptr) {
            suggestions_->hide();
        }
    });
}

void TextBox::setMargin(int pixels) {
    document()->setDocumentMargin(pixels);
    fitHeight();
}

void TextBox::fitHeight() {
    const double oneLine = fontMetrics().height() + 2 * document()->documentMargin();
    setFixedHeight(qCeil(std::max(document()->size().height(), oneLine)) + 2);
}

void TextBox::assistWith(const assist::Declared& declared) {
    declared_ = &declared;
    inks_ = new ExpressionInks(document(), declared);
    setFont(codeFont());
}

std::size_t TextBox::byteAt(const QTextCursor& cursor) const {
    return toQt(text_).left(cursor.position()).toUtf8().size();
}

QTextCursor TextBox::cursorOver(document::Span span) const {
    QTextCursor cursor(document());
    cursor.setPosition(positionOf(span.begin, text_));
    cursor.setPosition(positionOf(span.end, text_), QTextCursor::KeepAnchor);
    return cursor;
}

void TextBox::showText(const std::string& text) {
    const QScopedValueRollback quiet(showing_, true);
    if (const document::Splice splice = document::difference(text_, text); !splice.empty()) {
        cursorOver({splice.at, splice.at + splice.removed.size()}).insertText(toQt(splice.inserted));
    }
}

void TextBox::noteChange() {
    const std::string now = plainTextOf(*document()).toStdString();
    if (now == std::exchange(text_, now)) {
        return;
    }
    painted_ = false;
    if (!showing_) {
        emit edited();
    }
}

int TextBox::naturalWidth() const {
    return fontMetrics().horizontalAdvance(toQt(text_)) + 20;
}

void TextBox::setMarks(std::vector<Mark> marks) {
    if (painted_ && marks == marks_) {
        return;
    }
    const Tone tone = marks.empty() ? Tone::Plain : std::ranges::min(marks, {}, &Mark::tone).tone;
    if (tone != (marks_.empty() ? Tone::Plain : std::ranges::min(marks_, {}, &Mark::tone).tone)) {
        setTone(this, tone);
    }
    marks_ = std::move(marks);
    paintMarks();
}

void TextBox::paintMarks() {
    painted_ = true;
    QList<ExtraSelection> looks;
    for (const Mark& mark : marks_) {
        looks.append({cursorOver(mark.span), {}});
        if (!looks.back().cursor.hasSelection()) {
            looks.back().cursor.movePosition(QTextCursor::PreviousCharacter, QTextCursor::KeepAnchor);
        }
        looks.back().format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        looks.back().format.setUnderlineColor(colorOf(mark.tone));
    }
    if (!looks.isEmpty() || !extraSelections().isEmpty()) {
        setExtraSelections(looks);
    }
}

void TextBox::suggest() {
    if (suggestions_ == nullptr) {
        suggestions_ = new SuggestionList(this, std::bind_front(&TextBox::accept, this));
    }
    // The last key may have moved or widened the field.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    suggestions_->offer(assist::completeExpression(text_, byteAt(textCursor()), *declared_), text_,
                        QRect(0, cursorRect().top(), 1, cursorRect().height() + 6));
}

void TextBox::accept(document::Span replaces, const assist::Suggestion& suggestion) {
    cursorOver(replaces).insertText(toQt(suggestion.text));
    const std::size_t caret = replaces.begin + suggestion.text.size() - suggestion.afterCaret;
    setTextCursor(cursorOver({caret, caret}));
    if (suggestion.leadsOn) {
        suggest();
    }
}

bool TextBox::event(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        if (inks_ != nullptr && !text_.empty()) {
            inks_->rehighlight();
        }
        paintMarks();
    } else if (event->type() == QEvent::ShortcutOverride) {
        if (const auto& key = *static_cast<QKeyEvent*>(event); asksForFix(key) || asksForSuggestions(key)) {
            event->accept();
            return true;
        }
    }
    return QTextEdit::event(event);
}

bool TextBox::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::ToolTip && declared_ != nullptr) {
        const auto* hover = static_cast<QHelpEvent*>(event);
        if (const auto help = assist::explainExpression(text_, byteAt(cursorForPosition(hover->pos())), *declared_)) {
            QToolTip::showText(hover->globalPos(), tipText(toQt(help->title + '\n' + help->text)), this);
            return true;
        }
    }
    return QTextEdit::viewportEvent(event);
}

void TextBox::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Undo) || asksForRedo(*event)) {
        event->ignore();
    } else if (asksForFix(*event)) {
        emit fixRequested();
    } else if (takesLines_ && event->matches(QKeySequence::InsertLineSeparator)) {
        textCursor().insertBlock();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        emit finished();
    } else if (declared_ != nullptr && asksForSuggestions(*event)) {
        suggest();
    } else {
        const bool wasSuggesting = suggestions_ != nullptr && suggestions_->isVisible();
        const std::string before = text_;
        QTextEdit::keyPressEvent(event);
        if (text_ != before && suggestions_ != nullptr) {
            suggestions_->hide();
        }
        if (declared_ != nullptr && text_ != before && isVisible() &&
            (invitesSuggestions(*event) || (wasSuggesting && event->key() == Qt::Key_Backspace))) {
            suggest();
        }
    }
}

void TextBox::focusInEvent(QFocusEvent* event) {
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason) {
        selectAll();
    }
    QTextEdit::focusInEvent(event);
}

void TextBox::focusOutEvent(QFocusEvent* event) {
    QTextEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason) {
        QTextCursor caret = textCursor();
        caret.clearSelection();
        setTextCursor(caret);
        emit finished();
    }
}

void TextBox::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

} // namespace gb::ui
