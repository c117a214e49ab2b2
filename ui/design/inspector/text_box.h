#pragma once

#include "core/playbook/assist/declared.h"
#include "ui/design/source/inks.h"
#include "ui/theme/theme.h"

#include <QTextEdit>

class QSyntaxHighlighter;

namespace gb::ui {

class SuggestionList;

/// A field that grows as tall as its text. It has no undo history, and passes the keys for that on to its parent.
class TextBox : public QTextEdit {
    Q_OBJECT

public:
    struct Mark {
        document::Span span; ///< Bytes of the text.
        Tone tone = Tone::Down;

        bool operator==(const Mark&) const = default;
    };

    TextBox();

    /// Makes it an expression's field, with colours, suggestions and help. `declared` must outlive it.
    void assistWith(const assist::Declared& declared);

    /// The room around its text.
    void setMargin(int pixels);

    /// Lets Shift+Enter start a new line.
    void takeLines() { takesLines_ = true; }

    [[nodiscard]] const std::string& text() const { return text_; }
    /// Changes only what differs, so the caret keeps its place. It is no edit.
    void showText(const std::string& text);
    void setMarks(std::vector<Mark> marks);
    /// The width at which it would not wrap.
    [[nodiscard]] int naturalWidth() const;

    [[nodiscard]] QSize sizeHint() const override { return {naturalWidth(), height()}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {40, height()}; }

signals:
    void edited();
    /// By Enter, or by leaving it.
    void finished();
    void fixRequested();

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    [[nodiscard]] std::size_t byteAt(const QTextCursor& cursor) const;
    [[nodiscard]] QTextCursor cursorOver(document::Span span) const;
    void fitHeight();
    void noteChange();
    void paintMarks();
    void suggest();
    void accept(document::Span replaces, const assist::Suggestion& suggestion);

    std::string text_;
    std::vector<Mark> marks_;
    const assist::Declared* declared_ = nullptr;
    QSyntaxHighlighter* inks_ = nullptr;
    SuggestionList* suggestions_ = nullptr;
    bool painted_ = false; ///< The marks are those of the present text.
    bool showing_ = false;
    bool takesLines_ = false;
};

} // namespace gb::ui
