#pragma once

#include "ui/design/source/inks.h"

#include <QFrame>

#include <functional>

class QLabel;
class QListWidget;

namespace gb::ui {

/// The list that drops from a caret, with the meaning of its current line. The editor keeps the focus; while the list
/// shows, it takes the arrows, Enter, Tab and Esc.
class SuggestionList : public QFrame {
public:
    using Accept = std::function<void(document::Span replaces, const assist::Suggestion&)>;

    SuggestionList(QWidget* editor, Accept accept);

    /// `text` is what the completion is for, and `caret` is in the editor's coordinates. It hides if there is nothing
    /// to add to the text.
    void offer(assist::Completion completion, std::string_view text, const QRect& caret);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool takeKey(int key);
    void acceptCurrent();

    Accept accept_;
    assist::Completion completion_;
    QListWidget* list_;
    QLabel* meaning_;
};

} // namespace gb::ui
