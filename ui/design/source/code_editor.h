#pragma once

#include "core/document/splice.h"
#include "ui/design/source/code_view.h"

namespace gb::ui {

class SuggestionList;

/// A code view that is typed in, with suggestions and hover help. It keeps no history: it reports what each key
/// changed, and is told of all other changes.
class CodeEditor : public CodeView {
    Q_OBJECT

public:
    explicit CodeEditor(const SourceLanguage& language);

    /// A change from elsewhere. The caret, the scrolling and the folds stay.
    void applyChange(const document::Splice& splice);
    /// As `showSpan`, but not reported as the user's move.
    void goTo(document::Span span);
    /// Reports what is typed and not yet reported.
    void flush();
    void suggest();
    [[nodiscard]] bool isSuggesting() const;

signals:
    /// `span` is of the text as it was.
    void typed(gb::document::Span span, const std::string& text);
    void caretMoved();
    /// The receiver may add lines to the tooltip.
    void hovered(std::size_t at, QStringList& lines);
    /// The keys for these are kept from Scintilla.
    void undoRequested();
    void redoRequested();
    void fixRequested();

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// The bytes at each end of the text that typing has left alone.
    struct Untouched {
        std::size_t head = 0;
        std::size_t tail = 0;
    };

    void noteChange(int position, int kind, const char* text, int count);
    void accept(document::Span replaces, const assist::Suggestion& suggestion);

    SuggestionList* suggestions_;
    std::optional<Untouched> untouched_;
    std::size_t reportedLength_ = 0;
    std::size_t reportedCaret_ = 0;
    bool applying_ = false;
    bool composing_ = false;
};

} // namespace gb::ui
