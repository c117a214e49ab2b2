#pragma once

#include <QWidget>

class QScrollArea;
class QTabBar;
class QUndoStack;

namespace gb::ui {

/// Tabs over a scrolling place for one form. Its fields keep no history, so it takes the keys that undo and redo.
class FormPane : public QWidget {
protected:
    FormPane(QUndoStack& history, QWidget* parent);

    [[nodiscard]] QTabBar* tabs() const { return tabs_; }
    [[nodiscard]] QScrollArea* area() const { return area_; }
    /// Puts these under one another, the tabs and the area among them.
    void stack(std::initializer_list<QWidget*> parts);
    /// The form must have been made as a child of the area's widget: another parent would style it all again.
    void showForm(QWidget* form);
    void scrollTo(const QWidget& field);
    /// Takes back what is typed but not yet in the document; false if there is nothing.
    virtual bool revertTyping() { return false; }
    void keyPressEvent(QKeyEvent* event) override;

private:
    QUndoStack& history_;
    QTabBar* tabs_;
    QScrollArea* area_;
};

/// Heights that depend on widths take a few rounds, which would otherwise be seen as flicker.
void settleLayout();

} // namespace gb::ui
