#pragma once

#include "core/document/document.h"

#include <QWidget>

class QAction;
class QLabel;
class QLineEdit;

namespace gb::ui {

class CodeEditor;

/// Finds and replaces plain text in an editor. It is hidden until it is opened.
class FindBar : public QWidget {
    Q_OBJECT

public:
    explicit FindBar(CodeEditor& editor);

    /// It starts with the selected text, if there is any.
    void open(bool toReplace);
    void dismiss();
    /// To the next match, or the one before.
    void step(bool forward);
    /// For when the text has changed.
    void search();

signals:
    /// One undo step, which the receiver makes.
    void replaceRequested(gb::document::Span span, const std::string& text);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showFrom(std::size_t at);
    void showCount();
    void replaceOne();
    void replaceAll();

    CodeEditor& editor_;
    QLineEdit* wanted_;
    QLineEdit* replacement_;
    QLabel* count_;
    QAction* matchCase_;
    std::vector<document::Span> matches_;
};

} // namespace gb::ui
