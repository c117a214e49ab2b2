#pragma once

#include "core/document/splice.h"

#include <QTimer>
#include <QWidget>

namespace gb::ui {

class CodeEditor;
class FindBar;
class FindingNotes;
class PlaybookDocument;

/// The document as text. Keys go to its focus proxy, the widget named `sourceText`.
class SourceEditor : public QWidget {
    Q_OBJECT

public:
    explicit SourceEditor(PlaybookDocument& document, QWidget* parent = nullptr);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void makeActions();
    void followDocument();
    void followEditor();
    void takeChange(const document::Splice& splice, const QObject* origin);
    void stepHistory(bool forward);
    void selectAtCaret();
    /// Takes the findings under the caret, or with `wholeLine` those of its line if there are none. True if any.
    bool gatherNotes(bool wholeLine);
    void showCard(bool wholeLine);
    void showMenu(const QPoint& at);

    PlaybookDocument& document_;
    CodeEditor* editor_;
    FindBar* findBar_;
    QWidget* card_;
    FindingNotes* notes_;
    QTimer pause_; ///< The card keeps out of the way until typing pauses.
    bool stepping_ = false;
};

} // namespace gb::ui
