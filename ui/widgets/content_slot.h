#pragma once

#include <QLabel>
#include <QStackedWidget>
#include <QToolButton>

namespace gb::ui {

/// Holds a panel's content or, while there is none, says what would fill it and offers the button.
class ContentSlot : public QStackedWidget {
public:
    explicit ContentSlot(QWidget* content);

    void showContent() { setCurrentIndex(1); }
    /// `action` may be null.
    void showHint(const QString& hint, QAction* action);

private:
    QLabel* hint_;
    QToolButton* button_ = nullptr;
};

} // namespace gb::ui
