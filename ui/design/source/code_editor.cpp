#include "ui/design/source/code_editor.h"

#include "ui/design/source/editing_keys.h"
#include "ui/design/source/small_splices.h"
#include "ui/design/source/suggestion_list.h"
#include "ui/widgets/controls.h"

#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QToolTip>

namespace gb::ui {

CodeEditor::CodeEditor(const SourceLanguage& language)
    : CodeView(language), suggestions_(new SuggestionList(this, std::bind_front(&CodeEditor::accept, this))) {
    connect(this, &QsciScintillaBase::SCN_MODIFIED, this, &CodeEditor::noteChange);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, suggestions_, &QWidget::hide);
}

void CodeEditor::noteChange(int position, int kind, const char* /*text*/, int count) {
    if (applying_ || (kind & (SC_MOD_INSERTTEXT | SC_MOD_DELETETEXT)) == 0) {
        return;
    }
    const auto head = static_cast<std::size_t>(position);
    const auto tail = static_cast<std::size_t>(length() - position - ((kind & SC_MOD_INSERTTEXT) != 0 ? count : 0));
    if (!untouched_) { // For a change that no key made, such as a paste from the menu.
        QMetaObject::invokeMethod(this, &CodeEditor::flush, Qt::QueuedConnection);
    }
    untouched_ = untouched_ ? Untouched{std::min(head, untouched_->head), std::min(tail, untouched_->tail)}
                            : Untouched{head, tail};
}

void CodeEditor::flush() {
    if (composing_) {
        return;
    }
    const bool moved = caret() != std::exchange(reportedCaret_, caret());
    if (const auto kept = std::exchange(untouched_, std::nullopt)) {
        const std::string_view now = bytes();
        const document::Span replaced{kept->head, std::exchange(reportedLength_, now.size()) - kept->tail};
        // Scintilla's history cannot be switched off, since composing a character needs it.
        SendScintilla(SCI_EMPTYUNDOBUFFER);
        suggestions_->hide();
        emit typed(replaced, std::string(now.substr(kept->head, now.size() - kept->tail - kept->head)));
    }
    if (moved) {
        suggestions_->hide();
        emit caretMoved();
    }
}

void CodeEditor::applyChange(const document::Splice& splice) {
    const QScopedValueRollback quiet(applying_, true);
    // Typing that is not reported yet, such as half a composed character, would shift every place.
    if (composing_ || untouched_) {
        QInputMethodEvent cancel;
        QsciScintilla::inputMethodEvent(&cancel);
        while (isUndoAvailable()) {
            undo();
        }
        composing_ = false;
        untouched_.reset();
    }
    suggestions_->hide();
    for (const document::Splice& part : smallSplices(splice)) {
        replaceSpan({part.at, part.at + part.removed.size()}, part.inserted);
    }
    SendScintilla(SCI_EMPTYUNDOBUFFER);
    setEolMode(bytes().find("\r\n") != std::string_view::npos ? EolWindows : EolUnix);
    reportedLength_ = bytes().size();
    reportedCaret_ = caret();
}

void CodeEditor::goTo(document::Span span) {
    showSpan(span);
    reportedCaret_ = caret();
}

void CodeEditor::suggest() {
    assist::Completion completion = language().complete(bytes(), caret());
    const QRect word = rectAt(completion.replaces.begin);
    suggestions_->offer(std::move(completion), bytes(), word.translated(-8, 0));
}

bool CodeEditor::isSuggesting() const {
    return suggestions_->isVisible();
}

void CodeEditor::accept(document::Span replaces, const assist::Suggestion& suggestion) {
    replaceSpan(replaces, suggestion.text);
    const std::size_t after = replaces.begin + suggestion.text.size() - suggestion.afterCaret;
    showSpan({after, after});
    flush();
    if (suggestion.leadsOn) {
        suggest();
    }
}

bool CodeEditor::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        if (key.matches(QKeySequence::Undo) || asksForRedo(key) || asksForFix(key) || asksForSuggestions(key)) {
            event->accept();
            return true;
        }
        if (key.key() >= Qt::Key_F1 && key.key() <= Qt::Key_F12) {
            return false;
        }
    }
    return CodeView::event(event);
}

bool CodeEditor::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return CodeView::viewportEvent(event);
    }
    const auto* hover = static_cast<QHelpEvent*>(event);
    const long at =
        SendScintilla(SCI_CHARPOSITIONFROMPOINTCLOSE, static_cast<unsigned long>(hover->x()), long{hover->y()});
    QStringList tip;
    if (at >= 0) {
        emit hovered(static_cast<std::size_t>(at), tip);
        if (const auto help = language().explain(bytes(), static_cast<std::size_t>(at))) {
            tip << toQt(help->title) << toQt(help->text);
        }
    }
    QToolTip::showText(hover->globalPos(), tipText(tip.join(u'\n')), this);
    return true;
}

void CodeEditor::keyPressEvent(QKeyEvent* event) {
    flush();
    if (event->matches(QKeySequence::Undo)) {
        emit undoRequested();
    } else if (asksForRedo(*event)) {
        emit redoRequested();
    } else if (asksForFix(*event)) {
        emit fixRequested();
    } else if (asksForSuggestions(*event)) {
        suggest();
    } else if (event->key() == Qt::Key_Escape) {
        event->ignore();
    } else {
        const bool goesOn = isSuggesting() && event->key() == Qt::Key_Backspace;
        CodeView::keyPressEvent(event);
        const bool changed = untouched_.has_value();
        flush();
        if (changed && (goesOn || invitesSuggestions(*event))) {
            suggest();
        }
    }
}

void CodeEditor::inputMethodEvent(QInputMethodEvent* event) {
    CodeView::inputMethodEvent(event);
    composing_ = !event->preeditString().isEmpty();
    flush();
}

void CodeEditor::mouseReleaseEvent(QMouseEvent* event) {
    CodeView::mouseReleaseEvent(event);
    flush();
}

} // namespace gb::ui
